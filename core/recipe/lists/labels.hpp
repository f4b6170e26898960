#pragma once

// Names and markers on the map: the [[label]] list of a recipe.

#include <array>
#include <vector>

#include "recipe/lists/list_sections.hpp"

namespace strata {

/// In the order of `Label::Kind`.
inline constexpr auto label_kind_names =
    std::array{"town", "city", "peak", "cross", "region", "water", "river", "range", "coast"};

constexpr std::size_t most_labels = 2000;
constexpr double least_label_size = 0.25;
constexpr double most_label_size = 8;

/// The other kinds are only a name, centred on its place.
constexpr bool has_marker(Label::Kind kind) {
    return kind < Label::Kind::region;
}

/// The height of its letters, where a town of size 1 has 1.
double letter_height(const Label& label);

/// A closed outline around (0, 0), in heights of the label's letters; y runs down. Screen and paper
/// draw the same one.
std::vector<std::array<double, 2>> marker_outline(Label::Kind kind);

} // namespace strata
