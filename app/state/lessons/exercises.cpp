#include "state/lessons/exercises.hpp"

#include <cmath>
#include <numbers>

#include "base/text.hpp"
#include "state/lessons/textbook.hpp"

namespace strata::lessons {
namespace {

/// One number, which may have a decimal comma, spaces around its signs, and a unit.
std::optional<double> typed_number(const std::string& typed) {
    std::string digits;
    for (const std::string& part : split(lowercase(typed), " ")) {
        const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
        if (!digits.empty() && !part.empty() && is_digit(digits.back()) && is_digit(part.front())) {
            return std::nullopt; // "1 1/2" is not 11/2.
        }
        digits += part;
    }
    for (const auto& [unit, size] : {std::pair{"%", 0.01}, {"px", 1}, {"pixels", 1}, {"", 1}}) {
        if (digits.ends_with(unit)) {
            const auto number = parse_number(digits.substr(0, digits.rfind(unit)));
            return number ? std::optional(*number * size) : std::nullopt;
        }
    }
    return std::nullopt;
}

std::optional<double> typed_answer(std::string_view typed) {
    const std::string plain = with_letters(typed, [](char32_t letter) {
        return letter == U'−' || letter == U'–' ? U'-' : letter == U',' ? U'.' : letter;
    });
    const std::vector<std::string> parts = split(split(plain, "=").back(), "/");
    const std::optional<double> above = typed_number(parts.front());
    const std::optional<double> below = parts.size() == 1 ? 1 : typed_number(parts.back());
    if (parts.size() > 2 || !above || !below || !std::isfinite(*above / *below)) {
        return std::nullopt;
    }
    return *above / *below;
}

} // namespace

Verdict judge(const Exercise& exercise, std::string_view typed) {
    const std::optional<double> number = is_utf8(typed) ? typed_answer(typed) : std::nullopt;
    if (!number) {
        return Verdict::unreadable;
    }
    // Half of the second decimal, and a little for what was rounded on the way.
    constexpr double rounding = 0.006;
    const double miss = std::abs(*number - exercise.answer);
    return miss <= rounding                                   ? Verdict::right
           : std::abs(*number - exercise.mistake) <= rounding ? Verdict::mistake
           : miss <= 3 * rounding                             ? Verdict::close
                                                              : Verdict::wrong;
}

std::vector<Exercise> exercises_of(std::string_view view) {
    using namespace textbook;
    using textbook::lerp;
    const auto blend = [](float s, float t) {
        return lerp(lerp(0.4F, -0.2F, s), lerp(0.1F, 0.5F, s), t);
    };
    // clang-format off
    const std::map<std::string_view, std::vector<Exercise>> all = {
        {"lesson-1d", {
            {{0.2, 0.9, 2.25}, "0.75 × 0.2 + 0.25 × 0.9", lerp(0.2F, 0.9F, 0.25F), lerp(0.9F, 0.2F, 0.25F)},
            {{0.2, 0.9, 2.25}, "0.2 + (0.9 − 0.2) × (1 − cos(0.25 × π)) / 2", lerp(0.2F, 0.9F, cosine(0.25F)), cosine(0.25F)},
            {{-1.3}, "−1.3 − (−2)", -1.3 - std::floor(-1.3), 0.3}}},
        {"lesson-2d", {
            {{0.6, -0.8, 0.25, 0.5}, "0.6 × (0.25 − 1) + (−0.8) × (0.5 − 0)", 0.6 * -0.75 - 0.8 * 0.5, 0.6 * 0.25 - 0.8 * 0.5},
            {{0.4, -0.2, 0.1, 0.5, 0.25, 0.6}, "0.4 × (0.3 − 0.05) + 0.6 × (0.075 + 0.125)", blend(0.25F, 0.6F), blend(0.6F, 0.25F)},
            {{-0.35}, "0.5 + (−0.35) / √2", 0.5 - 0.35 / std::numbers::sqrt2, 0.5 - 0.35}}},
        {"lesson-fbm", {
            {{0.6, 4}, "0.6 × 0.6 × 0.6", std::pow(0.6, 3), std::pow(0.6, 4)},
            {{162, 3, 4}, "162 / 3 / 3 / 3", 162 / std::pow(3, 3), 162 / std::pow(3, 4)},
            {{0.4, 0.8, 1}, "0.4 / 2 + 0.8 / 4 + 1 / 6", 0.4 * harmonic(1) + 0.8 * harmonic(2) + harmonic(3), classic({0.4F, 0.8F, 1})}}},
        {"lesson-biomes", {
            {{0.31, 0.62, 0.48, 0.55, 0.44, 0.71, 0.39, 0.52, 0.45}, "3 / 8", 3.0 / 8, 5.0 / 8},
            {{75}, "", threshold({0.31F, 0.62F, 0.48F, 0.55F, 0.44F, 0.71F, 0.39F, 0.52F}, 0.75), 0.75},
            {{6, 8}, "(5 + 6 + 5) / 36", 16.0 / 36, 3.0 / 11}}},
        {"lesson-noises", {
            {{0.1, 0.9, 0.4, 0.8}, "(0.1 + 0.9 + 0.4 + 0.8) / 4", lerp(lerp(0.1F, 0.9F, 0.5F), lerp(0.4F, 0.8F, 0.5F), 0.5F), 0.5},
            {{80, 3, 4}, "80 / √(3 × 3 + 4 × 4)", 80 / std::hypot(3, 4), 80.0 / 7},
            {{4, 12, 6}, "12 × 4 / 6", 12.0 * 4 / 6, 12.0 * 6 / 4}}},
        {"lesson-landscape", {
            {{60, 300, 0.8}, "300 + (2 × 0.8 − 1) × 60", 300 + (2 * 0.8 - 1) * 60, 300 + 0.8 * 60},
            {{0.8}, "1 − (2 × 0.8 − 1)", fold(0.8F), 1 - fold(0.8F)},
            {{0.4, 0.7}, "0.4 + 0.3 × 0.3 / 0.6", plains(0.7F, 0.4F, 1), plains(0.7F, 0.4F, 1) - 0.4}}},
    };
    // clang-format on
    return all.at(view);
}

} // namespace strata::lessons
