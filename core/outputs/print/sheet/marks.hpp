#pragma once

// What is drawn on a sheet, in millimetres. The PNG, the PDF and the SVG are made from the same
// marks.

#include <optional>
#include <string>
#include <vector>

#include "products/lettering/words.hpp"

namespace strata::printing {

/// How far a line may stray from the curve that it stands for.
constexpr double curve_tolerance = 0.01;

struct Figure {
    std::vector<Line> lines;
    bool closed = false;
    /// By the even-odd rule.
    std::optional<Color> fill{};
    std::optional<LineStyle> stroke{};
    /// For a vector editor's list of objects.
    std::string name{};
};

struct SheetLayer {
    std::string name;
    /// To the map.
    bool clipped = false;
    bool hidden = false;
    std::vector<Figure> figures{};
    /// Over the figures.
    std::vector<Words> words{};

    void fill(Line outline, Color color, std::optional<LineStyle> edge = {}) {
        figures.push_back({{std::move(outline)}, true, color, edge});
    }
    void outline(Line ring, LineStyle stroke) {
        figures.push_back({{std::move(ring)}, true, {}, stroke});
    }
    void draw(Line line, LineStyle stroke) {
        figures.push_back({{std::move(line)}, false, {}, stroke});
    }
    void write(std::string text, const Type& type, Point place, double anchor = 0) {
        words.push_back({std::move(text), type, place, anchor});
    }
};

} // namespace strata::printing
