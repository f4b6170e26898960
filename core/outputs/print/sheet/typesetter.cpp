#include "outputs/print/sheet/typesetter.hpp"

#include <iterator>
#include <numbers>
#include <tuple>

#include <pango/pangocairo.h>

#include "outputs/print/sheet/cairo_marks.hpp"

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

    /// Shows what was set, from the origin on, and lets a reader take it for `meaning`, which
    /// ends `width` further right. So a name whose letters stand apart is still found whole.
    void show_as(const std::string& meaning, double width, cairo_t* page) const {
        double x = 0;
        const GSList* runs = pango_layout_get_line_readonly(layout.get(), 0)->runs;
        for (const GSList* link = runs; link != nullptr; link = link->next) {
            const auto& run = *static_cast<const PangoGlyphItem*>(link->data);
            cairo_scaled_font_t* font =
                pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(run.item->analysis.font));
            std::vector<cairo_glyph_t> glyphs;
            for (const PangoGlyphInfo& info :
                 std::span(run.glyphs->glyphs, run.glyphs->num_glyphs)) {
                if (info.glyph != PANGO_GLYPH_EMPTY) {
                    glyphs.push_back({(info.glyph & PANGO_GLYPH_UNKNOWN_FLAG) != 0 ? 0 : info.glyph,
                                      x + pango_units_to_double(info.geometry.x_offset),
                                      pango_units_to_double(info.geometry.y_offset)});
                }
                x += pango_units_to_double(info.geometry.width);
            }
            if (font == nullptr || glyphs.empty()) {
                continue;
            }
            const std::string text = link == runs ? meaning : "";
            hb_codepoint_t space = 0;
            if (!text.empty() &&
                hb_font_get_nominal_glyph(pango_font_get_hb_font(run.item->analysis.font), ' ',
                                          &space) != 0) {
                glyphs.push_back({space, width, 0});
            }
            const cairo_text_cluster_t all{static_cast<int>(text.size()),
                                           static_cast<int>(glyphs.size())};
            cairo_set_scaled_font(page, font);
            cairo_show_text_glyphs(page, text.c_str(), all.num_bytes, glyphs.data(), all.num_glyphs,
                                   &all, 1, {});
        }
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
    std::vector<Line> lines;
    if (!words.letters.empty()) {
        for (const Words& letter : words.pieces()) {
            std::ranges::move(outlines(letter), std::back_inserter(lines));
        }
        return lines;
    }
    cairo_t* cairo = tools_->cairo.get();
    const double start = -words.anchor * tools_->set(words.text, words.type);
    cairo_new_path(cairo);
    cairo_set_tolerance(cairo, 0.3);
    cairo_move_to(cairo, start, 0);
    pango_cairo_layout_line_path(cairo, pango_layout_get_line_readonly(tools_->layout.get(), 0));
    const Owned<cairo_path_t, cairo_path_destroy> path(cairo_copy_path_flat(cairo));

    const Point along = heading_at(words.angle) * (words.type.size / setting_size);
    const Point down{-along.y, along.x};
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

Impression Typesetter::impression(const Words& words) const {
    const std::vector<Line> letters = outlines(words);
    Extremes inked{words.place, words.place};
    for (const Line& line : letters) {
        for (const Point& point : line) {
            inked.add(point);
        }
    }
    const LineStyle halo = words.halo.value_or(LineStyle{words.type.color});
    const Box box = inked.box().grown(halo.width / 2 + 2);
    Impression out{{static_cast<int>(box.width), static_cast<int>(box.height)},
                   {box.left, box.top}};
    Grid<std::uint32_t> dots(out.pixels.width(), out.pixels.height());
    const Owned<cairo_surface_t, cairo_surface_destroy> surface(cairo_image_surface_create_for_data(
        reinterpret_cast<unsigned char*>(dots.row(0)), CAIRO_FORMAT_ARGB32, dots.width(),
        dots.height(), 4 * dots.width()));
    const Owned<cairo_t, cairo_destroy> cairo(cairo_create(surface.get()));
    cairo_translate(cairo.get(), -box.left, -box.top);
    draw_figure(cairo.get(), {letters, true, {}, halo}, nullptr);
    draw_figure(cairo.get(), {letters, true, words.type.color}, nullptr, CAIRO_FILL_RULE_WINDING);
    cairo_surface_flush(surface.get());
    // Cairo's colours are multiplied by their opacity. A clear pixel still tints its neighbours.
    std::ranges::transform(dots.samples(), out.pixels.samples().begin(), [&](std::uint32_t dot) {
        const auto opacity = static_cast<std::uint8_t>(dot >> 24);
        const auto part = [&](int shift, std::uint8_t clear) {
            return opacity == 0 ? clear
                                : static_cast<std::uint8_t>((dot >> shift & 255) * 255 / opacity);
        };
        return std::array{part(16, halo.color.red), part(8, halo.color.green),
                          part(0, halo.color.blue), opacity};
    });
    return out;
}

void Typesetter::show(const Words& words, cairo_t* cairo) const {
    constexpr double closest_that_parts_letters = 0.05;
    const bool is_spread =
        !words.letters.empty() || words.type.tracking > closest_that_parts_letters;
    const double whole = tools_->set(words.text, words.type);
    std::string meaning = words.text;
    for (const Words& piece : words.pieces()) {
        const double width = tools_->set(piece.text, piece.type);
        const double scale = piece.type.size / setting_size;
        cairo_save(cairo);
        cairo_translate(cairo, piece.place.x, piece.place.y);
        cairo_rotate(cairo, -piece.angle * std::numbers::pi / 180);
        cairo_scale(cairo, scale, scale);
        cairo_translate(cairo, -piece.anchor * width, 0);
        use_color(cairo, piece.type.color);
        if (is_spread) {
            tools_->show_as(std::exchange(meaning, ""), whole, cairo);
        } else {
            cairo_move_to(cairo, 0, 0);
            pango_cairo_show_layout_line(cairo,
                                         pango_layout_get_line_readonly(tools_->layout.get(), 0));
        }
        cairo_restore(cairo);
        cairo_new_path(cairo);
    }
}

} // namespace strata::printing
