// A new setting is a member in strata/recipe.hpp and a row here.

#include "noise/lattice.hpp"
#include "recipe/fields.hpp"
#include "recipe/limits.hpp"
#include "recipe/lists/drawing_sections.hpp"
#include "recipe/parameters/climate_rows.hpp"
#include "recipe/parameters/land_rows.hpp"
#include "recipe/parameters/plate_rows.hpp"
#include "recipe/parameters/rows.hpp"
#include "recipe/parameters/style_rows.hpp"

namespace strata {
namespace {

using namespace rows;

// clang-format off
void add_world(Table& table) {
    const auto world = &Recipe::world;
    add(table, in(world, &WorldSettings::seed), {
        .key = "world.seed", .group = "World", .label = "Seed",
        .help = "Any text; the same seed and settings always give the same world."});
    add(table, in(world, &WorldSettings::size), {
        .key = "world.size", .group = "World", .label = "Size",
        .help = "The map's width and height; a bigger map shows more of the same noise.",
        .legal = {1, limits::side}, .slider = {16, 8192}, .logarithmic = true, .unit = "px"});
    add(table, in(world, &WorldSettings::depth), {
        .key = "world.depth", .group = "World", .label = "Depth G",
        .help = "How many layers of noise each field adds up.",
        .legal = {1, limits::depth}, .slider = {1, 16}});
    add(table, in(world, &WorldSettings::wrap), {
        .key = "world.wrap", .group = "Map", .label = "Wrap",
        .help = "Makes the map tile without a seam, from left to right or in both directions. "
                "A sphere is a whole planet, from pole to pole.",
        .choices = {"none", "x", "both", "sphere"}});
    add(table, in(world, &WorldSettings::width_metres), {
        .key = "world.width_metres", .group = "Map", .label = "Ground width",
        .help = "How wide the map is in a game, for meshes, normal maps and engine exports.",
        .legal = {0.001, 1e9}, .slider = {100, 50'000'000}, .logarithmic = true, .unit = "m"});
    add(table, in(world, &WorldSettings::height_range_metres), {
        .key = "world.height_range_metres", .group = "Map", .label = "Height range",
        .help = "How far height 1 lies above height 0 in a game.",
        .legal = {0.001, 1e6}, .slider = {10, 20'000}, .logarithmic = true, .unit = "m"});
}

void add_depth_rule(Table& table) {
    add(table, in(&Recipe::world, &WorldSettings::depth_adds), {
        .key = "world.depth_adds", .group = "Map", .label = "Depth adds",
        .help = "Whether each further layer is coarser and makes new land, or finer and adds detail "
                "to the same land.",
        .choices = {"coarse", "fine"}});
}

void add_noise(Table& table, Field field) {
    const std::string section = std::string(field_names[field]) + ".";
    const std::string group = std::string(field_titles[field]) + " noise";
    const auto idle_if = [field](bool (*idle)(const NoiseSettings&), const char* reason) {
        return when([=](const Recipe& recipe) { return idle(recipe.noise[field]); }, reason);
    };
    add(table, in(field, &NoiseSettings::noise), {
        .key = section + "noise", .group = group, .label = "Noise",
        .help = "What a lattice corner holds: black or white, any grey, or a slope on a square or "
                "triangular lattice. Cellular noise scatters points, and gives the way to the nearest, "
                "the way to the border between two, or the nearest's own grey.",
        .choices = {"binary", "value", "perlin", "simplex", "cellular", "cellular_border",
                    "cellular_value"}});
    add(table, in(field, &NoiseSettings::interpolation), {
        .key = section + "interpolation", .group = group, .label = "Fade",
        .help = "The curve that blends one corner into the next; linear leaves creases.",
        .choices = {"linear", "cosine", "cubic", "quintic"},
        .idle_because = idle_if([](const NoiseSettings& s) {
            return s.noise == Noise::simplex || is_cellular(s.noise);
        }, "Simplex and cellular noise have no fade.")});
    add(table, in(field, &NoiseSettings::cell), {
        .key = section + "cell", .group = group, .label = "Finest cell",
        .help = "The cell size of layer 1 (at depth 8, if depth adds fine layers); it scales the whole field.",
        .legal = {0.25, 65536}, .slider = {0.25, 64}, .logarithmic = true, .unit = "px"});
    add(table, in(field, &NoiseSettings::growth), {
        .key = section + "growth", .group = group, .label = "Growth",
        .help = "Whether cells grow by a fixed step (speckles) or a fixed factor (continents).",
        .choices = {"linear", "geometric"}});
    add(table, in(field, &NoiseSettings::lacunarity), {
        .key = section + "lacunarity", .group = group, .label = "Lacunarity",
        .help = "How many times larger each layer's cells are than those of the layer before.",
        .legal = {1, 8}, .slider = {1.2, 3},
        .idle_because = idle_if([](const NoiseSettings& s) { return s.growth == Growth::linear; },
                                "Only geometric growth has a factor.")});
    add(table, in(field, &NoiseSettings::weights), {
        .key = section + "weights", .group = group, .label = "Weights",
        .help = "Whether finer layers weigh less by a fixed factor, or as 1/2, 1/4, 1/6 and so on.",
        .choices = {"geometric", "harmonic"}});
    add(table, in(field, &NoiseSettings::persistence), {
        .key = section + "persistence", .group = group, .label = "Persistence",
        .help = "What each finer layer weighs beside the one above it; more is rougher.",
        .legal = {0, 2}, .slider = {0.1, 0.9},
        .idle_because = idle_if([](const NoiseSettings& s) { return s.weights == Weights::harmonic; },
                                "Harmonic weights are fixed.")});
    add(table, in(field, &NoiseSettings::normalize), {
        .key = section + "normalize", .group = group, .label = "Normalise",
        .help = "Divides by the sum of the weights, so that the average stays the same at any depth."});
    add(table, in(field, &NoiseSettings::contrast), {
        .key = section + "contrast", .group = group, .label = "Contrast",
        .help = "Spreads the values away from one half.",
        .legal = {0, 100}, .slider = {0.2, 5}});
    add(table, in(field, &NoiseSettings::offset), {
        .key = section + "offset", .group = group, .label = "Offset",
        .help = "Raises or lowers the blend before the contrast, to centre ridged or billow noise.",
        .legal = {-1, 1}, .slider = {-0.4, 0.4}});
    add(table, in(field, &NoiseSettings::fractal), {
        .key = section + "fractal", .group = group, .label = "Fractal",
        .help = "Adds each layer as it is, or folded into sharp crests or round puffs.",
        .choices = {"fbm", "ridged", "billow"}});
    add(table, in(field, &NoiseSettings::warp), {
        .key = section + "warp", .group = group, .label = "Warp",
        .help = "The farthest that a second noise pushes the field around, which bends and folds it.",
        .legal = {0, 4096}, .slider = {0, 200}, .unit = "px"});
    add(table, in(field, &NoiseSettings::warp_cell), {
        .key = section + "warp_cell", .group = group, .label = "Warp size",
        .help = "The size of the warp's largest swirls.",
        .legal = {1, 65536}, .slider = {16, 1024}, .logarithmic = true, .unit = "px",
        .idle_because = idle_if([](const NoiseSettings& s) { return s.warp == 0; }, "Warp is 0.")});
    add(table, [field](auto& recipe) { return &recipe.banding[field].thresholds; }, {
        .key = section + "thresholds", .group = "Thresholds", .label = "Thresholds",
        .help = "Whether a band starts at a value, or at a share of the map's area for every seed.",
        .choices = {"value", "share"}});
}

void add_shape(Table& table) {
    const auto shape = &Recipe::shape;
    add(table, in(shape, &Shape::island), {
        .key = "height.island", .group = "Shape", .label = "Island",
        .help = "Lifts the middle of the map and sinks its edges.",
        .legal = {0, 1}, .idle_because = when([](const Recipe& r) { return r.world.wrap == Wrap::sphere; },
                                              "A sphere has no middle and no edges.")});
    add(table, in(shape, &Shape::ridges), {
        .key = "height.ridges", .group = "Shape", .label = "Ridges",
        .help = "Turns high ground into mountain ridges, and leaves the lowlands calm.",
        .legal = {0, 1}});
    add(table, in(shape, &Shape::ridge_cell), {
        .key = "height.ridge_cell", .group = "Shape", .label = "Ridge size",
        .help = "The distance between the main ridges.",
        .legal = {8, 65536}, .slider = {16, 512}, .logarithmic = true, .unit = "px",
        .idle_because = when([](const Recipe& r) { return r.shape.ridges == 0; }, "Ridges is 0.")});
    add(table, in(shape, &Shape::curve), {
        .key = "height.curve", .group = "Shape", .label = "Plains",
        .help = "Flattens the land near the lowland level into plains, and steepens the peaks.",
        .legal = {0, 1}});
    add(table, in(shape, &Shape::lowland), {
        .key = "height.lowland", .group = "Shape", .label = "Lowland",
        .help = "The height of the plains, above which ridges rise and the air cools.",
        .legal = {0.05, 0.95}, .slider = {0.2, 0.8},
        .idle_because = when([](const Recipe& r) {
            return r.shape.ridges == 0 && r.shape.curve == 0 && r.climate.lapse == 0;
        }, "Only ridges, plains and altitude use it, and all are 0.")});
    add(table, in(shape, &Shape::terraces), {
        .key = "height.terraces", .group = "Shape", .label = "Terraces",
        .help = "Cuts the range of heights into this many steps; 0 is off.",
        .legal = {0, 256}, .slider = {0, 32}});
}

void add_climate(Table& table) {
    add(table, in(&Recipe::climate, &Climate::latitude), {
        .key = "temperature.latitude", .group = "Climate", .label = "Latitude",
        .help = "Makes the middle row hot, and the top and bottom edges cold.",
        .legal = {0, 1}});
    add(table, in(&Recipe::climate, &Climate::lapse), {
        .key = "temperature.lapse", .group = "Climate", .label = "Altitude",
        .help = "How much colder the highest peak is than the lowland.",
        .legal = {0, 1}});
}

void add_water(Table& table) {
    const std::string group = "Erosion and rivers";
    const auto without_rivers = when([](const Recipe& r) { return r.rivers.density == 0; },
                                     "Rivers is 0.");
    add(table, in(&Recipe::erosion, &Erosion::strength), {
        .key = "erosion.strength", .group = group, .label = "Erosion",
        .help = "How far running water has carved the land into branching valleys and sharp ridges.",
        .legal = {0, 1}});
    add(table, in(&Recipe::erosion, &Erosion::slump), {
        .key = "erosion.slump", .group = group, .label = "Slumping",
        .help = "How readily steep slopes collapse, which turns fine gullies into broad, even faces.",
        .legal = {0, 1},
        .idle_because = when([](const Recipe& r) { return r.erosion.strength == 0; },
                             "Erosion is 0.")});
    add(table, in(&Recipe::rivers, &Rivers::density), {
        .key = "rivers.density", .group = group, .label = "Rivers",
        .help = "How small a stream still counts as a river; 0 turns rivers and lakes off.",
        .legal = {0, 1}});
    add(table, in(&Recipe::rivers, &Rivers::width), {
        .key = "rivers.width", .group = group, .label = "River width",
        .help = "How quickly rivers widen as they gather water.",
        .legal = {0, 4}, .idle_because = without_rivers});
    add(table, in(&Recipe::rivers, &Rivers::lakes), {
        .key = "rivers.lakes", .group = group, .label = "Lakes",
        .help = "How small a hollow still holds a lake; the others silt up into flat ground.",
        .legal = {0, 1}, .idle_because = without_rivers});
    add(table, in(&Recipe::rivers, &Rivers::moisture), {
        .key = "rivers.moisture", .group = group, .label = "Wet banks",
        .help = "How much moister the land is near rivers, lakes and the sea.",
        .legal = {0, 1}, .idle_because = without_rivers});
    add(table, in(&Recipe::erosion, &Erosion::resolution), {
        .key = "erosion.resolution", .group = group, .label = "Resolution",
        .help = "How many cells along the map's longer side water runs over; more is finer and slower.",
        .legal = {16, limits::bake_side}, .slider = {128, 2048}, .logarithmic = true, .unit = "cells",
        .idle_because = when([](const Recipe& r) {
            return r.erosion.strength == 0 && r.rivers.density == 0 &&
                   r.shape.least_island == 0 && r.shape.least_sea == 0 && !has_rain_shadow(r);
        }, "Erosion and rivers are both 0.")});
}

void add_look(Table& table) {
    add(table, [](auto& recipe) { return &recipe.sea_bands; }, {
        .key = "height.sea_bands", .group = "Map", .label = "Sea bands",
        .help = "How many of the lowest height bands lie under water; the top band is always land.",
        .legal = {0, limits::bands - 1}, .slider = {0, 4}});
    add(table, [](auto& recipe) { return &recipe.relief; }, {
        .key = "height.relief", .group = "Map", .label = "Relief",
        .help = "How strongly slopes are lit and shadowed in the shaded map.",
        .legal = {0, 10}, .slider = {0, 3}});
    add(table, [](auto& recipe) { return &recipe.blend; }, {
        .key = "world.blend", .group = "Map", .label = "Soft edges",
        .help = "How gradually one land biome's colour merges into the next in the shaded map.",
        .legal = {0, 1}});
}
// clang-format on

} // namespace

const std::vector<Parameter>& parameters() {
    static const Table table = [] {
        Table all;
        add_world(all);
        for (const Field field : all_fields) {
            add_noise(all, field);
        }
        add_shape(all);
        add_climate(all);
        add_water(all);
        add_look(all);
        for (Parameter& row : all) {
            row.always_written = true;
        }
        // Rows from here on are unknown to the first release.
        add_depth_rule(all);
        add_drawing_rows(all);
        add_land(all);
        add_weather(all);
        add_style_rows(all);
        add_plate_rows(all);
        return all;
    }();
    return table;
}

} // namespace strata
