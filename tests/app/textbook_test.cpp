// The code that the lessons show, held to the real generator.

#include <set>

#include <gmock/gmock.h>

#include "state/lessons/course.hpp"
#include "state/lessons/examples.hpp"
#include "state/lessons/spectrum.hpp"
#include "state/lessons/worlds.hpp"
#include "steps/step.hpp"
#include "strata/error.hpp"
#include "support/support.hpp"

namespace strata::lessons {
namespace {

constexpr std::array<std::pair<Interpolation, textbook::Fade>, 4> textbook_fades = {
    {{Interpolation::linear, textbook::linear},
     {Interpolation::cosine, textbook::cosine},
     {Interpolation::cubic, textbook::cubic},
     {Interpolation::quintic, textbook::quintic}}};

/// Places in cells, each with the map position that it is for the coarsest layer.
void for_each_place(const Octaves& octaves, auto check) {
    for (int i = 0; i < 400; ++i) {
        const glm::vec2 p(1 + (i % 20) * 0.137, 0.01 + (i - i % 20) * 0.00755);
        check(p, octaves.origin() + glm::dvec2(p) * Octaves::coarsest_cell);
    }
}

constexpr Region some_pixels{1, 2, 30, 30, 1.0 / 31};

Grid<float> heights_with(IslandStep step, double amount) {
    return World(landscape("any", step, amount)).field(Field::height, some_pixels);
}

void for_each_pixel(auto check) {
    for (int y = 0; y < some_pixels.height; ++y) {
        for (int x = 0; x < some_pixels.width; ++x) {
            check(x, y, glm::vec2(some_pixels.map_x(x), some_pixels.map_y(y)));
        }
    }
}

TEST(Textbook, ShowsTheTextThatIsCompiled) {
    EXPECT_EQ(listing("wrap"), "// i mod n, also for a negative i.\n"
                               "int wrap(int i, int n) {\n"
                               "    return (i % n + n) % n;\n"
                               "}");
    const std::string source = test::read_file(STRATA_SOURCE_DIR "/app/state/lessons/textbook.cpp");
    for (const std::string name : {"white", "wrap", "perlin", "fbm", "biome", "drained"}) {
        EXPECT_THAT(source, testing::HasSubstr("\n\n" + std::string(listing(name)) + "\n\n"));
        EXPECT_THAT(std::string(listing(name)), testing::HasSubstr(" " + name + "("));
    }
    EXPECT_THROW(listing("floor"), Error);
}

TEST(Textbook, TheCurveIsARowOfValueNoise) {
    for (const auto& [kind, fade] : textbook_fades) {
        const Octaves octaves{"any", Noise::value, kind};
        const Fbm real = octaves.layer();
        const textbook::Knots knots = random_knots("any", 6);
        for_each_place(octaves, [&, own = fade](glm::vec2 p, glm::dvec2 map) {
            const float y = textbook::curve(knots, p.x, own);
            EXPECT_NEAR(y, fbm_at(real, map.x, octaves.origin().y), 1e-5);
            EXPECT_NEAR(y, textbook::curve(knots, p.x - 12, own), 1e-5);
        });
    }
}

TEST(Textbook, WhiteNoiseAndArrowsAreTheCorners) {
    const Grid<float> real = white_noise("any", 12);
    const Layer white =
        make_layer({.seed = "any"}, {.noise = Noise::value}, "height", 1).blend.layers[0];
    const Layer perlin = Octaves{"any"}.layer().blend.layers[0];
    const textbook::Lattice lattice = Octaves{"any"}.lattice(12);
    for (int j = 0; j < 12; ++j) {
        for (int i = 0; i < 12; ++i) {
            EXPECT_NEAR(textbook::white(white.x.key(i), white.y.key(j)), real(i, j), 1e-6);
            const glm::vec2 arrow =
                textbook::gradient(corner_hash(perlin.x.key(i), perlin.y.key(j)));
            EXPECT_NEAR(arrow.x, lattice.gradient(i, j).x, 1e-5);
            EXPECT_NEAR(arrow.y, lattice.gradient(i, j).y, 1e-5);
        }
    }
}

TEST(Textbook, EachNoiseIsTheGeneratorsLayer) {
    for (const auto& [kind, fade] : textbook_fades) {
        for (const Noise noise : {Noise::value, Noise::perlin, Noise::simplex}) {
            const Octaves octaves{"any", noise, kind};
            const Fbm real = octaves.layer();
            const textbook::Lattice lattice = octaves.lattice(8);
            for_each_place(octaves, [&, own = fade](glm::vec2 p, glm::dvec2 map) {
                const float shown = noise == Noise::value    ? textbook::value(lattice, p, own)
                                    : noise == Noise::perlin ? textbook::perlin(lattice, p, own)
                                                             : textbook::simplex(lattice, p);
                EXPECT_NEAR(shown, fbm_at(real, map.x, map.y), 1e-5);
            });
        }
    }
}

TEST(Textbook, FbmIsTheHeightOfARecipe) {
    const Octaves octaves{.seed = "any", .persistence = 0.7, .lacunarity = 1.7};
    const Recipe recipe = octaves_world(octaves, Octaves::count);
    const Grid<float> real = World(recipe).field(Field::height, some_pixels);
    textbook::Lattices layers;
    for (int k = 0; k < Octaves::count; ++k) {
        layers.push_back(octaves.lattice(128, k));
    }
    const textbook::Lattices two(layers.begin(), layers.begin() + 2);
    const Fbm coarsest_two = octaves.sum(2);
    for_each_pixel([&](int x, int y, glm::vec2 map) {
        const glm::vec2 p = map / static_cast<float>(Octaves::coarsest_cell);
        EXPECT_NEAR(textbook::fbm(layers, p, 0.7F, 1.7F), real(x, y), 1e-4);
        EXPECT_NEAR(textbook::fbm(two, p, 0.7F, 1.7F), fbm_at(coarsest_two, map.x, map.y), 1e-4);
    });
}

TEST(Textbook, TheFirstLessonsOpenTheVeryLayerThatTheyShow) {
    for (const auto& [view, octaves] :
         {std::pair{"lesson-1d", Octaves{"any", Noise::value, Interpolation::cosine}},
          {"lesson-2d", Octaves{"any"}}}) {
        const Grid<float> opened =
            World(lesson_of(view)->world("any")).field(Field::height, some_pixels);
        const Fbm shown = octaves.layer();
        for_each_pixel([&](int x, int y, glm::vec2 map) {
            EXPECT_NEAR(opened(x, y), fbm_at(shown, map.x, map.y), 1e-4);
        });
    }
}

TEST(Textbook, BothSetsOfWeightsAreTheGenerators) {
    const auto geometric =
        layer_weights({.weights = Weights::geometric, .persistence = 0.5, .normalize = false}, 6);
    const auto harmonic = layer_weights({.weights = Weights::harmonic, .normalize = false}, 6);
    for (int k = 1; k <= 6; ++k) {
        EXPECT_FLOAT_EQ(textbook::geometric(k), geometric[6 - k]);
        EXPECT_FLOAT_EQ(textbook::harmonic(k), harmonic[6 - k]);
    }
}

TEST(Textbook, TheFoldMakesRidgedNoise) {
    const Octaves octaves{"any"};
    NoiseSettings ridged = octaves.settings();
    ridged.fractal = Fractal::ridged;
    const Fbm folded = make_layer(octaves.world(), ridged, "height", Octaves::count);
    const Fbm plain = octaves.layer();
    for_each_place(octaves, [&](glm::vec2, glm::dvec2 map) {
        EXPECT_NEAR(textbook::fold(fbm_at(plain, map.x, map.y)), fbm_at(folded, map.x, map.y),
                    1e-5);
    });
}

TEST(Textbook, TheClassicSumHasItsWorkedExample) {
    const ClassicExample example("ridge");
    const auto values = [&](int x, int y) {
        return std::vector{example.layers[0](x, y), example.layers[1](x, y),
                           example.layers[2](x, y)};
    };
    for (int x = 0; x < ClassicExample::side; ++x) {
        EXPECT_NEAR(textbook::classic(values(x, 9)), example.sum(x, 9), 1e-6);
    }
    EXPECT_THAT(values(ClassicExample::middle, ClassicExample::middle),
                testing::Pointwise(testing::FloatNear(0.004F), std::vector{0.7F, 1.0F, 0.0F}));
}

TEST(Textbook, PowerIsTheSpectrumThatIsDrawn) {
    const Grid<float> square = white_noise("any", spectrum_side);
    const Grid<float> drawn = fourier_power(square);
    for (const glm::ivec2 waves :
         {glm::ivec2(0, 0), {1, 0}, {3, -7}, {-7, 3}, {-32, 31}, {12, 20}}) {
        const float power = textbook::power(square, waves);
        EXPECT_NEAR(drawn(32 + waves.x, 32 + waves.y), power, 2e-3 * power);
    }
}

TEST(Textbook, TheChartNamesEveryPixelsBiome) {
    std::set<std::string> seen;
    for (const float cold : {0.34F, 0.54F}) {
        Recipe recipe = chart_world("Strata");
        recipe.banding.temperature.bands[1].start = cold;
        const World world(recipe);
        const Grid<float> height = world.field(Field::height, some_pixels);
        const Grid<float> heat = world.field(Field::temperature, some_pixels);
        const Grid<std::uint8_t> biomes = world.biomes(some_pixels);
        for_each_pixel([&](int x, int y, glm::vec2) {
            const std::string name = textbook::biome(height(x, y), heat(x, y), cold);
            EXPECT_EQ(name, world.legend()[biomes(x, y)].name);
            seen.insert(name);
        });
    }
    EXPECT_EQ(seen.size(), 8U);
}

TEST(Textbook, TheThresholdIsTheSeaLevelOfAShare) {
    Recipe recipe = coast_world("any", 0.3, Thresholds::share);
    recipe.world.size = {90, 70};
    const World world(recipe);
    const Grid<float> heights = world.field(Field::height, {0, 0, 90, 70});
    EXPECT_EQ(textbook::threshold({heights.samples().begin(), heights.samples().end()}, 0.3),
              world.sea_level());
}

TEST(Textbook, TheWarpIsTheGenerators) {
    const Recipe recipe = landscape("any", IslandStep::warp, 90);
    const Fbm real = make_fbm(recipe.world, recipe.noise.height, "height");
    const Grid<float> warped = heights_with(IslandStep::warp, 90);
    const auto reader = [](const Blend& blend) {
        return [fbm = Fbm{blend}](glm::vec2 p) { return fbm_at(fbm, p.x, p.y); };
    };
    for_each_pixel([&](int x, int y, glm::vec2 p) {
        const glm::vec2 drift(reader(real.drift_x)(p), reader(real.drift_y)(p));
        EXPECT_NEAR(textbook::warped(reader(real.blend), p, drift, 90), warped(x, y), 1e-4);
    });
}

TEST(Textbook, IslandRidgesAndPlainsAreTheGenerators) {
    const Recipe recipe = landscape("any", IslandStep::ridges, 0);
    const auto low = static_cast<float>(recipe.shape.lowland);
    const Fbm crests = Ridges::crests(recipe.world, recipe.shape.ridge_cell);
    const auto pair = [](IslandStep step) {
        return std::array{heights_with(step, 0), heights_with(step, 0.7)};
    };
    const auto island = pair(IslandStep::island);
    const auto ridges = pair(IslandStep::ridges);
    const auto plains = pair(IslandStep::plains);
    EXPECT_NE(ridges[0], ridges[1]);
    for_each_pixel([&](int x, int y, glm::vec2 p) {
        EXPECT_NEAR(textbook::island(island[0](x, y), p / 512.0F - 1.0F, 0.7F), island[1](x, y),
                    1e-5);
        EXPECT_NEAR(textbook::ridges(ridges[0](x, y), fbm_at(crests, p.x, p.y), low, 0.7F),
                    ridges[1](x, y), 1e-5);
        EXPECT_NEAR(textbook::plains(plains[0](x, y), low, 0.7F), plains[1](x, y), 1e-5);
        // "Why does the coast stay as it was?"
        EXPECT_EQ(ridges[0](x, y) < low, ridges[1](x, y) < low);
    });
}

TEST(Textbook, TheWaterIsThatOfTheLesson) {
    const auto coarse = [](IslandStep step, double amount) {
        Recipe recipe = landscape("Strata", step, amount);
        recipe.erosion.resolution = 64;
        return recipe;
    };
    EXPECT_EQ(textbook::eroded(coarse(IslandStep::erosion, 0), 0.8).recipe(),
              coarse(IslandStep::erosion, 0.8));
    EXPECT_EQ(textbook::drained(coarse(IslandStep::rivers, 0), 0.8).recipe(),
              coarse(IslandStep::rivers, 0.8));
}

} // namespace
} // namespace strata::lessons
