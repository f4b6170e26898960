#pragma once

// A parent, as the plane of a close-up sees it. Lengths are in metres, and altitudes are above the
// parent's sea.

#include "space/placement.hpp"
#include "world/close_up/plane_cells.hpp"
#include "world/plan.hpp"

namespace strata::close_ups {

/// The smallest thing that a world's land was shaped at: a cell of its bake, or a pixel.
double grain_of(const Recipe& recipe);

/// The width of the largest hills that a close-up adds to a parent with this grain. Erosion gives
/// a range its true relief only where it sees single hillsides.
inline double widest_hills(double grain, double close_up) {
    return std::min(close_up / 2, std::max(3 * grain, std::min(16 * grain, 25'000.0)));
}

/// How high hills of this width stand beside those of a whole range. Small ones keep their slope,
/// and large ones their height.
inline double hill_height(double width) {
    return width / (width + 8000);
}

struct Ruggedness {
    /// The root mean square of the parent's rise in a metre.
    Grid<float> slope;
    /// That of the hills of a whole range here, at every scale.
    Grid<float> range;

    /// That of the hills, up to this width, which the parent lacks.
    [[nodiscard]] Grid<float> missing(double width) const;
};

struct ParentLand {
    Grid<float> altitude;
    Grid<float> temperature;
    Grid<float> moisture;
    /// 1 in a desert of sand, and 1 in a lake.
    Grid<float> sand;
    Grid<float> lake;
    /// The altitude of that lake's water; 0 where there is none.
    Grid<float> lake_level;
};

/// A straight piece of a parent's river.
struct Course {
    MapPoint from;
    MapPoint to;
    float from_level = 0;
    float to_level = 0;
    /// The square metres whose rain it carries.
    double catchment = 0;
};

class ParentSurvey {
public:
    /// Both must outlive it.
    ParentSurvey(const Plan& plan, const Placement& plane) : plan_(plan), plane_(plane) {}

    [[nodiscard]] Grid<float> altitudes(const PlaneCells& cells, const Job& job) const;
    [[nodiscard]] Ruggedness ruggedness(const PlaneCells& cells, const Job& job) const;
    [[nodiscard]] ParentLand land(const PlaneCells& cells, const Job& job) const;
    /// Those within `reach` of the cells.
    [[nodiscard]] std::vector<Course> rivers(const PlaneCells& cells, double reach) const;
    /// How much the temperature field falls in a metre of altitude.
    [[nodiscard]] double lapse(const Job& job) const;

private:
    [[nodiscard]] float altitude(float height) const;

    const Plan& plan_;
    const Placement& plane_;
};

} // namespace strata::close_ups
