#pragma once

#include <vector>

#include "world/endless/province.hpp"

namespace strata {

/// Whether the province may have a share in some sample of the region.
bool has_part_in(const Province& province, const Region& region);
/// Whether the region lies clear of its borders, inside.
bool has_all_of(const Province& province, const Region& region);
/// Pieces of the region that hold every sample in which it has a share. None overlaps another.
std::vector<Region> pieces_in(const Province& province, const Region& region);

} // namespace strata
