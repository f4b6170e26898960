#pragma once

// The arithmetic of colours and edges. lanes-inl.hpp has it for whole vectors.

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "base/curves.hpp"
#include "strata/recipe.hpp"

namespace strata {

/// As `std::clamp`, whose references keep compilers from vectorising.
constexpr float limited(float value, float least, float most) {
    const float raised = value > least ? value : least;
    return raised < most ? raised : most;
}

/// A colour that is being worked on, from 0 to 255.
struct Tone {
    float red = 0;
    float green = 0;
    float blue = 0;

    static constexpr Tone of(Color color) {
        return {static_cast<float>(color.red), static_cast<float>(color.green),
                static_cast<float>(color.blue)};
    }
    [[nodiscard]] Color color() const {
        const auto level = [](float part) {
            return static_cast<std::uint8_t>(limited(part + 0.5F, 0, 255));
        };
        return {level(red), level(green), level(blue)};
    }
    [[nodiscard]] constexpr float luma() const { return 0.3F * red + 0.59F * green + 0.11F * blue; }
};

constexpr Tone operator+(Tone a, Tone b) {
    return {a.red + b.red, a.green + b.green, a.blue + b.blue};
}
constexpr Tone operator*(Tone a, Tone b) {
    return {a.red * b.red, a.green * b.green, a.blue * b.blue};
}
constexpr Tone operator*(Tone tone, float gain) {
    return tone * Tone{gain, gain, gain};
}
constexpr Tone mix(Tone from, Tone to, float share) {
    return from * (1 - share) + to * share;
}

constexpr float saturate(float value) {
    return limited(value, 0, 1);
}

/// 0 at `from` and 1 at `to`, and level at both; `to` may be the smaller.
constexpr float ease(float from, float to, float value) {
    return smoothstep((value - from) * (1 / (to - from)));
}

inline float length_of(float x, float y) {
    return std::sqrt(x * x + y * y);
}

/// For a sample that lies so far inside an edge.
constexpr float fill_cover(float inside) {
    return saturate(0.5F + inside);
}

/// For a sample so far from a line's middle. A line thinner than a sample grows paler, so that it
/// always lays down the same amount of ink.
inline float line_cover(float distance, float width) {
    return limited(0.5F + width / 2 - std::abs(distance), 0, saturate(width));
}

} // namespace strata
