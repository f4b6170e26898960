#pragma once

#include "base/sink.hpp"
#include "world/plan.hpp"

namespace strata::printing {

/// RFC 7946, with the map's middle at 0° N, 0° E.
void write_geojson(const Plan& plan, const Region& region, Sink& file, const Job& job);

} // namespace strata::printing
