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

    /// Lowers the altitudes to the rivers' levels along their courses, and keeps them above those
    /// beside. Returns how firmly each cell must be held.
    Grid<float> cut(const std::vector<Course>& courses, const Bends& bends, Grid<float>& altitude,
                    const Job& job) const;
};

} // namespace strata::close_ups
