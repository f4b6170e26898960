#include "noise/fade.hpp"

#include <cmath>
#include <numbers>

namespace strata {

float fade_slope(Interpolation interpolation, float a) {
    constexpr float pi = std::numbers::pi_v<float>;
    const float w = a * (1 - a);
    switch (interpolation) {
    case Interpolation::linear: return 1;
    case Interpolation::cubic: return 6 * w;
    case Interpolation::quintic: return 30 * w * w;
    case Interpolation::cosine: break;
    }
    return pi / 2 * std::sin(pi * a);
}

} // namespace strata
