#pragma once

#include <string>

#include "space/projection.hpp"
#include "state/document/settings.hpp"
#include "strata/export.hpp"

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

/// What is picked in the export dialog for a planet.
struct ProjectionChoices {
    Projection projection{};
    bool graticule = false;

    void shape(ExportOptions& options) const;

    bool operator==(const ProjectionChoices&) const = default;
};

/// What is missing or damaged under `name` takes its default.
ProjectionChoices recall_projection(const Settings& settings, const std::string& name);
void remember_projection(Settings& settings, const std::string& name,
                         const ProjectionChoices& choices);

} // namespace strata
