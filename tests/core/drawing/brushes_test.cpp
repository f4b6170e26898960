// What the brushes do to land that is eroded.

#include <gmock/gmock.h>

#include "core/drawing/drawing_support.hpp"
#include "products/level/objects.hpp"
#include "recipe/edits/biome_edits.hpp"
#include "recipe/fields.hpp"
#include "recipe/file/recipe_text.hpp"
#include "recipe/lists/level_sections.hpp"
#include "support/support.hpp"
#include "water/waterways.hpp"
#include "world/chain_run.hpp"
#include "world/draft.hpp"

namespace strata::test {
namespace {

constexpr int isle_side = 128;
constexpr Region all_of_isle{0, 0, isle_side, isle_side};

Recipe small_isle() {
    return recipe_with({"world.size=128x128", "height.cell=0.3", "height.warp=4",
                        "height.warp_cell=28", "height.least_sea=10", "erosion.resolution=128"},
                       "island");
}

/// All that is compared of a world.
struct Seen {
    Seen(std::shared_ptr<const Plan> made) : plan(std::move(made)) {
        const Size map = plan->frame.size;
        const Region whole{0, 0, map.width, map.height};
        Patch patch;
        water = *patch.water(*plan, whole, {});
        biomes = *patch.biomes(*plan, whole, {});
        dry = run_once(plan->chains.height, whole, {});
    }

    /// Without the beds of rivers, in metres above the sea.
    [[nodiscard]] double metres(int x, int y) const {
        return (dry(x, y) - plan->sea_level) * plan->recipe.world.height_range_metres;
    }
    /// The lowest and the highest ground between two distances from a place, in fractions of the
    /// map.
    [[nodiscard]] Range span(Fractions place, double from, double to) const {
        Range range{1e9, -1e9};
        for (int y = 0; y < dry.height(); ++y) {
            for (int x = 0; x < dry.width(); ++x) {
                if (const double way = distance(x, y, place); way >= from && way <= to) {
                    range = {std::min(range.least, metres(x, y)),
                             std::max(range.most, metres(x, y))};
                }
            }
        }
        return range;
    }
    [[nodiscard]] double distance(double x, double y, Fractions place) const {
        return std::hypot(x - place.x * dry.width(), y - place.y * dry.height()) / dry.width();
    }
    /// Those between two distances from a place.
    [[nodiscard]] std::vector<std::array<double, 3>> objects(Fractions place, double from,
                                                             double to) const {
        const double pixel = plan->recipe.world.width_metres / dry.width();
        std::vector<std::array<double, 3>> found;
        for (const PlacedObject& object : objects_in(*plan, ground_under(all_of_isle), {})) {
            if (const double way = distance(object.x / pixel, object.z / pixel, place);
                way >= from && way <= to) {
                found.push_back({object.x, object.y, object.z});
            }
        }
        return found;
    }

    std::shared_ptr<const Plan> plan;
    Water water;
    Grid<std::uint8_t> biomes;
    Grid<float> dry;
};

class Brushes : public testing::Test {
protected:
    Seen see(const Recipe& recipe) { return planner.plan(recipe); }

    static constexpr Fractions inland{0.5, 0.5};
    Planner planner;
    Recipe isle = small_isle();
    Seen before = see(isle);
};

TEST_F(Brushes, FlattenLevelsErodedLandToTheGroundWhereItStarts) {
    ASSERT_GT(before.span(inland, 0, 0.055).most - before.span(inland, 0, 0.055).least, 10);
    const Seen after = see(with_strokes(isle, {dab(Brush::flatten, inland, 0.06)}));
    EXPECT_NEAR(after.span(inland, 0, 0.055).least, before.metres(64, 64), 0.01);
    EXPECT_NEAR(after.span(inland, 0, 0.055).most, before.metres(64, 64), 0.01);
    EXPECT_TRUE(after.plan->chains.height[after.plan->eroded - 1] ==
                before.plan->chains.height.back())
        << "erosion ran again";
}

TEST_F(Brushes, RaiseAndLowerUndoEachOtherAndLowerMakesNoSea) {
    const Stroke raise = dab(Brush::raise, inland, 0.06);
    const Stroke lower = dab(Brush::lower, inland, 0.06);
    EXPECT_NEAR(see(with_strokes(isle, {raise})).metres(64, 64), before.metres(64, 64) + 48, 0.01);
    EXPECT_EQ(see(with_strokes(isle, {raise, lower})).dry, before.dry);
    Recipe pit = isle;
    for (int i = 0; i < 12; ++i) {
        add_stroke(pit.drawing, lower);
    }
    const Seen dug = see(pit);
    EXPECT_GT(dug.metres(64, 64), 0);
    EXPECT_LT(dug.metres(64, 64), before.metres(64, 64) / 10);
    EXPECT_EQ(
        see(with_strokes(isle, {open_sea(), dab(Brush::mountains, inland, 0.3),
                                dab(Brush::flatten, inland, 0.1), dab(Brush::lower, inland, 0.03),
                                dab(Brush::wetter, inland, 0.3)}))
            .biomes(64, 64),
        dug.plan->lake_index());
    EXPECT_NEAR(see(with_strokes(pit, {raise})).metres(64, 64), dug.metres(64, 64) + 48, 0.01);
}

TEST_F(Brushes, SmoothRoundsWhatWasRaisedBeforeItButNotAfter) {
    Stroke spike = dab(Brush::raise, inland, 0.004);
    const Stroke smooth = dab(Brush::smooth, inland, 0.1);
    const double calm = see(with_strokes(isle, {smooth})).metres(64, 64);
    EXPECT_LT(see(with_strokes(isle, {spike, smooth})).metres(64, 64), calm + 15);
    EXPECT_GT(see(with_strokes(isle, {smooth, spike})).metres(64, 64), calm + 45);
}

TEST_F(Brushes, NoRiverClimbsOrCutsThroughAHump) {
    const auto& reaches = before.plan->waterways->rivers.reaches();
    const RiverPoint on = std::ranges::max(reaches, {}, [&](const Reach& reach) {
                              return reach.from.size * (reach.from.level - before.plan->sea_level);
                          }).from;
    const Fractions place{on.x / isle_side, on.y / isle_side};
    const Stroke hump = dab(Brush::raise, place, 0.03);
    const Seen after = see(with_strokes(isle, {hump, hump, hump}));
    for (const Reach& reach : after.plan->waterways->rivers.reaches()) {
        ASSERT_LE(reach.to.level, reach.from.level);
    }
    // The old river would have cut a slot down to its level.
    const auto x = static_cast<int>(std::lround(on.x));
    const auto y = static_cast<int>(std::lround(on.y));
    for (const int step : {-1, 0, 1}) {
        EXPECT_GT(after.water.surface(x + step, y), on.level + 100.0 / 600);
        EXPECT_GT(after.water.surface(x, y + step), on.level + 100.0 / 600);
    }
}

TEST_F(Brushes, TheGroundThatShowsDuringSculptingStays) {
    Drafter drafter;
    Recipe recipe = isle;
    run_all(drafter.bakes_of(recipe), {});
    drafter.plan(recipe, Gesture::none);
    for (const Brush brush : {Brush::raise, Brush::flatten, Brush::lower, Brush::smooth}) {
        add_stroke(recipe.drawing,
                   {.brush = brush, .path = {{0.4, 0.4}, {0.5, 0.45 + 0.02 * int(brush)}}});
        const Seen during = drafter.plan(recipe, Gesture::stroke);
        EXPECT_EQ(during.plan->draft, Draft::redrawn);
        EXPECT_EQ(during.dry, see(recipe).dry) << name_of(brush);
        EXPECT_TRUE(during.plan->has_rivers());
    }
}

TEST_F(Brushes, ANewMountainMovesNoBandNoLightAndNoFarLand) {
    constexpr Fractions place{0.7, 0.35};
    constexpr double far = 1500.0 / 4096;
    const Seen after = see(with_strokes(isle, {dab(Brush::mountains, place, 0.06)}));
    EXPECT_EQ(after.plan->classifier, before.plan->classifier);
    EXPECT_EQ(after.plan->steepness, before.plan->steepness);
    EXPECT_GT(after.span(place, 0, 0.03).most, before.span(place, 0, 0.03).most + 30);
    int land = 0;
    int moved = 0;
    for (int y = 0; y < isle_side; ++y) {
        for (int x = 0; x < isle_side; ++x) {
            if (after.distance(x, y, place) > far && before.metres(x, y) >= 0) {
                ++land;
                moved += std::abs(after.water.ground(x, y) - before.water.ground(x, y)) * 600 > 0.5
                             ? 1
                             : 0;
            }
        }
    }
    EXPECT_LT(100 * moved, land);
    const auto moisture = [](const Seen& seen) {
        // Upwind of the mountain, and without the wet banks of rivers.
        const Chain& chain = seen.plan->chains.moisture;
        return run_once({chain.begin(), chain.end() - 1}, {16, 50, 20, 40}, {});
    };
    EXPECT_EQ(moisture(after), moisture(before));
}

TEST_F(Brushes, AfterAFreezeEachChangesItsPlaceAndNoBitElsewhere) {
    constexpr double radius = 0.06;
    constexpr double reach = 2.5 * radius + 0.02;
    Recipe frozen = with_strokes(
        isle, {dab(Brush::mountains, {0.46, 0.5}, 0.1), dab(Brush::raise, {0.6, 0.6}, 0.05)});
    const Seen was = see(frozen);
    const auto far_objects = was.objects(inland, reach, 2);
    ASSERT_GT(far_objects.size(), 100U);
    frozen.drawing.frozen = 2;
    for (std::size_t brush = 0; brush < brush_names.size(); ++brush) {
        SCOPED_TRACE(brush_names[brush]);
        Stroke stroke = dab(static_cast<Brush>(brush), inland, radius);
        stroke.landform = Landform::dunes;
        stroke.biome = "Beach";
        const Seen is = see(with_strokes(frozen, {stroke}));
        ASSERT_EQ(is.plan->waterways, was.plan->waterways);
        for (int y = 0; y < isle_side; ++y) {
            for (int x = 0; x < isle_side; ++x) {
                const auto at = [=](const Seen& seen) {
                    return std::tuple(seen.water.ground(x, y), seen.water.surface(x, y),
                                      seen.water.river(x, y), seen.biomes(x, y));
                };
                ASSERT_TRUE(is.distance(x, y, inland) <= reach || at(is) == at(was))
                    << x << ' ' << y;
            }
        }
        EXPECT_EQ(is.objects(inland, reach, 2), far_objects);
        const auto climate = [](const Seen& seen, Field field) {
            return (*Patch().field(*seen.plan, field, {64, 64}, {}))(0, 0);
        };
        EXPECT_TRUE(is.dry != was.dry || is.biomes != was.biomes ||
                    climate(is, Field::temperature) != climate(was, Field::temperature) ||
                    climate(is, Field::moisture) != climate(was, Field::moisture) ||
                    is.objects(inland, 0, reach) != was.objects(inland, 0, reach));
    }
}

TEST_F(Brushes, AFrozenRiverKeepsItsBanks) {
    isle.drawing.frozen = 0;
    for (const Brush brush : {Brush::raise, Brush::lower}) {
        const Seen after = see(with_strokes(isle, {dab(brush, inland, 0.3)}));
        int wet = 0;
        for (std::size_t at = 0; at < after.dry.samples().size(); ++at) {
            if (before.water.river.samples()[at] > 0) {
                ++wet;
                ASSERT_NEAR(after.dry.samples()[at], before.dry.samples()[at], 0.002);
            }
        }
        EXPECT_GT(wet, 20);
        EXPECT_NE(after.dry, before.dry);
    }
}

TEST_F(Brushes, AHillAfterAFreezeBuriesNoSpring) {
    isle.drawing.frozen = 0;
    const Seen after = see(with_strokes(isle, {dab(Brush::mountains, inland, 0.25)}));
    ASSERT_GT(after.span(inland, 0, 0.25).most, before.span(inland, 0, 0.25).most);
    int thin = 0;
    for (const Reach& reach : before.plan->waterways->rivers.reaches()) {
        const Region place{std::lround(16 * reach.from.x), std::lround(16 * reach.from.y), 1, 1,
                           16};
        if (reach.from.radius < 0.3F &&
            before.distance(reach.from.x, reach.from.y, inland) < 0.25) {
            ++thin;
            ASSERT_NEAR(run_once(after.plan->chains.height, place, {})(0, 0),
                        run_once(before.plan->chains.height, place, {})(0, 0), 0.002);
        }
    }
    EXPECT_GT(thin, 20);
}

TEST_F(Brushes, DunesAreSandInAWorldWithoutADesert) {
    Stroke dunes = dab(Brush::landform, inland, 0.2);
    dunes.landform = Landform::dunes;
    Stroke oasis = dab(Brush::biome, inland, 0.15);
    oasis.biome = "Forest";
    const auto share_of = [&](std::string_view biome, std::initializer_list<Stroke> strokes) {
        const Seen seen = see(with_strokes(isle, strokes));
        const Grid<std::uint8_t> middle = crop(seen.biomes, 56, 56, 16, 16);
        const auto name = [&](int index) { return seen.plan->legend[index].name; };
        const auto is_dry = [&](int index) { return index < seen.plan->river_index(); };
        return static_cast<double>(std::ranges::count(middle.samples(), biome, name)) /
               static_cast<double>(std::ranges::count_if(middle.samples(), is_dry));
    };
    EXPECT_EQ(share_of("Beach", {dunes}), 1);
    EXPECT_EQ(share_of("Forest", {oasis, dunes}), 1);
    EXPECT_EQ(share_of("Beach", {dunes, dab(Brush::hills, inland, 0.25)}), 0);
}

TEST_F(Brushes, ABiomeIsPaintedOnLandAloneAndFollowsItsName) {
    Stroke stroke = dab(Brush::biome, inland, 2);
    stroke.biome = "Heath";
    Recipe recipe = with_strokes(isle, {stroke});
    const Seen after = see(recipe);
    const Picture shaded = picture_of(*after.plan, all_of_isle);
    for (int y = 0; y < isle_side; ++y) {
        for (int x = 0; x < isle_side; ++x) {
            const int was = before.biomes(x, y);
            const bool wet = before.water.ground(x, y) < before.plan->sea_level ||
                             was >= before.plan->river_index();
            ASSERT_EQ(after.plan->legend[after.biomes(x, y)].name,
                      wet ? before.plan->legend[was].name : "Heath");
        }
    }
    EXPECT_FALSE(shaded == picture_of(*before.plan, all_of_isle));
    EXPECT_EQ(parse_recipe(format_recipe(recipe), "text"), recipe);

    const auto heath = std::ranges::find(recipe.biomes, "Heath", &Biome::name);
    restyle_biome(recipe, static_cast<int>(heath - recipe.biomes.begin()), "Moor", heath->color);
    EXPECT_EQ(recipe.drawing.strokes->last.biome, "Moor");
    EXPECT_THAT(missing_biomes(with_strokes(recipe, {stroke})),
                testing::ElementsAre(testing::HasSubstr("paints the biome \"Heath\"")));
}

TEST_F(Brushes, AClearingHasNoObjectsUntilItIsErased) {
    const Recipe cleared = with_strokes(isle, {dab(Brush::clear, inland, 0.2)});
    ASSERT_GT(before.objects(inland, 0, 0.12).size(), 20U);
    EXPECT_THAT(see(cleared).objects(inland, 0, 0.12), testing::IsEmpty());
    EXPECT_EQ(see(cleared).objects(inland, 0.29, 2), before.objects(inland, 0.29, 2));
    EXPECT_EQ(see(with_strokes(cleared, {dab(Brush::eraser, inland, 2)})).objects(inland, 0, 2),
              before.objects(inland, 0, 2));
}

TEST_F(Brushes, EachLandformHasItsHeightAndTellsErosion) {
    std::array<Range, landform_count> spans;
    for (std::size_t kind = 0; kind < landform_count; ++kind) {
        Stroke stroke = dab(Brush::landform, inland, 0.25);
        stroke.landform = static_cast<Landform>(kind);
        const Recipe recipe = with_strokes(isle, {stroke});
        EXPECT_EQ(parse_recipe(format_recipe(recipe), "text"), recipe);
        const Seen seen = see(recipe);
        spans[kind] = seen.span(inland, 0, 0.12);
        const Grid<float> weights =
            run_once(seen.plan->conditions.landforms[kind], all_of_isle, {});
        EXPECT_NEAR(weights(64, 64), 1, 1e-5);
        EXPECT_EQ(weights(4, 4), 0);
        const float moisture = (*Patch().rain_fed_moisture(*seen.plan, {64, 64}, {}))(0, 0);
        EXPECT_EQ(moisture < 0.2F, kind >= static_cast<std::size_t>(Landform::mesa))
            << landform_names[kind];
    }
    const auto [alps, hills, plains, mesa, dunes] = spans;
    EXPECT_GT(alps.most, 1.5 * mesa.most);
    EXPECT_GT(mesa.most, hills.most);
    EXPECT_GT(hills.most, 2 * plains.most);
    EXPECT_GT(mesa.most, 2 * dunes.most);
    EXPECT_GT(std::min(plains.least, dunes.least), 0);
}

TEST_F(Brushes, AVolcanoAndACraterOutlastErosionOfEitherModel) {
    for (const ErosionModel model : {ErosionModel::sediment, ErosionModel::streams}) {
        isle.erosion.model = model;
        const Recipe lowland = with_strokes(isle, {open_sea(), dab(Brush::land, inland, 0.4)});
        const Seen volcano = see(with_strokes(lowland, {dab(Brush::volcano, inland, 0.25)}));
        const Range rim = volcano.span(inland, 0.033, 0.042);
        EXPECT_GT(rim.least, volcano.span(inland, 0.2, 0.25).most + 80);
        EXPECT_LT(volcano.metres(64, 64), rim.least - 15);

        const Recipe struck = with_strokes(lowland, {dab(Brush::crater, inland, 0.1)});
        const Seen crater = see(struck);
        EXPECT_GT(crater.span(inland, 0, 0.1).least, 0);
        EXPECT_LT(crater.metres(64, 64), crater.span(inland, 0.095, 0.105).least - 50);
        EXPECT_EQ(see(with_strokes(struck, {open_sea(), dab(Brush::land, inland, 0.4)}))
                      .span(inland, 0, 0.2)
                      .most,
                  see(lowland).span(inland, 0, 0.2).most);
    }
}

TEST(Drawing, AStrokeOnAPlanetKeepsToItsPlaceAndRaisesRealMountains) {
    const Recipe planet =
        without_bakes(recipe_with({"world.size=512x256", "climate.model=noise"}, "planet"));
    Planner planner;
    const Seen before = planner.plan(planet);
    int x = 1;
    while (before.metres(x - 1, 128) >= 0 || before.metres(x, 128) < 0) {
        ++x;
    }
    const Fractions coast{(x + 0.5) / 512, 0.5};
    for (const Brush brush : {Brush::sea, Brush::mountains}) {
        const Seen after = planner.plan(with_strokes(planet, {dab(brush, coast, 0.006)}));
        for (int j = 0; j < 256; ++j) {
            for (int i = 0; i < 512; ++i) {
                ASSERT_TRUE(after.distance(i, j, coast) < 0.02 ||
                            after.dry(i, j) == before.dry(i, j));
            }
        }
        const double highest = after.span(coast, 0, 0.003).most;
        EXPECT_TRUE(brush == Brush::sea ? highest < 0 : highest > 2500) << highest;
    }
}

TEST(Drawing, EditingStrokesKeepsWhichAreFrozen) {
    Drawing drawing;
    for (const double x : {0.1, 0.2, 0.3, 0.4}) {
        add_stroke(drawing, {.path = {{x, 0.5}}});
    }
    drawing.frozen = 2;
    const auto frozen_after = [&](auto edit) {
        Drawing edited = drawing;
        std::vector<Stroke> strokes = strokes_of(edited);
        edit(strokes);
        set_strokes(edited, strokes);
        EXPECT_EQ(strokes_of(edited), strokes);
        return edited.frozen;
    };
    EXPECT_EQ(frozen_after([](auto& all) { all[0].strength = 0.5; }), 2);
    EXPECT_EQ(frozen_after([](auto& all) { all.erase(all.begin() + 1); }), 1);
    EXPECT_EQ(frozen_after([](auto& all) { all.erase(all.begin() + 2); }), 2);
    EXPECT_EQ(frozen_after([](auto& all) { all.insert(all.begin(), open_sea()); }), 3);
    EXPECT_EQ(frozen_after([](auto& all) { all.clear(); }), 0);
}

TEST(Drawing, OnlyAStoredDrawingOfFormat1IsHints) {
    const std::string stroke = "[[stroke]]\nbrush = 'land'\npath = '0.5,0.5'\n";
    EXPECT_EQ(parse_recipe(stroke, "a").drawing.model, DrawingModel::hints);
    EXPECT_EQ(parse_recipe("format = 1", "a").drawing.model, DrawingModel::direct);
    EXPECT_EQ(parse_recipe("format = 2\n" + stroke, "a").drawing.model, DrawingModel::direct);
    EXPECT_THAT(error_of([] { parse_recipe("[[stroke]]\nbrush = 'landform'\npath = '0,0'", "a"); }),
                testing::HasSubstr("landform"));
}

} // namespace
} // namespace strata::test
