#include <gmock/gmock.h>

#include "state/generator/generator.hpp"
#include "support/support.hpp"
#include "world/endless/provinces.hpp"

namespace strata::test {
namespace {

class RoamingFar : public testing::Test {
protected:
    std::shared_ptr<const Snapshot> look_at(const Region& region, bool hold) {
        generator_.submit({recipe_, {{"map", Map("shaded"), region}}, std::nullopt, hold});
        wait_until([&] { return generator_.done(); });
        EXPECT_EQ(generator_.snapshot()->error, "");
        return generator_.snapshot();
    }

    Recipe recipe_ = recipe_with(
        {"world.size=128x128", "world.depth=6", "erosion.resolution=200", "bands.height.beach=0.1"},
        "endless");
    Generator generator_{[] {}, 0};
};

TEST_F(RoamingFar, NewGroundIsADraftAndThenWhatAnExportGives) {
    const auto exact = Planner().plan(recipe_);
    for (const Region& region : {Region{0, 0, 60, 40}, Region{-70'000, 900, 60, 40}}) {
        const auto draft = look_at(region, true);
        EXPECT_TRUE(draft->draft);
        EXPECT_FALSE(draft->images.at("map")->picture == picture_of(*exact, region));
        const auto finished = look_at(region, false);
        EXPECT_FALSE(finished->draft);
        EXPECT_TRUE(finished->images.at("map")->picture == picture_of(*exact, region));
    }
    EXPECT_FALSE(look_at({0, 0, 60, 40}, true)->draft) << "the way back is kept";
}

TEST_F(RoamingFar, FromAfarNothingIsBaked) {
    const auto snapshot = look_at({0, 0, 64, 64, 1.0 / 512}, false);
    EXPECT_FALSE(snapshot->draft);
    EXPECT_FALSE(snapshot->images.at("map")->plan->has_rivers());
    EXPECT_EQ(snapshot->plan->provinces->kept(), 0);
}

} // namespace
} // namespace strata::test
