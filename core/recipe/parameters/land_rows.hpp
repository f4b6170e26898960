#pragma once

#include "recipe/parameters/rows.hpp"

namespace strata::rows {

/// The coast, the detail of eroded land, and the beds of rivers.
void add_land(Table& table);

} // namespace strata::rows
