#pragma once

// The options of a projected export, checked and worked out.

#include <optional>

#include "export/formats.hpp"
#include "export/layout.hpp"
#include "products/projection/projected.hpp"

namespace strata {

struct PlanetView {
    Projector projector;
    bool graticule = false;

    /// The options' region and tiles, in samples of the projected picture.
    [[nodiscard]] Layout lay_out(const ExportOptions& options) const;
    /// Refuses a map or a format that cannot be projected.
    void check(const Map& map, const Format& format) const;
    /// As `paint_projected`, with any graticule.
    [[nodiscard]] ProjectedPicture painted(const Map& map, const Sampling& sampling,
                                           bool exact) const;
    /// The whole picture in colour on a background, with about `width` samples across.
    [[nodiscard]] Picture preview(const Map& map, const Plan& plan, int width, Color background,
                                  const Job& job) const;
    /// The same raster, with its region taken from the projected picture.
    [[nodiscard]] Raster projected(Raster raster, const Format& format) const;
};

bool can_project(const Format& format);
bool takes_graticule(const Map& map, const Format& format);

/// Refuses a region of a planet that has no longitudes from −180° to 180°, or passes a pole.
void check_geojson_region(const Region& region, Size map);

/// Nothing for the map as it is. A sheet of a planet always has one. Refuses options that are
/// wrong.
std::optional<PlanetView> projection_of(const ExportOptions& options, const WorldSettings& world);

} // namespace strata
