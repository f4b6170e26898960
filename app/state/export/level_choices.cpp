#include "state/export/level_choices.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "outputs/tiled/own_tileset.hpp"
#include "recipe/legend.hpp"

namespace strata {
namespace {

constexpr std::pair<const char*, bool LevelChoices::*> level_switches[] = {
    {"_texture", &LevelChoices::texture},
    {"_water", &LevelChoices::water},
    {"_hex", &LevelChoices::hex},
    {"_transitions", &LevelChoices::transitions},
    {"_clean", &LevelChoices::clean}};

} // namespace

void LevelChoices::shape_mesh(ExportOptions& options) const {
    options.max_error = max_error > 0 ? std::optional(max_error) : std::nullopt;
    options.texture = texture;
    options.water = water;
}

void LevelChoices::shape_tile_map(ExportOptions& options, const Recipe& recipe) const {
    options.grid = hex ? "hex" : "";
    options.transitions = transitions;
    options.clean = clean;
    if (tileset.empty()) {
        options.tile_size = tile_size > 0 ? std::optional(tile_size) : std::nullopt;
        return;
    }
    options.tileset = to_path(tileset);
    for (const LegendEntry& biome : legend_of(recipe)) {
        if (const auto chosen = terrains.find(biome.name); chosen != terrains.end()) {
            options.terrains.push_back(biome.name + "=" + chosen->second);
        }
    }
}

LevelChoices recall_level(const Settings& settings, const std::string& name) {
    const auto word = [&](const char* key) {
        const auto found = settings.choices.find(name + key);
        return found != settings.choices.end() ? found->second : "";
    };
    const auto number = [&](const char* key, double least, double most) {
        const double value = parse_number(word(key)).value_or(0);
        return value >= least && value <= most ? value : 0;
    };
    LevelChoices choices{
        .max_error = number("_max_error", 0, 1e9),
        .tile_size = static_cast<int>(number("_tile_size", least_tile_pixels, most_tile_pixels)),
        .tileset = word("_tileset")};
    for (const auto& [key, member] : level_switches) {
        choices.*member = word(key) == "true";
    }
    const std::string prefix = name + "_terrain_of_";
    for (const auto& [key, terrain] : settings.choices) {
        if (key.starts_with(prefix)) {
            choices.terrains[key.substr(prefix.size())] = terrain;
        }
    }
    return choices;
}

void remember_level(Settings& settings, const std::string& name, const LevelChoices& choices) {
    settings.choices[name + "_max_error"] = fmt::to_string(choices.max_error);
    settings.choices[name + "_tile_size"] = fmt::to_string(choices.tile_size);
    settings.choices[name + "_tileset"] = choices.tileset;
    for (const auto& [key, member] : level_switches) {
        settings.choices[name + key] = choices.*member ? "true" : "false";
    }
    const std::string prefix = name + "_terrain_of_";
    std::erase_if(settings.choices,
                  [&](const auto& choice) { return choice.first.starts_with(prefix); });
    for (const auto& [biome, terrain] : choices.terrains) {
        settings.choices[prefix + biome] = terrain;
    }
}

} // namespace strata
