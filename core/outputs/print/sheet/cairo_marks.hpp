#pragma once

#include <memory>

#include <cairo.h>

#include "outputs/print/sheet/marks.hpp"

namespace strata::printing {

void use_color(cairo_t* cairo, Color color, double opacity = 1);

/// `clip` may be null.
void draw_figure(cairo_t* cairo, const Figure& figure, const Box* clip,
                 cairo_fill_rule_t rule = CAIRO_FILL_RULE_EVEN_ODD);

template <auto release>
struct Release {
    void operator()(auto* object) const { release(object); }
};

/// An object of a C library, with the function that frees it.
template <class T, auto release>
using Owned = std::unique_ptr<T, Release<release>>;

} // namespace strata::printing
