#pragma once

#include <array>
#include <string_view>

#include "strata/recipe.hpp"

namespace strata {

/// In the order of `Soil`.
constexpr std::array<std::string_view, 3> soil_names = {"any", "sediment", "salt"};

inline std::string_view name_of(Soil soil) {
    return soil_names.at(static_cast<std::size_t>(soil));
}

} // namespace strata
