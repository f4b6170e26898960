#pragma once

#include <string_view>

#include "water/erosion/bedrock.hpp"

namespace strata {

/// Keeps ratios of heights finite on level ground.
constexpr float least_relief = 0.001F;

/// What the land is like around each place, on the coarsest grid. Nothing here is measured on the
/// whole map, so a change in one basin leaves the others alone.
struct Character {
    Character(const Bedrock& bedrock, const Job& job);

    /// The highest ground near each cell, from heights on these same cells.
    [[nodiscard]] Grid<float> summits_of(Grid<float> heights, const Job& job) const;

    BakeGrid grid;
    /// The level that the region drains to: the sea, or its lowest ground.
    Grid<float> base;
    /// The height that its summits keep.
    Grid<float> summits;
    /// The rise of a hillside in one unit.
    Grid<float> stand;
    /// The share of the bedrock's height above the base that a valley may take.
    Grid<float> depth;
    /// More makes more valleys.
    Grid<float> runoff;
    /// From 0, where the old surface lasts between the valleys, to 1, where they meet in crests.
    Grid<float> uplift;
    /// How far soil rounds the land and hides the rock.
    Grid<float> soil;
    /// How far level layers stand out as cliffs.
    Grid<float> layering;
};

/// Noise about ½ on any grid of the bedrock's map, in layers that halve from `largest` units. Each
/// is the same however many follow it.
Grid<float> rock_noise(const Bedrock& bedrock, const BakeGrid& grid, std::string_view name,
                       double largest, int layers, double persistence, const Job& job);

/// From 1 for level layers to 0 for steep ones.
float levelness(const Erosion& settings);

} // namespace strata
