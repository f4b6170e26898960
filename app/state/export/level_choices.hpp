#pragma once

#include <map>
#include <string>
#include <vector>

#include "state/document/settings.hpp"
#include "strata/export.hpp"

namespace strata {

/// What the export dialog offers for meshes and for tile maps.
struct LevelChoices {
    /// 0 keeps every vertex.
    double max_error = 0;
    bool texture = false;
    bool water = false;

    bool hex = false;
    /// 0 leaves it to the tileset that is there.
    int tile_size = 0;
    bool transitions = false;
    bool clean = false;
    /// Empty for Strata's own.
    std::string tileset{};
    /// By the biome's name.
    std::map<std::string, std::string> terrains{};

    void shape_mesh(ExportOptions& options) const;
    /// Leaves out the terrains of biomes that the recipe does not have.
    void shape_tile_map(ExportOptions& options, const Recipe& recipe) const;

    bool operator==(const LevelChoices&) const = default;
};

/// What is missing or damaged under `name` takes its default.
LevelChoices recall_level(const Settings& settings, const std::string& name);
void remember_level(Settings& settings, const std::string& name, const LevelChoices& choices);

} // namespace strata
