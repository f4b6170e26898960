#pragma once

// The lessons' own recipes. They owe nothing to the presets, which may be retuned.

#include <string>

#include "state/lessons/examples.hpp"
#include "strata/grid.hpp"
#include "strata/recipe.hpp"

namespace strata::lessons {

/// Three bands of height by three of temperature, as `textbook::biome` has them.
Recipe chart_world(const std::string& seed);
/// The same heights, cut into sea and land alone.
Recipe coast_world(const std::string& seed, double sea, Thresholds mode = Thresholds::value);

/// The same biomes, on the first `depth` of these octaves.
Recipe octaves_world(const Octaves& octaves, int depth);

/// A coarse grid of the whole map, for histograms.
Region overview_of(const Recipe& recipe);
/// The share of the heights from 0.45 to 0.55.
double middle_share(std::span<const float> heights);

/// What turns plain fBm into an island, in the order of the lesson.
enum class IslandStep { sea, warp, island, ridges, plains, erosion, rivers, biomes };

/// The amount of a step in the finished island.
double usual_amount(IslandStep step);
/// Every step before `last` at its usual amount, and `last` at `amount`.
Recipe landscape(const std::string& seed, IslandStep last, double amount);

} // namespace strata::lessons
