#pragma once

#include "noise/fbm.hpp"
#include "strata/grid.hpp"
#include "strata/job.hpp"

namespace strata {

/// Fills `out` with `fbm_at` of every sample, by SIMD on the job's threads.
void sample(const Fbm& fbm, const Region& region, Grid<float>& out, const Job& job = {});

} // namespace strata
