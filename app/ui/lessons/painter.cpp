#include "ui/lessons/painter.hpp"

#include <algorithm>
#include <cstdlib>

namespace strata::lessons {
namespace {

void draw_polyline(std::span<const ImVec2> points, ImU32 color, float thickness) {
    ImGui::GetWindowDrawList()->AddPolyline(points.data(), static_cast<int>(points.size()), color,
                                            0, thickness);
}

} // namespace

Fonts::Face Painter::face(std::string_view words, const TextStyle& type) const {
    using enum Fonts::Family;
    constexpr int smallest = 5;
    Fonts::Face own{std::max(static_cast<int>(std::lround(u(type.size))), smallest),
                    type.code             ? code
                    : type.bold || heavy_ ? bold
                                          : regular};
    if (const float width = type.fit < FLT_MAX ? fonts_.measure(own, words).x : 0;
        width > type.fit) {
        own.pixels = std::max(static_cast<int>(own.pixels * type.fit / width), smallest);
    }
    return own;
}

/// At spaces, but not inside a formula. ImGui's own wrapping even breaks a number at its point.
std::string Painter::wrapped(std::string_view words, const TextStyle& type) const {
    const auto next_break = [&](std::size_t at) {
        const auto is_at_sign = [&](std::string_view sign) {
            return words.substr(0, at).ends_with(sign) || words.substr(at + 1).starts_with(sign);
        };
        constexpr std::array<std::string_view, 5> signs = {"=", "+", "−", "×", "/"};
        const auto is_in_brackets = [&] {
            const std::size_t bracket = words.find_first_of("()", at);
            return bracket < words.size() && words[bracket] == ')' && words[at - 1] == ',';
        };
        do {
            at = words.find(' ', at + 1);
        } while (at < words.size() && (std::ranges::any_of(signs, is_at_sign) || is_in_brackets()));
        return at;
    };
    std::string lines(words);
    for (std::size_t line = 0, space = type.wrap > 0 ? next_break(0) : words.size();
         space < words.size();) {
        const std::size_t next = next_break(space);
        if (fonts_.measure(face(words, type), words.substr(line, next - line)).x > type.wrap) {
            lines[space] = '\n';
            line = space + 1;
        }
        space = next;
    }
    return lines;
}

float Painter::thickness(float weight) const {
    return std::max(weight * u(heavy_ ? 0.26F : 0.19F), 1.0F);
}

ImVec2 Painter::measure(std::string_view words, const TextStyle& type) const {
    return words.empty() ? ImVec2() : fonts_.measure(face(words, type), wrapped(words, type));
}

ImVec2 Painter::write(ImVec2 place, std::string_view words, const TextStyle& type) const {
    if (words.empty()) {
        return {};
    }
    const Fonts::Face own = face(words, type);
    const std::string lines = wrapped(words, type);
    const ImVec2 size = fonts_.measure(own, lines);
    fonts_.draw(own, ImFloor(place - size * type.anchor), type.color, lines);
    return size;
}

void Painter::tag(ImVec2 place, std::string_view words, ImVec2 anchor) const {
    const TextStyle type{.color = light_ink, .size = 0.9F, .bold = true};
    const ImVec2 padding = u(0.3F, 0.1F);
    const ImVec2 size = measure(words, type) + padding * 2;
    const ImVec2 corner = place - size * anchor;
    fill({corner, corner + size}, with_alpha(dark_ink, 0.8F), 0.25F);
    write(corner + padding, words, type);
}

void Painter::caption(ImRect picture, std::string_view words, ImU32 color) const {
    write(within(picture, 0.5, 0) - u(0, 0.2F), words,
          {.color = color,
           .anchor = {0.5F, 1},
           .size = 1.08F,
           .bold = true,
           .fit = picture.GetWidth()});
}

void Painter::stroke(std::span<const ImVec2> points, ImU32 color, float weight) const {
    draw_polyline(points, color, thickness(weight));
}

void Painter::line(ImVec2 from, ImVec2 to, ImU32 color, float weight) const {
    stroke(std::array{from, to}, color, weight);
}

void Painter::dashes(ImVec2 from, ImVec2 to, ImU32 color, float weight) const {
    const float count = std::max(std::round(std::sqrt(ImLengthSqr(to - from)) / u(0.6F)), 1.0F);
    for (int i = 0; i < static_cast<int>(count); ++i) {
        line(ImLerp(from, to, (i + 0.2F) / count), ImLerp(from, to, (i + 0.8F) / count), color,
             weight);
    }
}

void Painter::cutting_line(ImRect picture, double down) const {
    line(within(picture, 0, down), within(picture, 1, down), with_alpha(dark_ink, 0.7F), 0.5F);
    dashes(within(picture, 0, down), within(picture, 1, down), light_ink, 0.4F);
}

void Painter::arrow(ImVec2 from, ImVec2 to, ImU32 color, ImU32 rim, float weight) const {
    const ImVec2 along = (to - from) * ImInvLength(to - from, 0);
    const ImVec2 across(-along.y, along.x);
    const float head = 2.2F * thickness(weight) + u(0.25F);
    const auto shape = [&](ImU32 ink, float grown) {
        const ImVec2 neck = to - along * (head + grown);
        const ImVec2 barb = across * (0.55F * head + 1.8F * grown);
        draw_polyline(std::array{from, to - along * (0.9F * head)}, ink,
                      thickness(weight) + 2 * grown);
        ImGui::GetWindowDrawList()->AddTriangleFilled(to + along * (2 * grown), neck + barb,
                                                      neck - barb, ink);
    };
    shape(rim, u(0.07F));
    shape(color, 0);
}

void Painter::outline(ImRect box, ImU32 color, float weight) const {
    const ImVec2 past(thickness(weight) / 2, 0);
    line(box.Min - past, box.GetTR() + past, color, weight);
    line(box.GetBL() - past, box.Max + past, color, weight);
    line(box.Min, box.GetBL(), color, weight);
    line(box.GetTR(), box.Max, color, weight);
}

void Painter::dot(ImVec2 place, ImU32 color, float radius, ImU32 rim) const {
    ImGui::GetWindowDrawList()->AddCircleFilled(place, u(radius + 0.09F), rim);
    ImGui::GetWindowDrawList()->AddCircleFilled(place, u(radius), color);
}

void Painter::handle(ImVec2 place) const {
    dot(place, light_ink, 0.46F, dark_ink);
    dot(place, amber, 0.25F, dark_ink);
}

void Painter::fill(ImRect box, ImU32 color, float rounding) const {
    ImGui::GetWindowDrawList()->AddRectFilled(box.Min, box.Max, color, u(rounding));
}

std::vector<ImRect> Painter::squares(ImRect area, int count) const {
    const ImVec2 gap = u(0.8F, 0.3F);
    const float above = u(1.3F);
    ImVec2 grid;
    float side = -FLT_MAX;
    for (int columns = count; columns >= 1; --columns) {
        const ImVec2 tried(columns, std::ceil(static_cast<float>(count) / columns));
        const ImVec2 room = (area.GetSize() + gap) / tried - gap;
        if (const float fits = std::floor(std::min(room.x, room.y - above)); fits >= side) {
            side = fits;
            grid = tried;
        }
    }
    side = std::max(side, 1.0F);
    const ImVec2 pitch = ImVec2(side, side + above) + gap;
    const ImVec2 first = area.GetCenter() - (pitch * grid - gap) / 2 + ImVec2(0, above);
    std::vector<ImRect> boxes;
    for (int i = 0; i < count; ++i) {
        const std::div_t at = std::div(i, static_cast<int>(grid.x));
        const ImVec2 corner = ImFloor(first + pitch * ImVec2(at.rem, at.quot));
        boxes.emplace_back(corner, corner + ImVec2(side, side));
    }
    return boxes;
}

std::vector<ImRect> Painter::portraits(ImRect area, int count) const {
    std::vector<ImRect> boxes = squares(area, count);
    const float spare = std::min(area.Max.y - boxes.front().Max.y, boxes.front().GetWidth() / 3);
    if (boxes.front().Min.y == boxes.back().Min.y) {
        for (ImRect& box : boxes) {
            box.Expand({0, std::floor(spare)});
        }
    }
    return boxes;
}

ImRect cut_top(ImRect& area, float height) {
    area.Min.y += height;
    return {area.Min.x, area.Min.y - height, area.Max.x, area.Min.y};
}

ImRect cut_bottom(ImRect& area, float height) {
    area.Max.y -= height;
    return {area.Min.x, area.Max.y, area.Max.x, area.Max.y + height};
}

ImRect cut_left(ImRect& area, float width) {
    area.Min.x += width;
    return {area.Min.x - width, area.Min.y, area.Min.x, area.Max.y};
}

ImRect cut_right(ImRect& area, float width) {
    area.Max.x -= width;
    return {area.Max.x, area.Min.y, area.Max.x + width, area.Max.y};
}

ImRect centred_square(ImRect area) {
    const float half = std::floor(std::min(area.GetWidth(), area.GetHeight()) / 2);
    return {ImFloor(area.GetCenter()) - ImVec2(half, half),
            ImFloor(area.GetCenter()) + ImVec2(half, half)};
}

} // namespace strata::lessons
