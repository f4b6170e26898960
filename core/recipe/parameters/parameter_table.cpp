// A new setting is a member in strata/recipe.hpp and a row here. Files and the reference page list
// the rows in this order.

#include <algorithm>
#include <type_traits>

#include "noise/lattice.hpp"
#include "recipe/close_up.hpp"
#include "recipe/endless.hpp"
#include "recipe/fields.hpp"
#include "recipe/in_effect.hpp"
#include "recipe/limits.hpp"
#include "recipe/parameters/parameter.hpp"
#include "recipe/strokes.hpp"

namespace strata {
namespace rows {
namespace {

using Table = std::vector<Parameter>;

template <class T>
constexpr Parameter::Type type_of() {
    using enum Parameter::Type;
    return std::is_same_v<T, bool>     ? flag
           : std::is_same_v<T, int>    ? integer
           : std::is_same_v<T, double> ? real
           : std::is_same_v<T, Size>   ? size
           : std::is_enum_v<T>         ? choice
                                       : text;
}

/// Joins a description to the member that `reach` finds in a recipe.
template <class Reach>
void add(Table& table, Reach reach, Parameter row) {
    using T = std::remove_reference_t<decltype(*reach(std::declval<Recipe&>()))>;
    row.type = type_of<T>();
    row.slider = row.slider.most > 0 ? row.slider : row.legal;
    row.get = [reach, names = row.choices](const Recipe& recipe) -> Value {
        if constexpr (std::is_enum_v<T>) {
            const auto index = static_cast<std::size_t>(*reach(recipe));
            return index < names.size() ? Value(names[index]) : Value(static_cast<double>(index));
        } else if constexpr (std::is_same_v<T, int>) {
            return static_cast<double>(*reach(recipe));
        } else {
            return *reach(recipe);
        }
    };
    row.store = [reach, names = row.choices](Recipe& recipe, const Value& value) {
        if constexpr (std::is_enum_v<T>) {
            const auto found = std::find(names.begin(), names.end(), std::get<std::string>(value));
            *reach(recipe) = static_cast<T>(found - names.begin());
        } else if constexpr (std::is_same_v<T, int>) {
            *reach(recipe) = static_cast<int>(std::get<double>(value));
        } else {
            *reach(recipe) = std::get<T>(value);
        }
    };
    table.push_back(std::move(row));
}

auto in(auto part, auto member) {
    return [=](auto& recipe) { return &(recipe.*part.*member); };
}

auto in(Field field, auto member) {
    return [=](auto& recipe) { return &(recipe.noise[field].*member); };
}

using Reason = decltype(Parameter::idle_because);

Reason when(std::function<bool(const Recipe&)> idle, const char* reason) {
    return [idle = std::move(idle), reason](const Recipe& recipe) {
        return idle(recipe) ? reason : "";
    };
}

Reason either(Reason first, Reason second) {
    return [first = std::move(first), second = std::move(second)](const Recipe& recipe) {
        const std::string reason = first(recipe);
        return reason.empty() ? second(recipe) : reason;
    };
}

bool is_sphere(const Recipe& recipe) {
    return recipe.world.wrap == Wrap::sphere;
}

Reason without_edges() {
    return when(is_endless, "An endless world has no middle, no edges and no poles.");
}

Reason replaced_by_weather() {
    return when(has_weather, "The physical climate takes its place.");
}

Reason inherited() {
    return when(is_close_up, "A close-up takes that from its parent.");
}

// clang-format off
/// Why a field's noise is no part of the field.
Reason noise_unused(Field field) {
    return either(inherited(), field == Field::height
        ? when([](const Recipe& r) { return r.imported.picture && r.imported.noise == 0; },
               "The height is imported, and no noise is added.")
        : when([](const Recipe& r) { return has_weather(r) && r.climate.noise == 0; },
               "The climate comes from the sun, and Ragged borders is 0."));
}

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
        .key = "world.depth", .group = "World", .label = "Layers (depth G)",
        .help = "How many layers of noise the height and the temperature add up.",
        .legal = {1, limits::depth}, .slider = {1, 16}, .idle_because = inherited()});
    add(table, in(world, &WorldSettings::depth_adds), {
        .key = "world.depth_adds", .group = "Edges and scale", .label = "More layers make",
        .help = "Whether each further layer is coarser and makes new land, or finer and adds detail "
                "to the same land.",
        .choices = {"coarse", "fine"},
        .choice_labels = {"Larger land", "Finer detail"}, .idle_because = inherited()});
    add(table, in(world, &WorldSettings::wrap), {
        .key = "world.wrap", .group = "Edges and scale", .label = "Edges join",
        .help = "Makes the map tile without a seam, from left to right or in both directions. "
                "A sphere is a whole planet, and an endless world has erosion and rivers for ever.",
        .choices = {"none", "x", "both", "sphere", "endless"},
        .choice_labels = {"Nowhere", "East to west", "Both ways", "As a sphere", "No edges: endless"},
        .idle_because = when(is_close_up, "A close-up has edges.")});
    add(table, in(world, &WorldSettings::width_metres), {
        .key = "world.width_metres", .group = "Edges and scale", .label = "Map width",
        .help = "How wide the map is on the ground, for slopes, brushes, scale bars and games.",
        .legal = {0.001, 1e9}, .slider = {100, 50'000'000}, .logarithmic = true, .unit = "m"});
    add(table, in(world, &WorldSettings::height_range_metres), {
        .key = "world.height_range_metres", .group = "Edges and scale", .label = "Range of heights",
        .help = "How far height 1 lies above height 0 on the ground.",
        .legal = {0.001, 1e6}, .slider = {10, 20'000}, .logarithmic = true, .unit = "m"});
}

void add_noise(Table& table, Field field) {
    const std::string section = std::string(field_names[field]) + ".";
    const std::string group = std::string(field_titles[field]) + " noise";
    const Reason unused = noise_unused(field);
    const Reason unlimited = field != Field::height ? replaced_by_weather()
        : when([](const Recipe& r) { return r.imported.picture && r.shape.ridges == 0; }, "The height is imported.");
    const auto idle_if = [&](bool (*idle)(const NoiseSettings&), const char* reason) {
        return either(unused, when([=](const Recipe& r) { return idle(r.noise[field]); }, reason));
    };
    add(table, in(field, &NoiseSettings::noise), {
        .key = section + "noise", .group = group, .label = "Kind",
        .help = "What a lattice corner holds: black or white, any grey, or a slope on a square or "
                "triangular lattice. Cellular noise scatters points, and gives the way to the nearest, "
                "the way to the border between two, or the nearest's own grey.",
        .choices = {"binary", "value", "perlin", "simplex", "cellular", "cellular_border",
                    "cellular_value"},
        .choice_labels = {"Black and white", "Random greys", "Perlin", "Simplex", "Round cells", "Cracks", "Flat cells"}, .idle_because = unused});
    add(table, in(field, &NoiseSettings::interpolation), {
        .key = section + "interpolation", .group = group, .label = "Blend with",
        .help = "The curve that blends one corner into the next; linear leaves creases.",
        .choices = {"linear", "cosine", "cubic", "quintic"},
        .choice_labels = {"Lerp (linear)", "Cosine", "Cubic", "Quintic"},
        .idle_because = idle_if([](const NoiseSettings& s) {
            return s.noise == Noise::simplex || is_cellular(s.noise);
        }, "Simplex and cellular noise have no fade.")});
    add(table, in(field, &NoiseSettings::cell), {
        .key = section + "cell", .group = group, .label = "Smallest cells",
        .help = "The cell size of layer 1 (at depth 8, if depth adds fine layers); it scales the whole field.",
        .legal = {0.25, 65536}, .slider = {0.25, 64}, .logarithmic = true, .unit = "px", .idle_because = unused});
    add(table, in(field, &NoiseSettings::growth), {
        .key = section + "growth", .group = group, .label = "Cells grow",
        .help = "Whether cells grow by a fixed step (speckles) or a fixed factor (continents).",
        .choices = {"linear", "geometric"},
        .choice_labels = {"By a step", "By a factor"}, .idle_because = unused});
    add(table, in(field, &NoiseSettings::lacunarity), {
        .key = section + "lacunarity", .group = group, .label = "Growth factor",
        .help = "How many times larger each layer's cells are than those of the layer before.",
        .legal = {1, 8}, .slider = {1.2, 3},
        .idle_because = idle_if([](const NoiseSettings& s) { return s.growth == Growth::linear; },
                                "The cells grow by a step.")});
    add(table, in(field, &NoiseSettings::weights), {
        .key = section + "weights", .group = group, .label = "Weights fall",
        .help = "Whether finer layers weigh less by a fixed factor, or as 1/2, 1/4, 1/6 and so on.",
        .choices = {"geometric", "harmonic"},
        .choice_labels = {"By a factor", "As 1/2, 1/4, 1/6"}, .idle_because = unused});
    add(table, in(field, &NoiseSettings::persistence), {
        .key = section + "persistence", .group = group, .label = "Roughness",
        .help = "What each finer layer weighs beside the one above it; more is rougher.",
        .legal = {0, 2}, .slider = {0.1, 0.9},
        .idle_because = idle_if([](const NoiseSettings& s) { return s.weights == Weights::harmonic; },
                                "The weights are 1/2, 1/4, 1/6 and so on.")});
    add(table, in(field, &NoiseSettings::normalize), {
        .key = section + "normalize", .group = group, .label = "Weights add up to 1",
        .help = "Divides by the sum of the weights, so that the average stays the same at any depth.", .idle_because = unused});
    add(table, in(field, &NoiseSettings::contrast), {
        .key = section + "contrast", .group = group, .label = "Contrast",
        .help = "Spreads the values away from one half.",
        .legal = {0, 100}, .slider = {0.2, 5}, .idle_because = unused});
    add(table, in(field, &NoiseSettings::offset), {
        .key = section + "offset", .group = group, .label = "Raise or lower",
        .help = "Raises or lowers the blend before the contrast, to centre ridged or billow noise.",
        .legal = {-1, 1}, .slider = {-0.4, 0.4}, .idle_because = unused});
    add(table, in(field, &NoiseSettings::soft_limits), {
        .key = section + "soft_limits", .group = group, .label = "Round off extremes",
        .help = "How far from 0 and 1 the values begin to ease off; 0 cuts them flat there.",
        .legal = {0, 0.5}, .idle_because = either(inherited(), unlimited)});
    add(table, in(field, &NoiseSettings::fractal), {
        .key = section + "fractal", .group = group, .label = "Layers are",
        .help = "Adds each layer as it is, or folded into sharp crests or round puffs.",
        .choices = {"fbm", "ridged", "billow"},
        .choice_labels = {"Plain (fBm)", "Sharp crests", "Round puffs"}, .idle_because = unused});
    add(table, in(field, &NoiseSettings::warp), {
        .key = section + "warp", .group = group, .label = "Swirl",
        .help = "The farthest that a second noise pushes the field around, which bends and folds it.",
        .legal = {0, 4096}, .slider = {0, 200}, .unit = "px", .idle_because = unused});
    add(table, in(field, &NoiseSettings::warp_cell), {
        .key = section + "warp_cell", .group = group, .label = "Swirl size",
        .help = "The size of the warp's largest swirls.",
        .legal = {1, 65536}, .slider = {16, 1024}, .logarithmic = true, .unit = "px",
        .idle_because = idle_if([](const NoiseSettings& s) { return s.warp == 0; }, "Swirl is 0.")});
    add(table, [field](auto& recipe) { return &recipe.banding[field].thresholds; }, {
        .key = section + "thresholds", .group = "Thresholds", .label = "Sliders set",
        .help = "Whether a band starts at a value, or at a share of the map's area for every seed.",
        .choices = {"value", "share"},
        .choice_labels = {"A fixed level", "A part of the map"}});
}

void add_shape(Table& table) {
    const auto shape = &Recipe::shape;
    add(table, in(&Recipe::close_up, &CloseUp::relief), {
        .key = "height.new_hills", .group = "Shape", .label = "New hills",
        .help = "How high the hills are that a close-up adds to its parent's land.",
        .legal = {0, 4}, .slider = {0, 2}, .unit = "×",
        .idle_because = when(std::not_fn(is_close_up), "This is no close-up.")});
    add(table, in(shape, &Shape::island), {
        .key = "height.island", .group = "Shape", .label = "Island shape",
        .help = "Lifts the middle of the map and sinks its edges.",
        .legal = {0, 1}, .idle_because = either(when(is_sphere, "A sphere has no middle and no edges."), without_edges())});
    add(table, in(shape, &Shape::ridges), {
        .key = "height.ridges", .group = "Shape", .label = "Mountain ridges",
        .help = "Turns high ground into mountain ridges, and leaves the lowlands calm.",
        .legal = {0, 1}});
    add(table, in(shape, &Shape::ridge_cell), {
        .key = "height.ridge_cell", .group = "Shape", .label = "Ridge size",
        .help = "The distance between the main ridges.",
        .legal = {8, 65536}, .slider = {16, 512}, .logarithmic = true, .unit = "px",
        .idle_because = when([](const Recipe& r) { return r.shape.ridges == 0; }, "There are no mountain ridges.")});
    add(table, in(shape, &Shape::curve), {
        .key = "height.curve", .group = "Shape", .label = "Flat plains",
        .help = "Flattens the land near the lowland level into plains, and steepens the peaks.",
        .legal = {0, 1}});
    add(table, in(shape, &Shape::lowland), {
        .key = "height.lowland", .group = "Shape", .label = "Height of the plains",
        .help = "The height of the plains, above which ridges rise and the air cools.",
        .legal = {0.05, 0.95}, .slider = {0.2, 0.8},
        .idle_because = when([](const Recipe& r) {
            return r.shape.ridges == 0 && r.shape.curve == 0 && r.climate.lapse == 0;
        }, "Only ridges, plains and the cold on mountains use it, and all are 0.")});
    add(table, in(shape, &Shape::terraces), {
        .key = "height.terraces", .group = "Shape", .label = "Terraces",
        .help = "Cuts the range of heights into this many steps; 0 is off.",
        .legal = {0, 256}, .slider = {0, 32}});
}

void add_coast(Table& table) {
    const auto shape = &Recipe::shape;
    const Reason without_sea = when([](const Recipe& r) { return r.sea_bands == 0; }, "No band is under water.");
    add(table, [](auto& recipe) { return &recipe.sea_bands; }, {
        .key = "height.sea_bands", .group = "Coast", .label = "Bands under water",
        .help = "How many of the lowest height bands lie under water; the top band is always land.",
        .legal = {0, limits::bands - 1}, .slider = {0, 4}});
    add(table, in(shape, &Shape::sea_margin), {
        .key = "height.sea_margin", .group = "Coast", .label = "Sea around the edges",
        .help = "Sinks this share of the map along each edge, so that no land touches it.",
        .legal = {0, 0.5},
        .idle_because = either(either(when(is_sphere, "A sphere has no edges."), without_edges()), without_sea)});
    add(table, in(shape, &Shape::least_island), {
        .key = "height.least_island", .group = "Coast", .label = "Smallest island",
        .help = "Islands with a smaller area sink into the sea.",
        .legal = {0, 1e9}, .slider = {0, 1000}, .unit = "px²"});
    add(table, in(shape, &Shape::least_sea), {
        .key = "height.least_sea", .group = "Coast", .label = "Smallest sea",
        .help = "Seas with a smaller area become land.",
        .legal = {0, 1e9}, .slider = {0, 4000}, .unit = "px²"});
    add(table, in(shape, &Shape::sea_metres), {
        .key = "height.sea_metres", .group = "Coast", .label = "Hold the sea at",
        .help = "Stretches the heights so that the sea lies this high, whatever else changes; 0 is off.",
        .legal = {0, 1e6}, .slider = {0, 500}, .unit = "m", .idle_because = without_sea});
}

void add_plates(Table& table) {
    const auto plates = &Recipe::plates;
    add(table, in(plates, &Plates::count), {
        .key = "plates.count", .group = "Plates", .label = "Plates",
        .help = "How many moving plates make the continents, ranges and trenches of a sphere; 0 is off.",
        .legal = {0, 64}, .slider = {0, 32}, .idle_because = why_no_room_for_plates});
    add(table, in(plates, &Plates::land), {
        .key = "plates.land", .group = "Plates", .label = "Amount of land",
        .help = "The share of the planet that is land while the sea level is 0.5.",
        .legal = plate_land_shares, .slider = {0.05, 0.8},
        .idle_because = either(why_no_plates,
                               when(sea_is_a_share, "The sea level is a share of the map, and sets the land."))});
    add(table, in(plates, &Plates::drift), {
        .key = "plates.drift", .group = "Plates", .label = "Speed of the plates",
        .help = "How fast the plates move, which raises ranges, deepens trenches and widens oceans.",
        .legal = {0, 2}, .idle_because = why_no_plates});
}

void add_climate(Table& table) {
    const auto climate = &Recipe::climate;
    const std::string group = "Climate";
    const Reason on_a_sphere = when(is_sphere, "A sphere has no single wind; its physical climate casts shadows.");
    const Reason when_flat = when(std::not_fn(is_sphere), "Only a sphere has a physical climate.");
    const Reason without_weather = either(when_flat, when(std::not_fn(has_weather), "The climate comes from noise."));
    add(table, in(climate, &Climate::latitude), {
        .key = "temperature.latitude", .group = group, .label = "Colder at the poles",
        .help = "Makes the middle row hot, and the top and bottom edges cold.",
        .legal = {0, 1}, .idle_because = either(replaced_by_weather(), without_edges())});
    add(table, in(climate, &Climate::lapse), {
        .key = "temperature.lapse", .group = group, .label = "Colder on mountains",
        .help = "How much colder the highest peak is than the lowland.",
        .legal = {0, 1}, .idle_because = replaced_by_weather()});
    add(table, in(climate, &Climate::rain_shadow), {
        .key = "moisture.rain_shadow", .group = group, .label = "Dry behind mountains",
        .help = "How much wetter the slopes are that face the wind, and how much drier the land behind them.",
        .legal = {0, 1}, .idle_because = on_a_sphere});
    add(table, in(climate, &Climate::wind), {
        .key = "moisture.wind", .group = group, .label = "Wind from",
        .help = "Where the wind comes from, clockwise from the top of the map; 270 is the west.",
        .legal = {0, 360}, .slider = {0, 359}, .unit = "°",
        .idle_because = either(on_a_sphere, when([](const Recipe& r) { return !has_rain_shadow(r); }, "Dry behind mountains is 0."))});
    add(table, in(climate, &Climate::veer), {
        .key = "moisture.veer", .group = group, .label = "Wind varies by",
        .help = "How far the wind turns to either side, which softens the edges of the dry land.",
        .legal = {0, 90}, .unit = "°",
        .idle_because = either(on_a_sphere, when([](const Recipe& r) { return !has_rain_shadow(r); }, "Dry behind mountains is 0."))});
    add(table, in(&Recipe::shape, &Shape::shelter), {
        .key = "height.shelter", .group = group, .label = "Snow keeps to hollows",
        .help = "How much lower the bands of height lie in hollows and in shade, and how much steeper "
                "crests count, so that snow and rock follow the land.",
        .legal = {0, 1}, .idle_because = when([](const Recipe& r) { return r.erosion.strength == 0; }, "Erosion is 0.")});
    add(table, in(climate, &Climate::model), {
        .key = "climate.model", .group = group, .label = "Comes from",
        .help = "Whether temperature and moisture are noise, or come from the sun, the sea and the winds.",
        .choices = {"noise", "physical"},
        .choice_labels = {"Noise", "Sun and winds"}, .idle_because = when_flat});
    add(table, in(climate, &Climate::tilt), {
        .key = "climate.tilt", .group = group, .label = "Tilt of the axis",
        .help = "How far the axis leans; more gives stronger seasons and milder poles, and 0 no seasons.",
        .legal = {0, 50}, .unit = "°", .idle_because = without_weather});
    add(table, in(climate, &Climate::warmth), {
        .key = "climate.warmth", .group = group, .label = "Warmer than Earth",
        .help = "How much warmer the planet is than the Earth; warm seas also give more rain.",
        .legal = {-40, 30}, .slider = {-15, 15}, .unit = "°C", .idle_because = without_weather});
    add(table, in(climate, &Climate::wetness), {
        .key = "climate.wetness", .group = group, .label = "Amount of rain",
        .help = "Multiplies all rain.",
        .legal = {0, 10}, .slider = {0.2, 3}, .idle_because = without_weather});
    add(table, in(climate, &Climate::noise), {
        .key = "climate.noise", .group = group, .label = "Ragged borders",
        .help = "How much of the temperature's and the moisture's noise is added, which frays the zones' edges.",
        .legal = {0, 1}, .idle_because = without_weather});
    add(table, in(climate, &Climate::resolution), {
        .key = "climate.resolution", .group = group, .label = "Grid for the rain",
        .help = "How many cells along the equator rain shadows are cast on, to the nearest 128.",
        .legal = {128, 1024}, .unit = "cells", .idle_because = without_weather});
}

void add_erosion(Table& table) {
    const auto erosion = &Recipe::erosion;
    const std::string group = "Erosion and rivers";
    const Reason without_erosion = when([](const Recipe& r) { return r.erosion.strength == 0; }, "Erosion is 0.");
    const auto by_streams = [](const Recipe& r) { return r.erosion.model == ErosionModel::streams; };
    const Reason without_sediment = either(without_erosion, when(by_streams, "The model is Streams only."));
    add(table, in(erosion, &Erosion::strength), {
        .key = "erosion.strength", .group = group, .label = "Erosion",
        .help = "How far running water has carved the land into branching valleys and sharp ridges.",
        .legal = {0, 1}});
    add(table, in(erosion, &Erosion::slump), {
        .key = "erosion.slump", .group = group, .label = "Landslides",
        .help = "How readily steep slopes collapse, which turns fine gullies into broad, even faces.",
        .legal = {0, 1}, .idle_because = without_erosion});
    add(table, in(erosion, &Erosion::sediment), {
        .key = "erosion.sediment", .group = group, .label = "Sediment",
        .help = "How much of what is worn away settles again, as floodplains, fans, deltas and beaches.",
        .legal = {0, 1}, .idle_because = without_sediment});
    add(table, in(erosion, &Erosion::ice), {
        .key = "erosion.ice", .group = group, .label = "Ice age",
        .help = "How far glaciers spread from the coldest ground, and left troughs, cirques and fjords.",
        .legal = {0, 1}, .idle_because = without_sediment});
    add(table, in(erosion, &Erosion::sand), {
        .key = "erosion.sand", .group = group, .label = "Dunes",
        .help = "How much of the gentle ground the wind has covered with dunes.",
        .legal = {0, 1}, .idle_because = without_sediment});
    add(table, in(erosion, &Erosion::detail), {
        .key = "erosion.detail", .group = group, .label = "Fine detail",
        .help = "How rough the rock, scree and soil are that take the place of noise finer than a cell; 0 keeps that noise.",
        .legal = {0, 1}, .idle_because = without_erosion});
    add(table, in(erosion, &Erosion::layers), {
        .key = "erosion.layers", .group = group, .label = "Rock layers",
        .help = "How many layers of hard rock stand out of the soft as cliffs and benches.",
        .legal = {0, 32}, .slider = {0, 12}, .idle_because = without_erosion});
    add(table, in(erosion, &Erosion::hardness), {
        .key = "erosion.hardness", .group = group, .label = "Hardness of the rock",
        .help = "How much better the hard rock resists erosion than the soft, and stands out as crags and cliffs.",
        .legal = {0, 1},
        .idle_because = either(when([=](const Recipe& r) { return by_streams(r) && r.erosion.layers == 0; },
                                    "Rock layers is 0."), without_erosion)});
    add(table, in(erosion, &Erosion::tilt), {
        .key = "erosion.tilt", .group = group, .label = "Tilt of the layers",
        .help = "How steeply the layers dip, which turns level benches into long ridges with one steep side.",
        .legal = {0, 45}, .unit = "°",
        .idle_because = either(without_sediment,
                               when([](const Recipe& r) { return r.erosion.layers == 0; }, "Rock layers is 0."))});
    add(table, in(erosion, &Erosion::margin), {
        .key = "erosion.margin", .group = group, .label = "Erode past the edges",
        .help = "How far past the edges the land erodes too, as a share of the map, which leaves no rim.",
        .legal = {0, 0.25},
        .idle_because = either(when([](const Recipe& r) { return r.world.wrap == Wrap::both || is_sphere(r) || is_endless(r); },
                                    "The map has no edges."), without_erosion)});
    add(table, in(erosion, &Erosion::resolution), {
        .key = "erosion.resolution", .group = group, .label = "Grid for the water",
        .help = "How many cells along the map's longer side water runs over; more is finer and slower.",
        .legal = {16, limits::bake_side}, .slider = {128, 2048}, .logarithmic = true, .unit = "cells",
        .idle_because = when(std::not_fn(needs_terrain), "Erosion and rivers are both 0.")});
    add(table, in(erosion, &Erosion::model), {
        .key = "erosion.model", .group = group, .label = "Model of erosion",
        .help = "Worlds of format 1 were made by streams that only cut; the sediment model gives them today's land.",
        .choices = {"sediment", "streams"}, .choice_labels = {"Sediment", "Streams only"},
        .idle_because = either(without_erosion, when(is_endless, "An endless world always has the sediment model."))});
}

void add_rivers(Table& table) {
    const auto rivers = &Recipe::rivers;
    const std::string group = "Erosion and rivers";
    const Reason without_rivers = when([](const Recipe& r) { return r.rivers.density == 0; }, "Rivers is 0.");
    add(table, in(rivers, &Rivers::density), {
        .key = "rivers.density", .group = group, .label = "Rivers",
        .help = "How small a stream still counts as a river; 0 turns rivers and lakes off.",
        .legal = {0, 1}});
    add(table, in(rivers, &Rivers::width), {
        .key = "rivers.width", .group = group, .label = "River width",
        .help = "How quickly rivers widen as they gather water.",
        .legal = {0, 4}, .idle_because = without_rivers});
    add(table, in(rivers, &Rivers::depth), {
        .key = "rivers.depth", .group = group, .label = "River depth",
        .help = "The depth of a river that drains a hundredth of the map; 0 keeps the bed at the water's level.",
        .legal = {0, 10'000}, .slider = {0, 10}, .unit = "m", .idle_because = without_rivers});
    add(table, in(rivers, &Rivers::taper), {
        .key = "rivers.taper", .group = group, .label = "Narrow at the spring",
        .help = "How far rivers narrow towards their springs and open towards their mouths.",
        .legal = {0, 1}, .idle_because = without_rivers});
    add(table, in(rivers, &Rivers::lakes), {
        .key = "rivers.lakes", .group = group, .label = "Lakes",
        .help = "How small a hollow still holds a lake; the others silt up into flat ground, unless they are deep.",
        .legal = {0, 1}, .idle_because = without_rivers});
    const Reason unbalanced = either(without_rivers, when([](const Recipe& r) {
        return r.rivers.model == RiverModel::brimful;
    }, "The lakes are always full."));
    add(table, in(rivers, &Rivers::evaporation), {
        .key = "rivers.evaporation", .group = group, .label = "Lakes dry up",
        .help = "How much water lakes lose; where their rivers cannot keep up, they shrink or become salt flats.",
        .legal = {0, 100}, .slider = {0, 10}, .unit = "×", .idle_because = unbalanced});
    add(table, in(rivers, &Rivers::dry_seas), {
        .key = "rivers.dry_seas", .group = group, .label = "Inland seas dry up too",
        .help = "Treats a sea that the open sea does not reach as a lake, so that land can lie below the sea level.",
        .idle_because = either(unbalanced, when(is_endless, "No sea of an endless world is known to be cut off."))});
    add(table, in(rivers, &Rivers::meanders), {
        .key = "rivers.meanders", .group = group, .label = "Meanders",
        .help = "How widely rivers swing from side to side where their valley is flat.",
        .legal = {0, 1}, .idle_because = unbalanced});
    add(table, in(rivers, &Rivers::model), {
        .key = "rivers.model", .group = group, .label = "Lakes are",
        .help = "Whether lakes follow the rain and rivers their floodplains, or every hollow is full, as in format 1.",
        .choices = {"balanced", "brimful"},
        .choice_labels = {"Fed by rain", "Always full"}, .idle_because = without_rivers});
    add(table, in(rivers, &Rivers::moisture), {
        .key = "rivers.moisture", .group = group, .label = "Moist near water",
        .help = "How much moister the land is near rivers, lakes and the sea.",
        .legal = {0, 1}, .idle_because = without_rivers});
    add(table, in(rivers, &Rivers::ice_bands), {
        .key = "rivers.ice_bands", .group = group, .label = "Cold bands that freeze",
        .help = "How many of the coldest temperature bands have no open rivers or lakes.",
        .legal = {0, 16}, .slider = {0, 3}, .idle_because = without_rivers});
}

void add_drawing(Table& table) {
    const std::string group = "Drawing and import";
    const Reason without_import = when([](const Recipe& r) { return !r.imported.picture; }, "No heightmap is imported.");
    add(table, in(&Recipe::drawing, &Drawing::exactness), {
        .key = "drawing.exactness", .group = group, .label = "Keep to the drawing",
        .help = "How closely coasts and ranges keep to a drawing, from loosely to exactly as drawn.",
        .legal = {0, 1},
        .idle_because = when([](const Recipe& r) { return is_blank(r.drawing); },
                             "Nothing is drawn.")});
    add(table, in(&Recipe::drawing, &Drawing::frozen), {
        .key = "drawing.frozen", .group = group, .label = "Frozen strokes",
        .help = "Erosion and rivers see only this many strokes, so later ones change nothing beyond their reach; -1 is off.",
        .legal = {-1, limits::strokes}, .slider = {0, 50},
        .idle_because = when([](const Recipe& r) { return !r.drawing.strokes && r.drawing.frozen < 0; },
                             "Nothing is drawn.")});
    add(table, in(&Recipe::drawing, &Drawing::model), {
        .key = "drawing.model", .group = group, .label = "Strokes are",
        .help = "The strokes of format 1 were hints, which reach far and are all eroded; direct ones keep to their place, and sculpt the eroded land.",
        .choices = {"direct", "hints"}, .choice_labels = {"Direct", "Hints"},
        .idle_because = when([](const Recipe& r) { return is_blank(r.drawing); },
                             "Nothing is drawn.")});
    add(table, in(&Recipe::imported, &Imported::smooth), {
        .key = "import.smooth", .group = group, .label = "Smooth 8-bit steps",
        .help = "Turns the stairs of an 8-bit heightmap into slopes, moving no height by more than "
                "half a step.",
        .idle_because = without_import});
    add(table, in(&Recipe::imported, &Imported::detail), {
        .key = "import.detail", .group = group, .label = "Add detail",
        .help = "Roughens an imported heightmap with noise about as fine as its pixels, and finer.",
        .legal = {0, 1}, .idle_because = without_import});
    add(table, in(&Recipe::imported, &Imported::noise), {
        .key = "import.noise", .group = group, .label = "Add noise",
        .help = "How much of the height's own noise is added to an imported heightmap.",
        .legal = {0, 1}, .idle_because = without_import});
}

void add_shading(Table& table) {
    add(table, [](auto& recipe) { return &recipe.relief; }, {
        .key = "height.relief", .group = "Shading", .label = "Strength",
        .help = "How strongly slopes are lit and shadowed in the shaded map.",
        .legal = {0, 10}, .slider = {0, 3}});
    add(table, in(&Recipe::shape, &Shape::relief_by), {
        .key = "height.relief_by", .group = "Shading", .label = "Scaled by",
        .help = "Whether the shading is scaled by the settings of the noise, or by the finished land.",
        .choices = {"noise", "land"},
        .choice_labels = {"The noise", "The land"}});
    add(table, in(&Recipe::shape, &Shape::soft_light), {
        .key = "height.soft_light", .group = "Shading", .label = "Soft light",
        .help = "Eases shadow and sunlight off on steep land, so that it keeps its colour."});
    add(table, [](auto& recipe) { return &recipe.blend; }, {
        .key = "world.blend", .group = "Shading", .label = "Blend biome colours",
        .help = "How gradually one land biome's colour merges into the next in the shaded map.",
        .legal = {0, 1}});
}

void add_styles(Table& table) {
    const auto style = &Recipe::style;
    add(table, in(style, &Style::sun), {
        .key = "style.sun", .group = "Styles", .label = "Sun from",
        .help = "The compass bearing of the light in the satellite and atlas maps; 0 is north.",
        .legal = {0, 360}, .slider = {0, 359}, .unit = "°"});
    add(table, in(style, &Style::shadows), {
        .key = "style.shadows", .group = "Styles", .label = "Shadows",
        .help = "How long the shadows are that mountains cast in the satellite map.",
        .legal = {0, 1}});
    add(table, in(style, &Style::woods), {
        .key = "style.woods", .group = "Styles", .label = "Woods",
        .help = "How much of the green land has trees in the satellite and ink maps.",
        .legal = {0, 1}});
    add(table, in(style, &Style::lines), {
        .key = "style.lines", .group = "Styles", .label = "Line weight",
        .help = "How heavy the lines of the atlas and ink maps are.",
        .legal = {0.25, 3}, .slider = {0.5, 2}, .unit = "×"});
    add(table, in(style, &Style::contours), {
        .key = "style.contours", .group = "Styles", .label = "Contour lines",
        .help = "About how many contours the atlas has up to the peaks, a round number of metres "
                "apart; 0 is none.",
        .legal = {0, 200}, .slider = {0, 60}});
    add(table, in(style, &Style::tints), {
        .key = "style.tints", .group = "Styles", .label = "Colour by height",
        .help = "How strongly the atlas colours the land by its height; 0 leaves the bare relief.",
        .legal = {0, 1}});
    add(table, in(style, &Style::symbols), {
        .key = "style.symbols", .group = "Styles", .label = "Symbol size",
        .help = "How large the ink map's mountains, hills and trees are.",
        .legal = {0.5, 3}, .unit = "×"});
    add(table, in(style, &Style::hatching), {
        .key = "style.hatching", .group = "Styles", .label = "Hatching on slopes",
        .help = "How gentle a slope the ink map still hatches; 0 is none.",
        .legal = {0, 1}});
    add(table, in(style, &Style::ripples), {
        .key = "style.ripples", .group = "Styles", .label = "Lines along the coast",
        .help = "How many lines follow the coast in the ink map.",
        .legal = {0, 8}});
    add(table, in(style, &Style::wash), {
        .key = "style.wash", .group = "Styles", .label = "Colour",
        .help = "How much colour the ink map's paper and washes have; 0 is black ink on white.",
        .legal = {0, 1}});
}
// clang-format on

} // namespace
} // namespace rows

const std::vector<Parameter>& parameters() {
    using namespace rows;
    static const Table table = [] {
        Table all;
        add_world(all);
        for (const Field field : all_fields) {
            add_noise(all, field);
        }
        for (const auto add_subject : {add_shape, add_coast, add_plates, add_climate, add_erosion,
                                       add_rivers, add_drawing, add_shading, add_styles}) {
            add_subject(all);
        }
        return all;
    }();
    return table;
}

} // namespace strata
