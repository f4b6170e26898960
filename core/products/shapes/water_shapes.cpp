#include <cmath>
#include <functional>

#include "base/wide_loops.hpp"
#include "products/shapes/borders.hpp"
#include "products/shapes/shapes.hpp"
#include "world/patch.hpp"

namespace strata {
namespace {

/// The water that stands on each sample of a region.
struct StandingWater {
    /// Band by band, since a patch holds many more grids than these.
    StandingWater(const Plan& plan, const Region& region, const Job& job)
        : levels(region.width, region.height), ground(region.width, region.height),
          is_sea(region.width, region.height) {
        constexpr int rows = 64;
        const int threads = thread_count(job);
        parallel_for(threads, job, [&](int thread) {
            Patch patch;
            for (int top = thread * rows; top < region.height; top += threads * rows) {
                const int height = std::min(rows, region.height - top);
                take(*patch.water(plan, piece_of(region, 0, top, region.width, height), job), top,
                     plan.sea_level);
            }
        });
    }

    void take(const Water& band, int top, float sea_level) {
        const std::span surfaces = band.surface.samples();
        const float* beds = band.ground.row(0);
        const float* rivers = band.river.row(0);
        std::copy_n(beds, surfaces.size(), ground.row(top));
        const std::span sunken = band.sunken.samples();
        std::uint8_t* seas = is_sea.row(top);
        float* out = levels.row(top);
        with_wide_vectors([=, any_sunken = !sunken.empty()] {
            for (std::size_t i = 0; i < surfaces.size(); ++i) {
                const float surface = surfaces[i];
                const float bed = beds[i];
                const bool is_lake = rivers[i] == 0 && surface > bed;
                const bool sea = (!any_sunken || sunken[i] == 0) && surface < sea_level;
                seas[i] = sea ? 1 : 0;
                out[i] = sea ? sea_level : is_lake ? surface : 0;
            }
        });
    }

    /// 0 where there is none.
    Grid<float> levels;
    Grid<float> ground;
    Grid<std::uint8_t> is_sea;
};

/// The first of the values from `first` on that is `wanted`, or else `end`. Runs are long, so it
/// tries a vector's worth at once.
int first_level(const float* levels, int first, int end, auto wanted) {
    constexpr int run = 32;
    while (first + run <= end) {
        int found = 0;
        for (int i = 0; i < run; ++i) {
            found |= static_cast<int>(wanted(levels[first + i]));
        }
        if (found != 0) {
            break;
        }
        first += run;
    }
    return static_cast<int>(std::find_if(levels + first, levels + end, wanted) - levels);
}

/// Finds the pieces of sea and lake among some samples, and traces each.
class ShoreTracer {
public:
    ShoreTracer(StandingWater water, const Region& region)
        : water_(std::move(water)), region_(region) {}

    void trace(MapShapes& out, const Job& job) {
        for (int y = 0; y < region_.height; ++y) {
            check_cancel(job);
            const float* levels = water_.levels.row(y);
            const auto is_wet = [](float level) { return level != 0; };
            for (int x = 0; (x = first_level(levels, x, region_.width, is_wet)) < region_.width;
                 ++x) {
                using enum MapShape::Kind;
                const float level = levels[x];
                out.push_back({.kind = water_.is_sea(x, y) != 0 ? sea : lake,
                               .lines = rings_round(drain_from(x, y), level),
                               .level = level});
            }
        }
        std::erase_if(out, [](const MapShape& water) { return water.lines.empty(); });
    }

private:
    /// Samples of one row; `right` is the last of them.
    struct Run {
        int y;
        int left;
        int right;
    };

    /// Takes a piece's water away, so that it is found only once, and gives where it stood.
    std::vector<Run> drain_from(int x, int y) {
        const float level = water_.levels(x, y);
        const auto is_it = [=](float other) { return other == level; };
        std::vector<Run> runs;
        const auto drain_beside = [&](const Run& run, int row) {
            float* levels = water_.levels.row(row);
            const int end = std::min(run.right + 2, region_.width);
            for (int left = std::max(run.left - 1, 0);
                 left < end && (left = first_level(levels, left, end, is_it)) < end;) {
                const int past = first_level(levels, left, region_.width, std::not_fn(is_it));
                for (; left > 0 && levels[left - 1] == level; --left) {
                }
                std::fill(levels + left, levels + past, 0.0F);
                runs.push_back({row, left, past - 1});
                left = past;
            }
        };
        drain_beside({y, x, x}, y);
        for (std::size_t next = 0; next < runs.size();) {
            const Run run = runs[next++];
            drain_beside(run, std::max(run.y - 1, 0));
            drain_beside(run, std::min(run.y + 1, region_.height - 1));
        }
        return runs;
    }

    [[nodiscard]] std::vector<Polyline> rings_round(const std::vector<Run>& runs,
                                                    float level) const {
        // The box of the piece's samples and their neighbours.
        const int left = std::max(std::ranges::min(runs, {}, &Run::left).left - 1, 0);
        const int top = std::max(runs.front().y - 1, 0);
        const int right =
            std::min(std::ranges::max(runs, {}, &Run::right).right + 2, region_.width);
        const int bottom = std::min(std::ranges::max(runs, {}, &Run::y).y + 2, region_.height);
        Grid<float> depths(right - left, bottom - top);
        for (int y = top; y < bottom; ++y) {
            const float* ground = water_.ground.row(y);
            std::transform(ground + left, ground + right, depths.row(y - top),
                           [level](float height) { return -std::abs(level - height); });
        }
        for (const Run& run : runs) {
            const std::span inside(&depths(run.left - left, run.y - top), run.right - run.left + 1);
            std::ranges::transform(inside, inside.begin(), std::negate<float>());
        }
        std::vector<Polyline> rings = trace_outlines(depths);
        for (Polyline& ring : rings) {
            if (Polyline fewer = simplified(ring, 0.1); fewer.size() > 3) {
                ring = std::move(fewer);
            }
            for (MapPoint& point : ring) {
                point = {(left + point.x) / region_.scale + region_.shift_x,
                         (top + point.y) / region_.rows_a_pixel() + region_.shift_y};
            }
        }
        return rings;
    }

    StandingWater water_;
    Region region_;
};

} // namespace

MapShapes water_shapes(const Plan& plan, double scale, const Job& job,
                       const std::optional<Region>& pixels) {
    constexpr double most_cells = 2048;
    const Region map = pixels.value_or(Region{0, 0, plan.frame.size.width, plan.frame.size.height});
    scale = std::min(scale, most_cells / std::max(map.width, map.height));
    const auto cells = [&](int side) { return std::max(std::round(side * scale), 1.0); };
    const Region region{.width = static_cast<int>(cells(map.width)) + 1,
                        .height = static_cast<int>(cells(map.height)) + 1,
                        .scale = cells(map.width) / map.width,
                        .shift_x = static_cast<int>(map.x),
                        .shift_y = static_cast<int>(map.y),
                        .scale_y = cells(map.height) / map.height};
    MapShapes shapes = pixels || plan.provinces
                           ? rivers_starting_in(plan, {map.map_x(0), map.map_y(0), 1.0 * map.width,
                                                       1.0 * map.height})
                           : river_shapes(reaches_of(plan), plan.frame.size);
    ShoreTracer({plan, region, job}, region).trace(shapes, job);
    return shapes;
}

} // namespace strata
