#include <cmath>
#include <list>

#include <cpl_string.h>
#include <gdalwarper.h>

#include "gdal/ground.hpp"
#include "recipe/limits.hpp"

namespace strata::gdal {
namespace {

/// Samples of our own, with their channels side by side, as GDAL's. A void is not a number.
Dataset in_memory(const float* samples, Size size, int channels, Placement placement,
                  OGRSpatialReferenceH projection) {
    Dataset dataset(
        GDALCreate(memory_driver(), "", size.width, size.height, 0, GDT_Float32, nullptr));
    const std::size_t pixel = channels * sizeof(float);
    for (int band = 0; band < channels; ++band) {
        CPLStringList layout;
        layout.SetNameValue("DATAPOINTER", fmt::to_string(fmt::ptr(samples + band)).c_str());
        layout.SetNameValue("PIXELOFFSET", fmt::to_string(pixel).c_str());
        layout.SetNameValue("LINEOFFSET", fmt::to_string(pixel * size.width).c_str());
        GDALAddBand(dataset.get(), GDT_Float32, layout.List());
        GDALSetRasterNoDataValue(GDALGetRasterBand(dataset.get(), band + 1), NAN);
    }
    GDALSetGeoTransform(dataset.get(), placement.data());
    GDALSetSpatialRef(dataset.get(), projection);
    return dataset;
}

/// Leaves what `from` does not cover as it is. It reprojects only if both have a projection.
bool warp(GDALDatasetH from, GDALDatasetH onto, GDALResampleAlg method, int alpha_band = 0) {
    const std::unique_ptr<GDALWarpOptions, void (*)(GDALWarpOptions*)> options(
        GDALCreateWarpOptions(), GDALDestroyWarpOptions);
    options->nSrcAlphaBand = alpha_band;
    options->papszWarpOptions = CSLSetNameValue(nullptr, "UNIFIED_SRC_NODATA", "YES");
    constexpr double greatest_miss = 0.02;
    CPLErrorReset();
    return GDALReprojectImage(from, nullptr, onto, nullptr, method, 0, greatest_miss, nullptr,
                              nullptr, options.get()) == CE_None;
}

[[noreturn]] void refuse_unread(const Tile& tile) {
    refuse("{} is cut off or damaged ({}); copy, download or save it again", tile.title,
           complaint());
}

Bounds joined(const Bounds& one, const Bounds& other) {
    return {std::min(one.west, other.west), std::min(one.south, other.south),
            std::max(one.east, other.east), std::max(one.north, other.north)};
}

constexpr Bounds no_bounds{INFINITY, INFINITY, -INFINITY, -INFINITY};

/// A tile in the mosaic's projection.
struct LaidTile {
    LaidTile(Tile opened, OGRSpatialReferenceH projection) : tile(std::move(opened)) {
        if (!tile.placement) {
            return;
        }
        const auto [left, east_a_column, east_a_row, top, north_a_column, north_a_row] =
            *tile.placement;
        for (const int column : {0, tile.size.width}) {
            for (const int row : {0, tile.size.height}) {
                const double x = left + column * east_a_column + row * east_a_row;
                const double y = top + column * north_a_column + row * north_a_row;
                bounds = joined(bounds, {x, y, x, y});
            }
        }
        foreign = differ(tile.projection, projection);
        bounds = foreign ? reprojected(bounds, tile.projection, projection) : bounds;
        askew = foreign || east_a_row != 0 || north_a_column != 0;
        across = std::hypot(east_a_column, north_a_column);
        down = std::hypot(east_a_row, north_a_row);
    }

    Tile tile;
    Bounds bounds = no_bounds;
    bool foreign = false;
    bool askew = false;
    /// Its cell, in its own projection.
    double across = 0;
    double down = 0;
    /// How far east it was moved, to lie beside tiles on the other side of 180°.
    double shift = 0;
};

class Mosaic : public GeoRaster {
public:
    explicit Mosaic(const std::vector<GeoFile>& files) {
        for (const GeoFile& file : files) {
            for (Tile& tile : open_tiles(file, loans_.emplace_back(file))) {
                if (tiles_.empty() && tile.projection != nullptr) {
                    projection_.reset(OSRClone(tile.projection));
                }
                tiles_.emplace_back(std::move(tile), projection_.get());
            }
        }
        const Tile& first = tiles_.front().tile;
        size = first.size;
        channels = first.channels();
        white = first.white;
        orientation = first.orientation;
        placed = first.placement.has_value();
        for (const LaidTile& laid : tiles_) {
            take_in(laid);
        }
        if (placed) {
            lay_out();
        }
    }

    [[nodiscard]] std::vector<float> read(const Region& part) const override {
        if (!placed) {
            return read_plain(tiles_.front().tile, part);
        }
        std::vector<float> all(std::size_t{1} * part.width * part.height * channels, NAN);
        const Bounds wanted = bounds_of(part);
        for (const LaidTile& laid : tiles_) {
            if (laid.bounds.south < wanted.north && laid.bounds.north > wanted.south &&
                laid.bounds.west < wanted.east && laid.bounds.east > wanted.west) {
                std::ranges::transform(
                    read_placed(laid, part), all, all.begin(),
                    [](float own, float other) { return std::isnan(own) ? other : own; });
            }
        }
        return all;
    }

    [[nodiscard]] Ground ground(const Region& part) const override {
        return measure(bounds_of(part), {part.width, part.height}, projection_.get()).ground;
    }

    [[nodiscard]] Grid<float> warped(const Grid<float>& values, const Region& part, Size to,
                                     bool cubic) const override {
        const Bounds bounds = bounds_of(part);
        const Measured measured = measure(bounds, {part.width, part.height}, projection_.get());
        const Size from{values.width(), values.height()};
        Grid<float> out(to.width, to.height);
        std::ranges::fill(out.samples(), NAN);
        if (!warp(
                in_memory(values.row(0), from, 1, bounds.placement(from),
                          measured.upright ? projection_.get() : nullptr)
                    .get(),
                in_memory(out.row(0), to, 1, measured.bounds.placement(to), measured.upright.get())
                    .get(),
                cubic ? GRA_Cubic : GRA_NearestNeighbour)) {
            refuse("it cannot be warped to square cells ({})", complaint());
        }
        return out;
    }

private:
    void take_in(const LaidTile& laid) {
        const Tile& tile = laid.tile;
        const Tile& first = tiles_.front().tile;
        if (!tile.placement && tiles_.size() > 1) {
            refuse("{} does not say where it lies, so it cannot be a tile of a larger map",
                   tile.title);
        }
        if (tile.has_heights != first.has_heights || tile.channels() != channels ||
            (!tile.has_heights && tile.white != white)) {
            refuse("{} and {} hold different kinds of sample; import only tiles of heights",
                   first.title, tile.title);
        }
        for (const LaidTile* other = tiles_.data(); other != &laid; ++other) {
            if (other->tile.placement == tile.placement && other->tile.size == tile.size) {
                refuse("{} and {} cover the same ground; import only the one with the heights",
                       other->tile.title, tile.title);
            }
        }
        names_its_voids = names_its_voids || tile.names_its_voids;
        if (!tile.remark.empty() && remarks.empty()) {
            remarks.push_back(tile.remark);
        }
    }

    [[nodiscard]] Bounds bounds_of_tiles() const {
        Bounds all = no_bounds;
        for (const LaidTile& laid : tiles_) {
            all = joined(all, laid.bounds);
        }
        return all;
    }

    /// Many an .asc comes without its .prj. Only degrees give such small cells, or that width.
    void assume_projection() {
        const bool degrees = std::max(-bounds_.south, bounds_.north) < 91 && bounds_.west > -181 &&
                             bounds_.east < 361 &&
                             (tiles_.front().across < 0.02 || std::round(bounds_.width()) == 360);
        if (degrees) {
            projection_.reset(OSRNewSpatialReference(SRS_WKT_WGS84_LAT_LONG));
            OSRSetAxisMappingStrategy(projection_.get(), OAMS_TRADITIONAL_GIS_ORDER);
        }
        remarks.push_back(fmt::format("assumed that its cells are in {}, as it names no projection",
                                      degrees ? "degrees" : "metres"));
    }

    void join_across_date_line() {
        const auto move_west_half = [&](double shift) {
            for (LaidTile& laid : tiles_) {
                if (laid.bounds.east - laid.shift < 0) {
                    laid.bounds.west += shift - laid.shift;
                    laid.bounds.east += shift - laid.shift;
                    laid.shift = shift;
                }
            }
            bounds_ = bounds_of_tiles();
        };
        move_west_half(360);
        if (bounds_.width() > 180) {
            move_west_half(0);
        }
    }

    /// The grid is as fine as the finest tile in the first one's projection.
    void lay_out() {
        bounds_ = bounds_of_tiles();
        if (!projection_) {
            assume_projection();
        }
        if (projection_ && OSRIsGeographic(projection_.get()) != 0 && bounds_.width() > 180) {
            join_across_date_line();
        }
        double covered = 0;
        for (const LaidTile& laid : tiles_) {
            across_ = laid.foreign ? across_ : std::min(across_, laid.across);
            down_ = laid.foreign ? down_ : std::min(down_, laid.down);
            covered += laid.bounds.width() * laid.bounds.height();
        }
        if (20 * covered < bounds_.width() * bounds_.height()) {
            refuse("the tiles lie far apart, and are no one map");
        }
        const double columns = std::round(bounds_.width() / across_);
        const double rows = std::round(bounds_.height() / down_);
        if (!(columns >= 1 && rows >= 1 && columns <= limits::side && rows <= limits::side)) {
            refuse("its grid is {}x{}, but must have from 1 to {} cells on a side", columns, rows,
                   limits::side);
        }
        size = {static_cast<int>(columns), static_cast<int>(rows)};
        // Olympus Mons is the highest anywhere.
        const bool on_earth =
            projection_ &&
            std::abs(OSRGetSemiMajor(projection_.get(), nullptr) / 6378e3 - 1) < 0.01;
        highest_ground = !tiles_.front().tile.has_heights ? 0 : on_earth ? highest_on_earth : 22000;
    }

    [[nodiscard]] Bounds bounds_of(const Region& part) const {
        const double west = bounds_.west + static_cast<double>(part.x) * across_;
        const double north = bounds_.north - static_cast<double>(part.y) * down_;
        return {west, north - part.height * down_, west + part.width * across_, north};
    }

    static std::vector<float> read_plain(const Tile& tile, const Region& part) {
        std::vector<float> samples(std::size_t{1} * part.width * part.height * tile.bands);
        constexpr int sample = sizeof(float);
        CPLErrorReset();
        if (GDALDatasetRasterIO(tile.dataset.get(), GF_Read, static_cast<int>(part.x),
                                static_cast<int>(part.y), part.width, part.height, samples.data(),
                                part.width, part.height, GDT_Float32, tile.bands, nullptr,
                                sample * tile.bands, sample * tile.bands * part.width,
                                sample) != CE_None) {
            refuse_unread(tile);
        }
        tile.interpret(samples);
        return samples;
    }

    [[nodiscard]] std::vector<float> read_placed(const LaidTile& laid, const Region& part) const {
        const Tile& tile = laid.tile;
        const Size cells{part.width, part.height};
        Placement placement = bounds_of(part).placement(cells);
        placement[0] -= laid.shift;
        const bool on_grid =
            !laid.askew && laid.across < 1.001 * across_ && laid.down < 1.001 * down_;
        std::vector<float> samples(std::size_t{1} * part.width * part.height * tile.bands, NAN);
        if (!warp(tile.dataset.get(),
                  in_memory(samples.data(), cells, tile.bands, placement,
                            laid.foreign ? projection_.get() : nullptr)
                      .get(),
                  on_grid || !tile.has_heights ? GRA_NearestNeighbour : GRA_Bilinear,
                  tile.alpha_band)) {
            refuse_unread(tile);
        }
        tile.interpret(samples);
        return samples;
    }

    std::list<LentFile> loans_;
    Projection projection_;
    std::vector<LaidTile> tiles_;
    Bounds bounds_ = no_bounds;
    /// A cell.
    double across_ = INFINITY;
    double down_ = INFINITY;
};

} // namespace
} // namespace strata::gdal

strata::GeoRaster* strata::strata_open_geo_raster(const std::vector<GeoFile>& files) {
    return new gdal::Mosaic(files);
}
