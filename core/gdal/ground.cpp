#include "gdal/ground.hpp"

#include <cmath>
#include <numbers>

#include "recipe/limits.hpp"

namespace strata::gdal {
namespace {

constexpr double degree = std::numbers::pi / 180;

/// Has `use` work with the transformation, and refuses the file if that fails.
void transform(OGRSpatialReferenceH from, OGRSpatialReferenceH to, const auto& use) {
    CPLErrorReset();
    const std::unique_ptr<void, void (*)(OGRCoordinateTransformationH)> transformation(
        OCTNewCoordinateTransformation(from, to), OCTDestroyCoordinateTransformation);
    if (!transformation || use(transformation.get()) == 0) {
        refuse("its projection does not place it on the ground ({}); warp it to UTM", complaint());
    }
}

/// With longitudes or eastings first, as in a raster.
Projection east_first(OGRSpatialReferenceH projection) {
    if (projection == nullptr) {
        refuse("its projection has no ellipsoid; warp it to UTM");
    }
    OSRSetAxisMappingStrategy(projection, OAMS_TRADITIONAL_GIS_ORDER);
    return Projection(projection);
}

/// Measures in a projection that touches the ground in the middle of the grid.
Measured measure_on_globe(const Bounds& bounds, Size size, OGRSpatialReferenceH projection) {
    const double x = (bounds.west + bounds.east) / 2;
    const double y = (bounds.south + bounds.north) / 2;
    const Projection globe = east_first(OSRCloneGeogCS(projection));
    const double degrees = OSRGetAngularUnits(globe.get(), nullptr) / degree;
    double longitude = x;
    double latitude = y;
    transform(projection, globe.get(),
              [&](auto by) { return OCTTransform(by, 1, &longitude, &latitude, nullptr); });
    Projection touching = east_first(OSRClone(globe.get()));
    OSRSetStereographic(touching.get(), latitude * degrees, longitude * degrees, 1, 0, 0);
    OSRSetAxisMappingStrategy(touching.get(), OAMS_TRADITIONAL_GIS_ORDER);

    // A short step along the rows, and one up the columns.
    constexpr double step = 1e-4;
    std::array east = {x + step * bounds.width(), x, x};
    std::array north = {y, y + step * bounds.height(), y};
    transform(projection, touching.get(),
              [&](auto by) { return OCTTransform(by, 3, east.data(), north.data(), nullptr); });
    const std::array along = {east[0] - east[2], north[0] - north[2]};
    const std::array up = {east[1] - east[2], north[1] - north[2]};
    Ground ground{.width = std::hypot(along[0], along[1]) / step,
                  .height = std::hypot(up[0], up[1]) / step,
                  .latitude = latitude * degrees};
    ground.whole_planet = covers_planet(ground, OSRGetSemiMajor(projection, nullptr));
    // A survey's own grid, such as UTM, is true to a few thousandths and within 4° of north.
    const double unit = OSRGetLinearUnits(projection, nullptr);
    if (std::abs(unit * bounds.width() / ground.width - 1) < 0.005 &&
        std::abs(unit * bounds.height() / ground.height - 1) < 0.005) {
        ground.width = unit * bounds.width();
        ground.height = unit * bounds.height();
    }
    const double askew =
        std::max(std::abs(std::atan2(along[1], along[0])), std::abs(std::atan2(up[0], up[1])));
    ground.turned = askew > 4 * degree && std::abs(latitude * degrees) < 89;
    if (!ground.turned) {
        return {ground, nullptr, bounds};
    }
    const Bounds upright = reprojected(bounds, projection, touching.get());
    const double cell = std::sqrt(ground.width / size.width * ground.height / size.height);
    ground.width = upright.width();
    ground.height = upright.height();
    const auto cells = [&](double metres) {
        return static_cast<int>(std::fmin(std::ceil(metres / cell), limits::side));
    };
    ground.size = {cells(ground.width), cells(ground.height)};
    return {ground, std::move(touching), upright};
}

} // namespace

bool differ(OGRSpatialReferenceH one, OGRSpatialReferenceH other) {
    return one != nullptr && other != nullptr && OSRIsSame(one, other) == 0;
}

Bounds reprojected(const Bounds& bounds, OGRSpatialReferenceH from, OGRSpatialReferenceH to) {
    Bounds out{};
    transform(from, to, [&](auto by) {
        return OCTTransformBounds(by, bounds.west, bounds.south, bounds.east, bounds.north,
                                  &out.west, &out.south, &out.east, &out.north, 21);
    });
    return out;
}

Measured measure(const Bounds& bounds, Size size, OGRSpatialReferenceH projection) {
    const bool on_globe = projection != nullptr &&
                          (OSRIsGeographic(projection) != 0 || OSRIsProjected(projection) != 0);
    const double unit = projection != nullptr ? OSRGetLinearUnits(projection, nullptr) : 1;
    Measured measured =
        on_globe ? measure_on_globe(bounds, size, projection)
                 : Measured{{unit * bounds.width(), unit * bounds.height()}, nullptr, bounds};
    Ground& ground = measured.ground;
    if (!std::isnormal(ground.width) || !std::isnormal(ground.height) ||
        std::min(ground.width, ground.height) < 0) {
        refuse("its projection gives it no size on the ground; warp it to UTM");
    }
    if (!ground.turned) {
        ground.size = square_cells(ground, size);
    }
    return measured;
}

} // namespace strata::gdal
