#include "products/lettering/land_for_names.hpp"

#include <limits>

#include "products/lettering/words.hpp"
#include "products/shapes/borders.hpp"
#include "products/shapes/feature_shapes.hpp"
#include "space/blur.hpp"
#include "world/patch.hpp"

namespace strata::printing {
namespace {

/// So little is sampled here that threads would only wait for each other.
const Job one_thread{.threads = 1};

/// The smoothed heights around a place, on cells that are square on the ground.
struct Surroundings {
    static constexpr int half = 24;

    Surroundings(const Plan& plan, MapPoint place, double reach) {
        const double rows = half / reach;
        const Squeeze squeeze = plan.frame.squeeze(place.y);
        const double columns = rows * squeeze.south / std::min(squeeze.east, 8.0F);
        region = {.x = std::llround(place.x * columns) - half,
                  .y = std::llround(place.y * rows) - half,
                  .width = 2 * half + 1,
                  .height = 2 * half + 1,
                  .scale = columns,
                  .scale_y = rows};
        Patch patch;
        heights = blurred(*patch.field(plan, Field::height, region, one_thread), 1, Wrap::none,
                          one_thread);
    }

    [[nodiscard]] Polyline on_map(Polyline cells) const {
        for (MapPoint& point : cells) {
            point = {region.map_x(0) + point.x / region.scale,
                     region.map_y(0) + point.y / region.rows_a_pixel()};
        }
        return cells;
    }

    Region region;
    Grid<float> heights;
};

/// A great river takes the name from a brook that is a little nearer.
Polyline river_near(const Plan& plan, MapPoint place, double length) {
    Polyline best;
    double least = std::numeric_limits<double>::infinity();
    for (const MapShape& river : rivers_seen_in(plan, Box{place.x, place.y}.grown(2 * length))) {
        for (std::size_t i = 0; i < river.course.size(); ++i) {
            const double distance = length_of(river.lines[0][i] - place) / length;
            const double cost = (distance + 0.1) / std::max(river.course[i].size, 0.05F);
            if (distance < 0.6 && cost < least) {
                least = cost;
                if (best != river.lines[0]) {
                    best = river.lines[0];
                }
            }
        }
    }
    return best;
}

/// An islet does not take the name from the shore behind it.
Polyline coast_near(const Plan& plan, MapPoint place, double length) {
    const Surroundings around(plan, place, 1.4 * length);
    Grid<Zone> dry(around.region.width, around.region.height);
    std::ranges::transform(around.heights.samples(), dry.samples().begin(), [&](float height) {
        return static_cast<Zone>(height >= plan.sea_level);
    });
    const auto halfway = [](int, int, bool) { return std::optional(0.5); };
    Polyline best;
    double least = 0.6 * Surroundings::half;
    for (const ZoneBorder& border : trace_borders(dry, {halfway})) {
        if (border.right == beyond_the_edge || border.line.size() < Surroundings::half) {
            continue;
        }
        for (const MapPoint& point : border.line) {
            const double distance = length_of(point - MapPoint{1, 1} * Surroundings::half);
            if (distance < least) {
                least = distance;
                best = border.line;
            }
        }
    }
    return around.on_map(best);
}

/// The middle of the high ground, slice by slice along the way that it stretches.
Polyline crest_near(const Plan& plan, MapPoint place, double length) {
    constexpr int half = Surroundings::half;
    const Surroundings around(plan, place, 0.9 * length);
    std::vector<float> sorted(around.heights.samples().begin(), around.heights.samples().end());
    std::ranges::sort(sorted);
    const float foot = std::max(sorted[sorted.size() * 3 / 5], plan.sea_level);
    std::vector<std::pair<MapPoint, double>> high;
    MapPoint middle;
    double total = 0;
    for (int y = 0; y <= 2 * half; ++y) {
        for (int x = 0; x <= 2 * half; ++x) {
            const MapPoint cell{1.0 * x, 1.0 * y};
            const double near = 1 - length_of(cell - MapPoint{half, half}) / (half + 1);
            if (const double above = around.heights(x, y) - foot; above > 0 && near > 0) {
                const double weight = high.emplace_back(cell, above * std::sqrt(near)).second;
                middle = middle + cell * weight;
                total += weight;
            }
        }
    }
    if (total == 0) {
        return {};
    }
    middle = middle * (1 / total);
    MapPoint spread; // Its angle is twice that of the longest axis.
    for (const auto& [cell, weight] : high) {
        const MapPoint way = cell - middle;
        spread = spread + MapPoint{way.x * way.x - way.y * way.y, -2 * way.x * way.y} * weight;
    }
    const MapPoint axis = heading_at(atan2_degrees(spread.y, spread.x) / 2);
    const MapPoint across{-axis.y, axis.x};
    Polyline crest;
    for (int along = -half; along <= half; ++along) {
        double aside = 0;
        double slice = 0.02 * total; // It keeps the line straight where the range has ended.
        for (const auto& [cell, weight] : high) {
            const double share =
                weight * std::max(1 - std::abs((cell - middle).dot(axis) - along) / 6, 0.0);
            aside += share * (cell - middle).dot(across);
            slice += share;
        }
        crest.push_back(middle + axis * along + across * (aside / slice));
    }
    return around.on_map(crest);
}

/// They are the boldest lines on a map, and would strike a name through.
void add_roads_and_borders(const Plan& plan, double cell, Grid<float>& clutter) {
    const Size map = plan.frame.size;
    for (const FeatureShape& one :
         features_within(plan, {0, 0, 1.0 * map.width, 1.0 * map.height})) {
        if (one.shape.kind != MapShape::Kind::road && one.shape.kind != MapShape::Kind::border) {
            continue;
        }
        const Polyline& line = one.shape.lines[0];
        for (std::size_t i = 1; i < line.size(); ++i) {
            const MapPoint way = line[i] - line[i - 1];
            const int steps = static_cast<int>(2 * length_of(way) / cell) + 1;
            for (int step = 0; step <= steps; ++step) {
                const MapPoint at = (line[i - 1] + way * (1.0 * step / steps)) * (1 / cell);
                clutter(std::clamp(static_cast<int>(at.x), 0, clutter.width() - 1),
                        std::clamp(static_cast<int>(at.y), 0, clutter.height() - 1)) = 4;
            }
        }
    }
}

Grid<float> clutter_of(const Plan& plan, double cell) {
    const Size map = plan.frame.size;
    const Region cells{0, 0, static_cast<int>(map.width / cell) + 1,
                       static_cast<int>(map.height / cell) + 1, 1 / cell};
    Patch patch;
    const Water& water = *patch.water(plan, cells, one_thread);
    const auto is_wet = [&](int x, int y) {
        return water.river(x, y) == 0 &&
               std::max(water.surface(x, y), plan.sea_level) > water.ground(x, y);
    };
    Grid<float> clutter(cells.width, cells.height);
    for (const Reach& reach : reaches_of(plan)) {
        float& here =
            clutter(std::clamp(static_cast<int>(reach.from.x / cell), 0, cells.width - 1),
                    std::clamp(static_cast<int>(reach.from.y / cell), 0, cells.height - 1));
        here = std::max(here, 0.15F + 0.7F * reach.from.size);
    }
    for (int y = 0; y + 1 < cells.height; ++y) {
        for (int x = 0; x + 1 < cells.width; ++x) {
            if (is_wet(x, y) != is_wet(x + 1, y) || is_wet(x, y) != is_wet(x, y + 1)) {
                clutter(x, y) = 1;
            }
        }
    }
    add_roads_and_borders(plan, cell, clutter);
    return clutter;
}

} // namespace

const Polyline& LandForNames::line_for(const Label& label, double length) {
    constexpr std::size_t most_kept = 4096;
    if (lines_.size() > most_kept) {
        lines_.clear();
    }
    // In steps, so that a name does not flicker in a zoom.
    double stepped = 1.0 / 1024;
    while (stepped < length) {
        stepped *= 1.4;
    }
    const auto [found, is_new] = lines_.try_emplace({label.kind, label.x, label.y, stepped});
    if (is_new) {
        const MapPoint place = place_of(label, map());
        switch (label.kind) {
        case Label::Kind::river: found->second = river_near(plan_, place, stepped); break;
        case Label::Kind::range: found->second = crest_near(plan_, place, stepped); break;
        case Label::Kind::coast: found->second = coast_near(plan_, place, stepped); break;
        default: break;
        }
    }
    return found->second;
}

double LandForNames::clutter_cell() const {
    return std::max(map().width, map().height) / 256.0;
}

double LandForNames::clutter(MapPoint place) {
    // An endless world has no whole to survey.
    if (plan_.recipe.world.wrap == Wrap::endless) {
        return 0;
    }
    if (clutter_.width() == 0) {
        clutter_ = clutter_of(plan_, clutter_cell());
    }
    const MapPoint cell = place * (1 / clutter_cell());
    return Box{0, 0, clutter_.width() - 0.5, clutter_.height() - 0.5}.holds(cell)
               ? clutter_(static_cast<int>(cell.x), static_cast<int>(cell.y))
               : 0;
}

} // namespace strata::printing
