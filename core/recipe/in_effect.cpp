#include "recipe/in_effect.hpp"

#include <algorithm>

#include "recipe/biome_table.hpp"

namespace strata {

bool has_weather(const Recipe& recipe) {
    return recipe.climate.model == ClimateModel::physical && recipe.world.wrap == Wrap::sphere;
}

bool has_rain_shadow(const Recipe& recipe) {
    return recipe.climate.rain_shadow > 0 && recipe.world.wrap != Wrap::sphere;
}

bool needs_terrain(const Recipe& recipe) {
    return recipe.erosion.strength > 0 || recipe.rivers.density > 0 ||
           recipe.shape.least_island > 0 || recipe.shape.least_sea > 0 || has_rain_shadow(recipe);
}

bool sea_is_a_share(const Recipe& recipe) {
    return recipe.banding.height.thresholds == Thresholds::share && shore_band(recipe) > 0;
}

std::string why_no_room_for_plates(const Recipe& recipe) {
    if (recipe.world.wrap != Wrap::sphere) {
        return "Plates need a sphere; Edges join makes one.";
    }
    return recipe.imported.picture ? "The height is an imported picture." : "";
}

std::string why_no_plates(const Recipe& recipe) {
    const std::string cause = why_no_room_for_plates(recipe);
    return cause.empty() && recipe.plates.count == 0 ? "Plates is 0." : cause;
}

bool has_plates(const Recipe& recipe) {
    return why_no_plates(recipe).empty();
}

Plates plates_of(const Recipe& recipe) {
    Plates plates = recipe.plates;
    if (sea_is_a_share(recipe)) {
        const double sea = recipe.banding.height.bands[shore_band(recipe)].start;
        plates.land = std::clamp(1 - sea, plate_land_shares.least, plate_land_shares.most);
    }
    return plates;
}

NoiseSettings noise_of(const Recipe& recipe, Field field) {
    NoiseSettings noise = recipe.noise[field];
    if (has_plates(recipe)) {
        const double growth = recipe.world.size.width / 2048.0;
        noise.cell *= growth;
        noise.warp *= growth;
        noise.warp_cell *= growth;
    }
    return noise;
}

} // namespace strata
