// What holds for every world holds for any mixture of features, in every product of the table.

#include <cmath>
#include <numeric>
#include <tuple>

#include <gmock/gmock.h>

#include "products/map.hpp"
#include "products/shapes/feature_shapes.hpp"
#include "recipe/features.hpp"
#include "strata/world.hpp"
#include "support/mixed_recipes.hpp"
#include "support/support.hpp"
#include "world/planner.hpp"

namespace strata::test {
namespace {

/// A region that may overhang the map, and a piece of it.
struct Cutout {
    Region whole;
    Region piece;

    Cutout(Size map, std::mt19937& random) {
        const auto below = [&](double limit) {
            return static_cast<int>(random() % static_cast<unsigned>(std::ceil(limit)));
        };
        const double scale = std::array{0.3, 1.0, 1.0, 2.0, 3.7}[below(5)];
        whole = {below(map.width * scale) - 24, below(map.height * scale) - 20, 48, 40, scale};
        const Size corner{below(47), below(39)};
        piece = {whole.x + corner.width, whole.y + corner.height, 1 + below(48 - corner.width),
                 1 + below(40 - corner.height), scale};
    }

    template <class T>
    [[nodiscard]] Grid<T> piece_of(const Grid<T>& grid) const {
        return crop(grid, static_cast<int>(piece.x - whole.x), static_cast<int>(piece.y - whole.y),
                    piece.width, piece.height);
    }
};

void expect_sound_map(const World& world, const MapInfo& map, const Cutout& cut) {
    SCOPED_TRACE(map.name);
    if (map.kind == MapInfo::Kind::values) {
        const Grid<float> values = world.values(map.name, cut.whole);
        EXPECT_TRUE(
            std::ranges::all_of(values.samples(), [](float v) { return v >= 0 && v <= 1; }));
        EXPECT_TRUE(world.values(map.name, cut.piece) == cut.piece_of(values));
    } else if (map.kind == MapInfo::Kind::indices) {
        const Grid<std::uint8_t> indices = world.indices(map.name, cut.whole);
        EXPECT_LT(std::ranges::max(indices.samples()), map.legend.size());
        EXPECT_TRUE(world.indices(map.name, cut.piece) == cut.piece_of(indices));
    } else if (map.kind == MapInfo::Kind::colors) {
        EXPECT_TRUE(world.colors(map.name, cut.piece) ==
                    cut.piece_of(world.colors(map.name, cut.whole)));
    } else if (map.name.ends_with(".1")) {
        EXPECT_TRUE(world.weights(map.name, cut.piece, 2).front() ==
                    cut.piece_of(world.weights(map.name, cut.whole, 2).front()));
    }
}

void expect_sound_objects(const World& world, const Cutout& cut) {
    Region upper = cut.whole;
    Region lower = cut.whole;
    upper.height = 1 + static_cast<int>(cut.piece.y - cut.whole.y);
    lower.y += upper.height;
    lower.height -= upper.height;
    std::vector<PlacedObject> joined = world.objects(upper);
    std::ranges::copy(world.objects(lower), std::back_inserter(joined));
    std::vector<PlacedObject> whole = world.objects(cut.whole);
    const auto place = [](const PlacedObject& one) { return std::tuple(one.rule, one.x, one.z); };
    std::ranges::sort(joined, {}, place);
    std::ranges::sort(whole, {}, place);
    EXPECT_TRUE(joined == whole);
    for (const PlacedObject& object : joined) {
        ASSERT_TRUE(std::isfinite(object.x + object.y + object.z + object.rotation + object.scale));
    }
}

void expect_sound_shapes(const Plan& plan) {
    const Size size = plan.frame.size;
    MapShapes shapes = water_shapes(plan, 1, {});
    add_feature_shapes(plan, {0, 0, 1.0 * size.width, 1.0 * size.height}, shapes);
    for (const MapShape& shape : shapes) {
        double sum = shape.level + shape.width + shape.elevation.value_or(0) +
                     std::accumulate(shape.heights.begin(), shape.heights.end(), 0.0);
        for (const Polyline& line : shape.lines) {
            for (const MapPoint point : line) {
                sum += point.x + point.y;
            }
        }
        for (const RiverPoint& point : shape.course) {
            sum += point.radius + point.level + point.depth;
        }
        ASSERT_TRUE(std::isfinite(sum)) << shape.kind_name();
    }
}

/// The same, as it was one edit ago.
Recipe before_an_edit(Recipe recipe, std::mt19937& random) {
    std::vector<Stroke> strokes = strokes_of(recipe.drawing);
    if (!strokes.empty() && random() % 2 == 0) {
        strokes.pop_back();
        set_strokes(recipe.drawing, strokes);
    } else if (recipe.features) {
        remove_feature(recipe, random() % features_of(recipe).size());
    }
    return recipe;
}

class MixedFeatures : public testing::TestWithParam<int> {
protected:
    /// The seeds take turns at the shapes of a world, and every third goes a step or more nearer.
    MixedFeatures() {
        for (int step = GetParam(); step % 3 == 0; step /= 3) {
            recipe = mixed_close_up(random, recipe);
        }
    }

    std::mt19937 random{static_cast<unsigned>(GetParam())};
    Recipe recipe = mixed_recipe(random, static_cast<Wrap>(GetParam() % 5));
};

TEST_P(MixedFeatures, SaveReopenAndJoinInEveryProduct) {
    const std::string text = recipe_to_text(recipe);
    SCOPED_TRACE(text);
    const World world(recipe_from_text(text));
    EXPECT_TRUE(world.recipe() == recipe);
    const Cutout cut(recipe.world.size, random);
    for (const MapInfo& map : world.maps()) {
        // The cutout may leave the home map, and an endless world's styles do not.
        if (recipe.world.wrap != Wrap::endless || !Map(map.name).is_style()) {
            expect_sound_map(world, map, cut);
        }
    }
    expect_sound_objects(world, cut);

    // Neither the file nor what a planner has kept from before may show.
    Planner planner;
    planner.plan(before_an_edit(recipe, random));
    const auto plan = planner.plan(recipe);
    EXPECT_TRUE(*Patch().field(*plan, Field::height, cut.whole, {}) ==
                world.field(Field::height, cut.whole));
    EXPECT_TRUE(*Patch().biomes(*plan, cut.whole, {}) == world.biomes(cut.whole));
    expect_sound_shapes(*plan);
}

INSTANTIATE_TEST_SUITE_P(Seeds, MixedFeatures, testing::Range(1, 31));

} // namespace
} // namespace strata::test
