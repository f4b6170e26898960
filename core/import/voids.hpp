#pragma once

// The ground where a file has none. A void is not a number.

#include <cstdint>

#include "strata/grid.hpp"
#include "strata/job.hpp"

namespace strata {

/// Sets to 0 m each stretch of voids that lies beside a coast, and counts them.
std::int64_t flood_coastal_voids(Grid<float>& metres);

/// Fills each void from the ground around it, and counts them. Some ground must be there.
std::int64_t fill_voids(Grid<float>& values);

/// Where the sea is only a surface at 0 m, lowers it to a floor that deepens away from the land.
/// Returns the greatest depth, or 0 if it did nothing.
float dig_sea_floor(Grid<float>& metres, const Job& job);

} // namespace strata
