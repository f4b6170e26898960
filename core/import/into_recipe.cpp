#include <algorithm>
#include <cmath>
#include <numeric>

#include "import/import.hpp"
#include "recipe/biome_table.hpp"
#include "recipe/validate.hpp"
#include "space/area.hpp"
#include "world/drawn_steps.hpp"
#include "world/planner.hpp"
#include "world/shares.hpp"

namespace strata {
namespace {

/// To the nearest legal value, with three decimals.
void set_near(Recipe& recipe, std::string_view key, double value) {
    const Parameter& row = parameter(key);
    row.set(recipe, std::clamp(std::round(value * 1e3) / 1e3, row.legal.least, row.legal.most));
}

/// Enough heights of the recipe's world to tell its shares.
std::vector<float> surveyed_heights(const Plan& plan, const Job& job) {
    const Region region = survey_region(plan.frame.size, 1 << 18);
    Patch patch;
    const auto heights =
        area_samples(*patch.field(plan, Field::height, region, job), plan.frame, region);
    return {heights.begin(), heights.end()};
}

/// Where each height band starts, as a share of the map.
std::vector<double> band_shares(const Recipe& recipe, const Job& job) {
    const auto plan = Planner().plan(without_bakes(undrawn_of(recipe)), job);
    const std::vector<float> heights = surveyed_heights(*plan, job);
    std::vector<double> shares;
    for (const float start : plan->classifier.starts.height) {
        shares.push_back(share_below(heights, start));
    }
    return shares;
}

void place_sea(Recipe& recipe, Range metres, std::vector<double> shares, const Job& job) {
    parameter("world.height_range_metres").set(recipe, metres.most - metres.least);
    // Real land may lie below 0 m.
    recipe.rivers.dry_seas = true;
    // Just above the level of 0 m, so that such ground is sea, as elevation data means it.
    const double zero = level_of(0, metres);
    const int shore = shore_band(recipe);
    const double sea_level = shore == 0 ? 0 : std::clamp((zero + 0.5) / white_level, 0.0, 1.0);

    const std::vector<float> heights =
        surveyed_heights(*Planner().plan(without_bakes(undrawn_of(recipe)), job), job);
    const double sea = share_below(heights, static_cast<float>(sea_level));
    const double sea_before = std::clamp(shares[shore], 1e-9, 1 - 1e-9);
    for (double& share : shares) {
        share = share <= sea_before ? share / sea_before * sea
                                    : 1 - (1 - share) / (1 - sea_before) * (1 - sea);
    }
    const std::vector<float> starts = thresholds_for(heights, shares);
    Banding& banding = recipe.banding.height;
    banding.thresholds = Thresholds::value;
    for (int band = 1; band < std::ssize(starts); ++band) {
        const double start = std::round(starts[band] * 1e5) / 1e5;
        banding.bands[band].start =
            std::clamp(start, band < shore ? 0 : sea_level, band > shore ? 1 : sea_level);
    }
    // The air cools from here up, and a high plateau should not freeze all over.
    set_near(recipe, "height.lowland", thresholds_for(heights, {sea + 0.2 * (1 - sea)}).front());
}

/// A piece of real land does not wrap and has no poles. Its climate is temperate up to the polar
/// circles, and changes mostly with the height.
void make_regional(Recipe& recipe, const Heightmap& map, double highest) {
    recipe.world.wrap = Wrap::none;
    if (recipe.climate.latitude == 0 && recipe.climate.model == ClimateModel::noise) {
        return;
    }
    recipe.climate.latitude = 0;
    recipe.climate.model = ClimateModel::noise;
    const double latitude = map.ground ? std::abs(map.ground->latitude.value_or(0)) : 0;
    const double chill = 0.3 * std::clamp((latitude - 55) / 20, 0.0, 1.0);
    constexpr double contrast = 0.4;
    set_near(recipe, "temperature.contrast", contrast);
    set_near(recipe, "temperature.offset", -chill / contrast);
    set_near(recipe, "temperature.lapse", std::min(highest / 8000, 1.0));
}

/// Whether the picture, with white at that height, is much like the world's own height.
bool shows_world(const Levels& levels, double white, const Recipe& recipe, const Job& job) {
    const Size size = recipe.world.size;
    const Region region = survey_region(size, 1 << 12);
    Patch patch;
    const auto plan = Planner().plan(draft_of(recipe), job);
    const Grid<float>& own = *patch.field(*plan, Field::height, region, job);
    const double mean = std::accumulate(own.samples().begin(), own.samples().end(), 0.0) /
                        static_cast<double>(own.samples().size());
    const auto pixel = [](double share, int count) {
        return std::min(static_cast<int>(std::lround(share * count)), count - 1);
    };
    double miss = 0;
    double spread = 0;
    for (int y = 0; y < region.height; ++y) {
        for (int x = 0; x < region.width; ++x) {
            const int level = levels(pixel(region.map_x(x) / size.width, levels.width()),
                                     pixel(region.map_y(y) / size.height, levels.height()));
            miss += std::abs(level * white / white_level - own(x, y));
            spread += std::abs(mean - own(x, y));
        }
    }
    return miss < spread / 3;
}

bool is_valid(const Recipe& recipe) {
    try {
        validate(recipe);
        return true;
    } catch (const Error&) {
        return false;
    }
}

// A share of sea is measured before erosion and drawing, and a pin moves the sea. A picture of the
// finished height has been through all of them, so its bands must start at the finished values.
void keep_own_bands(Recipe& taken, const Heightmap& map, const Recipe& world, const Job& job) {
    const bool holds_anyway = !map.metres && world.shape.sea_metres == 0 &&
                              world.banding.height.thresholds == Thresholds::value;
    const double white = map.metres ? map.metres->most / world.world.height_range_metres : 1;
    if (holds_anyway || map.counts_from_sea || !is_valid(world) ||
        !shows_world(map.picture->levels, white, world, job)) {
        return;
    }
    const auto plan = Planner().plan(world, job);
    Banding& banding = taken.banding.height;
    banding.thresholds = Thresholds::value;
    for (std::size_t band = 1; band < banding.bands.size(); ++band) {
        // River beds below the sea may take all of a thin beach's share.
        banding.bands[band].start = std::clamp(plan->classifier.starts.height[band] / white,
                                               banding.bands[band - 1].start, 1.0);
    }
    const auto lowland = static_cast<float>(world.shape.lowland);
    set_near(taken, "height.lowland", (plan->pin ? plan->pin->moved(lowland) : lowland) / white);
}

} // namespace

void take_heightmap(Recipe& recipe, const Heightmap& map, const Job& job,
                    const std::function<void(Recipe&)>& later) {
    Recipe taken = without_bakes(undrawn_of(recipe));
    const Levels& levels = map.picture->levels;
    taken.imported = {map.picture};
    taken.plates = {};
    taken.world.size = {levels.width(), levels.height()};
    taken.shape = {.lowland = recipe.shape.lowland,
                   .ridge_cell = recipe.shape.ridge_cell,
                   .relief_by = Recipe().shape.relief_by,
                   .shelter = recipe.shape.shelter};
    if (map.ground) {
        set_near(taken, "world.width_metres", map.ground->width);
    }
    if (map.ground ? !map.ground->whole_planet : map.surveyed) {
        make_regional(taken, map, map.metres ? map.metres->most : taken.world.height_range_metres);
    }
    if (map.metres) {
        place_sea(taken, *map.metres, band_shares(recipe, job), job);
    }
    later(taken);
    Recipe world = recipe;
    later(world);
    keep_own_bands(taken, map, world, job);
    recipe = std::move(taken);
}

void take_sketch(Recipe& recipe, Shared<GreyPicture> sketch) {
    recipe.drawing = {.sketch = std::move(sketch), .exactness = recipe.drawing.exactness};
    if (recipe.erosion.strength == 0) {
        recipe.erosion.strength = 0.6;
    }
}

void set_metres(Recipe& recipe, Range black_and_white) {
    place_sea(recipe, black_and_white, band_shares(recipe, {}), {});
}

} // namespace strata
