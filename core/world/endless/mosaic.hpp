#pragma once

// One region of an endless world, put together from its provinces. A sample depends only on its
// place, so regions join.

#include <functional>

#include "water/water.hpp"
#include "world/endless/province.hpp"

namespace strata {

class Earthworks;
struct Reach;

/// Changes some values, whose samples are given on the province's own map.
using ProvinceWork = std::function<void(const Province&, Grid<float>& values, const Region&)>;

/// Lets each province work on its part of the values, and blends their results across borders.
void blend_provinces(const Provinces& provinces, const Region& region, Grid<float>& values,
                     const Job& job, const ProvinceWork& work);

// In these two, `built` may be null.

/// As `Water::flood`.
void flood_provinces(const Provinces& provinces, const Earthworks* built, const Region& region,
                     Water& water, const Job& job);
/// A province's rivers, as the features leave them.
const std::vector<Reach>& reaches_of(const Province& province, const Earthworks* built);

} // namespace strata
