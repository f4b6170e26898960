#pragma once

#include "base/sink.hpp"
#include "export/raster.hpp"

namespace strata {

StripeWriter start_jpeg(const Raster& raster, Sink& file);

} // namespace strata
