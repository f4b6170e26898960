#include "state/view/map_items.hpp"

#include <gmock/gmock.h>

#include "core/features/feature_support.hpp"

namespace strata::test {
namespace {

constexpr Size items_map{128, 128};

TEST(MapItems, AFeatureIsPickedBeforeTheStrokeUnderIt) {
    Recipe recipe =
        with_features(ridged_hillside(), {"kind='pad'; path='0.4,0.4 0.6,0.4 0.5,0.6'"});
    add_stroke(recipe.drawing, open_sea());
    add_stroke(recipe.drawing, {.radius = {0.2, 0.2}, .path = {{0.1, 0.5}, {0.9, 0.5}}});
    const auto at = [&](MapPoint place, bool under_paint) {
        return item_at(recipe, nullptr, place, 2, under_paint);
    };
    EXPECT_EQ(at({64, 64}, true), (MapItem{MapItem::Kind::feature, 0}));
    EXPECT_EQ(at({20, 65}, false), (MapItem{MapItem::Kind::stroke, 1}));
    EXPECT_EQ(at({20, 80}, true), (MapItem{MapItem::Kind::stroke, 1}));
    EXPECT_EQ(at({20, 80}, false), std::nullopt);
    EXPECT_EQ(at({20, 120}, true), std::nullopt);
}

TEST(MapItems, TheFirstOfManyStrokesIsMovedAndRemovedByItself) {
    Recipe recipe;
    for (int i = 0; i < 20; ++i) {
        add_stroke(recipe.drawing, {.path = {{i / 20.0, 0.5}}});
    }
    std::vector<Stroke> wanted = strokes_of(recipe.drawing);
    const MapItem first{MapItem::Kind::stroke, 0};
    set_path(recipe, first, moved_whole(path_of(recipe, first), {32, -1000}, items_map));
    wanted[0].path = {{0.25, -1}};
    EXPECT_TRUE(strokes_of(recipe.drawing) == wanted);
    remove_item(recipe, first);
    wanted.erase(wanted.begin());
    EXPECT_TRUE(strokes_of(recipe.drawing) == wanted);
}

TEST(MapItems, AHandleTakesTheDensePointsBesideItAlong) {
    Path path;
    for (int i = 0; i <= 16; ++i) {
        path.push_back({i / 16.0, 0.5});
    }
    const std::vector<std::size_t> handles = handles_of(path, items_map, 30);
    ASSERT_THAT(handles, testing::ElementsAre(0, 4, 8, 12, 16));
    const Path moved = with_handle_moved(path, handles, 2, {0, 32}, items_map);
    EXPECT_EQ(moved[4], path[4]);
    EXPECT_EQ(moved[6].y, 0.625);
    EXPECT_EQ(moved[8].y, 0.75);
    EXPECT_EQ(moved[13], path[13]);
}

TEST(MapItems, ADragAcrossAPadIsARectangleAndASlipIsNothing) {
    const Feature pad =
        sketched({Feature::Kind::pad}, {{32, 32}, {47, 49}, {64, 64}}, 1, items_map);
    EXPECT_FALSE(pad.round);
    EXPECT_TRUE(pad.path == (Path{{0.25, 0.25}, {0.5, 0.25}, {0.5, 0.5}, {0.25, 0.5}}));
    EXPECT_TRUE(sketched({Feature::Kind::lake}, {{32, 32}, {33, 33}}, 1, items_map).path.empty());
}

TEST(MapItems, ADrawnRiverRunsDownhillAndGoesBeforeTheRoads) {
    Recipe recipe =
        with_features(ridged_hillside(), {"kind='road'; path='0.5,0.1 0.5,0.5 0.5,0.9'"});
    const Built built(recipe);
    const MapItem item = add_drawn_feature(recipe, built.plan.get(),
                                           {Feature::Kind::river, {{0.1, 0.5}, {0.9, 0.5}}});
    EXPECT_EQ(item.index, 0U);
    EXPECT_EQ(features_of(recipe)[0]->path.front().x, 0.9);
}

} // namespace
} // namespace strata::test
