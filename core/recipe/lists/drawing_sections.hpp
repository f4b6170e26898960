#pragma once

#include "recipe/lists/list_sections.hpp"

namespace strata {

/// [[stroke]]
ListSection stroke_section();
/// [[picture]]
ListSection picture_section();

/// The parameters of [import] and [drawing].
void add_drawing_rows(std::vector<Parameter>& table);

} // namespace strata
