#pragma once

// What each kind of work does to the ground and the water at one place.

#include "features/near.hpp"
#include "water/water.hpp"

namespace strata::works {

/// One sample of a `Water`.
struct Spot {
    float ground = 0;
    float surface = 0;
    float river = 0;
    float bank = std::numeric_limits<float>::infinity();
    /// 1 on a pad or a road, which later roads leave as they are.
    float built = 0;
    /// The sea does not reach here.
    bool is_sunken = false;

    static Spot of(const Water& water, int x, int y) {
        return {water.ground(x, y),   water.surface(x, y), water.river(x, y), water.bank(x, y), 0,
                water.is_sunken(x, y)};
    }

    [[nodiscard]] bool is_lake() const { return river == 0 && surface > ground; }
    /// A lake or the sea.
    [[nodiscard]] bool is_flooded(const Space& space) const {
        return is_lake() || (surface < space.sea_level && !is_sunken);
    }
    /// Of the ground or the water over it, in metres above the sea.
    [[nodiscard]] double top(const Space& space) const {
        return is_sunken ? space.above_sea(surface) : std::max(space.above_sea(surface), 0.0);
    }
};

void reshape(Spot& spot, const Work& work, const Pull& pull);
void reshape(Water& water, const Region& region, const Works& works, const Job& job);

/// Takes the values towards 0 as far as the works take the ground towards their own levels.
void fade_under(const Works& works, const Region& region, Grid<float>& values, const Job& job);

/// In metres. No work moves the ground at a stream's edge, and nearer than this they hold back.
inline double stream_guard(const Space& space) {
    return std::min(space.pixel, 8.0);
}

/// As `RiverPoint::size`, for a natural river of this radius in metres.
float river_size(const Space& space, double radius);

} // namespace strata::works
