#include "state/lessons/working.hpp"

#include <cmath>
#include <numbers>

#include <fmt/format.h>

namespace strata::lessons {
namespace {

double as_shown(double number, int count = 3) {
    const double scale = std::pow(10, count);
    // A half that is exact in decimals may lie just short of it in binary, the more so as a float.
    return std::round((number + std::copysign(3e-7, number)) * scale) / scale;
}

std::string factor(double number, int count = 3) {
    const std::string digits = decimals(number, count);
    return as_shown(number, count) < 0 ? "(" + digits + ")" : digits;
}

Sum lerp_sum(std::string name, double a, double b, double t, int end_digits = 3, int t_digits = 3) {
    return {std::move(name),
            fmt::format("{} × {} + {} × {}", decimals(1 - t, t_digits), factor(a, end_digits),
                        decimals(t, t_digits), factor(b, end_digits)),
            as_shown((1 - t) * a + t * b)};
}

} // namespace

std::string decimals(double number, int count) {
    const double shown = as_shown(number, count);
    return fmt::format("{}{:.{}f}", shown < 0 ? "−" : "", std::abs(shown), count);
}

std::string brief(double number) {
    int count = 0;
    while (as_shown(number, count) != as_shown(number)) {
        ++count;
    }
    return decimals(number, count);
}

CurveWorking::CurveWorking(const textbook::Knots& knots, double x) {
    x = as_shown(x, 2);
    i = {"i", fmt::format("⌊{}⌋", decimals(x, 2)), std::floor(x), 0};
    alpha = {"α", fmt::format("{} − {}", decimals(x, 2), factor(i.result, 0)),
             as_shown(x - i.result, 2), 2};
    t = {"t", fmt::format("(1 − cos({} × π)) / 2", decimals(alpha.result, 2)),
         as_shown((1 - std::cos(alpha.result * std::numbers::pi)) / 2)};
    const double left = as_shown(textbook::knot(knots, static_cast<int>(i.result)), 2);
    const double right = as_shown(textbook::knot(knots, static_cast<int>(i.result) + 1), 2);
    straight = lerp_sum("f(x)", left, right, alpha.result, 2, 2);
    eased = lerp_sum("f(x)", left, right, t.result, 2);
}

PerlinWorking::PerlinWorking(const textbook::Lattice& lattice, glm::dvec2 p) {
    p = {as_shown(p.x, 2), as_shown(p.y, 2)};
    for (int corner = 0; corner < 4; ++corner) {
        const glm::ivec2 place(corner % 2, corner / 2);
        const glm::vec2 gradient = lattice.gradient(place.x, place.y);
        const glm::dvec2 g(as_shown(gradient.x, 2), as_shown(gradient.y, 2));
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
    lerps[2] = lerp_sum("f", lerps[0].result, lerps[1].result, fades[1].result);
    value = {"height", fmt::format("0.5 + {} / √2", factor(lerps[2].result)),
             as_shown(0.5 + lerps[2].result / std::numbers::sqrt2)};
}

std::vector<Sum> classic_working(const std::vector<float>& values) {
    std::vector<Sum> sums;
    Sum total{"height", "", 0};
    double weight = 0.5;
    for (const float value : values) {
        const double product = as_shown(as_shown(value, 2) * weight);
        total.expression += (sums.empty() ? "" : " + ") + decimals(product);
        total.result += product;
        const int k = static_cast<int>(sums.size()) + 1;
        sums.push_back({indexed("n", k) + indexed("·w", k),
                        fmt::format("{} × {}", decimals(value, 2), weight), product});
        weight /= 2;
    }
    sums.push_back(total);
    return sums;
}

std::string indexed(std::string_view name, int index) {
    return std::string(name) + std::array{"₀", "₁", "₂", "₃", "₄", "₅", "₆"}.at(index);
}

} // namespace strata::lessons
