#pragma once

// What is built on the eroded land: the [[feature]] list of a recipe.

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "recipe/strokes.hpp"

namespace strata {

/// Lengths are in metres. What is left out is taken from the ground.
struct Feature {
    enum class Kind { pad, road, river, lake, border };

    Kind kind = Kind::road;
    std::vector<Fractions> path{};
    /// A smooth curve runs through the points, in place of straight lines.
    bool round = false;
    std::string name{};
    double width = kind == Kind::river ? 12 : 6;
    /// In per cent.
    double grade = 10;
    /// Above the sea.
    std::optional<double> level{};
    std::optional<double> depth{};
    /// How far from its edge it changes the ground.
    std::optional<double> bank{};
    /// It sees the strokes after a freeze too, and so moves if one of them reaches it.
    bool on_latest_ground = false;

    [[nodiscard]] bool is_area() const { return kind == Kind::pad || kind == Kind::lake; }
    [[nodiscard]] bool is_water() const { return kind == Kind::river || kind == Kind::lake; }
    [[nodiscard]] bool has_width() const { return kind == Kind::road || kind == Kind::river; }
    [[nodiscard]] bool finds_its_way() const { return kind == Kind::road && path.size() == 2; }
    [[nodiscard]] std::size_t least_points() const { return is_area() ? 3 : 2; }

    bool operator==(const Feature&) const = default;
};

inline constexpr auto feature_kind_names = std::array{"pad", "road", "river", "lake", "border"};

constexpr const char* name_of(Feature::Kind kind) {
    return feature_kind_names[static_cast<std::size_t>(kind)];
}

constexpr std::size_t most_features = 5000;
constexpr std::size_t most_points_a_feature = 10'000;
constexpr std::size_t most_feature_points = 300'000;
/// In widths or heights of the map.
constexpr double longest_feature = 100;
/// For a width, a depth and a bank.
constexpr Range legal_feature_length{0.1, 1e6};
constexpr Range legal_feature_grade{0.1, 100};
constexpr Range legal_feature_level{-1e6, 1e6};

/// Steps of undo share the features that they did not change.
struct Features {
    std::vector<Shared<Feature>> list;
    std::size_t points = 0;
    bool has_water = false;
};

/// In the order in which they are built.
inline std::span<const Shared<Feature>> features_of(const Recipe& recipe) {
    return recipe.features ? std::span(recipe.features->list) : std::span<const Shared<Feature>>();
}

inline bool has_drawn_water(const Recipe& recipe) {
    return recipe.features && recipe.features->has_water;
}

bool has_feature(const Recipe& recipe, Feature::Kind kind);

// These refuse a feature that is not valid, or one too many, and then change nothing.
void add_feature(Recipe& recipe, Feature feature);
void insert_feature(Recipe& recipe, std::size_t index, Feature feature);
void replace_feature(Recipe& recipe, std::size_t index, Feature feature);
void remove_feature(Recipe& recipe, std::size_t index);

/// Its table in a recipe's file.
std::string format_feature(const Feature& feature);

/// For a message: `the road "High Street"`, or `the road that is feature 3`.
std::string title_of(const Feature& feature, std::size_t index);

} // namespace strata
