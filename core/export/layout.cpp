#include "export/layout.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/fail.hpp"
#include "recipe/limits.hpp"
#include "recipe/validate.hpp"
#include "space/frame.hpp"

namespace strata {
namespace {

int cut(int samples, const Layout& layout, int index, int count) {
    const int cells = samples - (layout.shared_edges ? 1 : 0);
    const std::int64_t blocks = (cells + layout.block - 1) / layout.block;
    return std::min(static_cast<int>(blocks * index / count) * layout.block, cells);
}

/// The width and the height that `pick` prefers among those of all tiles.
Size pick_sides(const Layout& layout, auto pick) {
    Size sides{layout.tile(0, 0).width, layout.tile(0, 0).height};
    for (int column = 1; column < layout.tiles.width; ++column) {
        sides.width = pick(sides.width, layout.tile(column, 0).width);
    }
    for (int row = 1; row < layout.tiles.height; ++row) {
        sides.height = pick(sides.height, layout.tile(0, row).height);
    }
    return sides;
}

double scale_of(Size map, const ExportOptions& options) {
    if (!options.resolution) {
        return options.scale.value_or(options.region ? options.region->scale : 1);
    }
    if (options.scale) {
        refuse("give a scale or a resolution, not both");
    }
    return (*options.resolution - 1.0) / map.width;
}

/// The last row must lie on the southern edge, or it would not equal the first.
void refuse_seam(Size map, int resolution) {
    const int step = map.width / std::gcd(map.width, map.height);
    if ((resolution - 1) % step != 0) {
        const int steps = std::max((resolution - 1 + step / 2) / step, 1);
        refuse("at resolution {} a {}x{} map that wraps both ways would have a seam; the nearest "
               "without one is {}",
               resolution, map.width, map.height, steps * step + 1);
    }
}

} // namespace

int Layout::left_of(int column) const {
    return cut(whole.width, *this, column, tiles.width);
}

int Layout::top_of(int row) const {
    return cut(whole.height, *this, row, tiles.height);
}

Region Layout::tile(int column, int row) const {
    const int edge = shared_edges ? 1 : 0;
    return piece_of(whole, left_of(column), top_of(row),
                    left_of(column + 1) - left_of(column) + edge,
                    top_of(row + 1) - top_of(row) + edge);
}

Size Layout::smallest_tile() const {
    return pick_sides(*this, std::ranges::min);
}

Size Layout::largest_tile() const {
    return pick_sides(*this, std::ranges::max);
}

void Layout::check() const {
    validate(whole);
    if ((tiles.width > 1 && left_of(1) == 0) || (tiles.height > 1 && top_of(1) == 0)) {
        refuse("{}x{} samples are too few for {}x{} tiles", whole.width, whole.height, tiles.width,
               tiles.height);
    }
}

Size tile_grid(const ExportOptions& options) {
    const Size tiles = options.tiles.value_or(Size{1, 1});
    const int count = tiles.width * tiles.height;
    if (options.tile >= count) {
        refuse("--tile is {}, but must be from 0 to {}", options.tile.value_or(0), count - 1);
    }
    return tiles;
}

double export_scale(Size map, const ExportOptions& options) {
    const double scale = scale_of(map, options);
    validate_scale(scale);
    if (options.region && options.region->scale != 1 && options.region->scale != scale) {
        refuse("the region has scale {}, but the export has {}", options.region->scale, scale);
    }
    return scale;
}

Layout lay_out(const WorldSettings& world, const ExportOptions& options) {
    const Size map = world.size;
    const double scale = export_scale(map, options);
    if (options.resolution && !options.region && world.wrap == Wrap::both) {
        refuse_seam(map, *options.resolution);
    }
    const auto samples = [&](int pixels) {
        const double count = options.resolution ? std::max(std::round(pixels * scale), 1.0) + 1
                                                : std::max(std::ceil(pixels * scale - 1e-6), 1.0);
        if (count > limits::side) {
            refuse("at scale {} the map is {} samples across, but the limit is {}", scale, count,
                   limits::side);
        }
        return static_cast<int>(count);
    };
    Layout layout{options.region ? *options.region
                                 : Region{0, 0, samples(map.width), samples(map.height)},
                  tile_grid(options), options.resolution.has_value()};
    layout.whole.scale = scale;
    layout.check();
    return layout;
}

} // namespace strata
