#pragma once

#include <cstdint>
#include <istream>
#include <span>
#include <string>
#include <string_view>

namespace strata {

/// The keyword of the text chunk that holds a PNG's recipe.
constexpr std::string_view png_recipe_keyword = "Strata recipe";
/// A recipe too long for one chunk lies in several of this private type, since readers limit text.
constexpr std::string_view png_long_recipe_chunk = "stRC";

/// The recipe's text. Errors start with `source`.
std::string recipe_in_png(std::istream& png, std::string_view source);

/// Whether the PNG decodes to exactly these 8-bit RGB samples.
bool png_has_pixels(std::istream& png, std::span<const std::uint8_t> rgb);

} // namespace strata
