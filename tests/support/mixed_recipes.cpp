#include "support/mixed_recipes.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "recipe/close_up.hpp"
#include "recipe/features.hpp"
#include "recipe/grey_picture.hpp"
#include "recipe/limits.hpp"
#include "recipe/lists/labels.hpp"
#include "recipe/lists/level_sections.hpp"
#include "recipe/presets.hpp"
#include "recipe/strokes.hpp"
#include "support/random_recipes.hpp"

namespace strata::test {
namespace {

class Mixer {
public:
    explicit Mixer(std::mt19937& random) : random_(random) {}

    Recipe world(Wrap wrap) {
        Recipe recipe = any_of(presets()).recipe;
        recipe.world.seed = std::to_string(random_());
        recipe.world.size = {8 + below(60), 8 + below(40)};
        recipe.world.depth = 1 + below(5);
        recipe.erosion.resolution = wrap == Wrap::endless ? 32 : 64;
        recipe.climate.resolution = 128;
        recipe.plates.count = below(2) * (2 + below(12));
        recipe.climate.model = one_in(3) ? ClimateModel::physical : ClimateModel::noise;
        recipe.climate.rain_shadow = below(2) * within(0, 1);
        change_settings(recipe);
        recipe.world.wrap = wrap;
        add_lists(recipe);
        return recipe;
    }

    Recipe close_up(const Recipe& parent) {
        const Range widths = close_up_widths(parent.world);
        if (widths.most < widths.least) {
            return parent;
        }
        const double share = within(0, 1);
        const double metres = std::lerp(widths.least, widths.most, share * share * share);
        const double away = parent.world.wrap == Wrap::endless ? 1000 * below(2) : 0;
        const Fractions place{away + within(0, 1), within(0, 1)};
        Recipe recipe = close_up_of(parent, place.x, place.y, metres);
        change_settings(recipe);
        Size& size = recipe.world.size;
        size.height = std::min(size.height, 2 * size.width);
        recipe.world.wrap = Wrap::none;
        recipe.world.width_metres = metres;
        if (one_in(2)) {
            add_lists(recipe);
        }
        return recipe;
    }

private:
    /// Among so many rows, those of water would seldom meet, so they get a draw of their own.
    void change_settings(Recipe& recipe) {
        const bool watery = !one_in(3);
        if (watery) {
            recipe.erosion.strength = within(0, 1);
            recipe.rivers.density = within(0, 1);
        }
        for (const Parameter& row : parameters()) {
            if (watery && row.group == "Erosion and rivers" && one_in(4)) {
                row.set(recipe, random_value(row, random_));
            }
        }
        for (int count = one_in(10) ? 100 : below(2) * below(25); count > 0; --count) {
            const Parameter& row = any_of(parameters());
            row.set(recipe, random_value(row, random_));
        }
    }

    void add_lists(Recipe& recipe) {
        const bool imports = recipe.world.wrap != Wrap::endless && one_in(5);
        recipe.imported.picture = imports ? picture() : Shared<GreyPicture>{};
        recipe.drawing.sketch = one_in(6) ? picture() : Shared<GreyPicture>{};
        const int strokes = one_in(4) ? 0 : below(12);
        for (int count = 0; count < strokes; ++count) {
            add_stroke(recipe.drawing, stroke(recipe));
        }
        if (one_in(3)) {
            recipe.drawing.frozen = below(strokes + 1);
        }
        recipe.labels.resize(below(3));
        std::ranges::generate(recipe.labels, [&] { return label(); });
        recipe.materials.resize(below(2) * below(most_materials + 1));
        std::ranges::generate(recipe.materials, [&] { return material(recipe); });
        recipe.scatter.resize(below(3));
        std::ranges::generate(recipe.scatter, [&] { return scatter_rule(recipe); });
        for (int count = one_in(4) ? 0 : below(9); count > 0; --count) {
            add_feature(recipe, feature(recipe.world));
        }
    }

    int below(std::size_t limit) { return static_cast<int>(random_() % limit); }
    bool one_in(int cases) { return below(cases) == 0; }
    /// Often at an end.
    double within(double least, double most) {
        return std::lerp(least, most, std::clamp(below(1200) / 1000.0 - 0.1, 0.0, 1.0));
    }
    template <class T>
    const T& any_of(const std::vector<T>& all) {
        return all[below(all.size())];
    }
    std::string name() { return fmt::format("Ærø \"{}\"", below(3)); }

    /// Flat, sloping or rough.
    Shared<GreyPicture> picture() {
        const Size size = one_in(5) ? Size{1, 1 + below(2)} : Size{1 + below(40), 1 + below(40)};
        const double left = within(0, white_level);
        const double right = one_in(4) ? left : within(0, white_level);
        const double roughness = below(2) * within(0, 1);
        Levels levels(size.width, size.height);
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x) {
                const double slope = std::lerp(left, right, 1.0 * x / size.width);
                levels(x, y) =
                    static_cast<std::uint16_t>(std::lerp(slope, within(0, white_level), roughness));
            }
        }
        return share_picture(std::move(levels));
    }

    Stroke stroke(const Recipe& recipe) {
        const auto radius = [&] {
            return one_in(16) ? within(limits::least_brush, limits::most_brush)
                              : within(limits::least_brush, 0.2);
        };
        Stroke stroke{static_cast<Brush>(below(brush_names.size())),
                      {radius(), radius()},
                      within(0, 1),
                      within(0, 1),
                      within(0, 1)};
        stroke.brush = one_in(5) ? Brush::landform : stroke.brush;
        stroke.level = one_in(3) ? std::nullopt : stroke.level;
        stroke.landform = static_cast<Landform>(below(landform_count));
        stroke.biome = one_in(5) ? "No such biome" : any_of(recipe.biomes).name;
        const double overshoot = one_in(6) ? limits::stroke_overshoot : 0;
        for (int points = 1 + below(3); points > 0; --points) {
            stroke.path.push_back(
                {within(-overshoot, 1 + overshoot), within(-overshoot, 1 + overshoot)});
        }
        return stroke;
    }

    Feature feature(const WorldSettings& world) {
        const auto length = [&](double most) {
            return std::clamp(world.width_metres * within(0, most), legal_feature_length.least,
                              legal_feature_length.most);
        };
        const auto perhaps = [&](double number) {
            return one_in(2) ? std::optional(number) : std::nullopt;
        };
        Feature feature{
            static_cast<Feature::Kind>(below(feature_kind_names.size())), {}, one_in(2), name()};
        feature.width = length(0.05);
        feature.grade = within(legal_feature_grade.least, 30);
        feature.level = perhaps(std::min(world.height_range_metres, 1e6) * within(-1, 1));
        feature.depth = perhaps(length(0.01));
        feature.bank = perhaps(length(0.1));
        feature.on_latest_ground = one_in(2);
        const double overshoot = one_in(5) ? limits::stroke_overshoot : 0;
        for (int points = static_cast<int>(feature.least_points()) + below(3); points > 0;
             --points) {
            feature.path.push_back(
                {within(-overshoot, 1 + overshoot) * (1 - points * 1e-3) + points * 1e-4,
                 within(-overshoot, 1 + overshoot)});
        }
        return feature;
    }

    Label label() {
        return {name(),
                static_cast<Label::Kind>(below(label_kind_names.size())),
                within(0, 1),
                within(0, 1),
                within(least_label_size, most_label_size),
                within(-90, 90),
                within(-120, 120)};
    }

    std::vector<std::string> some_biomes(const Recipe& recipe) {
        std::vector<std::string> names(below(3));
        std::ranges::generate(names, [&] { return any_of(recipe.biomes).name; });
        return names;
    }

    GroundMaterial material(const Recipe& recipe) {
        return {name(), any_of(recipe.biomes).color, some_biomes(recipe), within(0, 90),
                within(0, 1)};
    }

    ScatterRule scatter_rule(const Recipe& recipe) {
        const double width = recipe.world.width_metres;
        const auto length = [&] {
            return std::clamp(width * within(0.03, 0.3), legal_spacing.least, legal_spacing.most);
        };
        return {.name = name(),
                .figure = static_cast<ObjectFigure>(below(figure_names.size())),
                .biomes = some_biomes(recipe),
                .slope = {within(0, 5), within(30, 90)},
                .water_distance = one_in(2) ? any_distance : Range{0, length()},
                .spacing = length(),
                .density = within(0, 1),
                .clumping = within(0, 1),
                .clump_size =
                    one_in(4) ? within(legal_spacing.least, legal_spacing.most) : length(),
                .scale = {within(0.5, 1), within(1, 2)}};
    }

    std::mt19937& random_;
};

} // namespace

Recipe mixed_recipe(std::mt19937& random, Wrap wrap) {
    return Mixer(random).world(wrap);
}

Recipe mixed_close_up(std::mt19937& random, const Recipe& parent) {
    return Mixer(random).close_up(parent);
}

} // namespace strata::test
