#pragma once

#include "ui/views/view.hpp"

namespace strata::ui {

/// The tabs of the present activity, or a newcomer's three. They never wrap: those that do not fit
/// into `width` move into a menu.
void view_tabs(Scene& scene, float width);

} // namespace strata::ui
