#pragma once

// A parent's rivers, laid into a close-up's ground.

#include "water/inflow.hpp"
#include "world/close_up/parent_land.hpp"

namespace strata::close_ups {

/// For each cell, the way in cells to the place of the parent that it shows. It bends rivers and
/// coasts alike, so that they still meet.
struct Bends {
    Grid<float> east;
    Grid<float> south;
};

/// Altitudes before erosion, and what it may do to them.
struct NewGround {
    Grid<float> altitude;
    /// No valley goes below it.
    Grid<float> floor;
    Grid<float> held;
};

/// For each cell, the level of the nearest rivers, and from 1 to 0 how near within `reach` they
/// are.
std::pair<Grid<float>, Grid<float>> river_levels(const PlaneCells& cells,
                                                 const std::vector<Course>& courses, double reach);

struct Valleys {
    PlaneCells cells;
    /// The map lies this far to either side of the plane's middle, in metres.
    MapPoint half;
    /// How far a valley reaches to either side, in metres.
    double reach = 0;
    /// Half a river's width, over the root of its catchment.
    double river_width = 0;
    /// In metres: what a river falls below the place where it enters, however level it was.
    float least_fall = 0;

    /// The rivers that cross the map's edge inwards. Their places are in metres, and their flows in
    /// square metres.
    [[nodiscard]] std::vector<Inflow> entering(const std::vector<Course>& courses) const;

    /// Lowers the ground to the rivers' levels along their courses, holds it there, and keeps it
    /// above them on either side.
    void cut(const std::vector<Course>& courses, const Bends& bends, NewGround& ground,
             const Job& job) const;
};

} // namespace strata::close_ups
