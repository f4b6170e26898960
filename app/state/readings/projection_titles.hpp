#pragma once

#include "space/projection.hpp"

namespace strata {

/// As the window names a projection, and what it is good for.
struct ProjectionTitle {
    Projection::Kind kind;
    const char* title;
    const char* help;
};

/// In the order of the kinds.
inline constexpr std::array<ProjectionTitle, 5> projection_titles = {
    {{Projection::Kind::equirectangular, "Equirectangular",
      "The map as it is made: longitude across, latitude down."},
     {Projection::Kind::equal_earth, "Equal Earth", "The whole world, with every area true."},
     {Projection::Kind::mercator, "Mercator", "True shapes and bearings, but huge polar lands."},
     {Projection::Kind::orthographic, "Globe", "One half, as from far away: orthographic."},
     {Projection::Kind::cube, "Cube map", "Six faces in a row, for a game engine."}}};

inline const ProjectionTitle& title_of(Projection::Kind kind) {
    return projection_titles[static_cast<int>(kind)];
}

} // namespace strata
