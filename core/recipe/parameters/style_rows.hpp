#pragma once

#include <vector>

#include "recipe/parameters/parameter.hpp"

namespace strata {

void add_style_rows(std::vector<Parameter>& table);

} // namespace strata
