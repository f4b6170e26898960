#pragma once

// What makes a world a level: the materials of its ground, and the objects that stand on it.

#include <array>

#include "recipe/lists/list_sections.hpp"

namespace strata {

constexpr std::size_t most_materials = 8;
constexpr std::size_t most_scatter_rules = 64;

// In metres.
constexpr Range legal_spacing{0.001, 1e9};
constexpr Range legal_water_distance{0, any_distance.most};

constexpr Range legal_object_scale{0.001, 1000};
constexpr Range legal_object_rotation{-360, 360};

/// In the order of `ObjectFigure`.
inline constexpr auto figure_names = std::array{"tree", "conifer", "bush", "rock"};

/// The recipe's own, or the usual ones if it has none.
const std::vector<GroundMaterial>& materials_of(const Recipe& recipe);

/// For each entry of the legend: the first material that names it, or else the nearest in colour.
std::vector<int> materials_by_biome(const Recipe& recipe);
/// The one of that name in any letter case, such as "road", or else the most like bare earth.
int built_material(const std::vector<GroundMaterial>& materials, std::string_view name);

/// Makes materials and scatter rules follow a biome that has been renamed.
void follow_renamed_biome(Recipe& recipe, const std::string& before, const std::string& after);

/// A line for each biome that a material or a rule names and the recipe lacks. That is no error,
/// since a program may give a preset other biomes.
std::vector<std::string> missing_biomes(const Recipe& recipe);

} // namespace strata
