#include <gmock/gmock.h>

#include "base/atomic_file.hpp"
#include "state/generator/survey.hpp"
#include "state/readings/classic_method.hpp"
#include "state/readings/glossary.hpp"
#include "state/readings/named_threshold.hpp"
#include "state/readings/readings.hpp"
#include "state/readings/shown_maps.hpp"
#include "state/readings/typed_text.hpp"
#include "state/view/seeds.hpp"
#include "support/support.hpp"
#include "world/draft.hpp"

namespace strata::test {
namespace {

TEST(ShownMaps, ABlankOneIsExplainedAndCanBeTurnedOn) {
    int blank = 0;
    for (const Map& map : listed_maps()) {
        Recipe recipe = preset("classic");
        EXPECT_EQ(map.product->shown.help.empty(), map.product->for_engines) << map.name();
        if (!blank_because(map, recipe).empty()) {
            ++blank;
            map.product->blank.turn_on(recipe);
        }
        EXPECT_EQ(blank_because(map, recipe), "") << map.name();
        EXPECT_TRUE(map.product->is_in(recipe)) << map.name();
        EXPECT_EQ(recipe.world.size.height, recipe.world.wrap == Wrap::sphere ? 512 : 768);
    }
    EXPECT_EQ(blank, 8);
}

TEST(NamedThresholds, HaveNamesThatPeopleKnow) {
    const auto label = [](const char* from, Field field, int band) {
        return NamedThreshold(preset(from), field, band, nullptr).label;
    };
    for (const char* from : {"classic", "continents"}) {
        EXPECT_EQ(label(from, Field::height, 1), "Sea level");
        EXPECT_EQ(label(from, Field::height, 2), "Mountains");
        EXPECT_EQ(label(from, Field::temperature, 1), "Cold");
        EXPECT_EQ(label(from, Field::temperature, 2), "Hot");
    }
    EXPECT_EQ(label("tiles", Field::height, 2), "Sea level");
    EXPECT_EQ(label("alpine", Field::height, 1), "Montane");
}

/// Of a small map with the same sea.
std::shared_ptr<const Plan> small_plan(Recipe recipe) {
    recipe.world.size = {128, 64};
    recipe.plates.count = 0;
    recipe.climate.model = ClimateModel::noise;
    return Planner().plan(without_bakes(recipe));
}

TEST(NamedThresholds, ReadEachUnitTheSameInBothModes) {
    for (const std::string mode : {"value", "share"}) {
        const Recipe recipe = recipe_with({"height.thresholds=" + mode}, "classic");
        const auto read = [&](int band, const char* text) {
            const auto typed = NamedThreshold(recipe, Field::height, band, nullptr).read(text);
            return std::pair(typed.mode, typed.start);
        };
        EXPECT_EQ(read(1, "30%"), std::pair(Thresholds::share, 0.3));
        EXPECT_EQ(read(1, " 12,5 % "), std::pair(Thresholds::share, 0.125));
        EXPECT_EQ(read(2, "30%"), std::pair(Thresholds::share, 0.7));
        EXPECT_EQ(read(1, "150 M"), std::pair(Thresholds::value, 0.25));
        EXPECT_EQ(read(1, "0,45"), std::pair(recipe.banding.height.thresholds, 0.45));
        const NamedThreshold mountains(recipe, Field::height, 2, nullptr);
        EXPECT_EQ(mountains.shown(), mode == "value" ? "0.68" : "top 32%");
        EXPECT_EQ(mountains.read(mountains.shown()).start, 0.68);
        for (const char* text : {"", "high", "101%", "101", "601 m", "-1", "nan"}) {
            EXPECT_THAT(error_of([&] { read(1, text); }), testing::StartsWith("Sea level is"));
        }
    }
}

TEST(NamedThresholds, ShowMetresOnlyWhereTheSizeIsBelievableAndCountThemFromTheSea) {
    for (const char* name : {"classic", "continents", "earth", "clouds"}) {
        EXPECT_FALSE(has_believable_size(preset(name))) << name;
    }
    for (const char* name : {"island", "alpine", "planet", "cracked-earth"}) {
        EXPECT_TRUE(has_believable_size(preset(name))) << name;
    }
    Recipe recipe = preset("continents");
    const auto shown = [&](int band) {
        return NamedThreshold(recipe, Field::height, band, small_plan(recipe).get()).shown();
    };
    EXPECT_EQ(shown(1), "0.50");
    EXPECT_EQ(shown(2), "0.565");
    recipe.world.width_metres = 8000;
    EXPECT_EQ(shown(2), "39 m");
    EXPECT_EQ(ramp_ends(Map("height"), recipe, 0.25),
              (std::pair<std::string, std::string>("-150 m", "450 m")));

    recipe.shape.sea_metres = 60;
    const auto pinned = small_plan(recipe);
    recipe.banding.height.bands[2].start =
        NamedThreshold(recipe, Field::height, 2, pinned.get()).read("120 m").start;
    EXPECT_EQ(shown(2), "120 m");
    EXPECT_NEAR(small_plan(recipe)->classifier.starts.height[2], 180.0 / 600, 1e-6);
}

TEST(ThresholdAxes, PutAKnobWhereItsHistogramHasThatShareBelowIt) {
    for (const char* name : {"classic", "continents", "island"}) {
        const auto plan = small_plan(preset(name));
        const auto survey = Surveyor().survey(*plan, {});
        const ThresholdAxis axis(Field::height, survey, plan);
        const Banding& banding = plan->recipe.banding.height;
        for (int band = 1; band < std::ssize(banding.bands); ++band) {
            const double place = axis.place_of(banding.thresholds, banding.bands[band].start);
            EXPECT_NEAR(axis.share_below(place),
                        survey->share_below(Field::height, plan->classifier.starts.height[band]),
                        0.01)
                << name;
            EXPECT_NEAR(axis.start_at(banding.thresholds, place), banding.bands[band].start, 0.001)
                << name;
        }
    }
}

TEST(NamedThresholds, CountTheSeaLevelFromTheShoreOfPlates) {
    const Recipe planet = preset("planet");
    const auto plan = small_plan(planet);
    const NamedThreshold sea(planet, Field::height, 1, plan.get());
    EXPECT_EQ(sea.shown(), "0 m");
    Recipe nudged = planet;
    nudged.banding.height.bands[1].start -= 1e-9;
    EXPECT_EQ(NamedThreshold(nudged, Field::height, 1, plan.get()).shown(), "0 m");
    EXPECT_EQ(NamedThreshold(planet, Field::height, 2, plan.get()).shown(), "2340 m");
    for (const auto& [text, start] : {std::pair{"0 m", 0.5},
                                      {"0", 0.5},
                                      {"-180 m", 0.49},
                                      {"-180", 0.49},
                                      {"900", 0.55},
                                      {"0.45", 0.45},
                                      {"30%", 0.3}}) {
        EXPECT_EQ(sea.read(text).start, start) << text;
    }
    EXPECT_THAT(error_of([&] { (void)sea.read("9001 m"); }),
                testing::HasSubstr("from -9000 m to 9000 m"));
}

TEST(NamedThresholds, AreInDegreesUnderAPhysicalClimate) {
    Recipe planet = preset("planet");
    const NamedThreshold frigid(planet, Field::temperature, 1, nullptr);
    EXPECT_EQ(frigid.shown(), "-2 °C");
    for (const char* text : {"1 °C", "1°c", "1°", "1 C", "1", "1,0"}) {
        EXPECT_EQ(frigid.read(text).start, 0.35) << text;
    }
    EXPECT_EQ(frigid.read(frigid.shown()).start, 0.3);
    EXPECT_EQ(frigid.read("30%").mode, Thresholds::share);
    for (const char* text : {"41", "-21 °C", "5 m", "50 °F"}) {
        EXPECT_THAT(error_of([&] { (void)frigid.read(text); }),
                    testing::HasSubstr("from -20 °C to 40 °C"));
    }
    planet.banding.temperature.bands[1].start = frigid.read("0").start;
    EXPECT_EQ(NamedThreshold(planet, Field::temperature, 1, nullptr).shown(), "0 °C");
    planet.world.wrap = Wrap::x;
    EXPECT_EQ(NamedThreshold(planet, Field::temperature, 1, nullptr).shown(), "0.333");
}

TEST(Readings, SizeStopsOnPowersOfTwoAndIsTypedInEitherWay) {
    for (const int side : {16, 256, 640, 1024, 8192}) {
        EXPECT_EQ(side_at(side_place(side) + 0.002), side);
    }
    EXPECT_EQ(read_size("2000 px", {4, 3}), (Size{2000, 1500}));
    EXPECT_EQ(read_size("640 × 200 px", {4, 3}), (Size{640, 200}));
    EXPECT_EQ(read_size("640x200", {4, 3}), (Size{640, 200}));
    for (const char* text : {"", "0", "1.5", "wide", "1x2x3", "1,024"}) {
        EXPECT_THAT(error_of([&] {
                        read_size(text, {4, 3});
                    }),
                    testing::StartsWith("Size is"))
            << text;
    }
    EXPECT_EQ(seed_at("1234", 7), "1207");
    EXPECT_EQ(shown_length(40'075'000), "40075 km");
    EXPECT_EQ(shown_length(-8.18e-6), "0 m");
    EXPECT_EQ(parse_number(plain_number("2,5 km", "m")), 2500);
}

TEST(Readings, AWorldThatBecomesASphereTakesItsProportions) {
    Recipe recipe = preset("continents");
    set_in_window(parameter("world.wrap"), recipe, "sphere");
    EXPECT_EQ(recipe.world.size, (Size{1024, 512}));
}

TEST(Glossary, HasEveryRowOfTheManualsPageAsPlainText) {
    const std::string page = read_file(STRATA_SOURCE_DIR "/docs/glossary.md");
    EXPECT_EQ(std::ssize(glossary()) + 2, std::ranges::count(page, '|') / 3);
    for (const auto& [word, meaning] : glossary()) {
        EXPECT_EQ((word + meaning).find_first_of("[]`#"), std::string::npos) << word;
    }
    EXPECT_EQ(std::ranges::find(glossary(), "seed", &GlossaryEntry::word)->meaning,
              "any text; it picks the random numbers");
}

TEST(ClassicMethod, ShowsAClassicWorldThatSharesOnlyItsSeedAndDepth) {
    Document mine(recipe_with({"world.seed=oak"}, "continents"));
    MethodWorld method;
    Recipe& shown = method.document(mine).recipe();
    EXPECT_EQ(shown, recipe_with({"world.seed=oak", "world.size=128x128"}, "classic"));
    shown.world.depth = 5;
    shown.banding.height.bands[1].start = 0.1;
    method.document(mine);
    EXPECT_EQ(mine.recipe(), recipe_with({"world.seed=oak", "world.depth=5"}, "continents"));
    mine.undo();
    EXPECT_EQ(method.document(mine).recipe().world.depth, 8);

    Document classic(shown);
    EXPECT_EQ(&method.document(classic), &classic);
    EXPECT_EQ(rule_of(shown.biomes[0]), "low, and mild or hot");
    EXPECT_EQ(weight_words(0.125), "1/8");
    EXPECT_EQ(weight_words(1.0 / 255), "0.0039");
}

TEST(LayerSums, AreTheNoiseAloneAndEndInTheBlendedField) {
    const auto plan = Planner().plan(recipe_with({"world.depth=3"}, "classic"));
    const Region region{0, 0, 24, 24};
    const auto values = [&](const Map& map) {
        MapPatch patch;
        return *map_values(map, {patch, *plan, region, {}});
    };
    Map sum = Map::of(Field::height, 1);
    sum.sum_without = 0;
    EXPECT_EQ(values(sum), values(Map::of(Field::height)));
    // The coarsest weighs a half, and the two others stand at their means.
    sum.sum_without = 0b011;
    EXPECT_NEAR(values(sum)(7, 5), values(Map::of(Field::height, 3))(7, 5) / 2 + (0.25 + 0.125) / 2,
                1e-6);
}

TEST(Readings, APixelOfASphereHasDegreesAlsoBeyondAPole) {
    EXPECT_EQ(degrees_of({360, 180}, 200, 64), "25.5° N, 20.5° E");
    EXPECT_EQ(degrees_of({360, 180}, 0, 179), "89.5° S, 179.5° W");
    EXPECT_EQ(degrees_of({360, 180}, 0, -1), "89.5° N, 0.5° E");
}

TEST(TypedText, TakesUnitsAndADecimalCommaButDoesNotGuess) {
    EXPECT_EQ(plain_number(" 0,45 "), "0.45");
    EXPECT_EQ(plain_number("0,125"), "0.125");
    EXPECT_EQ(plain_number("2,5 PX", "px"), "2.5");
    EXPECT_EQ(plain_number("1,024 px", "px"), "1,024");
    EXPECT_TRUE(mentions("Shape Plains height.curve", " CURVE  pla"));
    EXPECT_FALSE(mentions("Shape Plains height.curve", "curve sea"));
}

TEST(Survey, TurnsSharesIntoValuesAndBack) {
    const auto survey =
        Surveyor().survey(*Planner().plan(recipe_with({"world.size=300x300"}, "continents")), {});
    for (const double share : {0.0, 0.02, 0.3, 0.5, 0.98, 1.0}) {
        EXPECT_NEAR(survey->share_below(Field::height, survey->value_at(Field::height, share)),
                    share, 1e-4);
    }
}

TEST(LayerFilters, GiveTheSumOfTheLayersThatAreLeft) {
    const Region region{0, 0, 40, 30, 0.125};
    const auto heights = [&](const Plan& plan) {
        return *Patch().field(plan, Field::height, region, {});
    };
    // Unnormalised and with depth adding fine layers, a shallower world is that partial sum.
    const Recipe deep = recipe_with({"height.normalize=false"}, "continents");
    Recipe shallow = deep;
    shallow.world.depth = 3;
    const std::vector<double> weights = layer_weights(deep.noise.height, 8);
    shallow.noise.height.offset =
        (weights[0] + weights[1] + weights[2] + weights[3] + weights[4]) / 2;
    const auto whole = Planner().plan(deep);
    const Grid<float> sum = heights(*Drafter::filtered(whole, LayerFilter{}.down_to(6)));
    const Grid<float> expected = heights(*Planner().plan(shallow));
    EXPECT_THAT(
        std::vector(sum.samples().begin(), sum.samples().end()),
        testing::Pointwise(testing::FloatNear(1e-5F),
                           std::vector(expected.samples().begin(), expected.samples().end())));
    EXPECT_NE(sum, heights(*whole));
    EXPECT_EQ(Drafter::filtered(whole, LayerFilter{}.down_to(1)), whole);

    const Grid<float> none = heights(*Drafter::filtered(whole, {Field::height, 0xff}));
    EXPECT_EQ(std::ranges::min(none.samples()), std::ranges::max(none.samples()));
}

TEST(LayerFilters, KeepTheSeaLevelAndLeaveOutTheRivers) {
    const auto whole =
        Planner().plan(recipe_with({"world.size=96x96", "erosion.resolution=48"}, "island"));
    const auto filtered = Drafter::filtered(whole, {Field::height, 1});
    EXPECT_EQ(filtered->sea_level, whole->sea_level);
    EXPECT_FALSE(filtered->has_rivers());
}

TEST(Seeds, StepThroughThoseSeenAndThenCountOn) {
    EXPECT_EQ(stepped_seed("Strata", true), "Strata 2");
    EXPECT_EQ(stepped_seed("Strata 2", false), "Strata");
    EXPECT_EQ(stepped_seed("map009", true), "map010");
    EXPECT_EQ(stepped_seed("0", false), "0");
    EXPECT_EQ(stepped_seed(std::string(30, '1'), true), std::string(29, '1') + "2");
    SeedTrail trail;
    trail.visit("5");
    trail.visit("oak");
    EXPECT_EQ(trail.step("oak", false), "5");
    EXPECT_EQ(trail.step("5", false), "4");
    EXPECT_EQ(trail.step("4", true), "5");
    EXPECT_EQ(trail.step("5", true), "oak");
    EXPECT_EQ(trail.step("oak", true), "oak 2");
}

TEST(ShownMaps, AllMapsLeavesOutTheBlankAndTheRepeated) {
    const auto names = [](const char* from) {
        std::vector<std::string> all;
        std::ranges::transform(maps_in_use(preset(from)), std::back_inserter(all), &Map::name);
        return all;
    };
    using testing::Contains;
    EXPECT_THAT(
        names("continents"),
        testing::AllOf(Contains("height"), Contains("height.layer"),
                       testing::Not(Contains(testing::AnyOf("river", "surface", "moisture")))));
    EXPECT_THAT(names("island"), Contains("river"));
}

} // namespace
} // namespace strata::test
