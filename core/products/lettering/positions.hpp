#pragma once

// Where a name could stand.

#include "products/lettering/words.hpp"

namespace strata::printing {

struct Position {
    Arc arc;
    /// 0 for the best that there can be. About 1 is what a reader would notice.
    double cost = 0;
};

/// A name, and the place of its label.
struct NameBox {
    Point place;
    double width;
    double size;
};

/// On eight sides of a marker of this radius.
std::vector<Position> positions_around(const NameBox& name, double radius, double angle);

/// Centred on the place, or moved a little. `bend` is as a label's.
std::vector<Position> positions_near(const NameBox& name, double angle, double bend);

/// On both sides of a line, `gap` of their size away, and here and there along it. `curved` lets
/// them bend with it.
std::vector<Position> positions_beside(const NameBox& name, const Line& line, double gap,
                                       bool curved);

/// Through the place or near it, running as the line does.
std::vector<Position> positions_like(const NameBox& name, const Line& line, bool curved);

/// A name's way along a stretch of a line, and how far that strays above and below it.
struct Fit {
    Arc arc;
    double above = 0;
    double below = 0;
};

/// To the stretch around one point of the line. Nothing if it is too short for that width.
std::optional<Fit> fit_arc(const Line& line, int middle, double width, bool curved);

} // namespace strata::printing
