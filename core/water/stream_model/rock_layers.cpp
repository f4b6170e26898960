// Where a slope wears back evenly, its steepness at each height follows the resistance of the rock
// there. So land that was eroded as one rock becomes layered land by a stretch of its heights.

#include "water/stream_model/rock_layers.hpp"

#include <algorithm>
#include <vector>

namespace strata {
namespace {

/// From the foot of a bench, at 0, to the brink of the cliff above it, at 1.
float layer_profile(float way) {
    const float scree = std::clamp((way - 0.3F) / 0.62F, 0.0F, 1.0F);
    const float cliff = std::clamp((way - 0.8F) / 0.2F, 0.0F, 1.0F);
    return 0.07F * way + 0.43F * scree * scree * scree * (4 - 3 * scree) +
           0.5F * cliff * cliff * (3 - 2 * cliff);
}

} // namespace

void expose_rock_layers(Grid<float>& heights, float sea_level, const Erosion& settings,
                        Stream stream) {
    const auto [lowest, highest] = std::ranges::minmax(heights.samples());
    const float foot = std::max(lowest, sea_level);
    if (settings.layers == 0 || highest <= foot) {
        return;
    }
    // The layers fill the lower part of the land. Above the last lies a bench: the mesas' tops.
    constexpr float layered_share = 0.62F;
    std::vector<float> brinks = {0};
    for (int layer = 0; layer < settings.layers; ++layer) {
        brinks.push_back(brinks.back() + 0.5F + draw_fraction(stream, layer));
    }
    const float to_layers = brinks.back() / (layered_share * (highest - foot));
    const auto hardness = static_cast<float>(settings.hardness);
    for (float& height : heights.samples()) {
        if (height <= foot) {
            continue;
        }
        const float place = (height - foot) * to_layers;
        const auto above = std::ranges::upper_bound(brinks, place);
        const float below = above[-1];
        const float layered =
            above == brinks.end()
                ? below + 0.07F * (place - below)
                : below + (*above - below) * layer_profile((place - below) / (*above - below));
        height = std::max(height + hardness * (layered - place) / to_layers, foot);
    }
}

} // namespace strata
