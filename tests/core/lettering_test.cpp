#include <random>

#include <gtest/gtest.h>

#include "products/lettering/names.hpp"
#include "products/lettering/positions.hpp"
#include "recipe/features.hpp"
#include "recipe/lists/labels.hpp"
#include "support/support.hpp"
#include "world/planner.hpp"

namespace strata::test {
namespace {

using printing::PlacedName;
using printing::Words;

double typewriter(const std::string& text, const printing::Type& type) {
    const auto letters = static_cast<double>(text.size());
    return (0.5 * letters + type.tracking * (letters - 1)) * type.size;
}

class Lettering : public testing::Test {
protected:
    static constexpr double side = 128;

    /// On a map so many millimetres wide.
    [[nodiscard]] std::vector<PlacedName> placed(const std::vector<Label>& labels,
                                                 double width) const {
        const printing::MapFrame frame{{0, 0, width, width}, {0, 0, side, side}};
        printing::LandForNames land(*plan);
        std::vector<PlacedName> names =
            place_names(labels, land, frame, printing::look_of(Map("atlas"), 1, 1),
                        printing::name_size(frame.box, 2.4), typewriter);
        std::ranges::sort(names, {}, &PlacedName::index);
        return names;
    }

    /// Points all over the letters, found without the footprints.
    static Polyline ink_of(const Words& words) {
        Polyline points;
        for (const Words& piece : words.pieces()) {
            const double width = typewriter(piece.text, piece.type);
            const int steps = static_cast<int>(8 * width / piece.type.size) + 1;
            for (int i = 0; i <= steps; ++i) {
                for (const double up : {0.0, 0.15, 0.3, 0.45}) {
                    points.push_back(piece.place +
                                     printing::heading_at(piece.angle) *
                                         (width * (1.0 * i / steps - piece.anchor)) +
                                     printing::heading_at(piece.angle + 90) *
                                         (up * piece.type.size));
                }
            }
        }
        return points;
    }

    static double gap(const Polyline& a, const Polyline& b) {
        double least = 1e9;
        for (const MapPoint& one : a) {
            for (const MapPoint& other : b) {
                least = std::min(least, length_of(one - other));
            }
        }
        return least;
    }

    std::shared_ptr<const Plan> plan = Planner().plan(recipe_with(
        {"world.size=128x128", "world.depth=5", "erosion.resolution=64", "rivers.density=0.8"},
        "island"));
};

TEST_F(Lettering, NamesNeverOverprintNorLeaveTheMap) {
    std::mt19937 random(7);
    const auto share = [&] { return static_cast<double>(random() % 1001) / 1000; };
    for (const double crowded : {1.0, 0.25}) {
        std::vector<Label> labels;
        labels.reserve(45);
        for (int i = 0; i < 45; ++i) {
            labels.push_back({std::string(3 + random() % 9, 'n'),
                              static_cast<Label::Kind>(i % label_kind_names.size()),
                              share() * crowded, share() * crowded, 0.7 + share(),
                              i % 4 == 0 ? 120 * share() - 60 : 0, 80 * share() - 40});
        }
        std::vector<Polyline> inked;
        for (const PlacedName& name : placed(labels, 150)) {
            if (!name.words) {
                EXPECT_TRUE(name.marker.empty());
                continue;
            }
            Polyline ink = ink_of(*name.words);
            for (const MapPoint& point : ink) {
                ASSERT_TRUE((Box{0, 0, 150, 150}.holds(point))) << name.index;
            }
            for (const Polyline& other : inked) {
                ASSERT_GT(gap(ink, other), 0.2) << name.index;
            }
            inked.push_back(std::move(ink));
        }
        EXPECT_GE(inked.size(), crowded == 1 ? 38U : 12U);
    }
}

TEST_F(Lettering, NeighboursTakeDifferentSidesOfTheirDots) {
    const auto names = placed({{"Upper Ash"}, {.name = "Nether Ash", .x = 0.505}}, 150);
    ASSERT_TRUE(names[0].words && names[1].words);
    EXPECT_GT(gap(ink_of(*names[0].words), ink_of(*names[1].words)), 0.5);
    EXPECT_GT(gap(ink_of(*names[0].words), {names[1].place}), 0.5);
    EXPECT_GT(gap(ink_of(*names[1].words), {names[0].place}), 0.5);
}

TEST_F(Lettering, TheLowestInRankGiveWayAsTheMapShrinks) {
    std::vector<Label> labels(12);
    for (int i = 0; i < 12; ++i) {
        labels[i] = {"Hamlet", Label::Kind::town, 0.44 + 0.04 * (i % 4), 0.46 + 0.01 * i};
    }
    labels.push_back({"Capital", Label::Kind::city, 0.5, 0.51});
    const auto shown = [&](double width) {
        const auto names = placed(labels, width);
        EXPECT_TRUE(names.back().words) << width;
        return std::ranges::count_if(names,
                                     [](const PlacedName& name) { return name.words.has_value(); });
    };
    EXPECT_GT(shown(300), shown(40));
}

TEST_F(Lettering, AScreenAndAPageOfAnySizeAgree) {
    const std::vector<Label> labels = {{"Ash", Label::Kind::river, 0.4, 0.4},
                                       {"The Teeth", Label::Kind::range, 0.55, 0.55},
                                       {"Port", Label::Kind::city, 0.3, 0.6}};
    const auto page = placed(labels, 200);
    const auto screen = placed(labels, 800);
    for (std::size_t i = 0; i < labels.size(); ++i) {
        ASSERT_TRUE(page[i].words && screen[i].words);
        EXPECT_LT(length_of(page[i].words->place * 4 - screen[i].words->place), 0.01);
        EXPECT_DOUBLE_EQ(4 * page[i].words->type.size, screen[i].words->type.size);
    }
}

TEST_F(Lettering, ARiversNameRunsBesideIt) {
    const MapShapes rivers = river_shapes(*plan, {0, 0, side, side});
    const Polyline& river = std::ranges::max_element(rivers, {}, [](const MapShape& one) {
                                return one.course.back().size;
                            })->lines[0];
    const MapPoint place = river[river.size() * 2 / 3];
    const auto names =
        placed({{"River Ash", Label::Kind::river, place.x / side, place.y / side}}, 4 * side);
    ASSERT_TRUE(names[0].words);
    Polyline on_paper = river;
    for (MapPoint& point : on_paper) {
        point = point * 4;
    }
    const Words& words = *names[0].words;
    ASSERT_EQ(words.letters.size(), 9U);
    for (const Words::Letter& letter : words.letters) {
        EXPECT_LT(gap({letter.place}, on_paper), 2.5 * words.type.size);
    }
    EXPECT_GT(gap(ink_of(words), on_paper), 0.1 * words.type.size);
}

TEST_F(Lettering, ACoastsNameStaysOnItsSideOfTheShore) {
    MapPatch patch;
    const Grid<float>& height = *patch.field(*plan, Field::height, {0, 0, 128, 128}, {});
    int shore = 127;
    while (height(64, shore) < plan->sea_level) {
        --shore;
    }
    const auto names =
        placed({{"Cold Coast", Label::Kind::coast, 0.5, (shore + 3) / side}}, 4 * side);
    ASSERT_TRUE(names[0].words);
    ASSERT_EQ(names[0].words->letters.size(), 10U);
    for (const Words::Letter& letter : names[0].words->letters) {
        EXPECT_LT(
            height(static_cast<int>(letter.place.x / 4), static_cast<int>(letter.place.y / 4)),
            plan->sea_level);
    }
}

TEST_F(Lettering, ATownsNameStepsOffARoadOrABorder) {
    const Recipe bare = recipe_with({"world.size=128x128", "erosion.strength=0"}, "island");
    const std::vector<Label> town = {{"Wendford", Label::Kind::town, 0.5, 0.5}};
    for (const Feature::Kind kind : {Feature::Kind::road, Feature::Kind::border}) {
        plan = Planner().plan(bare);
        const Polyline before = ink_of(placed(town, 150).at(0).words.value());
        const MapPoint through = before[before.size() / 2] * (1.0 / 150);
        Recipe recipe = bare;
        const Fractions end{2 * through.x - 0.5, 2 * through.y - 0.5};
        insert_feature(recipe, 0, {kind, {{0.5, 0.5}, {through.x, through.y}, end}});
        plan = Planner().plan(recipe);
        EXPECT_GT(gap(ink_of(placed(town, 150).at(0).words.value()), {through * 150}), 1)
            << name_of(kind);
    }
}

TEST(LetteringArcs, FitACircleTheRightWayUp) {
    for (const double way : {-1.0, 1.0}) {
        Polyline circle;
        for (int step = -40; step <= 40; ++step) {
            circle.push_back(printing::heading_at(120 + way * step) * 100);
        }
        const printing::Fit fit = printing::fit_arc(circle, 40, 60, true).value();
        EXPECT_NEAR(fit.arc.angle, 30, 0.1);
        for (const double along : {-30.0, 0.0, 30.0}) {
            EXPECT_NEAR(length_of(fit.arc.at(along)), 100, 0.2);
        }
    }
}

TEST(LetteringArcs, KeepAccentsOnTheirLettersAndJoinedScriptsWhole) {
    const printing::Arc arc{{}, 0, 1};
    EXPECT_EQ(set_along(arc, "Łq\u0301東", {"serif", 5}, typewriter).letters.size(), 3U);
    EXPECT_TRUE(set_along(arc, "نهر", {"serif", 5}, typewriter).letters.empty());
}

} // namespace
} // namespace strata::test
