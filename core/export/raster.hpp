#pragma once

// A map as rows of bytes, made band by band on all threads.

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "products/map.hpp"

namespace strata {

using Bytes = std::vector<std::uint8_t>;

/// How one sample lies in a file.
enum class Encoding {
    grey8,
    grey16_big_endian,
    grey16_little_endian,
    float32,
    index8,
    rgb8,
    rgba8
};

int bytes_per_sample(Encoding encoding);

/// As in `ExportOptions`.
struct MeshOptions {
    std::optional<double> max_error{};
    bool texture = false;
    bool water = false;
};

/// What a format is asked to write.
struct Raster {
    const Plan& plan;
    Map map;
    Region region;
    Encoding encoding;
    /// Where this tile starts within the whole export, in samples.
    int left = 0;
    int top = 0;
    /// The southern row comes first.
    bool bottom_up = false;
    /// Float heights are in metres, not from 0 to 1.
    bool in_metres = false;
    MeshOptions mesh{};
    /// If given, it makes a band's bytes in place of the map.
    std::function<void(const Sampling&, std::uint8_t*)> draw{};
    /// For a picture that is meant for paper.
    double dpi = 0;

    [[nodiscard]] std::size_t row_bytes() const {
        return static_cast<std::size_t>(region.width) * bytes_per_sample(encoding);
    }
};

/// Numbers from 0 to 1, as the raster's encoding has them.
void encode_values(const Raster& raster, std::span<const float> values, std::uint8_t* out);
/// As `Encoding::rgb8`.
void encode_colors(const Picture& picture, std::uint8_t* out);

/// Some neighbouring rows on their way to a file.
struct RowBand {
    int top = 0;
    int rows = 0;
    Bytes bytes;
    /// For `prepare` to pass on to `deliver`.
    Bytes packed;
    std::uint32_t checksum = 0;
};

/// A file that streams, once its header is written.
struct BandWriter {
    Raster raster;
    /// For the bands in parallel.
    std::function<void(RowBand&)> prepare = [](RowBand&) {};
    /// For one band at a time, from the top.
    std::function<void(const RowBand&)> deliver = [](const RowBand&) {};
    std::function<void()> finish = [] {};
};

/// Samples each band once, for writers that all have the same plan, region and order of rows.
/// Memory does not grow with the height, and the bands are the same for any thread count. Up to
/// 65,536 samples across, all but the last band have a multiple of 8 rows.
void write_bands(std::span<const BandWriter> writers, const Job& job);

inline void write_bands(const BandWriter& writer, const Job& job) {
    write_bands(std::span(&writer, 1), job);
}

/// All the rows at once, for a format that cannot stream.
Bytes gather(const Raster& raster, const Job& job);

/// The bytes of `Encoding::float32`.
inline const float* as_floats(const Bytes& bytes) {
    return reinterpret_cast<const float*>(bytes.data());
}

} // namespace strata
