#include "recipe/parameters/climate_rows.hpp"

namespace strata::rows {
namespace {

// clang-format off
void add_one_wind(Table& table) {
    const auto climate = &Recipe::climate;
    const auto on_a_sphere = when([](const Recipe& r) { return r.world.wrap == Wrap::sphere; },
                                  "A sphere has no single wind; its physical climate casts shadows.");
    add(table, in(climate, &Climate::rain_shadow), {
        .key = "moisture.rain_shadow", .group = "Climate", .label = "Rain shadow",
        .help = "How much wetter the slopes are that face the wind, and how much drier the land behind them.",
        .legal = {0, 1}, .idle_because = on_a_sphere});
    add(table, in(climate, &Climate::wind), {
        .key = "moisture.wind", .group = "Climate", .label = "Wind from",
        .help = "Where the wind comes from, clockwise from the top of the map; 270 is the west.",
        .legal = {0, 360}, .slider = {0, 359}, .unit = "°",
        .idle_because = [=](const Recipe& r) -> std::string {
            return r.world.wrap != Wrap::sphere && r.climate.rain_shadow == 0 ? "Rain shadow is 0." : on_a_sphere(r);
        }});
}

void add_physical_model(Table& table) {
    const auto climate = &Recipe::climate;
    const std::string group = "Climate";
    const auto when_flat = when([](const Recipe& r) { return r.world.wrap != Wrap::sphere; },
                                "Only a sphere has a physical climate.");
    const auto without_weather = [=](const Recipe& r) -> std::string {
        return r.world.wrap == Wrap::sphere && !has_weather(r) ? "The model is noise." : when_flat(r);
    };
    add(table, in(climate, &Climate::model), {
        .key = "climate.model", .group = group, .label = "Model",
        .help = "Whether temperature and moisture are noise, or come from the sun, the sea and the winds.",
        .choices = {"noise", "physical"}, .idle_because = when_flat});
    add(table, in(climate, &Climate::tilt), {
        .key = "climate.tilt", .group = group, .label = "Tilt",
        .help = "How far the axis leans; more gives stronger seasons and milder poles, and 0 no seasons.",
        .legal = {0, 50}, .unit = "°", .idle_because = without_weather});
    add(table, in(climate, &Climate::warmth), {
        .key = "climate.warmth", .group = group, .label = "Warmth",
        .help = "How much warmer the planet is than the Earth; warm seas also give more rain.",
        .legal = {-40, 30}, .slider = {-15, 15}, .unit = "°C", .idle_because = without_weather});
    add(table, in(climate, &Climate::wetness), {
        .key = "climate.wetness", .group = group, .label = "Wetness",
        .help = "Multiplies all rain.",
        .legal = {0, 10}, .slider = {0.2, 3}, .idle_because = without_weather});
    add(table, in(climate, &Climate::noise), {
        .key = "climate.noise", .group = group, .label = "Noise",
        .help = "How much of the temperature's and the moisture's noise is added, which frays the zones' edges.",
        .legal = {0, 1}, .idle_because = without_weather});
    add(table, in(climate, &Climate::resolution), {
        .key = "climate.resolution", .group = group, .label = "Resolution",
        .help = "How many cells along the equator rain shadows are cast on, to the nearest 128.",
        .legal = {128, 1024}, .unit = "cells", .idle_because = without_weather});
}
// clang-format on

/// Why the physical model has no use for a row of the temperature or the moisture, if it has none.
std::string replaced_by_weather(const Recipe& recipe, const std::string& key, bool is_noise) {
    if (!has_weather(recipe)) {
        return "";
    }
    if (!is_noise || key.ends_with(".soft_limits")) {
        return "The physical climate takes its place.";
    }
    return recipe.climate.noise == 0 ? "The physical climate's Noise is 0." : "";
}

} // namespace

void add_weather(Table& table) {
    for (Parameter& row : table) {
        const bool is_noise = row.group == "Temperature noise" || row.group == "Moisture noise";
        if (is_noise || row.group == "Climate") {
            row.idle_because = [is_noise, key = row.key,
                                otherwise = row.idle_because](const Recipe& recipe) {
                const std::string replaced = replaced_by_weather(recipe, key, is_noise);
                return replaced.empty() ? otherwise(recipe) : replaced;
            };
        }
    }
    add_one_wind(table);
    add_physical_model(table);
}

} // namespace strata::rows
