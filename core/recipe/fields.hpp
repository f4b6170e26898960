#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "strata/recipe.hpp"

namespace strata {

constexpr std::array all_fields = {Field::height, Field::temperature, Field::moisture};

constexpr PerField<std::string_view> field_names = {"height", "temperature", "moisture"};
constexpr PerField<std::string_view> field_titles = {"Height", "Temperature", "Moisture"};

constexpr std::optional<Field> field_named(std::string_view name) {
    for (const Field field : all_fields) {
        if (field_names[field] == name) {
            return field;
        }
    }
    return std::nullopt;
}

} // namespace strata
