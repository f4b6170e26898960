#pragma once

#include <cairo.h>

#include "outputs/print/sheet/marks.hpp"

namespace strata::printing {

void use_color(cairo_t* cairo, Color color, double opacity = 1);

/// `clip` may be null.
void draw_figure(cairo_t* cairo, const Figure& figure, const Box* clip,
                 cairo_fill_rule_t rule = CAIRO_FILL_RULE_EVEN_ODD);

} // namespace strata::printing
