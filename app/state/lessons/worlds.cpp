#include "state/lessons/worlds.hpp"

#include <cmath>

#include "world/shares.hpp"

namespace strata::lessons {
namespace {

NoiseSettings plain_fbm(double cell, double contrast) {
    return {.noise = Noise::perlin,
            .interpolation = Interpolation::quintic,
            .cell = cell,
            .growth = Growth::geometric,
            .persistence = 0.52,
            .normalize = true,
            .contrast = contrast,
            .soft_limits = 0}; // The lessons' code has no such step.
}

constexpr Color open_sea{0x25, 0x65, 0xa2};
constexpr Color meadow_green{0x74, 0xa8, 0x50};

/// Colours by height alone, as in an atlas, so that a change of shape shows.
void flood(Recipe& recipe, double sea) {
    constexpr std::array<Color, 6> tints = {{{0xa6, 0xbc, 0x8c},
                                             {0xcc, 0xcc, 0x96},
                                             {0xd8, 0xb8, 0x80},
                                             {0xbe, 0x8e, 0x68},
                                             {0xa4, 0x80, 0x74},
                                             {0xea, 0xe4, 0xe0}}};
    recipe.shape.lowland = sea;
    recipe.banding.height.bands.resize(1);
    recipe.biomes.resize(1);
    for (std::size_t i = 0; i < tints.size(); ++i) {
        const std::string name = "land " + std::to_string(i + 1);
        recipe.banding.height.bands.push_back({name, std::lerp(sea, 1.0, 0.135 * i)});
        recipe.biomes.push_back({name, tints[i], {{name}}});
    }
}

/// `snow` is the height at which the snow starts.
void plant(Recipe& recipe, double snow) {
    const double sea = recipe.banding.height.bands[1].start;
    recipe.banding.height.bands = {{"sea", 0},
                                   {"beach", sea},
                                   {"lowland", sea + 0.004},
                                   {"hills", std::lerp(sea, snow, 0.3)},
                                   {"crags", std::lerp(sea, snow, 0.68)},
                                   {"summit", snow}};
    recipe.banding.moisture.bands = {{"dry", 0}, {"damp", 0.44}, {"wet", 0.62}};
    recipe.biomes = {{"Sea", open_sea, {{"sea"}}},
                     {"Beach", {0xea, 0xd9, 0xa4}, {{"beach"}}},
                     {"Snow", {0xe8, 0xed, 0xf3}, {{"summit"}}},
                     {"Crags", {0x93, 0x87, 0x7a}, {{"crags"}}},
                     {"Heath", {0x9a, 0x9a, 0x5c}, {{"hills"}, {}, {"dry"}}},
                     {"Pinewood", {0x3f, 0x70, 0x46}, {{"hills"}}},
                     {"Grassland", {0xa9, 0xbb, 0x66}, {{}, {}, {"dry"}}},
                     {"Meadow", meadow_green, {{}, {}, {"damp"}}},
                     {"Forest", {0x43, 0x89, 0x4a}, {}}};
}

void apply_step(Recipe& recipe, IslandStep step, double amount) {
    switch (step) {
    case IslandStep::sea: flood(recipe, amount); break;
    case IslandStep::warp: recipe.noise.height.warp = amount; break;
    case IslandStep::island: recipe.shape.island = amount; break;
    case IslandStep::ridges: recipe.shape.ridges = amount; break;
    case IslandStep::plains: recipe.shape.curve = amount; break;
    case IslandStep::erosion: recipe.erosion.strength = amount; break;
    case IslandStep::rivers: recipe.rivers.density = amount; break;
    case IslandStep::biomes: plant(recipe, amount); break;
    }
}

} // namespace

Recipe chart_world(const std::string& seed) {
    Recipe recipe;
    recipe.world.seed = seed;
    recipe.world.size = {1024, 1024};
    recipe.noise.height = plain_fbm(2, 1.6);
    recipe.noise.temperature = plain_fbm(3, 2);
    recipe.banding.height.bands = {{"low", 0}, {"mid", 0.5}, {"high", 0.66}};
    recipe.banding.temperature.bands = {{"cold", 0}, {"mild", 0.34}, {"hot", 0.66}};
    recipe.biomes = {{"Ice", {0xb8, 0xd8, 0xec}, {{"low"}, {"cold"}}},
                     {"Sea", open_sea, {{"low"}}},
                     {"Tundra", {0x98, 0xac, 0x94}, {{"mid"}, {"cold"}}},
                     {"Meadow", meadow_green, {{"mid"}, {"mild"}}},
                     {"Desert", {0xe4, 0xcc, 0x88}, {{"mid"}, {"hot"}}},
                     {"Snow", {0xee, 0xf1, 0xf5}, {{"high"}, {"cold"}}},
                     {"Rock", {0x87, 0x82, 0x6c}, {{"high"}, {"mild"}}},
                     {"Badlands", {0xbd, 0x82, 0x58}, {{"high"}, {"hot"}}}};
    recipe.relief = 0.7;
    return recipe;
}

Recipe coast_world(const std::string& seed, double sea, Thresholds mode) {
    Recipe recipe = chart_world(seed);
    recipe.banding.height = {{{"sea", 0}, {"land", sea}}, mode};
    recipe.biomes = {{"Sea", open_sea, {{"sea"}}}, {"Land", meadow_green, {}}};
    return recipe;
}

Recipe octaves_world(const Octaves& octaves, int depth) {
    Recipe recipe = chart_world(octaves.seed);
    recipe.world = octaves.world(depth);
    recipe.noise.height = octaves.settings();
    return recipe;
}

Region overview_of(const Recipe& recipe) {
    constexpr int step = 7;
    return {0, 0, recipe.world.size.width / step, recipe.world.size.height / step, 1.0 / step};
}

double middle_share(std::span<const float> heights) {
    return share_below(heights, 0.55F) - share_below(heights, 0.45F);
}

double usual_amount(IslandStep step) {
    return std::array{0.36, 60.0, 0.65, 0.85, 0.6, 0.6, 0.5, 0.68}[static_cast<int>(step)];
}

Recipe landscape(const std::string& seed, IslandStep last, double amount) {
    Recipe recipe = coast_world(seed, 0.5);
    recipe.blend = 0.7;
    recipe.rivers.width = 3.5;
    recipe.noise.height = plain_fbm(2, 1.7);
    recipe.noise.height.warp_cell = 220;
    recipe.noise.moisture = plain_fbm(2, 2);
    recipe.shape.ridge_cell = 170;
    recipe.erosion.resolution = 512;
    recipe.relief = 1.1;
    for (int i = 0; i < static_cast<int>(last); ++i) {
        apply_step(recipe, static_cast<IslandStep>(i), usual_amount(static_cast<IslandStep>(i)));
    }
    apply_step(recipe, last, amount);
    return recipe;
}

} // namespace strata::lessons
