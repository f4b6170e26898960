#pragma once

#include "ui/scene.hpp"

namespace strata::ui {

/// A field's histogram with a handle for each threshold, and the same numbers to type below it.
void thresholds(Scene& scene, Field field);

/// The value at which a band starts, also when the recipe gives a share.
double threshold_value(const Scene& scene, Field field, int band);

/// Moves a band's start to a value of the field, or to the share that lies below that value.
void drag_threshold(Scene& scene, Field field, int band, double value);

} // namespace strata::ui
