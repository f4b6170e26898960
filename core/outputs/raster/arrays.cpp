// The formats whose samples lie in the file as they do in memory.

#include <string>

#include <fmt/format.h>

#include "outputs/raster/writers.hpp"

namespace strata {
namespace {

/// The numbers as they lie in memory, which is little-endian.
std::string exr_numbers(auto... numbers) {
    std::string bytes;
    (bytes.append(reinterpret_cast<const char*>(&numbers), sizeof numbers), ...);
    return bytes;
}

/// A single-part file of scan lines, as "OpenEXR File Layout" describes it. Noisy floats hardly
/// shrink, and without compression every line's offset is known before any is made.
std::string exr_header(std::string_view channel_names, Size size) {
    constexpr std::int32_t magic = 20000630;
    constexpr std::int32_t version = 2;
    constexpr std::int32_t float_type = 2;
    constexpr char none = 0;
    constexpr char increasing_y = 0;
    std::string channels;
    for (const char name : channel_names) {
        // After the type: not perceptually linear, and a sample at every pixel.
        channels += exr_numbers(name, '\0', float_type, 0, 1, 1);
    }
    std::string header = exr_numbers(magic, version);
    const auto add = [&](std::string_view name, std::string_view type, const std::string& value) {
        header.append(name).append(1, '\0').append(type).append(1, '\0');
        header.append(exr_numbers(static_cast<std::int32_t>(value.size()))).append(value);
    };
    const std::string window = exr_numbers(0, 0, size.width - 1, size.height - 1);
    add("channels", "chlist", channels + '\0');
    add("compression", "compression", exr_numbers(none));
    add("dataWindow", "box2i", window);
    add("displayWindow", "box2i", window);
    add("lineOrder", "lineOrder", exr_numbers(increasing_y));
    add("pixelAspectRatio", "float", exr_numbers(1.0F));
    add("screenWindowCenter", "v2f", exr_numbers(0.0F, 0.0F));
    add("screenWindowWidth", "float", exr_numbers(1.0F));
    return header + '\0';
}

} // namespace

StripeWriter start_raw(const Raster& raster, Sink& file) {
    return {.raster = raster,
            .deliver = [&file](const Stripe& stripe) { file.write(stripe.bytes); }};
}

StripeWriter start_npy(const Raster& raster, Sink& file) {
    constexpr std::size_t header_length = 118; // so that the data start at byte 128
    const bool floats = raster.encoding == Encoding::float32;
    const int channels = floats ? 1 : bytes_per_sample(raster.encoding);
    const std::string description =
        fmt::format("{{'descr': '{}', 'fortran_order': False, 'shape': ({}, {}{}), }}",
                    floats ? "<f4" : "|u1", raster.region.height, raster.region.width,
                    channels > 1 ? fmt::format(", {}", channels) : "");
    file.write(Bytes{0x93, 'N', 'U', 'M', 'P', 'Y', 1, 0, header_length, 0});
    file.write(fmt::format("{:<{}}\n", description, header_length - 1));
    return start_raw(raster, file);
}

StripeWriter start_exr(const Raster& raster, Sink& file) {
    // A file lists its channels in the order of their names.
    const std::string_view names = raster.in_metres ? "BGR" : "Y";
    const std::size_t row_bytes = raster.row_bytes();
    const std::size_t line_bytes = names.size() * row_bytes;
    const std::string header = exr_header(names, {raster.region.width, raster.region.height});
    file.write(header);
    std::uint64_t offset = header.size() + sizeof offset * raster.region.height;
    for (int y = 0; y < raster.region.height; ++y) {
        file.write(exr_numbers(offset));
        offset += 2 * sizeof(std::int32_t) + line_bytes;
    }
    const auto deliver = [=, &file](const Stripe& stripe) {
        for (int y = 0; y < stripe.rows; ++y) {
            file.write(exr_numbers(stripe.top + y, static_cast<std::int32_t>(line_bytes)));
            for (std::size_t channel = 0; channel < names.size(); ++channel) {
                file.write(std::span(stripe.bytes).subspan(y * row_bytes, row_bytes));
            }
        }
    };
    return {.raster = raster, .deliver = deliver};
}

} // namespace strata
