#pragma once

// A raster can name other files for GDAL to read: as its sources, its overviews, or the grids of
// its projection. So GDAL sees no disk and no network here, but only the files that are lent to it.

#include <string>

#include <gdal.h>

#include "import/geo_raster.hpp"

namespace strata::gdal {

/// While this lives, GDAL can read the file and its sidecars, in a folder that holds nothing else.
class LentFile {
public:
    explicit LentFile(const GeoFile& file);
    LentFile(const LentFile&) = delete;
    LentFile& operator=(const LentFile&) = delete;
    ~LentFile();

    /// As GDAL knows it.
    [[nodiscard]] const std::string& name() const { return name_; }

private:
    std::string folder_;
    std::string name_;
};

/// It is not registered, since a name that it opens is an address in memory.
GDALDriverH memory_driver();

/// GDAL's last complaint on this thread.
std::string complaint();

} // namespace strata::gdal
