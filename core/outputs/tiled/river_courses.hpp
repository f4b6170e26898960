#pragma once

#include <map>
#include <memory>
#include <vector>

#include "outputs/tiled/cell_grid.hpp"
#include "water/rivers.hpp"
#include "world/endless/lattice.hpp"

namespace strata {

struct Province;

/// The way that water takes from each spring to the open sea: along the rivers' middle lines, and
/// on through lakes and inlets that may be narrower than a cell. Sampling alone would leave dots.
class RiverCourses {
public:
    /// A straight piece, in map pixels.
    struct Course {
        Capsule line;
        int biome;
    };

    /// The plan must have rivers. Leaves out the streams that drain only a few cells.
    RiverCourses(const Plan& plan, const CellGrid& grid, const Job& job);

    /// Turns the land under the courses into water, as chains of cells that share their sides.
    /// Where the cells start does not matter to any but the outermost two.
    void draw(Cells& cells, const Job& job) const;

private:
    RiverCourses(const Plan& plan, const CellGrid& grid, const Province& province, const Job& job);

    /// They lie on a map that starts at `origin`.
    void add(const Waterways& waterways, const std::vector<Reach>& reaches, MapPoint origin,
             const Job& job);
    void draw_own(Cells& cells, const Job& job) const;
    void draw_provinces(Cells& cells, const Job& job) const;
    /// Calls `visit` with each copy that a wrapped map has near the cells, in cell widths.
    void for_each_near(const std::vector<Course>& courses, const Cells& cells, const Job& job,
                       auto visit) const;

    void widen_pool(const Course& pool, Cells& cells) const;

    const Plan& plan_;
    CellGrid grid_;
    Wetnesses wetness_;
    std::vector<Course> courses_;
    /// Where rivers end in a sea that is too small for a cell of its own.
    std::vector<Course> pools_;
    /// Those of an endless world's provinces, as many as it keeps itself.
    mutable std::map<ProvinceId, std::shared_ptr<const RiverCourses>> provinces_;
    mutable Mutex mutex_;
};

} // namespace strata
