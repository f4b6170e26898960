#pragma once

// All the shapes of a region. Land, lakes and biomes are made of the same borders.

#include "products/shapes/borders.hpp"
#include "products/shapes/shapes.hpp"

namespace strata {

struct ZoneArea {
    /// As a shape's lines.
    std::vector<Polyline> rings;
    Zone zone = 0;
};

/// The steps that take a geometry library, which the core does not link.
struct AreaMaker {
    /// With fewer corners. No border moves further than `tolerance`, or comes to cross another.
    std::vector<ZoneBorder> (*simplified)(const std::vector<ZoneBorder>&, double tolerance);
    /// The areas that the borders enclose, where zones that agree in the bits of `mask` are one.
    std::vector<ZoneArea> (*enclosed)(const std::vector<ZoneBorder>&, Zone mask);
};

struct TracedRegion {
    /// Between the samples that were traced, in map pixels.
    double step = 1;
    /// In the order of their kinds. The biomes cover the region, under lakes too, and the coasts
    /// are the land's outlines without the region's edge.
    MapShapes shapes{};
};

constexpr int most_traced_corners = 400'000;

TracedRegion trace_region(const Plan& plan, const Region& region, const AreaMaker& maker,
                          const Job& job, double height_unit = 1);

/// The height between contours, in metres: a round number of the unit.
double contour_interval(const Plan& plan, double height_unit = 1);

/// The largest of 1, 2 or 5 times a power of ten that is no more than `most`.
double round_below(double most);

} // namespace strata
