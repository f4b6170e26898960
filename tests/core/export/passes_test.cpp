#include "export/passes.hpp"

#include <map>

#include "support/export_support.hpp"
#include "support/random_recipes.hpp"
#include "world/planner.hpp"

namespace strata::test {
namespace {

class Passes : public Exporting {
protected:
    Passes() { recipe = busy_recipe(); }

    [[nodiscard]] std::vector<std::size_t> shared_passes(const ExportOptions& options,
                                                         const char* out = "a") const {
        const std::vector<ExportFile> files = listed(out, options);
        std::vector<std::size_t> sizes;
        for (const Pass& pass : passes_of(files)) {
            if (files[pass.front()].streamed) {
                sizes.push_back(pass.size());
            }
        }
        return sizes;
    }
};

TEST_F(Passes, ATargetHasOneForEachTileOfEachLattice) {
    EXPECT_EQ(shared_passes({.target = "unreal"}).size(), 1);
    EXPECT_EQ(shared_passes({.target = "godot"}).size(), 1);
    EXPECT_EQ(shared_passes({.target = "tiled"}).size(), 1);
    EXPECT_EQ(shared_passes({.tiles = Size{3, 2}, .target = "unreal"}).size(), 6);
    // Its textures have a sample fewer than its heights.
    EXPECT_EQ(shared_passes({.target = "unity"}).size(), 2);
}

TEST_F(Passes, DoNotOpenTooManyFiles) {
    while (legend_of(recipe).size() < 100) {
        recipe.biomes.push_back({fmt::format("Biome {}", recipe.biomes.size())});
    }
    EXPECT_THAT(shared_passes({.map = "weight"}, "a.png"), ElementsAre(64, 36));
}

TEST_F(Passes, SampleEachBandOnceForAllTheirMaps) {
    const auto plan = Planner().plan(recipe);
    std::map<Field, int> samplings;
    MapPatch counting([&](Field field, std::string_view step, const Grid<float>&) {
        const std::string_view first = field == Field::height ? Weathered::name : FromNoise::name;
        samplings[field] += step == first ? 1 : 0;
    });
    const Region band{0, 0, 200, 40, 2};
    counting.cover(grown(band, 6));
    const Sampling at{counting, *plan, band, {}};
    Picture picture;
    Bytes weights(std::size_t{4} * band.width * band.height);
    for (Map map : parse_maps("height,weight.1,splat.2,normal,biome,shaded,surface,"
                              "material.weight.1,material.splat.2")) {
        map.soft_borders = 3;
        map.has_weights() ? map.as<Product::Weights>()->make(map, at, weights.data())
                          : paint(map, at, picture);
    }
    EXPECT_THAT(samplings,
                testing::AllOf(testing::SizeIs(3), testing::Each(testing::Pair(testing::_, 1))));
}

TEST_F(Passes, WriteWhatEachFileWouldHoldAlone) {
    const auto plan = Planner().plan(recipe);
    for (const ExportOptions& options :
         {ExportOptions{.resolution = 505, .target = "unreal"},
          {.resolution = 129, .target = "unity", .soft_borders = 5},
          {.resolution = 300, .target = "godot", .soft_borders = 0.4},
          {.resolution = 40, .target = "tiled"}}) {
        save(options.target, options, {3});
        for (const ExportFile& file : listed(options.target, options)) {
            if (!file.streamed) {
                continue;
            }
            AtomicFile alone(scratch / "alone");
            file.write(*plan, alone, {});
            alone.commit();
            EXPECT_TRUE(file.path.extension() == ".png"
                            ? read_image(file.path) == read_image(scratch / "alone")
                            : read_file(file.path) == read_file(scratch / "alone"))
                << file.path;
        }
    }
}

} // namespace
} // namespace strata::test
