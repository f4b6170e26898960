#pragma once

#include <span>
#include <vector>

#include "ui/kit/theme.hpp"
#include "ui/lessons/fonts.hpp"

namespace strata::lessons {

using ui::colors;
using ui::packed;
using ui::with_alpha;

/// For marks on pictures, which are the same in both themes.
constexpr ImU32 light_ink = IM_COL32(255, 255, 255, 255);
constexpr ImU32 dark_ink = IM_COL32(14, 17, 24, 255);
constexpr ImU32 amber = IM_COL32(255, 190, 60, 255);

constexpr float button_size = 0.82F;

struct TextStyle {
    ImU32 color = colors().text;
    /// (0, 0) puts the top left corner at the place, and (1, 1) the bottom right.
    ImVec2 anchor{0, 0};
    float size = 1;
    bool bold = false;
    /// In the fixed-width font.
    bool code = false;
    /// The type shrinks until it is no wider than this, in pixels.
    float fit = FLT_MAX;
    /// In pixels; 0 keeps it on one line.
    float wrap = 0;
};

/// Draws in units of one line of a slide's text, so a slide fits any window. Places are pixels.
class Painter {
public:
    /// A `heavy` painter is for a projector.
    Painter(Fonts& fonts, float unit, bool heavy) : fonts_(fonts), unit_(unit), heavy_(heavy) {}

    [[nodiscard]] bool heavy() const { return heavy_; }
    [[nodiscard]] Painter scaled(float factor) const { return {fonts_, unit_ * factor, heavy_}; }

    /// Units in pixels.
    [[nodiscard]] float u(float units) const { return units * unit_; }
    [[nodiscard]] ImVec2 u(float x, float y) const { return {u(x), u(y)}; }

    [[nodiscard]] ImVec2 measure(std::string_view words, const TextStyle& type = {}) const;
    /// Returns the size that it took.
    ImVec2 write(ImVec2 place, std::string_view words, const TextStyle& type = {}) const;
    /// For ImGui's own widgets, until `ImGui::PopFont`.
    void push_font(const TextStyle& type) const { fonts_.push(face("", type)); }
    /// On a dark plate, readable on any picture.
    void tag(ImVec2 place, std::string_view words, ImVec2 anchor = {0.5F, 0.5F}) const;
    /// Centred above a picture.
    void caption(ImRect picture, std::string_view words, ImU32 color = colors().text) const;

    // A `weight` of 1 is that of a figure's main curve.
    void stroke(std::span<const ImVec2> points, ImU32 color, float weight = 1) const;
    void line(ImVec2 from, ImVec2 to, ImU32 color, float weight = 1) const;
    void dashes(ImVec2 from, ImVec2 to, ImU32 color, float weight = 0.5F) const;
    /// Dashes across a picture of any colours, at this share of its height.
    void cutting_line(ImRect picture, double down = 0.5) const;
    void arrow(ImVec2 from, ImVec2 to, ImU32 color, ImU32 rim, float weight = 1) const;
    void outline(ImRect box, ImU32 color, float weight) const;
    void dot(ImVec2 place, ImU32 color, float radius = 0.3F, ImU32 rim = colors().backdrop) const;
    /// The thing to drag.
    void handle(ImVec2 place) const;
    void fill(ImRect box, ImU32 color, float rounding = 0) const;

    /// Squares as large as fit in `area`, row by row, each with room for a caption.
    [[nodiscard]] std::vector<ImRect> squares(ImRect area, int count) const;
    /// The same, but a single row grows taller than square if there is room.
    [[nodiscard]] std::vector<ImRect> portraits(ImRect area, int count) const;

private:
    [[nodiscard]] Fonts::Face face(std::string_view words, const TextStyle& type) const;
    [[nodiscard]] std::string wrapped(std::string_view words, const TextStyle& type) const;
    [[nodiscard]] float thickness(float weight) const;

    Fonts& fonts_;
    float unit_;
    bool heavy_;
};

// Each cuts a strip of so many pixels off `area`, and returns the strip.
ImRect cut_top(ImRect& area, float height);
ImRect cut_bottom(ImRect& area, float height);
ImRect cut_left(ImRect& area, float width);
ImRect cut_right(ImRect& area, float width);

ImRect centred_square(ImRect area);

/// The place at these shares of the box's width and height.
inline ImVec2 within(ImRect box, double x, double y) {
    return box.Min + box.GetSize() * ImVec2(static_cast<float>(x), static_cast<float>(y));
}

} // namespace strata::lessons
