#include "recipe/parameters/plate_rows.hpp"

#include "recipe/biome_table.hpp"
#include "recipe/parameters/rows.hpp"

namespace strata {
namespace {

constexpr Range land_shares{0.02, 0.9};

std::string_view why_no_room_for_plates(const Recipe& recipe) {
    if (recipe.world.wrap != Wrap::sphere) {
        return "Plates need a sphere; Map > Wrap makes one.";
    }
    return recipe.imported.picture ? "The height is an imported picture." : "";
}

bool sea_is_a_share(const Recipe& recipe) {
    return recipe.banding.height.thresholds == Thresholds::share && shore_band(recipe) > 0;
}

} // namespace

// clang-format off
void add_plate_rows(std::vector<Parameter>& table) {
    using namespace rows;
    const auto plates = &Recipe::plates;
    add(table, in(plates, &Plates::count), {
        .key = "plates.count", .group = "Plates", .label = "Plates",
        .help = "How many moving plates make the continents, ranges and trenches of a sphere; 0 is off.",
        .legal = {0, 64}, .slider = {0, 32},
        .idle_because = [](const Recipe& r) { return std::string(why_no_room_for_plates(r)); }});
    add(table, in(plates, &Plates::land), {
        .key = "plates.land", .group = "Plates", .label = "Land",
        .help = "The share of the planet that is land while the sea level is 0.5.",
        .legal = land_shares, .slider = {0.05, 0.8}, .idle_because = [](const Recipe& r) {
            return std::string(has_plates(r) && sea_is_a_share(r)
                ? "The sea level is a share of the map, and sets the land." : why_no_plates(r));
        }});
    add(table, in(plates, &Plates::drift), {
        .key = "plates.drift", .group = "Plates", .label = "Drift",
        .help = "How fast the plates move, which raises ranges, deepens trenches and widens oceans.",
        .legal = {0, 2},
        .idle_because = [](const Recipe& r) { return std::string(why_no_plates(r)); }});
}
// clang-format on

std::string_view why_no_plates(const Recipe& recipe) {
    const std::string_view cause = why_no_room_for_plates(recipe);
    return cause.empty() && recipe.plates.count == 0 ? "Plates is 0." : cause;
}

Plates plates_of(const Recipe& recipe) {
    Plates plates = recipe.plates;
    if (sea_is_a_share(recipe)) {
        const double sea = recipe.banding.height.bands[shore_band(recipe)].start;
        plates.land = std::clamp(1 - sea, land_shares.least, land_shares.most);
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
