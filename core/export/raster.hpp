#pragma once

// A map as rows of bytes, made stripe by stripe on all threads.

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "base/sink.hpp"
#include "export/carry.hpp"
#include "products/map.hpp"
#include "strata/export.hpp"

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
    /// The request's, for those that a writer reads itself, such as `max_error`.
    ExportOptions options{};
    Carry carry = Carry::none;
    /// Those that the picture shows.
    std::vector<Label> labels{};
    /// If given, it makes a stripe's bytes in place of the map.
    std::function<void(const Sampling&, std::uint8_t*)> draw{};
    /// For a picture that is meant for paper.
    double dpi = 0;
    /// If given, `gather` samples with it, and not in stripes.
    MapPatch* patch = nullptr;

    [[nodiscard]] std::size_t row_bytes() const {
        return static_cast<std::size_t>(region.width) * bytes_per_sample(encoding);
    }
};

/// Numbers from 0 to 1, as the raster's encoding has them.
void encode_values(const Raster& raster, std::span<const float> values, std::uint8_t* out);
/// As `Encoding::rgb8`.
void encode_colors(const Picture& picture, std::uint8_t* out);

/// Some neighbouring rows on their way to a file.
struct Stripe {
    int top = 0;
    int rows = 0;
    Bytes bytes;
    /// For `prepare` to pass on to `deliver`.
    Bytes packed;
    std::uint32_t checksum = 0;
};

/// A file that streams, once its header is written.
struct StripeWriter {
    Raster raster;
    /// For the stripes in parallel.
    std::function<void(Stripe&)> prepare = [](Stripe&) {};
    /// For one stripe at a time, from the top.
    std::function<void(const Stripe&)> deliver = [](const Stripe&) {};
    std::function<void()> finish = [] {};
};

/// Samples each stripe once, for writers that all have the same plan, region and order of rows.
/// Memory does not grow with the height, and the stripes are the same for any thread count. Up to
/// 65,536 samples across, all but the last stripe have a multiple of 8 rows.
void write_stripes(std::span<const StripeWriter> writers, const Job& job);

inline void write_stripes(const StripeWriter& writer, const Job& job) {
    write_stripes(std::span(&writer, 1), job);
}

/// All the rows at once, for a format that cannot stream.
Bytes gather(const Raster& raster, const Job& job);
void gather(const Raster& raster, std::uint8_t* out, const Job& job);

/// The bytes of `Encoding::float32`.
inline const float* as_floats(const Bytes& bytes) {
    return reinterpret_cast<const float*>(bytes.data());
}

} // namespace strata
