#include "ui/lessons/side_column.hpp"

#include <algorithm>
#include <cctype>

#include "state/lessons/course.hpp"

namespace strata::lessons {
namespace {

// In units, before anything is scaled to fit.
constexpr float working_width = 23.5F;
constexpr float working_size = 1.15F;
constexpr float sum_pitch = 1.5F;
constexpr float heading_gap = 0.55F;
constexpr float code_pitch = 1.16F;
constexpr float code_margin = 0.5F;

float working_height(const Working& working) {
    float height = 0;
    for (const Working::Line& line : working.lines) {
        height += sum_pitch + (line.sum || height == 0 ? 0 : heading_gap);
    }
    return height;
}

void draw_working(const Painter& painter, ImRect area, const Working& working) {
    const TextStyle plain{.anchor = {0, 0.5F}, .size = working_size};
    TextStyle strong = plain;
    strong.bold = true;
    float indent = 0;
    for (const Working::Line& line : working.lines) {
        indent = std::max(indent, line.sum ? painter.measure(line.sum->name, strong).x : 0);
    }
    area.Max.x = std::min(area.Max.x, area.Min.x + painter.u(working_width + 2));
    for (const Working::Line& line : working.lines) {
        cut_top(area, line.sum || &line == working.lines.data() ? 0 : painter.u(heading_gap));
        ImRect row = cut_top(area, painter.u(sum_pitch));
        strong.color = line.color;
        strong.fit = row.GetWidth();
        if (!line.sum) {
            painter.write(within(row, 0, 0.5), line.heading, strong);
            continue;
        }
        painter.write(within(cut_left(row, indent + painter.u(0.4F)), 0, 0.5), line.sum->name,
                      strong);
        painter.write(within(cut_right(row, painter.u(4.5F)), 0, 0.5),
                      "= " + decimals(line.sum->result, line.sum->digits), strong);
        TextStyle fitted = plain;
        fitted.fit = row.GetWidth() - painter.u(0.3F);
        painter.write(within(row, 0, 0.5), "= " + line.sum->expression, fitted);
    }
}

std::vector<std::string_view> code_lines(std::span<const std::string_view> functions) {
    std::vector<std::string_view> lines;
    for (const std::string_view function : functions) {
        if (!lines.empty()) {
            lines.emplace_back();
        }
        for (std::string_view rest = listing(function); !rest.empty();) {
            lines.push_back(rest.substr(0, rest.find('\n')));
            rest.remove_prefix(std::min(lines.back().size() + 1, rest.size()));
        }
    }
    return lines;
}

ImU32 token_color(std::string_view token) {
    constexpr std::array<std::string_view, 11> keywords = {"auto",   "char",     "const", "double",
                                                           "float",  "for",      "int",   "int32_t",
                                                           "return", "uint32_t", "vec2"};
    if (token.starts_with("//")) {
        return colors().series[2];
    }
    if (std::isdigit(token.front()) != 0) {
        return colors().series[1];
    }
    return std::ranges::count(keywords, token) != 0 ? colors().series[0] : colors().text;
}

std::string_view first_token(std::string_view code) {
    const auto in_word = [](char c) { return std::isalnum(c) != 0 || c == '_' || c == '.'; };
    const std::size_t word = std::ranges::find_if_not(code, in_word) - code.begin();
    return code.starts_with("//") ? code : code.substr(0, std::max<std::size_t>(word, 1));
}

float widest_line(const Painter& painter, const std::vector<std::string_view>& lines, float size) {
    return painter
        .measure(std::ranges::max(lines, {}, &std::string_view::size), {.size = size, .code = true})
        .x;
}

void draw_code(const Painter& painter, ImRect area, const std::vector<std::string_view>& lines) {
    area.Expand(-painter.u(code_margin));
    const float fits = std::min({1.1F, area.GetHeight() / painter.u(code_pitch * lines.size()),
                                 area.GetWidth() / widest_line(painter, lines, 1)});
    TextStyle style{.size = std::floor(painter.u(fits)) / painter.u(1), .code = true};
    const float advance = painter.measure("mmmmmmmmmm", style).x / 10;
    const float pitch = painter.u(style.size * code_pitch);
    area.Expand({0, (pitch * lines.size() - area.GetHeight()) / 2});
    float y = area.Min.y;
    painter.fill({area.Min - painter.u(code_margin, code_margin),
                  area.Max + painter.u(code_margin, code_margin)},
                 colors().panel, 0.3F);
    for (const std::string_view line : lines) {
        for (std::size_t done = 0; done < line.size();) {
            const std::string_view token = first_token(line.substr(done));
            style.color = token_color(token);
            painter.write({area.Min.x + advance * done, y}, token, style);
            done += token.size();
        }
        y += pitch;
    }
}

} // namespace

float code_width(const Painter& painter, std::span<const std::string_view> functions) {
    return widest_line(painter, code_lines(functions), 0.85F) + painter.u(2 * code_margin + 0.4F);
}

void draw_side_column(const Painter& painter, ImRect area, Working working,
                      std::span<const std::string_view> functions) {
    const std::vector<std::string_view> lines = code_lines(functions);
    if (!lines.empty()) {
        std::erase_if(working.lines, [](const Working::Line& line) { return !line.sum; });
    }
    if (!working.lines.empty()) {
        // With code, the numbers need be no larger than it.
        const float numbers = painter.u(working_height(working)) * (lines.empty() ? 1 : 0.85F);
        const float code =
            lines.empty() ? 0 : painter.u(code_pitch * lines.size() + 3 * code_margin);
        const float height = numbers * std::min(1.0F, area.GetHeight() / (numbers + code));
        const float scale = std::min(height / painter.u(working_height(working)),
                                     area.GetWidth() / painter.u(working_width));
        area.Expand({0, std::min(height + code - area.GetHeight(), 0.0F) / 2});
        ImRect box = cut_top(area, height);
        cut_left(box, lines.empty() ? 0 : painter.u(code_margin));
        draw_working(painter.scaled(scale), box, working);
        cut_top(area, painter.u(code_margin));
    }
    if (!lines.empty()) {
        draw_code(painter, area, lines);
    }
}

} // namespace strata::lessons
