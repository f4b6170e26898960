// Each step lifts the land a little, lets streams cut into it by the stream-power law, solved
// implicitly (Braun and Willett 2013), and lets steep slopes slump. Large valleys would take
// hundreds of steps on a fine grid, so a coarse grid carves them and each finer one adds branches.

#include "water/stream_model/stream_power.hpp"

#include <optional>
#include <string>

#include "noise/sample.hpp"
#include "water/drainage.hpp"

namespace strata {
namespace {

// These numbers were chosen by eye, and are part of the format: another number, another world.
/// K·Δt of the stream-power law. With the square root of the area in it, it has no unit.
constexpr float incision = 0.2F;
/// The share of its altitude by which the bedrock rises in a step.
constexpr float uplift = 0.03F;
/// No valley takes more than this share of the altitude, so the deepest hollows keep their lakes.
constexpr float deepest_cut = 0.8F;

/// Where gullies are added afterwards, the finest grid has less to do.
int steps_at(int resolution, int finest, const Erosion& settings) {
    if (resolution <= 128) {
        return 16;
    }
    return resolution == finest && settings.detail > 0 ? 7 : 10;
}

float bilinear(const Grid<float>& grid, const Between& x, const Between& y) {
    const auto along = [&](int row) {
        return grid(x.first, row) * (1 - x.past) + grid(x.second, row) * x.past;
    };
    return along(y.first) * (1 - y.past) + along(y.second) * y.past;
}

/// Smooth noise from 0 to 1 for each cell, which tiles if the map does.
Grid<float> swirls(const BakeGrid& grid, double size, Stream stream, const Job& job) {
    const WorldSettings world{.seed = std::to_string(stream),
                              .size = grid.frame.size,
                              .depth = 2,
                              .wrap = grid.frame.wrap};
    const NoiseSettings noise{
        .noise = Noise::perlin, .cell = size, .growth = Growth::geometric, .normalize = true};
    Grid<float> out;
    sample(make_fbm(world, noise, "swirls"), grid.region(), out, job);
    return out;
}

/// The land on one of the bake's grids. Its values are altitudes above the sea, which is negative.
struct ErodedLevel {
    BakeGrid grid;
    Grid<float> bedrock;
    Grid<float> ground;
    /// Of the bedrock's altitude, that the ground keeps.
    float least_share;

    /// Starts from the valleys of a coarser grid, bent so that its rows and columns do not show.
    void inherit(const ErodedLevel& coarser, bool detailed, Stream stream, const Job& job) {
        const double cell = 1 / coarser.grid.x.scale;
        const Grid<float> bend_x = swirls(grid, 2 * cell, draw(stream, 0), job);
        const Grid<float> bend_y = swirls(grid, 2 * cell, draw(stream, 1), job);
        // Land that lies as low as the coarser grid allowed would otherwise get no finer valleys.
        least_share = coarser.least_share * (detailed ? 0.85F : 1);
        const double bend = detailed ? 2.5 : 4.5;
        const Region region = grid.region();
        for_each_row(region.width, region.height, job, [&](int y) {
            const Squeeze squeeze = grid.frame.squeeze(region.map_y(y));
            const double reach = bend * cell * coarser.grid.clear_of_poles(region.map_y(y));
            for (int x = 0; x < region.width; ++x) {
                if (const float rock = bedrock(x, y); rock >= 0) {
                    const Between across(coarser.grid.x,
                                         region.map_x(x) +
                                             reach * squeeze.east * (bend_x(x, y) - 0.5));
                    const Between down(coarser.grid.y, region.map_y(y) + reach * squeeze.south *
                                                                             (bend_y(x, y) - 0.5));
                    const float after = bilinear(coarser.ground, across, down);
                    const float before = bilinear(coarser.bedrock, across, down);
                    // In proportion, the finer noise is worn down with the land that it lies on.
                    constexpr float coast = 0.01F;
                    const float worn = detailed
                                           ? rock * (std::max(after, 0.0F) + coast * least_share) /
                                                 (std::max(before, 0.0F) + coast)
                                           : rock + (after - before);
                    ground(x, y) = std::max(worn, rock * least_share);
                }
            }
        });
    }
};

/// That land on the cells that water runs over.
class Landscape {
public:
    Landscape(ErodedLevel level, const Erosion& settings, float steepness, Stream stream,
              const Job& job)
        : cells_(level.grid), grid_(level.grid),
          bedrock_(cells_.gathered(std::move(level.bedrock), job)),
          ground_(cells_.gathered(std::move(level.ground), job)), scratch_(bedrock_),
          strength_(static_cast<float>(settings.strength)),
          slump_(static_cast<float>(settings.slump)), steepness_(steepness),
          least_share_(level.least_share), stream_(stream) {}

    void step(const Job& job) {
        drainage_.route_in_sequence(cells_, ground_.samples(), 0, stream_, job);
        area_.assign(cells_.cells(), 1);
        drainage_.accumulate(area_, job);
        lift(job);
        incise();
        if (!cells_.has_rings()) {
            level_edges();
        }
        slump(job);
    }

    /// Scales the land until its mountains are as tall as before, so that bands keep their meaning.
    void restore_mountains(float highest_allowed) {
        const auto mass = [](const Grid<float>& altitudes) {
            double sum = 0;
            for (const float altitude : altitudes.samples()) {
                const double land = std::max(altitude, 0.0F);
                sum += land * land * land * land;
            }
            return std::sqrt(std::sqrt(sum));
        };
        if (const double now = mass(ground_); now > 0) {
            const float gain = std::min(static_cast<float>(mass(bedrock_) / now),
                                        highest_allowed / std::ranges::max(ground_.samples()));
            for (float& altitude : ground_.samples()) {
                altitude *= altitude > 0 ? gain : 1;
            }
        }
    }

    /// The rings of a sphere hold nothing finer than a cell, and nor does this.
    ErodedLevel take_level(FlowGrid::Reading reading, const Job& job) {
        return {grid_, cells_.scattered(std::move(bedrock_), reading, job),
                cells_.scattered(std::move(ground_), reading, job), least_share_};
    }

private:
    /// Also leaves K·Δt·√area / distance, the power of each cell's stream, in `scratch_`.
    void lift(const Job& job) {
        float* ground = ground_.row(0);
        float* power = scratch_.row(0);
        const float* rock = bedrock_.row(0);
        const int* receiver = drainage_.receiver.data();
        const std::uint32_t* area = area_.data();
        const float strength = strength_;
        // Streams leave the map as if the sea lay a quarter of its length beyond the edge.
        const float per_way_to_sea = 4 / static_cast<float>(grid_.resolution);
        cells_.for_each_cell(job, [=](int cell, const BakeGrid::Neighbours& around,
                                      const NeighbourWays&) {
            if (rock[cell] < 0) {
                return;
            }
            const int to = receiver[cell];
            const auto diagonal = static_cast<float>(std::count(&around[4], &around[4] + 4, to));
            power[cell] =
                incision * strength * std::sqrt(static_cast<float>(area[cell]) / (1 + diagonal));
            ground[cell] += uplift * strength * rock[cell];
            ground[cell] /= to == cell ? 1 + power[cell] * per_way_to_sea : 1;
        });
    }

    /// From the mouths up, so that each cell meets its receiver's new height: any Δt is stable.
    void incise() {
        float* ground = ground_.row(0);
        const float* power = scratch_.row(0);
        const float* rock = bedrock_.row(0);
        std::for_each(drainage_.order.rbegin(), drainage_.order.rend(), [&](int cell) {
            const float below = std::max(ground[drainage_.receiver[cell]], 0.0F);
            const float cut = (ground[cell] + power[cell] * below) / (1 + power[cell]);
            ground[cell] = std::max(std::min(cut, ground[cell]), rock[cell] * least_share_);
        });
    }

    /// No stream runs along the edge, so it would be left standing as a rim. It follows the land
    /// just inside instead.
    void level_edges() {
        const auto inward = [](const BakeAxis& axis, int index) {
            return axis.is_edge(index) ? axis.at(index == 0 ? 1 : index - 1) : index;
        };
        for (int y = 0; y < grid_.y.count; ++y) {
            const int stride = grid_.y.is_edge(y) ? 1 : std::max(grid_.x.count - 1, 1);
            for (int x = 0; x < grid_.x.count; x += stride) {
                if (const float rock = bedrock_(x, y); rock >= 0) {
                    const float inside = ground_(inward(grid_.x, x), inward(grid_.y, y));
                    ground_(x, y) = std::max(std::min(ground_(x, y), inside), rock * least_share_);
                }
            }
        }
    }

    /// What is steeper than a stable slope slides to the neighbour, and all soil creeps a little.
    /// High ground is rock, and stands steeper than the plains.
    void slump(const Job& job) {
        const float* ground = ground_.row(0);
        const float* rock = bedrock_.row(0);
        float* out = scratch_.row(0);
        const float firmness = 1 - slump_;
        const float talus =
            steepness_ * (2 + 22 * firmness * firmness) / static_cast<float>(grid_.resolution);
        const float creep = 0.03F * slump_ * strength_;
        const float slide = 0.1F * std::min(4 * strength_, 1.0F);
        const float least_share = least_share_;
        cells_.for_each_cell(job, [=](int cell, const BakeGrid::Neighbours& around,
                                      const NeighbourWays& ways) {
            if (rock[cell] < 0) {
                out[cell] = rock[cell];
                return;
            }
            const float here = ground[cell];
            float gain = 0;
            for (int k = 0; k < 8; ++k) {
                const float rise = std::max(ground[around[k]], 0.0F) - here;
                const float stable =
                    talus * ways.length[k] * (0.1F + rock[cell] + std::max(rock[around[k]], 0.0F));
                const float excess = rise - std::min(std::max(rise, -stable), stable);
                gain += ways.per_square[k] * (creep * rise + slide * excess);
            }
            out[cell] = std::max(here + gain, rock[cell] * least_share);
        });
        std::swap(ground_, scratch_);
    }

    FlowGrid cells_;
    BakeGrid grid_;
    Grid<float> bedrock_;
    Grid<float> ground_;
    Grid<float> scratch_;
    float strength_;
    float slump_;
    float steepness_;
    float least_share_;
    Stream stream_;
    Drainage drainage_;
    std::vector<std::uint32_t> area_;
};

Grid<float> altitudes(const Resampler& heights, const BakeGrid& grid, float sea_level,
                      const Job& job) {
    Grid<float> out(grid.x.count, grid.y.count);
    for_each_row(out.width(), out.height(), job, [&](int y) {
        std::ranges::transform(heights.row(y), out.row(y), [=](float h) { return h - sea_level; });
    });
    return out;
}

Grid<float> eroded_heights(Grid<float> ground, const Grid<float>& before, float sea_level) {
    std::ranges::transform(ground.samples(), before.samples(), ground.samples().begin(),
                           [=](float altitude, float old) {
                               return old < sea_level
                                          ? old
                                          : std::clamp(sea_level + altitude, sea_level, 1.0F);
                           });
    return ground;
}

/// Towards the poles the bake's cells are narrower than those of the rings. What is so fine stays
/// on top, unless gullies will take its place.
Grid<float> eroded_sphere(ErodedLevel land, const Grid<float>& before, float sea_level,
                          bool detailed) {
    for (int y = 0; y < before.height(); ++y) {
        const double width = Sphere{land.grid.frame.size}.column_spacing(y / land.grid.y.scale);
        const auto kept = static_cast<float>(1 - width * width * width * width);
        for (int x = 0; x < before.width(); ++x) {
            const float rock = before(x, y) - sea_level;
            float& ground = land.ground(x, y);
            if (!detailed) {
                ground =
                    std::max(ground + kept * (rock - land.bedrock(x, y)), rock * land.least_share);
            }
            ground =
                !detailed && rock < 0 ? before(x, y) : std::clamp(sea_level + ground, 0.0F, 1.0F);
        }
    }
    return std::move(land.ground);
}

} // namespace

Grid<float> erode_by_streams(const BakeGrid& grid, const Grid<float>& heights, float sea_level,
                             const Erosion& settings, Stream stream, const Job& job,
                             const Reshaping& reshaping) {
    std::vector<BakeGrid> levels = {grid};
    while (levels.front().resolution / 2 >= reshaping.coarsest_resolution) {
        levels.insert(levels.begin(), {grid.frame, levels.front().resolution / 2});
    }
    double work = 0;
    for (const BakeGrid& level : levels) {
        work += static_cast<double>(level.cells()) *
                steps_at(level.resolution, grid.resolution, settings);
    }

    double done = 0;
    const bool detailed = settings.detail > 0;
    const float least_share = reshaping.valley_floor *
                              (1 - deepest_cut * std::sqrt(static_cast<float>(settings.strength)));
    std::optional<ErodedLevel> eroded;
    for (const BakeGrid& level : levels) {
        ErodedLevel start{level,
                          altitudes({grid, heights, level.region()}, level, sea_level, job),
                          {},
                          least_share};
        start.ground = start.bedrock;
        if (eroded) {
            start.inherit(*eroded, detailed, draw(stream, -level.resolution), job);
            eroded.reset();
        }
        Landscape land(std::move(start), settings, reshaping.steepness, stream, job);
        for (int step = 0; step < steps_at(level.resolution, grid.resolution, settings); ++step) {
            land.step(job);
            done += level.cells();
            report_progress(job, done / work);
        }
        land.restore_mountains(std::max(1 - sea_level, 0.0F));
        const bool as_knots = detailed && &level == &levels.back();
        eroded =
            land.take_level(as_knots ? FlowGrid::Reading::knots : FlowGrid::Reading::cubic, job);
    }
    return grid.y.polar ? eroded_sphere(std::move(*eroded), heights, sea_level, detailed)
                        : eroded_heights(std::move(eroded->ground), heights, sea_level);
}

} // namespace strata
