#include "outputs/raster/raw.hpp"

namespace strata {

StripeWriter start_raw(const Raster& raster, Sink& file) {
    return {.raster = raster,
            .deliver = [&file](const Stripe& stripe) { file.write(stripe.bytes); }};
}

} // namespace strata
