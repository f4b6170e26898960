#pragma once

// From a projection's own units to true metres.

#include "gdal/tile.hpp"

namespace strata::gdal {

struct ReleaseProjection {
    void operator()(OGRSpatialReferenceH projection) const { OSRRelease(projection); }
};
using Projection = std::unique_ptr<void, ReleaseProjection>;

/// In the units of some projection.
struct Bounds {
    double west;
    double south;
    double east;
    double north;

    [[nodiscard]] double width() const { return east - west; }
    [[nodiscard]] double height() const { return north - south; }
    /// Of a grid that covers them, north up.
    [[nodiscard]] Placement placement(Size size) const {
        return {west, width() / size.width, 0, north, 0, -height() / size.height};
    }
};

/// Whether both are known, and differ.
bool differ(OGRSpatialReferenceH one, OGRSpatialReferenceH other);
/// The least that hold all of them in the other projection.
Bounds reprojected(const Bounds& bounds, OGRSpatialReferenceH from, OGRSpatialReferenceH to);

struct Measured {
    Ground ground;
    /// If the grid is turned, a projection that has north up there, and the ground's bounds in it.
    Projection upright;
    Bounds bounds;
};

/// For a grid of that size over those bounds. Without a projection they are in metres.
Measured measure(const Bounds& bounds, Size size, OGRSpatialReferenceH projection);

} // namespace strata::gdal
