#include "world/close_up/new_close_up.hpp"

#include <cmath>
#include <numeric>

#include "recipe/biome_table.hpp"
#include "recipe/close_up.hpp"
#include "recipe/features.hpp"
#include "recipe/fields.hpp"
#include "recipe/in_effect.hpp"
#include "recipe/limits.hpp"
#include "recipe/validate.hpp"
#include "world/close_up/parent_land.hpp"
#include "world/planner.hpp"

namespace strata {
namespace close_ups {
namespace {

/// Upwards, to two digits, or to a whole metre.
double round_up(double metres) {
    double step = 1;
    while (metres > 100 * step) {
        step *= 10;
    }
    return step * std::ceil(metres / step);
}

double to_millionths(double number) {
    return std::round(number * 1e6) / 1e6;
}

/// From the sea's level up to what the land may reach, and down to the sea's floor.
void fit_heights(Recipe& recipe, const Plan& plan) {
    constexpr int count = 128;
    const Recipe& parent = plan.recipe;
    const double grain = grain_of(parent);
    const double side = 1.1 * recipe.world.width_metres;
    const PlaneCells cells{count, count, {-side / 2, -side / 2}, side / (count - 1)};
    const Placement plane = placement_of(recipe);
    const ParentSurvey survey(plan, plane);
    const Grid<float> altitudes = survey.altitudes(cells, {});
    const Grid<float> hills =
        survey.ruggedness(cells, {}).missing(widest_hills(grain, recipe.world.width_metres));
    double top = 0.01 * std::min(parent.world.height_range_metres, recipe.world.width_metres);
    double depth = 0;
    for (std::size_t cell = 0; cell < altitudes.samples().size(); ++cell) {
        const double altitude = altitudes.samples()[cell];
        top = std::max(top, 1.1 * altitude + 4.5 * hills.samples()[cell]);
        depth = std::max(depth, -1.15 * altitude);
    }
    depth = plan.sea_level > 0 ? round_up(std::max(depth, 0.04 * top)) : 0;
    recipe.world.height_range_metres = std::min(round_up(depth + top), 1e6);
    recipe.close_up.sea = std::min(to_millionths(depth / recipe.world.height_range_metres), 0.94);
}

/// Each band starts at the parent's temperature, moisture or altitude.
void carry_bands(Recipe& recipe, const Plan& plan) {
    const double stretch = plan.recipe.world.height_range_metres / recipe.world.height_range_metres;
    for (const Field field : all_fields) {
        Banding& banding = recipe.banding[field];
        banding.thresholds = Thresholds::value;
        for (std::size_t band = 1; band < banding.bands.size(); ++band) {
            const double start = plan.classifier.starts[field][band];
            const double own = field == Field::height
                                   ? recipe.close_up.sea + (start - plan.sea_level) * stretch
                                   : start;
            // A share may have put a band on the wrong side of the shore.
            const bool wet = field == Field::height && static_cast<int>(band) < shore_band(recipe);
            banding.bands[band].start =
                std::max(std::min(to_millionths(own), wet ? recipe.close_up.sea : 1),
                         banding.bands[band - 1].start);
        }
    }
}

/// The parent's way of eroding, but enough of it for new valleys and streams.
void carry_water(Recipe& recipe, const Recipe& parent) {
    const double share = recipe.world.width_metres / parent.world.width_metres;
    const Erosion usual;
    Erosion& erosion = recipe.erosion;
    // A square of this side has the cells of a usual map.
    erosion.resolution = std::min(erosion.resolution, 896);
    if (erosion.strength == 0 || has_plates(parent) || erosion.model != usual.model) {
        erosion = {.strength = 0.75, .slump = 0.3, .resolution = erosion.resolution};
    }
    erosion.margin = usual.margin;
    // The parent has laid down the large plains.
    erosion.sediment = std::min(erosion.sediment, 0.2);
    // Troughs are as wide as a fiftieth of the map, so only a near one can show them.
    if (has_weather(*trail_of(parent).front())) {
        erosion.ice = recipe.world.width_metres <= 300'000 ? std::max(erosion.ice, 0.4) : 0;
    }
    erosion.layers =
        static_cast<int>(std::min(std::ceil(erosion.layers * recipe.world.height_range_metres /
                                            parent.world.height_range_metres),
                                  32.0));

    Rivers& rivers = recipe.rivers;
    rivers.model = Rivers().model;
    if (parent.erosion.strength == 0 && rivers.density == 0 &&
        recipe.biomes.size() + 2 <= limits::biomes) {
        rivers.density = 0.5;
    }
    // A planet's rivers are drawn wider than they are.
    rivers.width = parent.world.wrap == Wrap::sphere ? 0.4 * rivers.width : rivers.width;
    rivers.depth =
        to_millionths(std::max(rivers.depth * std::sqrt(share), std::min(rivers.depth, 1.0)));
    rivers.lakes = std::min(rivers.lakes, 0.5);
    // The parent's moisture has its own wet banks in it.
    rivers.moisture = to_millionths(0.4 * rivers.moisture);
}

/// A desert keeps the rivers that cross it, but has few of its own.
void dry_out_deserts(Recipe& recipe, const Plan& plan) {
    constexpr int count = 24;
    const double side = recipe.world.width_metres;
    const Placement plane = placement_of(recipe);
    const PlaneCells cells{count, count, {-side / 2, -side / 2}, side / (count - 1)};
    const Grid<float> sand = ParentSurvey(plan, plane).land(cells, {}).sand;
    const double share =
        std::accumulate(sand.samples().begin(), sand.samples().end(), 0.0) / (count * count);
    double& density = recipe.rivers.density;
    density = to_millionths(density - share * share * std::max(density - 0.03, 0.0));
}

void carry_labels(Recipe& recipe, const Recipe& parent) {
    const Placement plane = placement_of(recipe);
    recipe.labels.clear();
    for (Label label : parent.labels) {
        const MapPoint at =
            plane_fractions(recipe.world, plane.on_plane(plane.pixel_of({label.x, label.y})));
        if (at.x >= 0 && at.x <= 1 && at.y >= 0 && at.y <= 1) {
            label.x = to_millionths(at.x);
            label.y = to_millionths(at.y);
            recipe.labels.push_back(std::move(label));
        }
    }
}

} // namespace
} // namespace close_ups

Recipe close_up_of(const Recipe& parent, double x, double y, double metres) {
    validate(parent);
    validate_place(parent, x, y, metres);
    return close_up_of(*Planner().plan(parent), x, y, metres);
}

Recipe close_up_of(const Plan& plan, double x, double y, double metres) {
    const Recipe& parent = plan.recipe;
    validate_place(parent, x, y, metres);
    const int side = std::min({parent.world.size.width, parent.world.size.height, 4096});
    Recipe recipe = parent;
    recipe.close_up = {share_recipe(parent), x, y};
    recipe.world = {.seed = parent.world.seed, .size = {side, side}, .width_metres = metres};
    // All that made the parent's fields is in them.
    const Recipe plain;
    recipe.noise = plain.noise;
    recipe.imported = plain.imported;
    recipe.plates = plain.plates;
    recipe.shape = {.soft_light = parent.shape.soft_light, .shelter = parent.shape.shelter};
    recipe.drawing = plain.drawing;
    recipe.climate = plain.climate;
    recipe.climate.wind = parent.climate.wind;

    close_ups::fit_heights(recipe, plan);
    close_ups::carry_bands(recipe, plan);
    close_ups::carry_water(recipe, parent);
    close_ups::dry_out_deserts(recipe, plan);
    close_ups::carry_labels(recipe, parent);
    close_ups::carry_features(recipe, plan);
    return recipe;
}

Recipe with_parent(Recipe close_up, const Plan& parent) {
    CloseUp& place = close_up.close_up;
    Recipe before = close_up;
    close_ups::carry_labels(before, *place.parent.content);
    const Recipe fresh = close_up_of(parent, place.x, place.y, close_up.world.width_metres);
    std::erase_if(close_up.labels,
                  [&](const Label& label) { return std::ranges::count(before.labels, label) > 0; });
    close_up.labels.insert(close_up.labels.begin(), fresh.labels.begin(), fresh.labels.end());
    place.parent = fresh.close_up.parent;
    place.sea = fresh.close_up.sea;
    close_up.world.height_range_metres = fresh.world.height_range_metres;
    close_up.banding = fresh.banding;
    close_up.sea_bands = fresh.sea_bands;
    close_up.biomes = fresh.biomes;
    return close_up;
}

} // namespace strata
