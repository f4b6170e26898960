#include "recipe/lists/labels.hpp"

#include <algorithm>
#include <cmath>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "recipe/file/recipe_text.hpp"
#include "recipe/validate.hpp"
#include "space/sphere.hpp"

namespace strata {
namespace {

constexpr Range legal_label_place{0, 1};
constexpr Range legal_label_size{least_label_size, most_label_size};
constexpr Range legal_label_angle{-90, 90};
constexpr Range legal_label_bend{-120, 120};

void validate_label(const Label& label) {
    validate_name("label", label.name);
    const auto require = [&](std::string_view key, double value, Range legal) {
        require_within(fmt::format("the {} of the label {}", key, quote(label.name)), value, legal);
    };
    require("x", label.x, legal_label_place);
    require("y", label.y, legal_label_place);
    require("size", label.size, legal_label_size);
    require("angle", label.angle, legal_label_angle);
    require("bend", label.bend, legal_label_bend);
    require("kind", static_cast<int>(label.kind), {0, label_kind_names.size() - 1});
}

void validate_labels(const Recipe& recipe) {
    if (recipe.labels.size() > most_labels) {
        refuse("there are {} labels, but the limit is {}", recipe.labels.size(), most_labels);
    }
    std::ranges::for_each(recipe.labels, validate_label);
}

void read_label(const ListItem& item, Recipe& recipe) {
    Label& label = recipe.labels.emplace_back();
    label.name = item.text("name");
    validate_name("label", label.name);
    const std::vector<double> place = item.numbers("at");
    const auto on_map = [](double share) {
        return share >= legal_label_place.least && share <= legal_label_place.most;
    };
    if (place.size() != 2 || !std::ranges::all_of(place, on_map)) {
        refuse("at must be two fractions of the map from 0 to 1, such as [0.5, 0.25]");
    }
    label.x = place[0];
    label.y = place[1];
    if (item.has("kind")) {
        label.kind = static_cast<Label::Kind>(
            item.choice("kind", {label_kind_names.begin(), label_kind_names.end()}));
    }
    item.read("size", legal_label_size, label.size);
    item.read("angle", legal_label_angle, label.angle);
    item.read("bend", legal_label_bend, label.bend);
}

std::string format_labels(const Recipe& recipe) {
    std::string text;
    for (const Label& label : recipe.labels) {
        text += fmt::format("\n[[label]]\nname = {}\nkind = \"{}\"\nat = [{}, {}]\n",
                            toml_string(label.name), label_kind_names[static_cast<int>(label.kind)],
                            toml_real(label.x), toml_real(label.y));
        text += label.size != 1 ? fmt::format("size = {}\n", toml_real(label.size)) : "";
        text += label.angle != 0 ? fmt::format("angle = {}\n", toml_real(label.angle)) : "";
        text += label.bend != 0 ? fmt::format("bend = {}\n", toml_real(label.bend)) : "";
    }
    return text;
}

/// Corners evenly around, the first at the top, whose distances take turns.
std::vector<std::array<double, 2>> star_outline(int corners, double outer, double inner) {
    std::vector<std::array<double, 2>> outline;
    for (int i = 0; i < corners; ++i) {
        const double angle = 360.0 * i / corners;
        const double radius = i % 2 == 0 ? outer : inner;
        outline.push_back({radius * sin_degrees(angle), -radius * cos_degrees(angle)});
    }
    return outline;
}

} // namespace

double letter_height(const Label& label) {
    constexpr std::array heights = {1.0, 1.3, 0.9, 1.0, 1.6, 1.5, 0.9, 1.1, 1.1};
    return label.size * heights[static_cast<int>(label.kind)];
}

std::vector<std::array<double, 2>> marker_outline(Label::Kind kind) {
    constexpr double arm = 0.22;
    constexpr double bar = 0.1;
    switch (kind) {
    case Label::Kind::town: return star_outline(24, 0.19, 0.19);
    case Label::Kind::city: return star_outline(10, 0.36, 0.16);
    case Label::Kind::peak: return star_outline(3, 0.3, 0.3);
    case Label::Kind::cross:
        return {{0, -bar}, {arm, -arm - bar},  {arm + bar, -arm}, //
                {bar, 0},  {arm + bar, arm},   {arm, arm + bar},  //
                {0, bar},  {-arm, arm + bar},  {-arm - bar, arm}, //
                {-bar, 0}, {-arm - bar, -arm}, {-arm, -arm - bar}};
    default: return {};
    }
}

ListSection label_section() {
    using enum ListKey::Type;
    std::vector<ListKey> keys = {
        {"name", text, "What it says."},
        {"kind",
         choice,
         "Its marker and lettering.",
         {},
         "",
         {label_kind_names.begin(), label_kind_names.end()}},
        {"at", pair, "Fractions of the map, from its top left corner.", legal_label_place},
        {"size", real, "The size of its letters, as a factor.", legal_label_size},
        {"angle", real, "How far it is turned anticlockwise.", legal_label_angle, "°"},
        {"bend", real, "How far a name without a marker arches; it sags if negative.",
         legal_label_bend, "°"},
    };
    return {.name = "label",
            .help = "Names and markers, for sheets and vector files.",
            .keys = std::move(keys),
            .most = most_labels,
            .read = read_label,
            .format = format_labels,
            .validate = validate_labels,
            .clear = [](Recipe& recipe) { recipe.labels.clear(); }};
}

} // namespace strata
