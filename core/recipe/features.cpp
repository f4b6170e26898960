#include "recipe/features.hpp"

#include <algorithm>
#include <cmath>

#include <xxhash.h>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "recipe/file/recipe_text.hpp"
#include "recipe/validate.hpp"

namespace strata {
namespace {

void check_path(const Feature& feature) {
    const char* kind = name_of(feature.kind);
    if (feature.path.size() > most_points_a_feature) {
        refuse("a {}'s path may have at most {} points", kind, most_points_a_feature);
    }
    constexpr Range near_map{-limits::stroke_overshoot, 1 + limits::stroke_overshoot};
    const std::string x = fmt::format("a {}'s x", kind);
    const std::string y = fmt::format("a {}'s y", kind);
    std::vector<Fractions> distinct;
    double length = 0;
    for (std::size_t i = 0; i < feature.path.size(); ++i) {
        const Fractions& point = feature.path[i];
        require_within(x, point.x, near_map);
        require_within(y, point.y, near_map);
        const Fractions& before = feature.path[i > 0 ? i - 1 : 0];
        length += std::max(std::abs(point.x - before.x), std::abs(point.y - before.y));
        if (distinct.size() < 3 && std::ranges::count(distinct, point) == 0) {
            distinct.push_back(point);
        }
    }
    if (distinct.size() < feature.least_points()) {
        refuse("a {}'s path needs {} different points, such as \"0.4,0.4 0.6,0.4{}\"", kind,
               feature.least_points(), feature.is_area() ? " 0.5,0.6" : "");
    }
    if (length > longest_feature) {
        refuse("a {}'s path is {:.0f} maps long, but the limit is {}", kind, std::ceil(length),
               longest_feature);
    }
}

Shared<Feature> checked_feature(Feature feature) {
    const auto require = [&](const char* key, std::optional<double> number, Range legal) {
        if (number) {
            require_within(fmt::format("a {}'s {}", name_of(feature.kind), key), *number, legal);
        }
    };
    require("width", feature.width, legal_feature_length);
    require("grade", feature.grade, legal_feature_grade);
    require("level", feature.level, legal_feature_level);
    require("depth", feature.depth, legal_feature_length);
    require("bank", feature.bank, legal_feature_length);
    if (!feature.name.empty()) {
        validate_name(name_of(feature.kind), feature.name);
    }
    check_path(feature);
    const std::string text = format_feature(feature);
    return {std::make_shared<const Feature>(std::move(feature)),
            XXH64(text.data(), text.size(), 0)};
}

void check_totals(std::size_t count, std::size_t points) {
    if (count > most_features || points > most_feature_points) {
        refuse("a recipe may have at most {} features, with {} points in all", most_features,
               most_feature_points);
    }
}

/// Changes the list in place unless another recipe shares it, so that a long file is quick to read.
void append_feature(Shared<Features>& features, Shared<Feature> feature) {
    const Features none;
    const Features& before = features ? *features.content : none;
    check_totals(before.list.size() + 1, before.points + feature->path.size());
    const auto own = features.content.use_count() == 1
                         ? std::const_pointer_cast<Features>(features.content)
                         : std::make_shared<Features>(before);
    own->points += feature->path.size();
    own->has_water |= feature->is_water();
    features = {own, XXH64(&feature.hash, sizeof feature.hash, features.hash)};
    own->list.push_back(std::move(feature));
}

void splice_features(Recipe& recipe, std::size_t index, std::size_t removed,
                     const Shared<Feature>& added) {
    const std::span old = features_of(recipe);
    Shared<Features> features;
    const auto append = [&](const Shared<Feature>& feature) { append_feature(features, feature); };
    std::ranges::for_each(old.first(index), append);
    if (added) {
        append(added);
    }
    std::ranges::for_each(old.subspan(index + removed), append);
    recipe.features = features;
}

} // namespace

bool has_feature(const Recipe& recipe, Feature::Kind kind) {
    return std::ranges::any_of(features_of(recipe),
                               [=](const Shared<Feature>& one) { return one->kind == kind; });
}

void add_feature(Recipe& recipe, Feature feature) {
    append_feature(recipe.features, checked_feature(std::move(feature)));
}

void insert_feature(Recipe& recipe, std::size_t index, Feature feature) {
    splice_features(recipe, index, 0, checked_feature(std::move(feature)));
}

void replace_feature(Recipe& recipe, std::size_t index, Feature feature) {
    splice_features(recipe, index, 1, checked_feature(std::move(feature)));
}

void remove_feature(Recipe& recipe, std::size_t index) {
    splice_features(recipe, index, 1, {});
}

std::string format_feature(const Feature& feature) {
    std::string text = fmt::format("\n[[feature]]\nkind = \"{}\"\n", name_of(feature.kind));
    text += feature.name.empty() ? "" : fmt::format("name = {}\n", toml_string(feature.name));
    const auto line = [&](bool has_key, const char* key, std::optional<double> number) {
        text += has_key && number ? fmt::format("{} = {}\n", key, toml_real(*number)) : "";
    };
    line(feature.has_width(), "width", feature.width);
    line(feature.kind == Feature::Kind::road, "grade", feature.grade);
    line(feature.is_area(), "level", feature.level);
    line(feature.is_water(), "depth", feature.depth);
    line(feature.kind != Feature::Kind::border, "bank", feature.bank);
    text += feature.round ? "corners = \"round\"\n" : "";
    text += feature.on_latest_ground ? "ground = \"latest\"\n" : "";
    return text + fmt::format("path = \"{}\"\n", path_text(feature.path));
}

std::string title_of(const Feature& feature, std::size_t index) {
    return feature.name.empty()
               ? fmt::format("the {} that is feature {}", name_of(feature.kind), index + 1)
               : fmt::format("the {} {}", name_of(feature.kind), quote(feature.name));
}

} // namespace strata
