#pragma once

// All that the program and its GDAL module, core/gdal, know of each other. The module links no
// other code of Strata's, so everything here is inline.

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/fail.hpp"
#include "recipe/limits.hpp"
#include "strata/grid.hpp"
#include "strata/recipe.hpp"

namespace strata {

constexpr float highest_on_earth = 9000;

/// Files mark voids with −9999, −32767, −32768 or the largest float, and do not always say so.
inline bool marks_void(float value) {
    return !(value > -32767 && value < 1e30F) || value == -9999;
}

[[noreturn]] inline void refuse_damaged(std::string_view format, std::string_view cause) {
    refuse("this {} is cut off or damaged ({}); copy, download or save it again", format, cause);
}

/// The piece of the world that a picture covers.
struct Ground {
    /// In true metres, through its middle.
    double width = 0;
    double height = 0;
    /// In square cells, about as fine as the file's.
    Size size;
    /// Of its middle, in degrees.
    std::optional<double> latitude;
    bool whole_planet = false;
    /// Whether the file's rows do not run from west to east.
    bool turned = false;
};

inline bool covers_planet(const Ground& ground, double radius) {
    return ground.width > 6.2 * radius && ground.height > 0.35 * ground.width;
}

/// Cells that are square to a hundredth stay as they are. Others get the finer of their two sides,
/// but at most twice as many pixels.
inline Size square_cells(const Ground& ground, Size size) {
    const double across = ground.width / size.width;
    const double down = ground.height / size.height;
    if (std::abs(across / down - 1) < 0.01) {
        return size;
    }
    const double cell = std::max(std::min(across, down), std::max(across, down) / 2);
    const auto cells = [&](double metres) {
        return static_cast<int>(std::clamp(std::round(metres / cell), 1.0, 2.0 * limits::side));
    };
    return {cells(ground.width), cells(ground.height)};
}

/// A file that the user named, and those beside it that say more about it.
struct GeoFile {
    std::filesystem::path path;
    std::vector<std::filesystem::path> sidecars;
    bool zipped = false;
};

/// One or more tiles as one grid, in the first one's projection. It throws `Error`.
class GeoRaster {
public:
    GeoRaster() = default;
    GeoRaster(const GeoRaster&) = delete;
    GeoRaster& operator=(const GeoRaster&) = delete;
    virtual ~GeoRaster() = default;

    /// The channels of each pixel, side by side. Heights are in metres, and a void is not a number.
    [[nodiscard]] virtual std::vector<float> read(const Region& part) const = 0;

    // These two need it to be `placed`.
    [[nodiscard]] virtual Ground ground(const Region& part) const = 0;
    /// Resamples values that cover the part to ones that cover its ground: by a cubic, or else
    /// from the nearest.
    [[nodiscard]] virtual Grid<float> warped(const Grid<float>& values, const Region& part, Size to,
                                             bool cubic) const = 0;

    Size size;
    int channels = 1;
    std::optional<float> white;
    int orientation = 1;
    /// Whether it says where on the ground it lies.
    bool placed = false;
    bool names_its_voids = false;
    /// 0 for a mere picture.
    float highest_ground = 0;
    std::vector<std::string> remarks;
};

/// One TIFF or GeoTIFF, by core/tiff, for builds without GDAL.
std::unique_ptr<GeoRaster> open_tiff_raster(const std::filesystem::path& file);

/// The caller owns the result.
extern "C" STRATA_API GeoRaster* strata_open_geo_raster(const std::vector<GeoFile>& files);

} // namespace strata
