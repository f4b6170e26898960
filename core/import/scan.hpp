#pragma once

// A picture as its file has it. A decoder hands its rows to a `Scanner`, which keeps only what is
// wanted of them, so that a file may be far larger than the memory.

#include <functional>
#include <iosfwd>
#include <optional>
#include <string>

#include "import/geo_raster.hpp"
#include "import/import_options.hpp"
#include "strata/job.hpp"

namespace strata {

struct Rgba {
    Color color;
    std::uint8_t alpha = 0;
};

struct Scan {
    /// The first channel. A void is not a number.
    Grid<float> values;
    /// Empty for a single channel.
    Grid<Rgba> colors;
    /// The value of white, if the kind of sample has one.
    std::optional<float> white;
    /// Above 0 the values are metres above the sea, unless some exceed this.
    float highest_ground = 0;
    std::optional<Ground> ground;
    /// Resamples heights to square cells with north up, if they are not so already.
    std::function<Grid<float>(const Grid<float>&)> to_square_cells;
    /// What was assumed or changed.
    std::vector<std::string> remarks;
};

struct Reading {
    ImportOptions options;
    Job job;
};

/// Whether a recipe can hold a picture of this size.
bool can_hold(Size size);
Size scaled(Size size, double factor);

/// The part of a picture that is wanted. Refuses a crop that reaches outside it.
Region wanted_part(std::int64_t width, std::int64_t height, const ImportOptions& options);

/// The size itself, if it can be held. Otherwise the options reduce it, or it is refused.
Size size_to_hold(Size size, const ImportOptions& options);

class Scanner {
public:
    /// `channels` is grey, grey and alpha, RGB or RGBA. `orientation` is the tag of TIFF and EXIF,
    /// from 1 to 8.
    struct Samples {
        int channels = 1;
        std::optional<float> white;
        int orientation = 1;
    };

    /// For a whole picture, of which it keeps what the options ask for.
    Scanner(std::int64_t width, std::int64_t height, Samples samples, const Reading& reading);
    /// For that part of one, reduced to that size.
    Scanner(const Region& part, Size size, Samples samples, Job job);

    /// In the file's own rows and columns.
    [[nodiscard]] const Region& part() const { return part_; }

    /// Takes each row of the part once, from its first column on.
    template <class T>
    void put(std::int64_t y, const T* pixels, int stride) {
        float* out = row_.data();
        for (int x = 0; x < part_.width; ++x, pixels += stride) {
            for (int channel = 0; channel < samples_.channels; ++channel) {
                *out++ = static_cast<float>(pixels[channel]);
            }
        }
        take_row(static_cast<int>(y - part_.y));
    }

    Scan finish();

private:
    void make_room(Size size);
    void take_row(int y);
    void add_to_means(int y);
    void take_colors(int y);

    Region part_;
    Samples samples_;
    Job job_;
    std::vector<float> row_;
    Scan scan_;
    /// While it reduces, how much of each cell has ground.
    Grid<float> weights_;
};

Scan decode_png(std::istream& file, const Reading& reading);
Scan decode_jpeg(std::istream& file, const Reading& reading);
Scan decode_exr(std::ifstream& file, const Reading& reading);
/// Bare numbers. `extension` is ".r8", ".r16", ".r32", or ".raw" for any of them.
Scan decode_raw(std::istream& file, std::string_view extension, bool from_unity,
                const Reading& reading);
/// By GDAL, or in a build without it by libtiff.
Scan decode_tiff(const std::filesystem::path& file, const Reading& reading);
/// All that knows its place on the ground. Several files are tiles of one map.
Scan decode_with_gdal(const std::vector<std::filesystem::path>& files, const Reading& reading);
Scan scan_raster(const std::shared_ptr<const GeoRaster>& raster, const Reading& reading);

/// Whether a world file lies beside this picture, and GDAL is there to read it.
bool has_world_file(const std::filesystem::path& file);

} // namespace strata
