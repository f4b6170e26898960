#include "outputs/engines/engine_layouts.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

#include "base/fail.hpp"
#include "products/level/normals.hpp"

namespace strata {
namespace {

/// The cells along a component, the most usual first; an even number is two sections. For any two
/// counts of tiles, one has no factor in common with either.
constexpr std::array unreal_components = {63, 127, 126, 254, 255, 510, 31, 15, 7};

/// The most usual that makes at most the 1024 components that Epic advises, or else the fewest.
/// `cells_with` gives the landscape that a component would make, if it can make one.
int best_component(const std::function<std::optional<Size>(int)>& cells_with) {
    return std::ranges::min(unreal_components, {}, [&](int component) {
        const std::optional<Size> cells = cells_with(component);
        return cells ? std::max(1.0 * cells->width * cells->height / component / component, 1024.0)
                     : INFINITY;
    });
}

Region from_edge_to_edge(Size map, Size cells) {
    Region region{0, 0, cells.width + 1, cells.height + 1, 1.0 * cells.width / map.width};
    if (std::int64_t{cells.width} * map.height != std::int64_t{cells.height} * map.width) {
        region.scale_y = 1.0 * cells.height / map.height;
    }
    return region;
}

int component_of_one_landscape(int cells) {
    return cells == 8128 ? 254 : cells >= 504 ? 126 : 63;
}

/// The cells of the fewest components, from `least` on, whose samples divide evenly into tiles.
int cells_in_even_tiles(double least, int component, int tiles) {
    int cells = component * std::max(static_cast<int>(std::ceil(least / component - 1e-9)), 1);
    while ((cells + 1) % tiles != 0) {
        cells += component;
    }
    return cells;
}

int regions_along(int samples, int region) {
    return (samples + region - 1) / region;
}

int most_regions(const Layout& layout) {
    return regions_along(std::max(layout.whole.width, layout.whole.height), layout.block);
}

} // namespace

Layout unity_layout(Size map, Size tiles, int cells) {
    return {from_edge_to_edge(map, {cells * tiles.width, cells * tiles.height}), tiles, true};
}

Layout unreal_layout(Size map, Size tiles, int cells) {
    const double scale =
        cells / std::max(1.0 * map.width / tiles.width, 1.0 * map.height / tiles.height);
    // Unreal lays tiles side by side, so they share no edge, and together have the legal size.
    const bool whole = tiles == Size{1, 1};
    const auto cells_with = [&](int component) {
        return Size{cells_in_even_tiles(map.width * scale, component, tiles.width),
                    cells_in_even_tiles(map.height * scale, component, tiles.height)};
    };
    const auto if_even = [&](int component) {
        return std::gcd(component, tiles.width * tiles.height) == 1
                   ? std::optional(cells_with(component))
                   : std::nullopt;
    };
    const int component = whole ? component_of_one_landscape(cells) : best_component(if_even);
    return {from_edge_to_edge(map, cells_with(component)), tiles, whole};
}

int unreal_component(const Layout& layout) {
    const int across = layout.whole.width - 1;
    const int down = layout.whole.height - 1;
    if (layout.shared_edges) {
        return component_of_one_landscape(std::max(across, down));
    }
    return best_component([&](int component) {
        return std::gcd(across, down) % component == 0 ? std::optional(Size{across, down})
                                                       : std::nullopt;
    });
}

Layout terrain3d_layout(Layout samples) {
    samples.shared_edges = false;
    for (const int most : {terrain3d_regions / 2, terrain3d_regions}) {
        for (const int region : {256, 512, 1024, terrain3d_largest_region, 128, 64}) {
            samples.block = region;
            if (most_regions(samples) <= most &&
                regions_along(samples.whole.width, region) >= samples.tiles.width &&
                regions_along(samples.whole.height, region) >= samples.tiles.height) {
                return samples;
            }
        }
    }
    refuse("{}x{} samples cannot be cut into {}x{} tiles of whole regions; Terrain3D has at most "
           "{} regions a side, of 64 to {} samples, so use fewer tiles",
           samples.whole.width, samples.whole.height, samples.tiles.width, samples.tiles.height,
           terrain3d_regions, terrain3d_largest_region);
}

int terrain3d_start(const Layout& layout) {
    const int regions = most_regions(layout);
    return regions <= terrain3d_regions / 2 ? 0 : -(regions / 2) * layout.block;
}

Axes unity_axes(const WorldSettings& world, const Layout& layout) {
    // The most that the Inspector takes.
    constexpr double widest = 100'000;
    constexpr double highest = 10'000;
    const double length = world.size.height * metres_per_sample(world, 1);
    const double side =
        std::max(world.width_metres / layout.tiles.width, length / layout.tiles.height);
    return {.directions = Axes::Directions::east_up_north,
            .unit = std::min({1.0, widest / side, highest / world.height_range_metres}),
            .origin_south = length};
}

Axes unreal_axes(const WorldSettings& /*world*/, const Layout& /*layout*/) {
    return {.directions = Axes::Directions::east_south_up, .unit = 100};
}

Axes godot_axes(const WorldSettings& world, const Layout& layout) {
    const double spacing = metres_per_sample(world, layout.whole.scale);
    const double origin = -terrain3d_start(layout) * spacing;
    return {.unit = std::clamp(spacing, terrain3d_least_spacing, 100.0) / spacing,
            .origin_east = origin,
            .origin_south = origin};
}

} // namespace strata
