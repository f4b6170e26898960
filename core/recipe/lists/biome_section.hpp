#pragma once

#include "recipe/lists/list_sections.hpp"

namespace strata {

/// [[biome]]
ListSection biome_section();

} // namespace strata
