// GDAL brings a hundred libraries with it, so it lives in a module that is loaded when needed.

#include <cmath>
#include <memory>

#ifdef STRATA_GDAL_MODULE
#include <dlfcn.h>
#endif

#include "base/text.hpp"
#include "drawing/planes.hpp"
#include "import/scan.hpp"

namespace strata {
namespace {

namespace fs = std::filesystem;

#ifdef STRATA_GDAL_MODULE
constexpr bool has_gdal = true;

/// It lies beside a program that was just built, and among the libraries of an installed one.
auto* load_gdal_module() {
    const fs::path folder = fs::read_symlink("/proc/self/exe").parent_path();
    const fs::path installed = folder / STRATA_GDAL_FOLDER / STRATA_GDAL_MODULE;
    const fs::path built = folder / STRATA_GDAL_MODULE;
    void* module = dlopen((fs::exists(built) ? built : installed).c_str(), RTLD_LAZY | RTLD_LOCAL);
    void* entry = module != nullptr ? dlsym(module, "strata_open_geo_raster") : nullptr;
    if (entry == nullptr) {
        fail("GDAL reads such files, but it cannot be loaded ({})", dlerror());
    }
    return reinterpret_cast<decltype(&strata_open_geo_raster)>(entry);
}
#else
constexpr bool has_gdal = false;

decltype(&strata_open_geo_raster) load_gdal_module() {
#ifdef STRATA_HAS_TIFF
    refuse("this Strata was built without GDAL, which reads tiles and such elevation data; save it "
           "as one GeoTIFF");
#else
    refuse("this Strata was built without GDAL, which reads TIFF and elevation data; save it as a "
           "16-bit PNG");
#endif
}
#endif

/// Those beside the file that are named as it is, with one of these endings for or after its own.
std::vector<fs::path> files_beside(const fs::path& file, const std::vector<std::string>& endings) {
    std::vector<fs::path> found;
    for (std::string ending : endings) {
        for (int letter_case = 0; letter_case < 2; ++letter_case) {
            for (fs::path name : {fs::path(file).replace_extension(), file}) {
                if (std::error_code ignored; fs::is_regular_file(name += ending, ignored)) {
                    found.push_back(name);
                }
            }
            std::ranges::transform(ending, ending.begin(), [](char letter) {
                return static_cast<char>(letter == '.' ? letter : letter - 'a' + 'A');
            });
        }
    }
    return found;
}

GeoFile with_sidecars(const fs::path& file) {
    GeoFile geo{file,
                files_beside(file, {".prj", ".tfw", ".tifw", ".tiffw", ".pgw", ".jgw", ".wld",
                                    ".hdr", ".ige", ".aux.xml"}),
                lowercase(to_text(file.extension())) == ".zip"};
    for (const fs::path& sidecar : geo.sidecars) {
        if (fs::is_symlink(sidecar)) {
            refuse("{} beside it is a link to another place; put the file itself there",
                   quote_path(sidecar.filename()));
        }
    }
    return geo;
}

/// Calls `take(y, pixels)` for each row of the part, holding only a few at a time.
void read_rows(const GeoRaster& raster, const Region& part, const auto& take) {
    const int batch = std::max(1, (1 << 21) / part.width);
    for (int done = 0; done < part.height; done += batch) {
        const Region rows{part.x, part.y + done, part.width, std::min(batch, part.height - done)};
        std::vector<float> samples = raster.read(rows);
        const std::size_t length = samples.size() / rows.height;
        for (int y = 0; y < rows.height; ++y) {
            take(rows.y + y, std::span(samples).subspan(y * length, length));
        }
    }
}

// A warp or a clip leaves zeros round a file that has no mark for its voids. No sea lies so far
// below all of the land.
Scan scan_heights(const GeoRaster& raster, const Region& part, Size size, const Job& job) {
    bool has_zeros = false;
    float lowest_other = INFINITY;
    const auto scan_with_zeros_as = [&](float zero) {
        Scanner scanner(part, size, {raster.channels, raster.white}, job);
        read_rows(raster, part, [&](std::int64_t y, std::span<float> row) {
            for (float& value : row) {
                has_zeros = has_zeros || value == 0;
                lowest_other = value != 0 && value < lowest_other ? value : lowest_other;
                value = value == 0 ? zero : value;
            }
            scanner.put(y, row.data(), raster.channels);
        });
        return scanner.finish();
    };
    Scan scan = scan_with_zeros_as(0);
    if (raster.highest_ground > 0 && !raster.names_its_voids && has_zeros && lowest_other > 100 &&
        !std::isinf(lowest_other) && std::ranges::none_of(scan.values.samples(), [&](float value) {
            return value > raster.highest_ground;
        })) {
        scan = {};
        scan = scan_with_zeros_as(NAN);
    }
    return scan;
}

// A cubic leaves no stripes in the shading, but would move the coast and round off the summit.
Grid<float> resampled(const GeoRaster& raster, const Grid<float>& values, const Region& part,
                      Size size) {
    Range all{INFINITY, -INFINITY};
    for (const double value : values.samples()) {
        all = {std::min(all.least, value), std::max(all.most, value)};
    }
    const Grid<float> nearest = raster.warped(values, part, size, false);
    Grid<float> heights = raster.warped(values, part, size, true);
    const auto tamed = [&](float near, float cubic) {
        if (std::isnan(near) || std::isnan(cubic) || near == 0 || near == all.most) {
            return near;
        }
        const float kept = near > 0 ? std::max(cubic, near / 2) : std::min(cubic, near / 2);
        return static_cast<float>(std::clamp<double>(kept, all.least, all.most));
    };
    std::ranges::transform(nearest.samples(), heights.samples(), heights.samples().begin(), tamed);
    return heights;
}

Scan scan_placed(const std::shared_ptr<const GeoRaster>& raster, const Reading& reading) {
    const ImportOptions& options = reading.options;
    const Region part = wanted_part(raster->size.width, raster->size.height, options);
    const Ground ground = raster->ground(part);
    Size square = ground.size;
    // Square cells may be more than the file's own, which is no reason to refuse it.
    while (!can_hold(square) && can_hold({part.width, part.height})) {
        square = scaled(square, 0.99);
    }
    const Size size = size_to_hold(square, options);
    const int longest = std::max(size.width, size.height);
    const Size first = ground.turned ? Size{longest, longest} : size;
    Scan scan = scan_heights(
        *raster, part, {std::min(part.width, first.width), std::min(part.height, first.height)},
        reading.job);
    scan.highest_ground = raster->highest_ground;
    scan.ground = ground;
    scan.remarks = raster->remarks;
    if (size != square) {
        scan.remarks.push_back(fmt::format("reduced it from {}x{}", part.width, part.height));
    }
    if (ground.turned || size != size_of(scan.values)) {
        scan.to_square_cells = [=](const Grid<float>& values) {
            return resampled(*raster, values, part, size);
        };
    }
    return scan;
}

} // namespace

bool has_world_file(const fs::path& file) {
    return has_gdal && !files_beside(file, {".pgw", ".jgw", ".wld"}).empty();
}

Scan decode_with_gdal(const std::vector<fs::path>& files, const Reading& reading) {
    std::vector<GeoFile> named;
    std::ranges::transform(files, std::back_inserter(named), with_sidecars);
    static auto* const open = load_gdal_module();
    return scan_raster(std::shared_ptr<const GeoRaster>(open(named)), reading);
}

Scan decode_tiff(const fs::path& file, const Reading& reading) {
#ifdef STRATA_HAS_TIFF
    return scan_raster(open_tiff_raster(file), reading);
#else
    return decode_with_gdal({file}, reading);
#endif
}

Scan scan_raster(const std::shared_ptr<const GeoRaster>& raster, const Reading& reading) {
    if (raster->placed) {
        return scan_placed(raster, reading);
    }
    Scanner scanner(raster->size.width, raster->size.height,
                    {raster->channels, raster->white, raster->orientation}, reading);
    read_rows(*raster, scanner.part(), [&](std::int64_t y, std::span<const float> row) {
        scanner.put(y, row.data(), raster->channels);
    });
    return scanner.finish();
}

} // namespace strata
