#pragma once

#include <vector>

#include "outputs/tiled/cell_grid.hpp"

namespace strata {

/// The way that water takes from each spring to the open sea: along the rivers' middle lines, and
/// on through lakes and inlets that may be narrower than a cell. Sampling alone would leave dots.
class RiverCourses {
public:
    /// A straight piece, in map pixels.
    struct Course {
        double from_x;
        double from_y;
        double to_x;
        double to_y;
        double radius;
        int biome;
    };

    /// The plan must have rivers. Leaves out the streams that drain only a few cells.
    RiverCourses(const Plan& plan, const CellGrid& grid, const Job& job);

    /// Turns the land under the courses into water, as chains of cells that share their sides.
    /// Where the cells start does not matter to any but the outermost two.
    void draw(Cells& cells, const Job& job) const;

private:
    /// Calls `visit` with each copy that a wrapped map has near the cells, in cell widths.
    void for_each_near(const std::vector<Course>& courses, const Cells& cells, const Job& job,
                       auto visit) const;
    void draw_course(const Course& course, Cells& cells) const;
    void widen_pool(const Course& pool, Cells& cells) const;

    const Plan& plan_;
    CellGrid grid_;
    Wetnesses wetness_;
    std::vector<Course> courses_;
    /// Where rivers end in a sea that is too small for a cell of its own.
    std::vector<Course> pools_;
};

} // namespace strata
