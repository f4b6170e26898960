#include "outputs/raster/npy.hpp"

#include <fmt/format.h>

#include "outputs/raster/raw.hpp"

namespace strata {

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

} // namespace strata
