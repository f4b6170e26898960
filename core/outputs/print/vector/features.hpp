#pragma once

#include "outputs/print/vector/polygons.hpp"
#include "outputs/print/vector/river_lines.hpp"
#include "world/plan.hpp"

namespace strata::printing {

struct Contour {
    /// Above the sea.
    double metres = 0;
    /// Every fifth is drawn heavier.
    bool is_index = false;
    std::vector<Line> lines{};
};

/// A region as shapes, in map pixels. All polygons are made of the same borders.
struct Features {
    /// Between the samples that they were traced from.
    double step = 1;
    std::vector<Polygon> land{};
    std::vector<Polygon> lakes{};
    /// They cover the region, under lakes too. A zone is an index into the plan's legend.
    std::vector<Polygon> biomes{};
    /// The land's outlines, without the region's edge.
    std::vector<Line> coasts{};
    std::vector<RiverLine> rivers{};
    std::vector<Contour> contours{};
};

/// The height between contours.
double contour_interval(const Plan& plan);

Features trace_features(const Plan& plan, const Region& region, const Job& job);

} // namespace strata::printing
