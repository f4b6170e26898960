#pragma once

#include <string>
#include <string_view>

#include "strata/recipe.hpp"

namespace strata {

/// The noise of a field as `float strata_FIELD(vec2 p)`, in "glsl" or "hlsl". Its first lines say
/// which later steps it leaves out. Refuses a sphere, and a field that does not start from noise.
std::string shader_of(const Recipe& recipe, std::string_view field, std::string_view language);

} // namespace strata
