// These numbers were chosen by eye, and are part of the format: another number, another world.

#include "world/close_up/inherit.hpp"

#include <fmt/format.h>

#include "base/curves.hpp"
#include "noise/sample.hpp"
#include "space/blur.hpp"
#include "water/drainage.hpp"
#include "world/close_up/valleys.hpp"

namespace strata::close_ups {
namespace {

/// The cells of a bake that covers the map and its margin.
struct Padded {
    Padded(const WorldSettings& world, int margin_pixels, double cell_metres)
        : margin(margin_pixels) {
        const Size map = world.size;
        const Size size{map.width + 2 * margin, map.height + 2 * margin};
        const double pixel = world.width_metres / map.width;
        const double count = std::max(size.width, size.height) * pixel / cell_metres;
        grid = {{size, Wrap::none}, static_cast<int>(std::ceil(count))};
        cells = {grid.x.count, grid.y.count, MapPoint{size.width / 2.0, size.height / 2.0} * -pixel,
                 pixel / grid.x.scale};
    }

    int margin;
    BakeGrid grid;
    PlaneCells cells;
};

class Inheritor {
public:
    Inheritor(const Inherit& order, const Plan& parent, const Job& job)
        : order_(order), world_(order.world), job_(job), grain_(grain_of(parent.recipe)),
          pixel_(metres_per_sample(world_)), half_{world_.width_metres / 2,
                                                   world_.size.height * pixel_ / 2},
          length_(2 * std::max(half_.x, half_.y)), widest_(widest_hills(grain_, length_)),
          fine_(world_, (std::max(world_.size.width, world_.size.height) + 9) / 10,
                length_ / order.resolution),
          coarse_(world_, fine_.margin,
                  std::max(std::min(grain_ / 2, length_ / 192), length_ / order.resolution)),
          plane_(parent.recipe.world, order.place.x, order.place.y), survey_(parent, plane_),
          land_(survey_.land(coarse_.cells, job)), rugged_(survey_.ruggedness(coarse_.cells, job)) {
    }

    Inheritance inherit() {
        Inheritance all{.margin = fine_.margin,
                        .sea_level = height(0),
                        .lapse =
                            static_cast<float>(survey_.lapse(job_) * world_.height_range_metres)};
        const Valleys valleys{fine_.cells, half_, std::min(widest_ / 2, length_ / 6),
                              0.011 * order_.river_width,
                              static_cast<float>(0.001 * world_.height_range_metres)};
        const std::vector<Course> courses =
            survey_.rivers(fine_.cells, std::max(length_ / 6, widest_));
        spread_lakes();
        bend();
        NewGround ground = hilly_ground(courses);
        valleys.cut(courses, bends_, ground, job_);
        all[Inherited::lakes] = {fine_.grid, keep_lakes(ground)};
        fill_hollows_between_hills(ground);
        all[Inherited::held] = {fine_.grid, std::move(ground.held)};
        all[Inherited::ground] = {fine_.grid, heights(std::move(ground.altitude))};
        all[Inherited::floor] = {fine_.grid, heights(std::move(ground.floor))};
        all[Inherited::parent_ground] = {coarse_.grid, heights(land_.altitude)};
        add_climate(all);
        add_landforms(all);
        for (const Inflow& inflow : valleys.entering(courses)) {
            all.inflows.push_back({(inflow.x + half_.x) / pixel_, (inflow.y + half_.y) / pixel_,
                                   inflow.flow / (4 * half_.x * half_.y)});
        }
        return all;
    }

private:
    /// The greatest heights ease off short of 1.
    [[nodiscard]] float height(float altitude) const {
        const auto plain = static_cast<float>(order_.place.sea) +
                           altitude / static_cast<float>(world_.height_range_metres);
        const float excess = std::max(plain - 0.95F, 0.0F);
        return std::max(plain - excess + excess * 0.05F / (0.05F + excess), 0.0F);
    }

    [[nodiscard]] Grid<float> heights(Grid<float> altitudes) const {
        std::ranges::transform(altitudes.samples(), altitudes.samples().begin(),
                               [&](float altitude) { return height(altitude); });
        return altitudes;
    }

    /// Octaves of noise from cells `widest` metres wide down to those of the grid, each with the
    /// root mean square that `size_of` gives for its cell.
    [[nodiscard]] Grid<float> noise(const Padded& on, std::string_view name, double widest,
                                    int most_layers, auto size_of) const {
        constexpr double usual_size = 0.27;
        std::vector<double> sizes;
        double total = 0;
        for (double cell = widest;
             std::ssize(sizes) < most_layers && (sizes.empty() || cell > 1.5 * on.cells.spacing);
             cell /= 2) {
            total += sizes.emplace_back(size_of(cell));
        }
        // Each place has noise of its own.
        Fbm fbm = make_fbm({.seed = world_.seed,
                            .size = world_.size,
                            .depth = static_cast<int>(sizes.size()),
                            .depth_adds = DepthAdds::fine},
                           {.noise = Noise::simplex,
                            .cell = widest / pixel_ / 128,
                            .growth = Growth::geometric,
                            .normalize = true},
                           fmt::format("{} {} {}", name, order_.place.x, order_.place.y));
        for (std::size_t i = 0; i < sizes.size(); ++i) {
            fbm.blend.layers[sizes.size() - 1 - i].weight = static_cast<float>(sizes[i] / total);
        }
        Region region = on.grid.region();
        region.shift_x = region.shift_y = -on.margin;
        Grid<float> values;
        sample(fbm, region, values, job_);
        for (float& value : values.samples()) {
            value = (value - 0.5F) * static_cast<float>(total / usual_size);
        }
        return values;
    }

    /// Reads the parent for a fine cell, with this share of its bend.
    [[nodiscard]] Spot spot(int x, int y, float bent = 1) const {
        const double cells = fine_.cells.spacing / coarse_.cells.spacing;
        return {land_.altitude, MapPoint{x + double{bent * bends_.east(x, y)},
                                         y + double{bent * bends_.south(x, y)}} *
                                    cells};
    }

    /// Near the level of some water, noise moves the ground up and down, and so its shore by about
    /// `fray_` metres.
    [[nodiscard]] float frayed(float above, const Spot& at, float fray) const {
        const float slope = at.linear(rugged_.slope);
        const float zone = 4 * slope * fray_size_;
        return std::abs(above) < zone
                   ? above + slope * fray * smoothstep(1 - std::abs(above) / zone)
                   : above;
    }

    /// The share of the land, old or new, that is not both.
    [[nodiscard]] float land_moved(float gain) const {
        const int step = std::max(order_.resolution / 128, 1);
        int either = 0;
        int moved = 0;
        for (int y = 0; y < fine_.cells.rows; y += step) {
            for (int x = 0; x < fine_.cells.columns; x += step) {
                const MapPoint point = fine_.cells.metres(x, y);
                if (std::abs(point.x) < half_.x && std::abs(point.y) < half_.y) {
                    const Spot at = spot(x, y, gain);
                    const bool was = spot(x, y, 0).linear(land_.altitude) >= 0;
                    const bool is = frayed(at.linear(land_.altitude), at, gain * fray_(x, y)) >= 0;
                    either += was || is ? 1 : 0;
                    moved += was != is ? 1 : 0;
                }
            }
        }
        return static_cast<float>(moved) / static_cast<float>(std::max(either, 1));
    }

    /// Bends rivers and frays shores, as far as leaves the land where the parent has it.
    void bend() {
        constexpr float most_moved = 0.045F;
        const double widest = std::min(2 * grain_, length_ / 6);
        const auto in_cells = [&](double cell) { return 0.07 * cell / fine_.cells.spacing; };
        bends_ = {noise(fine_, "east", widest, 4, in_cells),
                  noise(fine_, "south", widest, 4, in_cells)};
        fray_size_ = static_cast<float>(0.15 * widest);
        fray_ = noise(fine_, "shores", widest, 8, [&](double cell) {
            return 0.18 * std::sqrt(cell * std::sqrt(cell * widest));
        });
        // Rivers cross the map's edges where the parent's do.
        for_each_row(fine_.cells.columns, fine_.cells.rows, job_, [&](int y) {
            for (int x = 0; x < fine_.cells.columns; ++x) {
                const MapPoint point = fine_.cells.metres(x, y);
                const auto inside =
                    static_cast<float>(smoothstep((half_.x - std::abs(point.x)) / widest) *
                                       smoothstep((half_.y - std::abs(point.y)) / widest));
                bends_.east(x, y) *= inside;
                bends_.south(x, y) *= inside;
            }
        });
        float gain = 1;
        for (int round = 0; round < 3; ++round) {
            gain *= most_moved / std::max(land_moved(gain), most_moved);
        }
        for (Grid<float>* grid : {&bends_.east, &bends_.south, &fray_}) {
            std::ranges::transform(grid->samples(), grid->samples().begin(),
                                   [=](float value) { return gain * value; });
        }
    }

    /// Carries each lake's level a little way past its shore.
    void spread_lakes() {
        const double reach = std::min(1.5 * grain_, length_ / 10) / coarse_.cells.spacing;
        const int cells = std::max(static_cast<int>(reach), 2);
        near_lake_ = blurred(land_.lake, cells, Wrap::none, job_);
        shore_level_ = blurred(land_.lake_level, cells, Wrap::none, job_);
        std::ranges::transform(shore_level_.samples(), near_lake_.samples(),
                               shore_level_.samples().begin(),
                               [](float sum, float near) { return near > 0 ? sum / near : 0; });
    }

    /// How far below the parent's ground a valley may go, between hills of this size.
    [[nodiscard]] float valley_depth(float hills, float slope) const {
        return 3.5F * hills + static_cast<float>(0.06 * widest_) * slope;
    }

    /// How much of their depth new valleys may have, so that no river of the parent's hangs above
    /// them.
    [[nodiscard]] Grid<float> depths_to_rivers(const std::vector<Course>& courses,
                                               const Grid<float>& sizes) const {
        const double reach = 2 * widest_;
        const Padded sparse(world_, fine_.margin, std::max(reach / 12, coarse_.cells.spacing));
        const auto rivers = river_levels(sparse.cells, courses, reach);
        return coarse_.cells.filled(job_, [&](int x, int y) {
            const Spot at(rivers.first, sparse.cells.place(coarse_.cells.metres(x, y)));
            const float free = valley_depth(sizes(x, y), rugged_.slope(x, y));
            const float room = std::clamp(
                (land_.altitude(x, y) - at.linear(rivers.first)) / (free + 1e-9F), 0.0F, 1.0F);
            return 1 + at.linear(rivers.second) * (room - 1);
        });
    }

    /// The parent's altitudes with the hills that it lacks, which fade towards every shore.
    [[nodiscard]] NewGround hilly_ground(const std::vector<Course>& courses) const {
        constexpr int layers = 3;
        const auto size_of = [](double cell) {
            return hill_height(cell) * std::sqrt(cell * std::sqrt(cell));
        };
        double squares = 0;
        for (int layer = 0; layer < layers; ++layer) {
            squares += size_of(widest_ / (1 << layer)) * size_of(widest_ / (1 << layer));
        }
        const Grid<float> hills = noise(fine_, "hills", widest_, layers, [&](double cell) {
            return size_of(cell) / std::sqrt(squares);
        });
        const Grid<float> sizes = rugged_.missing(widest_);
        const auto relief = static_cast<float>(order_.place.relief);
        const Grid<float> above_rivers = depths_to_rivers(courses, sizes);
        NewGround out{fine_.cells.zeros(), fine_.cells.zeros(), fine_.cells.zeros()};
        out.altitude = fine_.cells.filled(job_, [&](int x, int y) {
            const Spot at = spot(x, y);
            const float size = relief * at.linear(sizes);
            const float free = valley_depth(size, at.linear(rugged_.slope));
            const float depth = free * at.linear(above_rivers);
            // Hills stand the higher where the valleys cannot sink.
            const float lift =
                std::max(size * (hills(x, y) + 0.7F) + 0.3F * (free - depth), -depth);
            const float ground = at.cubic(land_.altitude);
            // The ground and its floor, by some water at this level.
            const auto beside = [&](float level) {
                const float above = frayed(ground - level, at, fray_(x, y));
                const float dry = std::max(above, 0.0F);
                const float share = dry / (dry + std::max(depth, 0.5F * free) + 1e-9F);
                return std::pair{level + above + share * lift, level + above - share * depth};
            };
            auto [altitude, floor] = beside(0);
            if (const float near = smoothstep(5 * at.linear(near_lake_));
                near > 0 && altitude >= 0) {
                const auto [by_lake, lake_floor] = beside(at.nearest(shore_level_));
                altitude = std::max(altitude + near * (by_lake - altitude), 0.0F);
                floor += near * (lake_floor - floor);
            }
            out.floor(x, y) = floor;
            return altitude;
        });
        return out;
    }

    /// Holds the beds of the parent's lakes, and returns their levels as heights.
    Grid<float> keep_lakes(NewGround& ground) const {
        return fine_.cells.filled(job_, [&](int x, int y) {
            const float level = spot(x, y).nearest(land_.lake_level);
            const float bed = ground.altitude(x, y);
            if (level <= 0 || bed < 0 || bed >= level) {
                return 0.0F;
            }
            ground.held(x, y) = 1;
            return height(level);
        });
    }

    /// Erosion would leave a lake in each. Water may end in the sea and on whatever is held.
    void fill_hollows_between_hills(NewGround& ground) const {
        Grid<float> surface = ground.altitude;
        std::ranges::transform(surface.samples(), ground.held.samples(), surface.samples().begin(),
                               [&](float altitude, float held) {
                                   return held == 1 || altitude < 0 ? -1 : height(altitude);
                               });
        Drainage drainage;
        drainage.route(fine_.grid, surface.samples(), -0.5F, stream_of(world_.seed, "hollows"),
                       job_);
        drainage.fill(ground.altitude.samples(), job_);
    }

    /// A little noise frays the borders of biomes, which would be as smooth as the parent's cells.
    void add_climate(Inheritance& all) const {
        const auto ragged = [&](std::string_view name, const Grid<float>& field, double size) {
            Grid<float> values =
                noise(coarse_, name, std::min(2 * grain_, length_ / 4), 6,
                      [&](double cell) { return size * std::sqrt(hill_height(cell)); });
            std::ranges::transform(values.samples(), field.samples(), values.samples().begin(),
                                   std::plus());
            return Inheritance::Cells{coarse_.grid, std::move(values)};
        };
        all[Inherited::temperature] = ragged("warmth", land_.temperature, 0.002);
        all[Inherited::moisture] = ragged("rain", land_.moisture, 0.012);
    }

    void add_landforms(Inheritance& all) const {
        const Grid<float> sand = blurred(land_.sand, 4, Wrap::none, job_);
        const auto add = [&](Inherited what, auto weight) {
            all[what] = {coarse_.grid, coarse_.cells.filled(job_, [&](int x, int y) {
                             const float range = rugged_.range(x, y);
                             const float gentle = smoothstep((200 - range) / 120) *
                                                  smoothstep((0.2F - rugged_.slope(x, y)) / 0.1F);
                             return weight(range, gentle * sand(x, y));
                         })};
        };
        // Erosion makes some 28 dunes across a map, so a whole country has none.
        const auto near = static_cast<float>(smoothstep((300'000 - length_) / 150'000));
        add(Inherited::ruggedness, [](float range, float) { return range / highest_hills; });
        add(Inherited::alps, [](float range, float) { return smoothstep((range - 250) / 300); });
        add(Inherited::dunes, [=](float, float dry) { return near * dry; });
    }

    const Inherit& order_;
    const WorldSettings& world_;
    const Job& job_;
    // In metres.
    double grain_;
    double pixel_;
    MapPoint half_;
    double length_;
    /// Of the new hills.
    double widest_;
    /// The cells of the erosion, and those that the parent is read on.
    Padded fine_;
    Padded coarse_;
    Placement plane_;
    ParentSurvey survey_;
    ParentLand land_;
    Ruggedness rugged_;
    // On the coarse cells.
    Grid<float> near_lake_;
    Grid<float> shore_level_;
    // On the fine cells.
    Bends bends_;
    Grid<float> fray_;
    float fray_size_ = 0;
};

} // namespace

Inheritance Inherit::bake(const Job& job) const {
    const Job quiet{job.threads, job.cancel};
    return Inheritor(*this, *parent.get(job), quiet).inherit();
}

} // namespace strata::close_ups
