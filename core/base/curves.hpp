#pragma once

// Worlds depend on the order of these operations, to the last bit.

#include <algorithm>
#include <array>

namespace strata {

/// The cubic that rises from 0 to 1 as `t` does, and is level at both ends.
template <class T>
constexpr T s_curve(T t) {
    return t * t * (3 - 2 * t);
}

/// The same, and level beyond its ends.
template <class T>
constexpr T smoothstep(T t) {
    return s_curve(std::min(std::max(t, T{0}), T{1}));
}

/// The weights of four knots in a row, `t` of the way from the second to the third. The cubic
/// B-spline neither overshoots nor shows the grid.
constexpr std::array<float, 4> b_spline(float t) {
    const float u = 1 - t;
    return {u * u * u / 6, (t * t * (3 * t - 6) + 4) / 6, (u * u * (3 * u - 6) + 4) / 6,
            t * t * t / 6};
}

} // namespace strata
