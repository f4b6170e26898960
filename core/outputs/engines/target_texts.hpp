#pragma once

// What to type into each importer.

#include <string>

#include "export/layout.hpp"
#include "outputs/engines/axes.hpp"
#include "products/shapes/shapes.hpp"

namespace strata {

/// What the texts in an engine's folder are made from.
struct EngineLevel {
    const Plan& plan;
    Layout layout;
    Axes axes;
    const MapShapes& water;
    /// Whether the files' names carry tile numbers.
    bool tiled;
    bool has_objects;
    /// In map pixels, if the level is not the whole map.
    std::optional<Region> region{};
};

std::string unity_note(const EngineLevel& level);
std::string unreal_note(const EngineLevel& level);
std::string godot_note(const EngineLevel& level);

/// A script that builds the level from the files beside it.
std::string godot_script(const EngineLevel& level);

/// A file of assets/engines.
std::string_view engine_asset(std::string_view name);

} // namespace strata
