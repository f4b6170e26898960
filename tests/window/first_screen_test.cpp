#include <gmock/gmock.h>

#include "recipe/presets.hpp"
#include "ui/kit/control.hpp"
#include "ui/shell/top_bar.hpp"
#include "window/screen.hpp"

namespace strata::test {
namespace {

/// The side panel's rows on the first screen.
enum Row : std::uint8_t {
    search,
    world,
    seed,
    size,
    depth,
    sea_level,
    mountains,
    cold,
    hot,
    row_count
};

constexpr float number_x = 255;
constexpr float icon_x = 287;

Recipe small_continents() {
    return recipe_with({"world.size=256x192"}, "continents");
}

TEST(FirstScreen, HasAtMost25ThingsToClick) {
    Screen screen(preset(opening_preset));
    // No control is smaller than a step.
    const auto controls = screen.controls_in({8, 8, 900, 600}, {22, 20});
    EXPECT_LE(controls.size(), 25U);
    EXPECT_GE(controls.size(), 20U);
    EXPECT_EQ(screen.rows().size(), row_count);
}

TEST(FirstScreen, SizeFollowsADragAndKeepsItsProportionsUnlessUnlocked) {
    Screen screen(small_continents());
    const Size& map = screen.document.recipe().world.size;
    const float y = screen.rows()[size].y;
    screen.point({100, y});
    screen.hold(true);
    screen.point({0, y});
    EXPECT_EQ(map, (Size{16, 12}));
    screen.point({40, y}); // too small for exact proportions
    screen.point({899, y});
    EXPECT_EQ(map, (Size{8192, 6144}));
    screen.hold(false);

    screen.click({number_x, y});
    screen.type("1000");
    EXPECT_EQ(map, (Size{1000, 750}));
    screen.click({icon_x, y});
    screen.drag({100, y}, {0, y});
    EXPECT_EQ(map, (Size{16, 750}));
}

TEST(FirstScreen, TheLockStaysInItsPlaceWhileASizeIsTyped) {
    Screen screen(small_continents());
    const float y = screen.rows()[size].y;
    screen.click({number_x, y});
    screen.frame();
    const std::vector<ImRect> row =
        screen.controls_in({number_x, y, icon_x, y}, {icon_x - number_x, 1});
    EXPECT_EQ(row.size(), 2U);
}

TEST(FirstScreen, TheSeedIsScrubbedAndTyped) {
    Screen screen(small_continents());
    const float y = screen.rows()[seed].y;
    screen.drag({100, y}, {400, y});
    EXPECT_EQ(screen.document.recipe().world.seed, "Strata 99");
    screen.drag({100, y}, {0, y});
    EXPECT_EQ(screen.document.recipe().world.seed, "Strata");
    screen.click({number_x, y});
    screen.type("Łódź");
    EXPECT_EQ(screen.document.recipe().world.seed, "Łódź");
}

TEST(FirstScreen, AThresholdPushesTheNextWhichSpringsBack) {
    Screen screen(recipe_with({"world.size=64x64"}, "classic"));
    const std::vector<Band>& bands = screen.document.recipe().banding.height.bands;
    const float y = screen.rows()[sea_level].y;
    screen.point({100, y});
    screen.hold(true);
    screen.point({400, y});
    EXPECT_EQ(bands[2].start, 1);
    screen.point({143, y}); // the middle of the track
    screen.hold(false);
    EXPECT_NEAR(bands[1].start, 0.5, 0.005);
    EXPECT_EQ(bands[2].start, 0.68);
}

TEST(FirstScreen, ALineOfAHistogramIsDraggedLikeItsSlider) {
    Screen screen(recipe_with({"world.size=64x64"}, "classic"));
    const std::vector<Band>& bands = screen.document.recipe().banding.height.bands;
    const float y = screen.rows()[sea_level].y - 30;
    screen.drag({185, y}, {400, y});
    EXPECT_EQ(bands[1].start, 0.42);
    EXPECT_EQ(bands[2].start, 1);
    screen.drag({120, y}, {143, y});
    EXPECT_NEAR(bands[1].start, 0.5, 0.005);
}

TEST(FirstScreen, NoTooltipCoversASliderOrFollowsItsDrag) {
    Screen screen(small_continents());
    const auto tooltip = [&]() -> const ImGuiWindow* {
        screen.frame();
        screen.frame();
        const ImGuiWindow* window = ImGui::FindWindowByName("##Tooltip_00");
        return window != nullptr && window->Active ? window : nullptr;
    };
    const ImVec2 row = screen.rows()[mountains];
    screen.point(row);
    ASSERT_NE(tooltip(), nullptr);
    EXPECT_FALSE(tooltip()->Rect().Overlaps({0, row.y - 6, 300, row.y + 6}));
    screen.drag(row, {180, row.y});
    EXPECT_EQ(tooltip(), nullptr);
}

TEST(FirstScreen, AsksForWholeLayersAtOneScaleAboveGreySums) {
    Screen screen(recipe_with({"world.size=256x256", "world.depth=6"}, "classic"));
    std::vector<ImageSpec> layers = screen.pictures;
    std::erase_if(layers, [](const ImageSpec& spec) { return !spec.thumbnail; });
    ASSERT_EQ(layers.size(), 12U);
    for (const ImageSpec& spec : layers) {
        EXPECT_EQ(spec.region, layers[0].region);
        EXPECT_TRUE(spec.map.has_values());
    }
    EXPECT_EQ(layers.back().map.name(), "height");
    for (const ImageSpec& spec : screen.pictures) {
        EXPECT_LE(std::max(spec.region.x, spec.region.y), 0) << spec.pane;
        EXPECT_GE((spec.region.x + spec.region.width) / spec.region.scale, 256) << spec.pane;
        EXPECT_GE((spec.region.y + spec.region.height) / spec.region.scale, 256) << spec.pane;
    }

    screen.point({715, 500}); // the finest layer
    const auto loupe = std::ranges::find(screen.pictures, "loupe", &ImageSpec::pane);
    ASSERT_NE(loupe, screen.pictures.end());
    EXPECT_LT(loupe->region.width / loupe->region.scale, 64);
    screen.point({378, 500}); // the edge of the coarsest
    const auto at_edge = std::ranges::find(screen.pictures, "loupe", &ImageSpec::pane);
    ASSERT_NE(at_edge, screen.pictures.end());
    EXPECT_EQ(at_edge->region.x, 0);
}

TEST(LayersView, SquareMapsFillItsWidth) {
    Screen screen(recipe_with({"world.size=256x256"}, "classic"), {1280, 720});
    screen.view.view = "layers";
    screen.frame();
    const std::vector<ImRect> cards = screen.controls_in({330, 150, 1270, 690}, {60, 90});
    EXPECT_EQ(cards.size(), 8U);
    EXPECT_TRUE(std::ranges::any_of(cards, [](const ImRect& card) { return card.Max.x > 1200; }));
}

TEST(MethodPage, WideMapsFillItsHeight) {
    Screen screen(recipe_with({"world.size=256x128"}, "classic"), {1280, 720});
    screen.view.view = "method";
    screen.frame();
    screen.point({1200, 670});
    const auto loupe = std::ranges::find(screen.pictures, "loupe", &ImageSpec::pane);
    ASSERT_NE(loupe, screen.pictures.end());
    EXPECT_TRUE(loupe->map.is_biome());
}

TEST(AllTools, RiversKeepsItsPlaceWhenErosionIsTurnedOn) {
    Screen screen(small_continents());
    screen.view.find = "erosion";
    const std::vector<ImVec2> rows = screen.rows();
    screen.click({140, rows.at(1).y});
    screen.click({140, rows.at(2).y});
    EXPECT_GT(screen.document.recipe().erosion.strength, 0);
    EXPECT_GT(screen.document.recipe().rivers.density, 0);
}

TEST(AllTools, AViewBehindTheSwitchTurnsItOnAndChoosesItsActivity) {
    Screen screen(small_continents());
    for (const ui::ViewEntry& entry : ui::view_table()) {
        EXPECT_TRUE(std::ranges::any_of(ui::activities(), [&](const auto& one) {
            return one.has(entry);
        })) << entry.name;
    }
    screen.view.view = "level-editor";
    screen.frame();
    EXPECT_TRUE(screen.view.all_tools);
    EXPECT_EQ(ui::activities()[screen.view.activity].title, "Level");
    screen.click({770, 16});
    EXPECT_FALSE(screen.view.all_tools);
    EXPECT_EQ(screen.view.view, "overview");
}

TEST(AllTools, TheSearchBoxFindsWhatIsBehindTheSwitchButOffersNothingIdle) {
    Screen screen(small_continents());
    screen.view.find = "erosion.slump";
    EXPECT_EQ(screen.rows().size(), 1U);
    screen.view.find = "erosion.strength";
    const ImVec2 row = screen.rows().at(1);
    screen.drag(row, {400, row.y});
    EXPECT_EQ(screen.document.recipe().erosion.strength, 1);
    screen.view.find = "erosion.slump";
    EXPECT_EQ(screen.rows().size(), 2U);
}

TEST(AllTools, AFlipShowsThePinnedWorldsSettingsAndAClickOnThemEndsIt) {
    Screen screen(small_continents());
    screen.view.pinned_world = recipe_with({"world.size=64x64"}, "classic");
    screen.view.pinned_world->banding.temperature.bands.pop_back();
    screen.view.flipped = true;
    const std::vector<ImVec2> rows = screen.rows();
    EXPECT_EQ(rows.size(), row_count - 1);
    screen.click(rows.at(depth));
    EXPECT_FALSE(screen.view.flipped);
    EXPECT_EQ(screen.document.recipe(), small_continents());
}

TEST(AllTools, NoLabelOrValueIsCutOffInTheNarrowestSidePanel) {
    Screen screen(recipe_with({"world.size=16x16"}, "classic"));
    const auto is_cut = [&](const Parameter& row, const Value& value) {
        Document document(screen.document.recipe());
        row.set(document.recipe(), value);
        screen.frame_of([&] {
            ImGui::SetNextWindowPos({0, 0});
            ImGui::SetNextWindowSize({ui::side_panel_width(), 100});
            ImGui::Begin("row", nullptr, ImGuiWindowFlags_NoDecoration);
            ui::control(row, document, screen.notices);
            ImGui::End();
        });
        return Screen::cuts_text(900);
    };
    ASSERT_TRUE(is_cut(parameter("world.seed"), std::string(80, 'm')));
    for (const Parameter& row : parameters()) {
        for (const std::string& choice : row.choices) {
            EXPECT_FALSE(is_cut(row, choice)) << row.key << " " << choice;
        }
        const Value usual = row.get(screen.document.recipe());
        EXPECT_FALSE(is_cut(row, std::holds_alternative<double>(usual) ? row.slider.most : usual))
            << row.key;
    }
}

} // namespace
} // namespace strata::test
