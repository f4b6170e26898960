#include "outputs/print/sheet/typesetter.hpp"

#include <numbers>
#include <tuple>

#include <pango/pangocairo.h>

#include "outputs/print/sheet/owned.hpp"

namespace strata::printing {
namespace {

/// Text is set this large and then scaled, so that no rounding to pixels shows.
constexpr double setting_size = 1000;

} // namespace

struct Typesetter::Tools {
    /// It has no edges, since Cairo drops the letters that lie far outside a surface.
    Owned<cairo_surface_t, cairo_surface_destroy> surface{
        cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, nullptr)};
    Owned<cairo_t, cairo_destroy> cairo{cairo_create(surface.get())};
    Owned<PangoLayout, g_object_unref> layout{pango_cairo_create_layout(cairo.get())};

    /// Returns the width, at the setting size.
    [[nodiscard]] double set(const std::string& text, const Type& type) const {
        const Owned<PangoFontDescription, pango_font_description_free> font(
            pango_font_description_new());
        pango_font_description_set_family(font.get(), type.family.c_str());
        pango_font_description_set_absolute_size(font.get(), setting_size * PANGO_SCALE);
        pango_font_description_set_weight(font.get(), static_cast<PangoWeight>(type.weight));
        pango_font_description_set_style(font.get(),
                                         type.italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
        pango_layout_set_font_description(layout.get(), font.get());
        const Owned<PangoAttrList, pango_attr_list_unref> attributes(pango_attr_list_new());
        pango_attr_list_insert(attributes.get(), pango_attr_letter_spacing_new(static_cast<int>(
                                                     type.tracking * setting_size * PANGO_SCALE)));
        pango_attr_list_insert(attributes.get(), pango_attr_font_features_new("lnum"));
        pango_layout_set_attributes(layout.get(), attributes.get());
        pango_layout_set_single_paragraph_mode(layout.get(), TRUE);
        pango_layout_set_text(layout.get(), text.data(), static_cast<int>(text.size()));
        int width = 0;
        pango_layout_get_size(layout.get(), &width, nullptr);
        return pango_units_to_double(width);
    }
};

Typesetter::Typesetter() : tools_(std::make_unique<Tools>()) {}
Typesetter::~Typesetter() = default;

double Typesetter::width(const std::string& text, const Type& type) const {
    return tools_->set(text, type) * type.size / setting_size;
}

bool Typesetter::has_letters_of(const std::string& text) const {
    std::ignore = tools_->set(text, {"serif", 1});
    return pango_layout_get_unknown_glyphs_count(tools_->layout.get()) == 0;
}

Type Typesetter::fitted(const std::string& text, Type type, double room) const {
    type.size *= room / std::max(width(text, type), room);
    return type;
}

std::vector<Line> Typesetter::outlines(const Words& words) const {
    cairo_t* cairo = tools_->cairo.get();
    const double start = -words.anchor * tools_->set(words.text, words.type);
    cairo_new_path(cairo);
    cairo_set_tolerance(cairo, 0.3);
    cairo_move_to(cairo, start, 0);
    pango_cairo_layout_line_path(cairo, pango_layout_get_line_readonly(tools_->layout.get(), 0));
    const Owned<cairo_path_t, cairo_path_destroy> path(cairo_copy_path_flat(cairo));

    const double turn = words.angle * std::numbers::pi / 180;
    const Point along = Point{std::cos(turn), -std::sin(turn)} * (words.type.size / setting_size);
    const Point down{-along.y, along.x};
    std::vector<Line> lines;
    for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
        const cairo_path_data_type_t step = path->data[i].header.type;
        if (step == CAIRO_PATH_MOVE_TO) {
            lines.emplace_back();
        }
        if (step != CAIRO_PATH_CLOSE_PATH) {
            const auto& point = path->data[i + 1].point;
            lines.back().push_back(words.place + along * point.x + down * point.y);
        }
    }
    std::erase_if(lines, [](const Line& line) { return line.size() < 3; });
    return lines;
}

} // namespace strata::printing
