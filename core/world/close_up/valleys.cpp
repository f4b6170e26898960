#include "world/close_up/valleys.hpp"

#include "base/curves.hpp"
#include "space/plane.hpp"

namespace strata::close_ups {
namespace {

/// What one row of cells knows of the rivers near it.
struct Nearness {
    explicit Nearness(int columns)
        : across(columns, 1), off_bed(columns, 1e9F), weight(columns), level(columns) {}

    /// From 0 at the edge of the nearest floor to 1 at the rim of its valley.
    std::vector<float> across;
    /// From the nearest middle line, in half widths of that floor.
    std::vector<float> off_bed;
    std::vector<float> weight;
    /// The sum of the levels times their weights.
    std::vector<float> level;
};

/// A course, in cells.
struct Trough {
    Trough(const Valleys& valleys, const Course& river, float most_bend) : course(river) {
        const PlaneCells& cells = valleys.cells;
        from = cells.place(river.from);
        way = cells.place(river.to) - from;
        const double half_width =
            std::min(valleys.river_width * std::sqrt(river.catchment), valleys.half.x / 10);
        floor = static_cast<float>(std::max(1.3 * half_width / cells.spacing, 1.5));
        rim = std::max(static_cast<float>(valleys.reach / cells.spacing), 3 * floor);
        const double around = rim + most_bend;
        least = from + MapPoint{std::min(way.x, 0.0) - around, std::min(way.y, 0.0) - around};
        most = from + MapPoint{std::max(way.x, 0.0) + around, std::max(way.y, 0.0) + around};
    }

    void mark(int row, const Bends& bends, Nearness& near) const {
        const auto along_x = static_cast<float>(way.x);
        const auto along_y = static_cast<float>(way.y);
        const float per_length = 1 / std::max(along_x * along_x + along_y * along_y, 1e-12F);
        const auto left = static_cast<float>(from.x);
        const auto down = static_cast<float>(row - from.y);
        const double columns = bends.east.width();
        const auto end = static_cast<int>(std::clamp(most.x + 1, 0.0, columns));
        for (auto x = static_cast<int>(std::clamp(least.x, 0.0, columns)); x < end; ++x) {
            const float east = static_cast<float>(x) - left + bends.east(x, row);
            const float south = down + bends.south(x, row);
            const float t = std::clamp((east * along_x + south * along_y) * per_length, 0.0F, 1.0F);
            const float square = (east - t * along_x) * (east - t * along_x) +
                                 (south - t * along_y) * (south - t * along_y);
            if (square < rim * rim) {
                const float distance = std::sqrt(square);
                const float pull = (1 - distance / rim) / (square + 0.25F);
                near.across[x] = std::min(near.across[x], (distance - floor) / (rim - floor));
                near.off_bed[x] = std::min(near.off_bed[x], distance / floor);
                near.weight[x] += pull * pull;
                near.level[x] +=
                    pull * pull * (course.from_level + t * (course.to_level - course.from_level));
            }
        }
    }

    Course course;
    MapPoint from;
    MapPoint way;
    float floor;
    float rim;
    /// No cell outside these is in its valley.
    MapPoint least;
    MapPoint most;
};

float farthest_bend(const Bends& bends) {
    float farthest = 0;
    for (const Grid<float>* ways : {&bends.east, &bends.south}) {
        for (const float way : ways->samples()) {
            farthest = std::max(farthest, std::abs(way));
        }
    }
    return farthest;
}

} // namespace

std::pair<Grid<float>, Grid<float>> river_levels(const PlaneCells& cells,
                                                 const std::vector<Course>& courses, double reach) {
    Grid<float> levels = cells.zeros();
    Grid<float> weights = cells.zeros();
    Grid<float> near = cells.zeros();
    const double radius = reach / cells.spacing;
    const auto span = [&](double middle, int count) {
        return std::pair{static_cast<int>(std::clamp(middle - radius, 0.0, 1.0 * count)),
                         static_cast<int>(std::clamp(middle + radius + 1, 0.0, 1.0 * count))};
    };
    for (const Course& course : courses) {
        const MapPoint middle = cells.place((course.from + course.to) * 0.5);
        const auto [left, right] = span(middle.x, cells.columns);
        const auto [top, bottom] = span(middle.y, cells.rows);
        for (int y = top; y < bottom; ++y) {
            for (int x = left; x < right; ++x) {
                const MapPoint way = (MapPoint{1.0 * x, 1.0 * y} - middle) * (1 / radius);
                const auto square = static_cast<float>(way.dot(way));
                const float close = std::max(1 - square, 0.0F);
                const float pull = close / (square + 0.01F);
                near(x, y) = std::max(near(x, y), close * close);
                weights(x, y) += pull * pull;
                levels(x, y) += pull * pull * (course.from_level + course.to_level) / 2;
            }
        }
    }
    std::ranges::transform(levels.samples(), weights.samples(), levels.samples().begin(),
                           [](float sum, float weight) { return weight > 0 ? sum / weight : 0; });
    return {std::move(levels), std::move(near)};
}

std::vector<Inflow> Valleys::entering(const std::vector<Course>& courses) const {
    const double inset = std::min(3 * cells.spacing, std::min(half.x, half.y));
    std::vector<Inflow> inflows;
    for (const Course& course : courses) {
        const MapPoint way = course.to - course.from;
        // The shares of the way at which it has come within both pairs of edges, and leaves one.
        double enters = -1;
        double leaves = 2;
        for (const auto axis : {&MapPoint::x, &MapPoint::y}) {
            const double speed = way.*axis != 0 ? way.*axis : 1e-12;
            const double first = (-(half.*axis) - course.from.*axis) / speed;
            const double second = (half.*axis - course.from.*axis) / speed;
            enters = std::max(enters, std::min(first, second));
            leaves = std::min(leaves, std::max(first, second));
        }
        if (enters > 0 && enters <= 1 && enters < leaves) {
            const MapPoint at = course.from + way * (enters + inset / length_of(way));
            inflows.push_back({std::clamp(at.x, inset - half.x, half.x - inset),
                               std::clamp(at.y, inset - half.y, half.y - inset), course.catchment});
        }
    }
    return inflows;
}

void Valleys::cut(const std::vector<Course>& courses, const Bends& bends, NewGround& ground,
                  const Job& job) const {
    const float most_bend = farthest_bend(bends);
    std::vector<Trough> troughs;
    troughs.reserve(courses.size());
    for (const Course& course : courses) {
        troughs.emplace_back(*this, course, most_bend);
    }
    // The ground falls away from just outside each entry, or a level river would run back out.
    std::vector<MapPoint> entries;
    for (const Inflow& inflow : entering(courses)) {
        const auto outwards = [&](double place, double edge) {
            return edge - std::abs(place) < 3.5 * cells.spacing
                       ? std::copysign(edge + 2 * cells.spacing, place)
                       : place;
        };
        entries.push_back({outwards(inflow.x, half.x), outwards(inflow.y, half.y)});
    }
    const double ramp = std::max(half.x / 6, 10 * cells.spacing);

    for_each_row(cells.columns, cells.rows, job, [&](int row) {
        Nearness near(cells.columns);
        for (const Trough& trough : troughs) {
            if (row > trough.least.y && row < trough.most.y) {
                trough.mark(row, bends, near);
            }
        }
        std::vector<MapPoint> close = entries;
        std::erase_if(close, [&](MapPoint entry) {
            return std::abs(entry.y - cells.metres(0, row).y) > ramp;
        });
        for (int x = 0; x < cells.columns; ++x) {
            float& altitude = ground.altitude(x, row);
            if (near.weight[x] < 1e-20F || altitude < 0) {
                continue;
            }
            double rise = 0;
            for (const MapPoint entry : close) {
                const MapPoint way = cells.metres(x, row) - entry;
                rise = std::max(rise, 1 - length_of(way) / ramp);
            }
            const float level = std::max(near.level[x] / near.weight[x], 0.0F) +
                                least_fall * (0.02F + static_cast<float>(rise));
            const float across = std::max(near.across[x], 0.0F);
            const float bank = least_fall * std::min(0.3F * near.off_bed[x], 1.5F);
            const float side = std::max(altitude - level, 0.0F) * across * (2 - across);
            const float valley = level + std::max(side, bank);
            // Ground that lies lower than the river, as beyond a pass, comes back at the rim.
            const float back = smoothstep(2.5F * across - 1.5F);
            altitude = valley + (altitude - valley) * back;
            float& floor = ground.floor(x, row);
            floor = std::min(level + bank + (floor - level - bank) * smoothstep(across), altitude);
            ground.held(x, row) = smoothstep(2 - near.off_bed[x]);
        }
    });
}

} // namespace strata::close_ups
