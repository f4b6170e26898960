#pragma once

// On the map, eroded land takes the place of the height that it was made from. So the steps before
// it show only beyond the edges, where one fades into the other.

#include <span>

#include "steps/step.hpp"

namespace strata {

/// How many steps come before the one that replaces their work; 0 if none does.
std::size_t replaced_steps(std::span<const Step> steps);

/// The last step replaces the others. Writes their heights where they still show, and leaves the
/// other samples, whose values the last step ignores.
void run_beyond_edges(std::span<const Step> steps, Grid<float>& height, const Region& region,
                      const Job& job);

} // namespace strata
