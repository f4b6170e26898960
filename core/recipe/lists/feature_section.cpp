#include "base/fail.hpp"
#include "recipe/features.hpp"
#include "recipe/lists/list_sections.hpp"

namespace strata {
namespace {

std::vector<std::string> corner_names() {
    return {"sharp", "round"};
}

std::vector<std::string> ground_names() {
    return {"frozen", "latest"};
}

void read_feature(const ListItem& item, Recipe& recipe) {
    Feature feature{static_cast<Feature::Kind>(
        item.choice("kind", {feature_kind_names.begin(), feature_kind_names.end()}))};
    const auto read = [&](bool has_key, const char* key, Range legal, auto& member) {
        if (item.has(key)) {
            member = item.number(key, legal);
            if (!has_key) {
                refuse("a {} has no {}", name_of(feature.kind), key);
            }
        }
    };
    read(feature.has_width(), "width", legal_feature_length, feature.width);
    read(feature.kind == Feature::Kind::road, "grade", legal_feature_grade, feature.grade);
    read(feature.is_area(), "level", legal_feature_level, feature.level);
    read(feature.is_water(), "depth", legal_feature_length, feature.depth);
    read(feature.kind != Feature::Kind::border, "bank", legal_feature_length, feature.bank);
    feature.name = item.has("name") ? item.text("name") : "";
    feature.round = item.has("corners") && item.choice("corners", corner_names()) == 1;
    feature.on_latest_ground = item.has("ground") && item.choice("ground", ground_names()) == 1;
    feature.path = parse_path(item.verbatim("path"));
    add_feature(recipe, std::move(feature));
}

std::string format_features(const Recipe& recipe) {
    std::string text;
    for (const Shared<Feature>& feature : features_of(recipe)) {
        text += format_feature(*feature.content);
    }
    return text;
}

} // namespace

ListSection feature_section() {
    using enum ListKey::Type;
    // clang-format off
    std::vector<ListKey> keys = {
        {"kind", choice, "What is built.", {}, "", {feature_kind_names.begin(), feature_kind_names.end()}},
        {"name", text, "What engines and vector files call it."},
        {"width", real, "Of a road or a river.", legal_feature_length, "m"},
        {"grade", real, "The steepest that a road may be.", legal_feature_grade, "%"},
        {"level", real, "Of a pad or a lake, above the sea; without it, from the ground.", legal_feature_level, "m"},
        {"depth", real, "Of a river or a lake; without it, by its size.", legal_feature_length, "m"},
        {"bank", real, "How wide its banks are; without it, by their height.", legal_feature_length, "m"},
        {"corners", choice, "Straight lines from point to point, or a curve through them.", {}, "", corner_names()},
        {"ground", choice, "Whether it also sees the strokes that come after a freeze.", {}, "", ground_names()},
        {"path", text, "Points in fractions of the map, such as 0.5,0.2 0.7,0.3."},
    };
    // clang-format on
    return {.name = "feature",
            .help = "Pads, roads, rivers, lakes and borders, built in this order after erosion.",
            .keys = std::move(keys),
            .most = most_features,
            .read = read_feature,
            .format = format_features,
            .validate = [](const Recipe&) {}, // None can be made without being checked.
            .clear = [](Recipe& recipe) { recipe.features = {}; }};
}

} // namespace strata
