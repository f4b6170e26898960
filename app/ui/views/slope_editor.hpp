#pragma once

#include "recipe/biome_table.hpp"
#include "state/tasks/notices.hpp"

namespace strata::ui {

/// The least and the most slope that a biome accepts. Their labels end at `indent`.
void slope_limits(Angles& slope, float indent, Notices& notices);

/// Chooses the steepness that a chart shows, if any biome cares. Returns its class in the table.
int choose_slope(const BiomeTable& table, double& degrees);

} // namespace strata::ui
