#pragma once

#include <algorithm>
#include <span>

#include "strata/recipe.hpp"
#include "world/channel.hpp"

namespace strata {

/// `from` at 0, `to` at 1.
constexpr Color mix(Color from, Color to, float share) {
    const auto channel = [=](float a, float b) {
        const int halves = static_cast<int>(2 * (a + (b - a) * share));
        return static_cast<std::uint8_t>(std::clamp((halves + 1) / 2, 0, 255));
    };
    return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue)};
}

/// The colours of a field on screen: grey for height, so that it matches the file.
std::span<const Color> ramp_of(Field field);
std::span<const Color> ramp_of(Channel channel);

/// The stops lie evenly from 0 to 1.
Color ramp_color(std::span<const Color> stops, float value);

inline Color ramp_color(Field field, float value) {
    return ramp_color(ramp_of(field), value);
}

} // namespace strata
