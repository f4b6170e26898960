#pragma once

// The strokes that come after erosion: sculpting, painted biomes and clearings, and all those that
// the bakes have not seen.

#include "world/plan.hpp"

namespace strata {

struct Drain;

/// Ends the height with the drawing's sculpting, and lays its marks. The model's bakes are those of
/// this drawing.
void retouch(Model& model, const Recipe& recipe, float sea_level, Bakery& bakery);

/// Null if the model has no such step.
const Retouched* retouching_of(const Model& model);

/// How far strokes have levelled the ground, from 0 to 1; empty if none has.
Grid<float> flattened(const Model& model, const Region& region, const Job& job);

/// Lets the rain of `first`, which made the model's rivers, run again over its sculpted ground, if
/// it has any. The ground stays as it is, silt and all.
void drain_sculpted(Model& model, Drain first, Bakery& bakery);

/// Gives a finished plan the strokes of its recipe, whichever its bakes were made from. It orders
/// only quick bakes.
void redraw(Plan& plan, Bakery& bakery);

} // namespace strata
