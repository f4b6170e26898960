#include "ui/lessons/code_panel.hpp"

#include <algorithm>
#include <cctype>

#include "state/lessons/listing.hpp"

namespace strata::lessons {
namespace {

struct CodeLine {
    /// In units of the type's size.
    float indent;
    std::string_view words;
};

std::vector<CodeLine> code_lines(std::span<const std::string_view> functions) {
    std::vector<CodeLine> lines;
    for (const std::string_view function : functions) {
        if (!lines.empty()) {
            lines.push_back({});
        }
        for (std::string_view rest = listing(function); !rest.empty();) {
            const std::size_t end = std::min(rest.find('\n'), rest.size());
            const std::size_t spaces = rest.find_first_not_of(' ');
            lines.push_back({0.33F * spaces, rest.substr(spaces, end - spaces)});
            rest.remove_prefix(std::min(end + 1, rest.size()));
        }
    }
    return lines;
}

ImU32 token_color(std::string_view token) {
    constexpr std::array<std::string_view, 10> keywords = {
        "auto", "char", "const", "double", "float", "for", "int", "return", "uint32_t", "vec2"};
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

} // namespace

void draw_code(const Painter& painter, ImRect area, std::span<const std::string_view> functions) {
    constexpr float leading = 1.22F;
    painter.fill(area, colors().panel, 0.3F);
    area.Expand(-painter.u(0.6F));
    const std::vector<CodeLine> lines = code_lines(functions);
    float size = std::min(1.25F, area.GetHeight() / painter.u(leading * lines.size()));
    for (const auto& [indent, words] : lines) {
        size = std::min(size, 0.97F * area.GetWidth() /
                                  (painter.u(indent) + painter.measure(words).x + 1));
    }
    size = std::floor(painter.u(size)) / painter.u(1);
    float y = area.GetCenter().y - painter.u(size * leading * lines.size()) / 2;
    for (const auto& [indent, words] : lines) {
        for (std::size_t done = 0; done < words.size();) {
            const std::string_view token = first_token(words.substr(done));
            const float x =
                painter.u(indent * size) + painter.measure(words.substr(0, done), {.size = size}).x;
            painter.write({area.Min.x + x, y}, token, {.color = token_color(token), .size = size});
            done += token.size();
        }
        y += painter.u(size * leading);
    }
}

} // namespace strata::lessons
