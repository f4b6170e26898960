#include "outputs/print/sheet/cairo_marks.hpp"

namespace strata::printing {

void use_color(cairo_t* cairo, Color color, double opacity) {
    cairo_set_source_rgba(cairo, color.red / 255.0, color.green / 255.0, color.blue / 255.0,
                          opacity);
}

void draw_figure(cairo_t* cairo, const Figure& figure, const Box* clip, cairo_fill_rule_t rule) {
    cairo_save(cairo);
    if (clip != nullptr) {
        cairo_rectangle(cairo, clip->left, clip->top, clip->width, clip->height);
        cairo_clip(cairo);
    }
    for (const Line& line : figure.lines) {
        cairo_new_sub_path(cairo);
        for (const Point& point : line) {
            cairo_line_to(cairo, point.x, point.y);
        }
        if (figure.closed) {
            cairo_close_path(cairo);
        }
    }
    if (figure.fill) {
        use_color(cairo, *figure.fill);
        cairo_set_fill_rule(cairo, rule);
        cairo_fill_preserve(cairo);
    }
    if (figure.stroke) {
        use_color(cairo, figure.stroke->color, figure.stroke->opacity);
        cairo_set_line_width(cairo, figure.stroke->width);
        cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
        cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
        cairo_stroke(cairo);
    }
    cairo_new_path(cairo);
    cairo_restore(cairo);
}

} // namespace strata::printing
