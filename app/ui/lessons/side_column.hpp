#pragma once

// What stands beside a figure: its working, its code, or both.

#include <optional>

#include "state/lessons/working.hpp"
#include "ui/lessons/painter.hpp"

namespace strata::lessons {

/// Sums, with headings between them.
struct Working {
    struct Line {
        std::string heading;
        std::optional<Sum> sum;
        ImU32 color;
    };

    void heading(std::string words, ImU32 color = colors().faint) {
        lines.push_back({std::move(words), std::nullopt, color});
    }
    void sum(const Sum& own, ImU32 color = colors().text) { lines.push_back({"", own, color}); }

    std::vector<Line> lines;
};

/// What these functions of the textbook need to be read with ease.
float code_width(const Painter& painter, std::span<const std::string_view> functions);

/// Both as large as fits. The code takes the place of the headings.
void draw_side_column(const Painter& painter, ImRect area, Working working,
                      std::span<const std::string_view> functions);

} // namespace strata::lessons
