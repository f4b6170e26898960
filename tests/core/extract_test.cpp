#include <gtest/gtest.h>

#include "products/styles/atlas_scales.hpp"
#include "products/styles/styles.hpp"
#include "products/styles/symbols.hpp"
#include "support/support.hpp"
#include "world/planner.hpp"

namespace strata::test {
namespace {

std::shared_ptr<const Plan> extract_island() {
    return Planner().plan(recipe_with(
        {"world.size=128x128", "world.depth=5", "erosion.resolution=64", "rivers.density=0.8"},
        "island"));
}

std::shared_ptr<const Plan> extract_planet() {
    return Planner().plan(
        recipe_with({"world.size=128x64", "world.depth=4", "erosion.resolution=128"}, "planet"));
}

Map on_page(const char* style, Extract extract) {
    Map map(style);
    map.line_weight = 1.5;
    map.extract = std::make_shared<Extract>(std::move(extract));
    return map;
}

TEST(Extracts, PiecesJoin) {
    const Region part{100, 90, 150, 120, 2.7};
    const Projector globe{{Projection::Kind::orthographic, {20, 70}}, 150, {170, 160}};
    for (const auto& [plan, projector] : {std::pair(extract_island(), std::optional<Projector>()),
                                          std::pair(extract_planet(), std::optional(globe))}) {
        for (const char* style : {"satellite", "atlas", "ink"}) {
            const Map map = on_page(style, {.picture = part,
                                            .projector = projector,
                                            .unit = 1.3,
                                            .clearings = {{{90, 100}, {130, 110}, 5}}});
            EXPECT_EQ(picture_of(*plan, piece_of(part, 37, 41, 60, 33), map),
                      crop(picture_of(*plan, part, map), 37, 41, 60, 33))
                << style;
        }
    }
}

TEST(Extracts, SymbolsAndRiversAreSizedForThePageAtAnyZoom) {
    const auto plan = extract_planet();
    const Reach& river = *std::ranges::max_element(reaches_of(*plan), {},
                                                   [](const Reach& one) { return one.to.size; });
    const Projection over_it{Projection::Kind::orthographic,
                             Sphere{plan->frame.size}.lon_lat({river.from.x, river.from.y})};
    for (const double radius : {400.0, 4000.0}) {
        const Extract extract{{0, 0, 600, 600}, Projector{over_it, radius, {300, 300}}, 2};
        MapPatch patch;
        const Job job;
        const StyleSampling sampling({patch, *plan, {}, job}, &extract);
        const CoarseMap& coarse = coarse_map_of(sampling);
        EXPECT_DOUBLE_EQ(coarse.unit, 1);
        EXPECT_GT(drawings_of(sampling).symbols.size(), 30U) << radius;
        EXPECT_LT(coarse.widest_river, 1.6) << radius;
        const MapPoint middle = (MapPoint{299.5, 299.5} - extract.corner()) * 0.5;
        EXPECT_TRUE(std::ranges::any_of(coarse.rivers, [&](const Reach& reach) {
            return length_of(MapPoint{reach.from.x, reach.from.y} - middle) < 0.01;
        })) << radius;
    }
}

TEST(Extracts, AClearingTakesContoursButNoRiverOrCoast) {
    const auto plan = extract_island();
    const Region all{0, 0, 384, 384, 3};
    const Picture plain = picture_of(*plan, all, on_page("atlas", {all, {}, 1.5}));
    const Picture cleared = picture_of(
        *plan, all,
        on_page("atlas",
                {.picture = all, .projector = {}, .unit = 1.5, .clearings = {{{}, {}, 1000}}}));
    int blue = 0;
    int changed = 0;
    for (std::size_t i = 0; i < plain.samples().size(); ++i) {
        changed += plain.samples()[i] != cleared.samples()[i] ? 1 : 0;
        if (plain.samples()[i].color == atlas_blue.color()) {
            ++blue;
            const Color kept = cleared.samples()[i].color;
            ASSERT_NEAR(kept.red, atlas_blue.red, 1);
        }
    }
    EXPECT_GT(blue, 200);
    EXPECT_GT(changed, 10'000);
}

TEST(Extracts, DepthsAndContoursAreRoundInTheirUnit) {
    const auto plan = extract_planet();
    for (const double unit : {1.0, 0.3048}) {
        const Extract extract{{0, 0, 128, 64}, Projector::filling({}, 128), 1, unit};
        const AtlasKey key = atlas_key(*plan, {}, &extract);
        const double step = key.depths.at(2).metres / unit;
        for (const double round : {key.contour_metres / unit, key.depths[1].metres / unit, step}) {
            const double digits = round / std::pow(10, std::floor(std::log10(round) + 1e-9));
            EXPECT_LT(std::abs((digits - 1) * (digits - 2) * (digits - 2.5) * (digits - 5)), 1e-6)
                << round;
        }
        EXPECT_NEAR(key.depths.back().metres / unit, 5 * step, 1e-6);
    }
}

TEST(Atlas, ShowsIceAndDesert) {
    const auto mean_of = [](Color biome) {
        Recipe recipe = recipe_with(
            {"world.size=64x64", "height.sea_bands=0", "height.contrast=0", "moisture.offset=-1"});
        recipe.relief = 0;
        for (Biome& one : recipe.biomes) {
            one.color = biome;
        }
        const Picture picture = picture_of(*Planner().plan(recipe), {16, 16, 32, 32}, Map("atlas"));
        Tone sum;
        for (const Pixel& pixel : picture.samples()) {
            sum = sum + Tone::of(pixel.color) * (1.0F / 1024);
        }
        return sum;
    };
    const Tone wood = mean_of({61, 124, 76});
    EXPECT_GT(wood.green, wood.red + 15);
    const Tone sand = mean_of({230, 201, 140});
    EXPECT_GT(sand.red, sand.green + 10);
    const Tone ice = mean_of({236, 241, 246});
    EXPECT_GT(ice.blue, ice.green);
    EXPECT_GT(ice.luma(), 225);
}

TEST(Ink, NoCrownIsCutFlat) {
    const auto plan = extract_island();
    MapPatch patch;
    const Job job;
    const Region region{0, 0, 256, 256, 20};
    const Sampling sampling{patch, *plan, region, job};
    MarkSizes sizes(Map("ink"), sampling);
    sizes.unit = 20;
    sizes.line = 1;
    for (Stream luck = 0; luck < 40; ++luck) {
        const Drawings drawings{{{Symbol::Kind::broadleaf, 6.4F, 11, 3.7F, 8.6F, luck}}, 9, {}};
        Block block{coarse_map_of(sampling), region, sizes, {}, {}, 1};
        std::ranges::fill(block.colors.samples(), 0xffffff);
        draw_symbols(drawings, true, {1}, block);
        std::vector<int> drawn;
        for (int x = 0; x < region.width; ++x) {
            int count = 0;
            for (int y = 0; y < region.height; ++y) {
                count += block.colors(x, y) != 0xffffff ? 1 : 0;
            }
            if (count > 0) {
                drawn.push_back(count);
            }
        }
        // A lobe of 40 samples' radius is at most 18 high in its last column.
        ASSERT_LE(std::max(drawn.at(0), drawn.back()), 20) << luck;
    }
}

} // namespace
} // namespace strata::test
