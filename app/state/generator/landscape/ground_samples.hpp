#pragma once

#include "products/map.hpp"
#include "state/generator/landscape/landscape.hpp"
#include "strata/job.hpp"

namespace strata {

/// A window of the plan, in its own materials or under a `cover`. What an `old` window of the same
/// plan, cover and scale holds is not sampled again.
GroundSamples sample_ground(const Sampling& sampling, const std::optional<Map>& cover,
                            const GroundSamples* old = nullptr);

/// As `Landscape::grain_colors`.
std::array<glm::vec3, 4> grain_colors_of(const Recipe& recipe);

StandingObjects objects_standing_in(const Plan& plan, const GroundBox& area, const Job& job);

/// Shadows from outside the window, and the darkness of wide valleys, come from a `coarser` one,
/// which may be null.
GroundLight light_ground(const GroundSamples& ground, const Lighting& lighting,
                         const GroundWindow* coarser, const Job& job);

} // namespace strata
