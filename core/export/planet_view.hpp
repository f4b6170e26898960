#pragma once

#include <optional>

#include "export/layout.hpp"
#include "export/raster.hpp"
#include "products/projection/projected.hpp"

namespace strata {

/// How an export lays a planet flat.
struct PlanetView {
    Projector projector;
    bool graticule = false;

    /// The options' region and tiles, in samples of the projected picture.
    [[nodiscard]] Layout lay_out(const ExportOptions& options) const;
    /// As `paint_projected`, with any graticule.
    [[nodiscard]] ProjectedPicture painted(const Map& map, const Sampling& sampling,
                                           bool exact) const;
    /// A part of the picture in colour on a background, with about `width` samples across.
    [[nodiscard]] Picture preview(const Map& map, const Plan& plan, const Region& part, int width,
                                  Color background, const Job& job) const;
    /// The same raster, with its region taken from the projected picture.
    [[nodiscard]] Raster projected(Raster raster, bool has_alpha) const;
};

/// The whole world at the options' scale or resolution.
Projector whole_picture(const Projection& projection, const ExportOptions& options, Size map);

/// Nothing for the map as it is, unless it is a planet's on a sheet. Refuses a centre that the
/// projection cannot take.
std::optional<PlanetView> planet_view(const ExportOptions& options, const WorldSettings& world,
                                      bool on_sheet);

} // namespace strata
