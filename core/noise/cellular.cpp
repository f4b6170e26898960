#include "noise/cellular.hpp"

#include <limits>

namespace strata {

CellPoint feature_at(const Layer& layer, std::int64_t column, std::int64_t row) {
    // A point needs all 32 bits, so the hash's good top half is stirred into the other.
    const std::uint32_t rough = corner_hash(layer.x.key(column), layer.y.key(row));
    const std::uint32_t hash = (rough ^ (rough >> 15)) * hash_multiplier;
    const auto place = [](std::uint32_t bits) {
        return static_cast<float>(bits) * feature_step + feature_margin;
    };
    return {place(hash >> 16), place(hash & 0xffff),
            static_cast<float>(static_cast<std::int32_t>(hash * hash_multiplier) >> 8) *
                layer.gain()};
}

float cellular_noise(const Layer& layer, Spot u, Spot v) {
    // Distances are squared until the end.
    float nearest = layer.noise == Noise::cellular_value ? std::numeric_limits<float>::max()
                                                         : feature_reach * feature_reach;
    float second = nearest;
    float value = 0;
    for (int j = -1; j <= 1; ++j) {
        for (int i = -1; i <= 1; ++i) {
            const CellPoint feature = feature_at(layer, u.index + i, v.index + j);
            const float dx = feature.x - (u.fraction - static_cast<float>(i));
            const float dy = feature.y - (v.fraction - static_cast<float>(j));
            const float distance = dx * dx + dy * dy;
            value = distance < nearest ? feature.value : value;
            second = std::min(second, std::max(nearest, distance));
            nearest = std::min(nearest, distance);
        }
    }
    if (layer.noise == Noise::cellular_value) {
        return value;
    }
    const float way = layer.noise == Noise::cellular ? std::sqrt(nearest)
                                                     : std::sqrt(second) - std::sqrt(nearest);
    return way * layer.gain() - 0.5F * layer.weight;
}

} // namespace strata
