#pragma once

#include <array>
#include <memory>

#include <ogr_srs_api.h>

#include "gdal/confinement.hpp"

namespace strata::gdal {

struct CloseDataset {
    void operator()(GDALDatasetH open) const { GDALClose(open); }
};
using Dataset = std::unique_ptr<void, CloseDataset>;
/// From a pixel's column and row to the projection's x and y, as GDAL has it.
using Placement = std::array<double, 6>;

/// One raster, and what its samples mean.
struct Tile {
    std::string title;
    Dataset dataset;
    Size size;
    std::optional<Placement> placement;
    /// The dataset's own; null if it has none.
    OGRSpatialReferenceH projection = nullptr;

    /// How many bands are read, and which of them is alpha, from 1.
    int bands = 1;
    int alpha_band = 0;
    std::optional<float> white;
    int orientation = 1;
    bool has_heights = false;
    bool names_its_voids = false;
    std::string remark;

    std::optional<float> no_data;
    bool signed_bytes = false;
    double scale = 1;
    double offset = 0;
    std::vector<std::array<float, 4>> palette;

    [[nodiscard]] int channels() const { return palette.empty() ? bands : 4; }
    /// From samples as they are stored to metres or colours. A void becomes not a number.
    void interpret(std::vector<float>& samples) const;
};

/// The file itself, or each raster in an archive. The loan must outlive them.
std::vector<Tile> open_tiles(const GeoFile& file, const LentFile& lent);

} // namespace strata::gdal
