#pragma once

#include "ui/scene/scene.hpp"

namespace strata::ui {

/// The brushes, the pen's settings, and what can be done to the whole drawing.
void brush_palette(Scene& scene);

} // namespace strata::ui
