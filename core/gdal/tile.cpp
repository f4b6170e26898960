#include "gdal/tile.hpp"

#include <cmath>
#include <limits>

#include <cpl_string.h>
#include <tiffio.h>

#include "recipe/limits.hpp"

namespace strata::gdal {
namespace {

bool has_ending(const std::string& name, std::initializer_list<std::string_view> endings) {
    const std::string lower = CPLString(name).tolower();
    return std::ranges::any_of(endings, [&](auto ending) { return lower.ends_with(ending); });
}

std::string structure(GDALMajorObjectH object, const char* key) {
    const char* value = GDALGetMetadataItem(object, key, "IMAGE_STRUCTURE");
    return value != nullptr ? value : "";
}

std::optional<double> metres_in(const std::string& unit) {
    constexpr double survey_foot = 1200.0 / 3937;
    constexpr auto units =
        std::to_array<std::pair<const char*, double>>({{"us survey f", survey_foot},
                                                       {"ftus", survey_foot},
                                                       {"us-ft", survey_foot},
                                                       {"foot_us", survey_foot},
                                                       {"ft", 0.3048},
                                                       {"foot", 0.3048},
                                                       {"feet", 0.3048},
                                                       {"km", 1000},
                                                       {"kilomet", 1000},
                                                       {"dm", 0.1},
                                                       {"decimet", 0.1},
                                                       {"cm", 0.01},
                                                       {"centimet", 0.01},
                                                       {"mm", 0.001},
                                                       {"millimet", 0.001},
                                                       {"m", 1}});
    for (const auto& [start, metres] : units) {
        if (STARTS_WITH_CI(unit.c_str(), start)) {
            return metres;
        }
    }
    return std::nullopt;
}

void read_unit(Tile& tile, GDALRasterBandH band) {
    OGRSpatialReferenceH projection = tile.projection;
    std::optional<double> unit = metres_in(GDALGetRasterUnitType(band));
    if (!unit && projection != nullptr && OSRIsVertical(projection) != 0) {
        unit = OSRGetTargetLinearUnits(projection, "VERT_CS", nullptr);
    }
    if (!unit && projection != nullptr &&
        std::abs(OSRGetLinearUnits(projection, nullptr) - 0.3048) < 1e-4) {
        unit = OSRGetLinearUnits(projection, nullptr);
        tile.remark = "assumed that its heights are in feet, as its ground is; if not, give "
                      "--import-range LOW,HIGH";
    }
    tile.scale = GDALGetRasterScale(band, nullptr) * unit.value_or(1);
    tile.offset = GDALGetRasterOffset(band, nullptr) * unit.value_or(1);
}

void read_palette(Tile& tile, GDALColorTableH table) {
    tile.white = 255;
    for (int index = 0; index < GDALGetColorEntryCount(table); ++index) {
        const GDALColorEntry& color = *GDALGetColorEntry(table, index);
        tile.palette.push_back({static_cast<float>(color.c1), static_cast<float>(color.c2),
                                static_cast<float>(color.c3), static_cast<float>(color.c4)});
    }
}

void read_bands(Tile& tile) {
    GDALDatasetH dataset = tile.dataset.get();
    const int count = GDALGetRasterCount(dataset);
    if (count < 1 || count > 4) {
        refuse("{} has {} bands; save the height alone", tile.title, count);
    }
    const auto shows = [&](int band, GDALColorInterp what) {
        return GDALGetRasterColorInterpretation(GDALGetRasterBand(dataset, band)) == what;
    };
    const bool rgb = count >= 3 && shows(1, GCI_RedBand);
    tile.alpha_band = count > 1 && shows(count, GCI_AlphaBand) ? count : 0;
    tile.bands = !rgb ? 1 : tile.placement ? 3 : count;

    GDALRasterBandH band = GDALGetRasterBand(dataset, 1);
    const GDALDataType type = GDALGetRasterDataType(band);
    int across = 0;
    int down = 0;
    GDALGetBlockSize(band, &across, &down);
    if (1.0 * across * down > 1.0 * limits::picture_square * limits::picture_square) {
        refuse("{} is stored in pieces of {}x{}, too large to hold; save it in tiles", tile.title,
               across, down);
    }
    int named = 0;
    const double no_data = GDALGetRasterNoDataValue(band, &named);
    tile.names_its_voids = named != 0 || tile.alpha_band > 0;
    if (named != 0 && !rgb && std::abs(no_data) <= std::numeric_limits<float>::max()) {
        tile.no_data = static_cast<float>(no_data);
    }

    tile.signed_bytes = structure(band, "PIXELTYPE") == "SIGNEDBYTE";
    if (GDALDataTypeIsSigned(type) == 0 && !tile.signed_bytes) {
        const int bits = std::atoi(structure(band, "NBITS").c_str());
        const int used = bits > 0 && bits < 32 ? bits : GDALGetDataTypeSizeBits(type);
        tile.white = static_cast<float>(std::ldexp(1.0, used) - 1);
    }
    GDALColorTableH table = GDALGetRasterColorTable(band);
    const std::string_view driver = GDALGetDriverShortName(GDALGetDatasetDriver(dataset));
    const bool is_scaled =
        GDALGetRasterScale(band, nullptr) != 1 || GDALGetRasterOffset(band, nullptr) != 0;
    if (tile.white && structure(dataset, "MINISWHITE") == "YES") {
        tile.scale = -1;
        tile.offset = *tile.white;
    } else if (table != nullptr && tile.white) {
        read_palette(tile, table);
    } else if (tile.placement && !rgb && driver != "PNG" &&
               (is_scaled || tile.white.value_or(256) > 255)) {
        // In 8 bits, in colour or as a PNG, it is only a picture of the ground.
        tile.has_heights = true;
        read_unit(tile, band);
        tile.white = tile.scale == 1 && tile.offset == 0 ? tile.white : std::nullopt;
    }
}

/// GDAL does not read this tag.
int tiff_orientation(const std::filesystem::path& file) {
    const std::unique_ptr<TIFF, void (*)(TIFF*)> tiff(TIFFOpen(file.c_str(), "rmO"), TIFFClose);
    std::uint16_t orientation = 1;
    if (tiff) {
        TIFFGetField(tiff.get(), TIFFTAG_ORIENTATION, &orientation);
    }
    return orientation;
}

Tile open_tile(const std::string& name, std::string title) {
    CPLErrorReset();
    const bool srtm = has_ending(title, {".hgt\"", ".hgt.gz\""});
    Tile tile{std::move(title), Dataset(GDALOpenEx(name.c_str(), GDAL_OF_RASTER | GDAL_OF_INTERNAL,
                                                   nullptr, nullptr, nullptr))};
    GDALDatasetH dataset = tile.dataset.get();
    if (dataset == nullptr && srtm) {
        refuse("{} is cut off or renamed: an SRTM tile has 1201x1201 or 3601x3601 heights, and "
               "starts with the name of its corner, such as N44W072",
               tile.title);
    }
    if (dataset == nullptr) {
        const std::string cause = complaint();
        refuse("{} is cut off or damaged, or is no picture or grid of heights{}", tile.title,
               cause.empty() ? "" : " (" + cause + ")");
    }
    tile.size = {GDALGetRasterXSize(dataset), GDALGetRasterYSize(dataset)};
    if (Placement placement{}; GDALGetGeoTransform(dataset, placement.data()) == CE_None &&
                               placement != Placement{0, 1, 0, 0, 0, 1}) {
        tile.placement = placement;
        tile.projection = GDALGetSpatialRef(dataset);
    }
    read_bands(tile);
    return tile;
}

} // namespace

void Tile::interpret(std::vector<float>& samples) const {
    for (float& value : samples) {
        const float stored = signed_bytes && value > 127 ? value - 256 : value;
        value = marks_void(stored) || stored == no_data
                    ? NAN
                    : static_cast<float>(stored * scale + offset);
    }
    if (!palette.empty()) {
        std::vector<float> colors;
        for (const float index : samples) {
            const auto color = index >= 0 && index < static_cast<float>(palette.size())
                                   ? palette[static_cast<std::size_t>(index)]
                                   : std::array<float, 4>{NAN};
            colors.insert(colors.end(), color.begin(), color.end());
        }
        samples = std::move(colors);
    }
}

std::vector<Tile> open_tiles(const GeoFile& file, const LentFile& lent) {
    const auto quoted = [](const std::string& name) { return fmt::format("{:?}", name); };
    std::vector<Tile> tiles;
    if (!file.zipped) {
        const std::string unpacker = has_ending(lent.name(), {".gz"}) ? "/vsigzip/" : "";
        Tile& tile = tiles.emplace_back(
            open_tile(unpacker + lent.name(), quoted(file.path.filename().string())));
        tile.orientation = tile.placement ? 1 : tiff_orientation(file.path);
        return tiles;
    }
    const std::string archive = "/vsizip/" + lent.name() + "/";
    const CPLStringList members(VSIReadDirRecursive(archive.c_str()));
    for (int index = 0; index < members.size(); ++index) {
        // A Mac adds a file that starts with a dot for each real one.
        if (const std::string member = members[index];
            *CPLGetFilename(member.c_str()) != '.' &&
            has_ending(member, {".tif", ".tiff", ".hgt", ".asc", ".img", ".bil", ".flt", ".dem",
                                ".dt0", ".dt1", ".dt2"})) {
            tiles.push_back(open_tile(archive + member, quoted(member)));
        }
    }
    if (tiles.empty()) {
        refuse("{} is cut off or holds no elevation data; unpack any other picture first",
               quoted(file.path.filename().string()));
    }
    return tiles;
}

} // namespace strata::gdal
