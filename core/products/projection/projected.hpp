#pragma once

// A planet's maps in a projection. The sampling's region counts samples of the projector's picture,
// and its scale is not used.

#include "products/map.hpp"
#include "space/projector.hpp"

namespace strata {

struct ProjectedPicture {
    Picture picture;
    /// How much of each sample the world covers, from 0 to 255.
    Grid<std::uint8_t> cover;

    [[nodiscard]] Color over(Color background, int x, int y) const;
    [[nodiscard]] Picture over(Color background) const;
};

/// With `exact`, every sample has one of the map's own colours, and lies wholly in or out.
ProjectedPicture paint_projected(Map map, const Projector& projector, const Sampling& sampling,
                                 bool exact = false);

/// Smooth, but never beyond the values around a place; 0 outside the world.
Grid<float> projected_values(const Map& map, const Projector& projector, const Sampling& sampling);

/// The index of a sample outside the world.
constexpr std::uint8_t no_index = 255;

/// The nearest index, or the nearest weights, which are 0 outside the world.
void projected_bytes(const Map& map, const Projector& projector, const Sampling& sampling,
                     std::uint8_t* out);

constexpr float graticule_opacity = 0.42F;

/// For a picture of this region. The lines grow with the planet.
void draw_graticule(const Projector& projector, const Region& region, Color ink, Picture& picture);

} // namespace strata
