#include "outputs/raster/raw.hpp"

namespace strata {

BandWriter start_raw(const Raster& raster, AtomicFile& file) {
    return {.raster = raster, .deliver = [&file](const RowBand& band) { file.write(band.bytes); }};
}

} // namespace strata
