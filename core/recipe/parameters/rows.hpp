#pragma once

// What the rows of the parameter table are written with.

#include <algorithm>
#include <type_traits>

#include "recipe/parameters/parameter.hpp"

namespace strata::rows {

using Table = std::vector<Parameter>;

template <class T>
constexpr Parameter::Type type_of() {
    using enum Parameter::Type;
    return std::is_same_v<T, bool>     ? flag
           : std::is_same_v<T, int>    ? integer
           : std::is_same_v<T, double> ? real
           : std::is_same_v<T, Size>   ? size
           : std::is_enum_v<T>         ? choice
                                       : text;
}

/// Joins a description to the member that `reach` finds in a recipe.
template <class Reach>
void add(Table& table, Reach reach, Parameter row) {
    using T = std::remove_reference_t<decltype(*reach(std::declval<Recipe&>()))>;
    row.type = type_of<T>();
    row.slider = row.slider.most > 0 ? row.slider : row.legal;
    row.get = [reach, names = row.choices](const Recipe& recipe) -> Value {
        if constexpr (std::is_enum_v<T>) {
            const auto index = static_cast<std::size_t>(*reach(recipe));
            return index < names.size() ? Value(names[index]) : Value(static_cast<double>(index));
        } else if constexpr (std::is_same_v<T, int>) {
            return static_cast<double>(*reach(recipe));
        } else {
            return *reach(recipe);
        }
    };
    row.store = [reach, names = row.choices](Recipe& recipe, const Value& value) {
        if constexpr (std::is_enum_v<T>) {
            const auto found = std::find(names.begin(), names.end(), std::get<std::string>(value));
            *reach(recipe) = static_cast<T>(found - names.begin());
        } else if constexpr (std::is_same_v<T, int>) {
            *reach(recipe) = static_cast<int>(std::get<double>(value));
        } else {
            *reach(recipe) = std::get<T>(value);
        }
    };
    table.push_back(std::move(row));
}

inline auto in(auto part, auto member) {
    return [=](auto& recipe) { return &(recipe.*part.*member); };
}

inline auto in(Field field, auto member) {
    return [=](auto& recipe) { return &(recipe.noise[field].*member); };
}

/// An `idle_because` that gives `reason` while `idle` holds.
inline auto when(std::function<bool(const Recipe&)> idle, const char* reason) {
    return [idle = std::move(idle), reason](const Recipe& recipe) {
        return idle(recipe) ? reason : "";
    };
}

} // namespace strata::rows
