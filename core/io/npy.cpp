#include "io/npy.hpp"

#include <fmt/core.h>

namespace strata {

void write_npy(const Raster& raster, AtomicFile& file, const Job& job) {
    constexpr std::size_t header_length = 118; // so that the data start at byte 128
    const std::string description =
        fmt::format("{{'descr': '{}', 'fortran_order': False, 'shape': ({}, {}{}), }}",
                    raster.encoding == Encoding::float32 ? "<f4" : "|u1", raster.region.height,
                    raster.region.width, raster.encoding == Encoding::rgb8 ? ", 3" : "");
    file.write(Bytes{0x93, 'N', 'U', 'M', 'P', 'Y', 1, 0, header_length, 0});
    file.write(fmt::format("{:<{}}\n", description, header_length - 1));
    for_each_band(
        raster, job, [](RowBand&) {}, [&](const RowBand& band) { file.write(band.bytes); });
}

} // namespace strata
