#pragma once

#include <istream>
#include <string>
#include <string_view>

namespace strata {

/// The keyword of the text chunk that holds a PNG's recipe.
constexpr std::string_view png_recipe_keyword = "Strata recipe";

/// The recipe's text. Errors start with `source`.
std::string recipe_in_png(std::istream& png, std::string_view source);

} // namespace strata
