#pragma once

#include "state/generator/landscape/landscape.hpp"
#include "strata/job.hpp"

namespace strata {

/// Shadows from outside the window, and the darkness of wide valleys, come from a `coarser` one,
/// which may be null.
GroundLight light_ground(const GroundSamples& ground, const Lighting& lighting,
                         const GroundWindow* coarser, const Job& job);

} // namespace strata
