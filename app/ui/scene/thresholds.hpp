#pragma once

#include "ui/scene/scene.hpp"

namespace strata::ui {

/// A field's histogram with a line for each threshold, and their sliders below it.
void thresholds(Scene& scene, Field field);

/// A named slider for the start of one band.
void threshold_row(Scene& scene, Field field, int band);

} // namespace strata::ui
