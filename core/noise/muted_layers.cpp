#include "noise/muted_layers.hpp"

#include <cmath>

namespace strata {
namespace {

/// A plain layer's mean is 0, but not that of one which is folded into ridges or billows.
float mean_magnitude(const Layer& layer) {
    constexpr int places = 256;
    float sum = 0;
    for (int i = 0; i < places; ++i) {
        sum += std::abs(layer_at(layer, i * 1.7548 * layer.x.cell, i * 0.5698 * layer.y.cell));
    }
    return sum / places;
}

} // namespace

Fbm without_layers(Fbm noise, std::uint32_t muted) {
    Blend& blend = noise.blend;
    std::vector<Layer> kept;
    for (const Layer& layer : blend.layers) {
        if ((muted & 1) == 0) {
            kept.push_back(layer);
        } else if (blend.fold != 0) {
            blend.bias += blend.fold * mean_magnitude(layer);
        }
        muted >>= 1;
    }
    if (kept.empty()) {
        kept.emplace_back(blend.layers.back()).weight = 0;
    }
    blend.layers = std::move(kept);
    return noise;
}

} // namespace strata
