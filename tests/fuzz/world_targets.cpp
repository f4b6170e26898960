// Whole recipes: those of format 1, those with features, and close-ups within one another.

#include <cmath>

#include <fmt/format.h>

#include "products/shapes/feature_shapes.hpp"
#include "recipe/grey_picture.hpp"
#include "recipe/limits.hpp"
#include "target.hpp"
#include "world/planner.hpp"
#include "world/warnings.hpp"

namespace strata::fuzz {
namespace {

// An input is a recipe without its first line, which says that it has format 1.
std::vector<std::string> migration_seeds() {
    std::vector<std::string> seeds = setting_seeds("", "{} = \"{}\"\n");
    Recipe recipe = tiny_recipe();
    for (Shared<GreyPicture>* picture : {&recipe.imported.picture, &recipe.drawing.sketch}) {
        *picture = share_picture(Levels(2, 2));
        const std::string text = recipe_to_text(recipe);
        seeds.push_back(text.substr(text.find("[[picture]]")));
    }
    seeds.insert(seeds.end(),
                 {"stroke = [{brush = 'land', path = '0.5,0.5'}]\nrivers = {density = 0.5}\n",
                  "stroke = []\n[height]\noffset = 0.1\n[erosion]\nstrength = 1\n",
                  "bands.height = {low = 0, mid = 0.4}\nlabel = [{name = 'A', at = [0, 1]}]\n",
                  "material = [{name = 'A'}]\nscatter = [{name = 'B', slope = [0, 20]}]\n",
                  "biome = [{name = 'A', color = '#102030', slope = [0, 90]}]\n"});
    return seeds;
}

void open_format_1(std::string_view input) {
    const Recipe recipe = recipe_from_text(fmt::format("format = 1\n{}", input));
    insist_on_reopening(recipe);
    const auto unless_named = [&](std::string_view key, bool is_as_then) {
        const auto has = [&](std::string_view part) {
            return input.find(part) != std::string::npos;
        };
        insist(is_as_then || has(key) || has("\\"), key);
    };
    const auto& [height, temperature, moisture] = recipe.noise;
    unless_named("soft_limits",
                 height.soft_limits + temperature.soft_limits + moisture.soft_limits == 0);
    unless_named("relief_by", recipe.shape.relief_by == ReliefBy::noise);
    unless_named("soft_light", !recipe.shape.soft_light);
    unless_named("shelter", recipe.shape.shelter == 0);
    unless_named("veer", recipe.climate.veer == 0);
    unless_named("detail", recipe.erosion.detail == 0);
    unless_named("margin", recipe.erosion.margin == 0);
    unless_named("depth", recipe.rivers.depth == 0);
    unless_named("taper", recipe.rivers.taper == 0);
    unless_named("sediment", recipe.erosion.model == ErosionModel::streams);
    unless_named("model", recipe.rivers.model == RiverModel::brimful);
    const bool is_drawn = recipe.drawing.strokes || recipe.drawing.sketch;
    unless_named("model", (recipe.drawing.model == DrawingModel::hints) == is_drawn);
}

constexpr std::array fuzzed_features = {
    "kind = 'pad'\nlevel = 20\nbank = 8\npath = '0.2,0.2 0.5,0.25 0.4,0.6'",
    "kind = 'lake'\nname = 'Mere'\ndepth = 3\ncorners = 'round'\npath = '0.5,0.5 1.2,0.4 0.7,0.9'",
    "kind = 'river'\nwidth = 9\npath = '0.1,0.9 0.4,0.4 0.9,0.1'",
    "kind = 'road'\nwidth = 20\ngrade = 30\nground = 'latest'\npath = '0.1,0.3 0.9,0.6'",
    "kind = 'road'\nwidth = 6\npath = '0.1,0.1 0.6,0.7 0.7,0.2 -0.1,0.6'",
    "kind = 'border'\npath = '0,0 1,1'"};

// An input is a recipe.
std::vector<std::string> feature_seeds() {
    std::vector<std::string> seeds;
    for (const char* wrap : {"none", "x", "both", "sphere", "endless"}) {
        for (std::size_t first = 0; first < fuzzed_features.size(); ++first) {
            seeds.push_back(fmt::format(
                "format = 2\nworld = {{wrap = '{}', size = [16, 12], width_metres = 300, "
                "height_range_metres = 80, depth = 2}}\nheight = {{noise = 'perlin', cell = 4, "
                "offset = 0.1}}\n{}[[feature]]\n{}\n[[feature]]\n{}\n",
                wrap, first == 2 && *wrap != 'e' ? "rivers.density = 1\n" : "",
                fuzzed_features[first],
                fuzzed_features[(first + seeds.size() / 6 + 1) % fuzzed_features.size()]));
        }
    }
    return seeds;
}

void insist_on_sound_features(const Plan& plan) {
    const auto [width, height] = plan.frame.size;
    for (const FeatureShape& one : features_within(plan, {0, 0, 1.0 * width, 1.0 * height})) {
        for (const MapPoint point : one.shape.lines[0]) {
            insist(std::isfinite(point.x + point.y), "a feature lies nowhere");
        }
        for (const float level : one.shape.heights) {
            insist(level >= 0 && level <= 1, "a feature lies beyond the heights");
        }
    }
    for (const Warning& warning : feature_warnings(plan)) {
        for (const char* word : {"nan m", "inf m", "nan%", "inf%"}) {
            insist(warning.text.find(word) == std::string::npos, warning.text);
        }
    }
}

void open_and_sample(std::string_view input) {
    const Recipe recipe = recipe_from_text(input);
    insist_on_reopening(recipe);
    const auto plan = Planner().plan(made_quick(recipe), {.threads = 1});
    insist_on_sound_maps(
        *plan, {"height", "temperature", "moisture", "river", "surface", "road", "pad", "shaded"});
    insist_on_sound_features(*plan);
}

// An input is a recipe.
std::vector<std::string> close_up_seeds() {
    const auto parent = [](const std::string& key, std::string_view wrap, int metres) {
        return fmt::format("{0}.at = [0.25, 0.5]\n{0}.sea = 0.3\n{0}.height.noise = 'perlin'\n"
                           "{0}.world = {{wrap = '{1}', size = [12, 8], width_metres = {2}, "
                           "height_range_metres = 900}}\n",
                           key, wrap, metres);
    };
    const std::string own =
        "format = 2\nworld = {size = [8, 8], width_metres = 500, height_range_metres = 300}\n";
    std::vector<std::string> seeds;
    for (const char* wrap : {"none", "x", "both", "sphere", "endless"}) {
        seeds.push_back(own + parent("parent", wrap, 9000));
    }
    std::string deep = own;
    std::string key = "parent";
    for (int level = 1; level <= limits::close_ups; ++level, key += ".parent") {
        seeds.push_back(deep += parent(key, "none", 1000 * level));
    }
    for (const char* more :
         {"parent.format = 1\nheight.new_hills = 4\n",
          "parent.rivers = {density = 1, lakes = 1, width = 2, depth = 2}\nrivers.density = 0.5\n",
          "parent.erosion.strength = 0.5\nerosion = {strength = 0.5, sand = 0.5}\n",
          "parent.height.sea_bands = 0\nheight.thresholds = 'share'\n",
          "parent.temperature = {lapse = 0.5, latitude = 0.5}\nheight.sea_metres = 50\n",
          "parent.label = [{name = 'A', at = [0.25, 0.5]}]\n",
          "feature = [{kind = 'lake', path = '0.4,0.4 0.9,0.5 0.5,0.7'}]\n"}) {
        seeds.push_back(seeds[0] + more);
    }
    return seeds;
}

} // namespace

Target migration_target() {
    return {"migration", migration_seeds, open_format_1};
}

Target features_target() {
    return {"features", feature_seeds, open_and_sample};
}

Target close_up_target() {
    return {"close_up", close_up_seeds, open_and_sample};
}

} // namespace strata::fuzz
