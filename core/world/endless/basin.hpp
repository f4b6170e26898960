#pragma once

#include "space/bake_grid.hpp"
#include "world/endless/territory.hpp"

namespace strata {

/// A province's ground, made such that all its water stays in it. The border is a divide, with a
/// way down from every part of it. Past it the ground climbs to a rim that the world never shows,
/// and beyond that lies sea.
struct Basin {
    /// Two provinces blend over so many cells on each side of their border.
    static constexpr float overlap = 2;

    /// The coarse cells of the province's own map.
    BakeGrid grid;
    /// How many cells each lies inside the border; negative outside.
    Grid<float> inland;
    /// What is added to the dry land.
    Grid<float> change;
    /// It had no sea, and has been given a lake.
    bool is_landlocked = false;
    /// The level of its outlet, which for that lake may be above the world's own shore.
    float shore = 0;

    /// At a place on the province's map.
    [[nodiscard]] float inland_at(double x, double y) const;
    /// The same for each sample of a region.
    [[nodiscard]] Grid<float> inland_of(const Region& region) const;
};

/// A sea of less than `least_sea` square pixels is no outlet.
Basin basin_of(const DryLand& land, ProvinceId id, double least_sea, const Job& job);

} // namespace strata
