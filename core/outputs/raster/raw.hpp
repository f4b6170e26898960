#pragma once

#include "base/sink.hpp"
#include "export/raster.hpp"

namespace strata {

/// The samples and nothing else.
StripeWriter start_raw(const Raster& raster, Sink& file);

} // namespace strata
