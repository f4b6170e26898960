#include "products/pictures/ramp.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace strata {
namespace {

constexpr std::array<Color, 2> greys = {{{0, 0, 0}, {255, 255, 255}}};
constexpr std::array<Color, 5> cold_to_hot = {
    {{38, 66, 139}, {104, 165, 206}, {240, 236, 216}, {238, 152, 80}, {166, 40, 44}}};
constexpr std::array<Color, 5> dry_to_wet = {
    {{128, 84, 36}, {212, 178, 116}, {232, 234, 214}, {92, 172, 164}, {12, 78, 104}}};
// clang-format off
/// A stop for every 15°.
constexpr std::array<Color, 7> flat_to_steep = {{
    {247, 248, 238}, {196, 220, 160}, {244, 206, 96}, {226, 116, 56}, {160, 40, 72}, {76, 20, 84},
    {20, 10, 36}}};
constexpr std::array<Color, 6> trickle_to_river = {{
    {8, 14, 30}, {20, 52, 104}, {44, 140, 196}, {160, 226, 240}, {255, 255, 255}, {255, 255, 255}}};
constexpr std::array<Color, 5> whole_to_worn = {{
    {22, 18, 26}, {92, 36, 58}, {196, 78, 52}, {248, 182, 98}, {255, 250, 226}}};
constexpr std::array<Color, 5> bare_to_buried = {{
    {18, 24, 26}, {70, 104, 72}, {186, 182, 98}, {244, 228, 164}, {255, 253, 240}}};
constexpr std::array<Color, 6> shore_to_inland = {{
    {252, 246, 204}, {176, 214, 140}, {64, 160, 132}, {44, 96, 140}, {84, 44, 116}, {44, 14, 52}}};
// clang-format on

/// 0 alone is dark, so that the shore shows; and most colours go to the land near it.
std::span<const Color> distance_ramp() {
    static const std::array<Color, 256> stops = [] {
        std::array<Color, 256> all{{{14, 30, 62}}};
        for (int level = 1; level < 256; ++level) {
            all[level] =
                ramp_color(shore_to_inland, std::sqrt(static_cast<float>(level - 1) / 254));
        }
        return all;
    }();
    return stops;
}

} // namespace

std::span<const Color> ramp_of(Field field) {
    return PerField<std::span<const Color>>{greys, cold_to_hot, dry_to_wet}[field];
}

std::span<const Color> ramp_of(Channel channel) {
    switch (channel) {
    case Channel::temperature: return cold_to_hot;
    case Channel::moisture: return dry_to_wet;
    case Channel::slope: return flat_to_steep;
    case Channel::flow: return trickle_to_river;
    case Channel::wear: return whole_to_worn;
    case Channel::deposit: return bare_to_buried;
    case Channel::coast:
    case Channel::water_distance: return distance_ramp();
    default: return greys;
    }
}

Color ramp_color(std::span<const Color> stops, float value) {
    const float place = value * static_cast<float>(stops.size() - 1);
    const std::size_t stop = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    return mix(stops[stop], stops[stop + 1], place - static_cast<float>(stop));
}

} // namespace strata
