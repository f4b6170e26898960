#pragma once

#include <map>
#include <tuple>

#include "products/shapes/shapes.hpp"

namespace strata::printing {

/// What names need to know of a plan. It keeps what it has found, for a window that places them
/// again as it moves.
class LandForNames {
public:
    /// The plan must outlive it.
    explicit LandForNames(const Plan& plan) : plan_(plan) {}

    [[nodiscard]] Size map() const { return plan_.frame.size; }

    /// The river, crest or coast near a label whose name is `length` map pixels long. Empty if
    /// there is none, or if its kind follows none.
    const Polyline& line_for(const Label& label, double length);

    /// How much a name would hide at a place: 1 on a shore, more on a road or a border, less on a
    /// river, and else 0.
    double clutter(MapPoint place);
    /// In map pixels; `clutter` knows nothing finer.
    [[nodiscard]] double clutter_cell() const;

private:
    const Plan& plan_;
    std::map<std::tuple<Label::Kind, double, double, double>, Polyline> lines_;
    Grid<float> clutter_;
};

} // namespace strata::printing
