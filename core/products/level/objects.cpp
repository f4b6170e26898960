#include "products/level/objects.hpp"

#include <array>
#include <cmath>
#include <limits>

#include "base/fail.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "drawing/marks.hpp"
#include "products/level/cleared_ground.hpp"
#include "products/level/normals.hpp"
#include "recipe/slopes.hpp"
#include "world/patch.hpp"

namespace strata {
namespace {

constexpr double most_places = 4e8;
/// Beyond this many cells from the origin, a double no longer holds a point's place in its cell.
constexpr double farthest_cell = 1e13;
/// Sampling the ground under one point alone costs about as much as this many pixels of a block.
constexpr double pixels_a_lone_point_costs = 1000;

/// What each of a point's random numbers is for.
enum PointDraw { for_thinning, for_rotation, for_scale, for_clearing };

/// In map pixels. A hair more than asked for, so that the spacing outlasts a file's rounding.
double spacing_of(const ScatterRule& rule, const WorldSettings& world) {
    return rule.spacing * 1.002 / metres_per_sample(world, 1);
}

/// The ground under an object. It is read between map pixels, so no export's scale can change it.
class Footing {
public:
    explicit Footing(const Plan& plan) : plan_(plan) {
        for (const ScatterRule& rule : plan.recipe.scatter) {
            needs_slope_ |= rule.slope != Angles{};
            needs_water_ |= rule.water_distance != any_distance;
        }
    }

    void cover(const MapArea& area, const Job& job) {
        const auto pixel = [](double place) {
            return static_cast<std::int64_t>(std::floor(place));
        };
        pixels_ = {pixel(area.left), pixel(area.top)};
        pixels_.width = static_cast<int>(pixel(area.right) - pixels_.x) + 2;
        pixels_.height = static_cast<int>(pixel(area.bottom) - pixels_.y) + 2;
        const auto channel = [&](Channel which, bool needed) {
            return needed ? patch_.channel(plan_, which, pixels_, job).result : nullptr;
        };
        biomes_ = patch_.biomes(plan_, pixels_, job).result;
        height_ = channel(Channel::height, true);
        banded_ =
            channel(plan_.recipe.rivers.dry_seas ? Channel::banded_height : Channel::height, true);
        slope_ = channel(Channel::slope, needs_slope_);
        water_ = channel(Channel::water_distance, needs_water_);
        cleared_ = plan_.marks ? plan_.marks->cleared(pixels_) : Grid<float>();
    }

    /// False if the rule can place nothing on the ground that is covered.
    [[nodiscard]] bool has_room(const ScatterRule& rule, const std::bitset<256>& biomes) const {
        for (int j = 0; j < pixels_.height; ++j) {
            for (int i = 0; i < pixels_.width; ++i) {
                if (biomes[(*biomes_)(i, j)] && !(rule.biomes.empty() && is_wet(i, j))) {
                    return true;
                }
            }
        }
        return false;
    }

    void step_to(double x, double y) {
        i_ = static_cast<int>(std::floor(x) - static_cast<double>(pixels_.x));
        j_ = static_cast<int>(std::floor(y) - static_cast<double>(pixels_.y));
        east_ = x - std::floor(x);
        south_ = y - std::floor(y);
    }

    [[nodiscard]] double height() const { return between(*height_); }

    /// The share of the objects that a stroke took away.
    [[nodiscard]] double cleared() const { return cleared_.width() > 0 ? between(cleared_) : 0; }

    [[nodiscard]] bool suits(const ScatterRule& rule, const std::bitset<256>& biomes) const {
        const int i = i_ + (east_ < 0.5 ? 0 : 1);
        const int j = j_ + (south_ < 0.5 ? 0 : 1);
        if (!biomes[(*biomes_)(i, j)]) {
            return false;
        }
        // Only a rule that names the water's own biome puts anything in it, or on its very edge.
        if (is_wet(i, j) ? rule.biomes.empty()
                         : is_wet(i_, j_) || is_wet(i_ + 1, j_) || is_wet(i_, j_ + 1) ||
                               is_wet(i_ + 1, j_ + 1)) {
            return false;
        }
        if (rule.slope != Angles{}) {
            const double degrees = between(*slope_) * upright_degrees;
            if (degrees < rule.slope.least || degrees > rule.slope.most) {
                return false;
            }
        }
        if (rule.water_distance == any_distance) {
            return true;
        }
        const WorldSettings& world = plan_.recipe.world;
        const double metres =
            between(*water_) * farthest_distance(world.size) * metres_per_sample(world, 1);
        return metres >= rule.water_distance.least && metres <= rule.water_distance.most;
    }

private:
    [[nodiscard]] bool is_wet(int i, int j) const {
        return (*banded_)(i, j) < plan_.sea_level ||
               (plan_.has_rivers() && (*biomes_)(i, j) >= plan_.river_index());
    }

    [[nodiscard]] double between(const Grid<float>& grid) const {
        const auto along = [&](int j) {
            return grid(i_, j) * (1 - east_) + grid(i_ + 1, j) * east_;
        };
        return along(j_) * (1 - south_) + along(j_ + 1) * south_;
    }

    const Plan& plan_;
    bool needs_slope_ = false;
    bool needs_water_ = false;
    Patch patch_;
    Region pixels_;
    const Grid<std::uint8_t>* biomes_ = nullptr;
    const Grid<float>* height_ = nullptr;
    const Grid<float>* banded_ = nullptr;
    const Grid<float>* slope_ = nullptr;
    const Grid<float>* water_ = nullptr;
    Grid<float> cleared_;
    int i_ = 0;
    int j_ = 0;
    double east_ = 0;
    double south_ = 0;
};

/// Thinning keeps the least spacing, whatever the density and the clumps.
bool is_thinned_out(const ScatterRule& asked, const ObjectBlocks::Rule& rule,
                    const BluePoint& point) {
    const double chance = draw_fraction(point.stream, for_thinning);
    if (chance >= asked.density || chance < asked.density * (1 - asked.clumping)) {
        return chance >= asked.density;
    }
    const double noise = 0.65 * rule.clumps.smooth_noise(point.x, point.y) +
                         0.35 * rule.fringes.smooth_noise(point.x, point.y);
    const double gap = std::clamp((0.58 - noise) / 0.16, 0.0, 1.0);
    return chance >= asked.density * (1 - asked.clumping * gap);
}

float drawn_from(Range ends, const BluePoint& point, PointDraw purpose) {
    return static_cast<float>(ends.least +
                              (ends.most - ends.least) * draw_fraction(point.stream, purpose));
}

} // namespace

MapArea ground_under(const Region& region) {
    return {region.map_x(0), region.map_y(0), region.map_x(region.width),
            region.map_y(region.height)};
}

double places_to_try(const Recipe& recipe, const MapArea& area) {
    double places = 0;
    for (const ScatterRule& rule : recipe.scatter) {
        const double spacing = spacing_of(rule, recipe.world);
        const CellLattice cells({recipe.world.size, recipe.world.wrap}, spacing, 0);
        if (std::max({-area.left, area.right, -area.top, area.bottom}) > farthest_cell * spacing) {
            return std::numeric_limits<double>::infinity();
        }
        places += ((area.right - area.left) / cells.width + 1) *
                  ((area.bottom - area.top) / cells.height + 1);
    }
    return places;
}

void check_places(const Recipe& recipe, const MapArea& area) {
    if (const double places = places_to_try(recipe, area); places > most_places) {
        refuse("the scatter rules have {:.3g} places to try here, but the limit is {:g}; use "
               "tiles, a smaller region or a wider spacing",
               places, most_places);
    }
}

ObjectBlocks::ObjectBlocks(const Plan& plan, const MapArea& area) : plan_(plan), area_(area) {
    const Recipe& recipe = plan.recipe;
    check_places(recipe, area);
    std::vector<std::string> names;
    for (const ScatterRule& rule : recipe.scatter) {
        // By name, so that adding or moving a rule leaves the objects of the others alone.
        const std::string& name = names.emplace_back(canonical(rule.name));
        const Stream stream =
            draw(stream_of(recipe.world.seed, "scatter " + name), std::ranges::count(names, name));
        const double clump =
            std::max(rule.clump_size, rule.spacing) / metres_per_sample(recipe.world, 1);
        std::bitset<256> biomes;
        for (std::size_t index = 0; index < plan.legend.size(); ++index) {
            biomes[index] =
                rule.biomes.empty() || std::ranges::count(rule.biomes, plan.legend[index].name) > 0;
        }
        rules_.push_back({spacing_of(rule, recipe.world), draw(stream, 0),
                          CellLattice(plan.frame, clump, draw(stream, 1)),
                          CellLattice(plan.frame, clump / 2.7, draw(stream, 2)), biomes});
    }
    if (rules_.empty()) {
        return;
    }
    // Many cells, to be worth their margin; but few pixels, if all of those will be sampled.
    const double finest = std::ranges::min(rules_, {}, &Rule::spacing).spacing;
    const CellLattice cells(plan.frame, finest, 0);
    const auto blocks = [](double length, double cell) {
        const double side = cell < 24 ? std::min(160 * cell, 400.0) : 64 * cell;
        return static_cast<int>(std::ceil(length / side));
    };
    blocks_ = {blocks(area.right - area.left, cells.width),
               blocks(area.bottom - area.top, cells.height)};
}

std::vector<PlacedObject> ObjectBlocks::make(int index, const Job& job) const {
    const auto cut = [](double from, double to, int part, int parts) {
        return part == parts ? to : from + (to - from) * part / parts;
    };
    const int column = index % blocks_.width;
    const int row = index / blocks_.width;
    const MapArea block{cut(area_.left, area_.right, column, blocks_.width),
                        cut(area_.top, area_.bottom, row, blocks_.height),
                        cut(area_.left, area_.right, column + 1, blocks_.width),
                        cut(area_.top, area_.bottom, row + 1, blocks_.height)};
    const Recipe& recipe = plan_.recipe;
    const bool point_by_point = (block.right - block.left) * (block.bottom - block.top) >
                                places_to_try(recipe, block) / 2 * pixels_a_lone_point_costs;
    Footing footing(plan_);
    if (!point_by_point) {
        footing.cover(block, job);
    }
    const double metres = metres_per_sample(recipe.world, 1);
    std::vector<PlacedObject> objects;
    for (int number = 0; number < std::ssize(rules_); ++number) {
        check_cancel(job);
        const Rule& rule = rules_[number];
        const ScatterRule& asked = recipe.scatter[number];
        if (!point_by_point && !footing.has_room(asked, rule.biomes)) {
            continue;
        }
        for (const BluePoint& point : blue_noise(plan_.frame, rule.spacing, rule.stream, block)) {
            if (is_thinned_out(asked, rule, point)) {
                continue;
            }
            if (point_by_point) {
                footing.cover({point.x, point.y, point.x, point.y}, job);
            }
            footing.step_to(point.x, point.y);
            if (footing.suits(asked, rule.biomes) &&
                draw_fraction(point.stream, for_clearing) >= footing.cleared()) {
                objects.push_back(
                    {number, point.x * metres, footing.height() * recipe.world.height_range_metres,
                     point.y * metres, drawn_from(asked.rotation, point, for_rotation),
                     drawn_from(asked.scale, point, for_scale)});
            }
        }
    }
    clear_features(plan_, objects);
    return objects;
}

std::vector<PlacedObject> objects_in(const Plan& plan, const MapArea& area, const Job& job) {
    const ObjectBlocks blocks(plan, area);
    std::vector<std::vector<PlacedObject>> made(blocks.count());
    parallel_for(blocks.count(), job, [&](int index) { made[index] = blocks.make(index, job); });
    std::vector<PlacedObject> all;
    for (std::vector<PlacedObject>& block : made) {
        all.insert(all.end(), block.begin(), block.end());
        block = {};
    }
    return all;
}

} // namespace strata
