#pragma once

// What a GeoTIFF says of its place and its heights, as far as that can be had without PROJ.

#include <optional>

#include "import/geo_raster.hpp"
#include "tiff/tiff_file.hpp"

namespace strata::tiff {

/// A grid with north up.
struct Placement {
    enum class Units { degrees, true_metres, web_mercator };

    [[nodiscard]] Ground ground(const Region& part) const;

    Units units;
    /// A cell.
    double across;
    double down;
    double north;
    /// In true metres, the northing of the equator.
    double equator = 0;
    /// Whether the file names no projection.
    bool assumed = false;
};

/// Nothing for a mere picture. Refuses a grid that it cannot measure truly.
std::optional<Placement> placement_of(const File& file);

/// From samples to metres.
struct Scaling {
    double scale = 1;
    double offset = 0;

    bool operator==(const Scaling&) const = default;
};

/// Refuses heights in another unit.
Scaling scaling_of(const File& file);

} // namespace strata::tiff
