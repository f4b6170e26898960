#include "state/lessons/working.hpp"

#include <cmath>
#include <numbers>

#include <fmt/format.h>

namespace strata::lessons {
namespace {

double as_shown(double number, int count = 3) {
    const double scale = std::pow(10, count);
    // A half that is exact in decimals may lie just short of it in binary.
    return std::round(number * scale * (1 + 1e-9)) / scale;
}

std::string factor(double number, int count = 3) {
    const std::string digits = decimals(number, count);
    return as_shown(number, count) < 0 ? "(" + digits + ")" : digits;
}

Sum lerp_sum(std::string name, double a, double b, double t) {
    return {std::move(name),
            fmt::format("{} × {} + {} × {}", decimals(1 - t), factor(a), decimals(t), factor(b)),
            as_shown((1 - t) * a + t * b)};
}

} // namespace

std::string decimals(double number, int count) {
    const double shown = as_shown(number, count);
    return fmt::format("{}{:.{}f}", shown < 0 ? "−" : "", std::abs(shown), count);
}

std::array<Sum, 2> fade_working(Interpolation fade, double a, double b, double alpha) {
    alpha = as_shown(alpha, 2);
    const Sum t = fade == Interpolation::linear
                      ? Sum{"t", decimals(alpha, 2), alpha}
                      : Sum{"t", fmt::format("(1 − cos({} × π)) / 2", decimals(alpha, 2)),
                            as_shown((1 - std::cos(alpha * std::numbers::pi)) / 2)};
    return {t, lerp_sum("y", as_shown(a), as_shown(b), t.result)};
}

PerlinWorking::PerlinWorking(const textbook::Lattice& lattice, glm::dvec2 p) {
    p = {as_shown(p.x, 2), as_shown(p.y, 2)};
    for (int corner = 0; corner < 4; ++corner) {
        const glm::ivec2 place(corner % 2, corner / 2);
        const glm::vec2 arrow = lattice.arrow(place.x, place.y);
        const glm::dvec2 g(as_shown(arrow.x, 2), as_shown(arrow.y, 2));
        const glm::dvec2 v = p - glm::dvec2(place);
        dots[corner] = {std::string(1, static_cast<char>('A' + corner)),
                        fmt::format("{} × {} + {} × {}", factor(g.x, 2), factor(v.x, 2),
                                    factor(g.y, 2), factor(v.y, 2)),
                        as_shown(g.x * v.x + g.y * v.y)};
    }
    for (int axis = 0; axis < 2; ++axis) {
        fades[axis] = {axis == 0 ? "s" : "t", fmt::format("quintic({})", decimals(p[axis], 2)),
                       as_shown(textbook::quintic(static_cast<float>(p[axis])))};
    }
    lerps[0] = lerp_sum("top", dots[0].result, dots[1].result, fades[0].result);
    lerps[1] = lerp_sum("bottom", dots[2].result, dots[3].result, fades[0].result);
    lerps[2] = lerp_sum("blend", lerps[0].result, lerps[1].result, fades[1].result);
    value = {"height", fmt::format("0.5 + {} / √2", factor(lerps[2].result)),
             as_shown(0.5 + lerps[2].result / std::numbers::sqrt2)};
}

std::vector<Sum> classic_working(const std::vector<float>& layers) {
    std::vector<Sum> sums;
    Sum total{"height", "", 0};
    double weight = 0.5;
    for (const float layer : layers) {
        const double product = as_shown(as_shown(layer, 2) * weight);
        total.expression += (sums.empty() ? "" : " + ") + decimals(product);
        total.result += product;
        sums.push_back({fmt::format("layer {}", layers.size() - sums.size()),
                        fmt::format("{} × {}", decimals(layer, 2), weight), product});
        weight /= 2;
    }
    sums.push_back(total);
    return sums;
}

} // namespace strata::lessons
