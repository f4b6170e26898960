#pragma once

// Whole rivers as lines, between the cells that they follow and the reaches that they become.

#include <vector>

#include "water/waterways.hpp"

namespace strata {

/// Any narrower, and a river would fall apart on the map's own pixels.
constexpr float least_radius = 0.55F;

/// A move over the ground, in map pixels: on a sphere, in those of its equator.
struct Way {
    float x = 0;
    float y = 0;

    [[nodiscard]] float length() const { return std::sqrt(x * x + y * y); }
    /// This one, `ahead` times, and then `aside` times as far to its right.
    [[nodiscard]] Way mixed(float ahead, float aside) const {
        return {x * ahead - y * aside, y * ahead + x * aside};
    }
    [[nodiscard]] Way unit() const { return mixed(1 / (length() + 1e-9F), 0); }
};

struct Course {
    enum class Start { spring, lake, outside };
    enum class End { river, sea, lake, flat, edge };

    Start start = Start::spring;
    End end = End::river;
    /// Downstream, and about half a cell apart.
    std::vector<RiverPoint> points{};
    /// If it ends in a river, that one, which comes earlier in the list, and the point of it.
    int parent = -1;
    int junction = 0;
    Stream stream = 0;
    /// The other ways to the sea, which fork off this one.
    std::vector<std::vector<RiverPoint>> arms{};
};

/// The finished ground on the bake's grid, as a river feels its way over it.
struct Valleys {
    /// It has all but its rivers.
    const Waterways& waterways;
    const Terrain& terrain = *waterways.terrain;
    const BakeGrid& grid = terrain.grid;

    /// In map pixels.
    [[nodiscard]] float cell() const { return static_cast<float>(1 / grid.x.scale); }
    [[nodiscard]] Way way(const RiverPoint& from, const RiverPoint& to) const;
    [[nodiscard]] RiverPoint moved(RiverPoint point, Way by) const;
    /// How far each point lies from the first, along the line.
    [[nodiscard]] std::vector<float> distances(const std::vector<RiverPoint>& points) const;

    [[nodiscard]] float at(const Grid<float>& values, const RiverPoint& place) const;
    [[nodiscard]] float ground(const RiverPoint& place) const {
        return at(terrain.ground, place) + at(waterways.silt, place);
    }
    /// How thick the loose ground lies.
    [[nodiscard]] float sediment(const RiverPoint& place) const;
    [[nodiscard]] bool is_sea(const RiverPoint& place) const {
        return is_on_map(place) && ground(place) < terrain.sea_level;
    }
    [[nodiscard]] bool is_by_lake(const RiverPoint& place) const {
        return at(waterways.lake_levels, place) > 0;
    }
    [[nodiscard]] bool is_on_map(const RiverPoint& place) const;
    /// A rise of the whole range of heights over the whole map is 1.
    [[nodiscard]] float slope(float rise, float distance) const;
    /// Whether a river at this point could flood ground of that height, so far away.
    [[nodiscard]] bool floods(const RiverPoint& river, float height, float distance) const;
};

/// Swings each river from side to side where its valley has a flat floor. `amount` is from 0 to 1.
void meander(std::vector<Course>& courses, const Valleys& valleys, float amount, const Job& job);

/// Lets a river end in a delta or an estuary, open into a lake, or seep away on a flat.
void shape_mouth(Course& course, const Valleys& valleys, float amount);

/// Lays the rivers down in their order. One that meets another ends in it, so none cross.
/// `taper` is from 0 to 1.
std::vector<Reach> join_courses(const std::vector<Course>& courses, const Valleys& valleys,
                                float taper, const Job& job);

} // namespace strata
