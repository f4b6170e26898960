#include <cmath>
#include <numbers>
#include <random>

#include <gtest/gtest.h>

#include "space/blur.hpp"
#include "space/distance.hpp"
#include "space/sphere.hpp"
#include "water/flow_grid.hpp"

namespace strata::test {
namespace {

TEST(Sphere, ItsTrigonometryAgreesWithLibm) {
    constexpr double radian = 180 / std::numbers::pi;
    for (int step = -2000; step <= 2000; ++step) {
        const double angle = step * 0.37;
        EXPECT_NEAR(sin_degrees(angle), std::sin(angle / radian), 1e-14);
        EXPECT_NEAR(cos_degrees(angle), std::cos(angle / radian), 1e-14);
        EXPECT_NEAR(asin_degrees(step / 2000.0), std::asin(step / 2000.0) * radian, 1e-12);
        const double x = std::cos(angle);
        const double y = std::sin(angle);
        EXPECT_NEAR(atan2_degrees(y, x), std::atan2(y, x) * radian, 1e-12);
    }
    EXPECT_EQ(cos_degrees(-270), 0);
    EXPECT_EQ(sin_degrees(450), 1);
}

TEST(Sphere, PixelsAreCentredAndRowsReturnOverThePoles) {
    const Sphere sphere{{8, 4}};
    EXPECT_EQ(sphere.lon_lat({0, 0}), (LonLat{-157.5, 67.5}));
    EXPECT_EQ(sphere.point({157.5, -67.5}), (MapPoint{7, 3}));
    EXPECT_EQ(sphere.on_map({1, -1}), (MapPoint{5, 0}));
    EXPECT_EQ(sphere.on_map({6, 5}), (MapPoint{2, 2}));
    EXPECT_EQ(sphere.on_map({-7, 10}), (MapPoint{1, 2}));
}

TEST(Sphere, DistancesFollowGreatCircles) {
    std::mt19937 random(1);
    const Sphere sphere{{64, 32}};
    const BakeGrid grid({sphere.size, Wrap::sphere}, 64);
    for (int round = 0; round < 12; ++round) {
        Grid<std::uint8_t> marks(64, 32);
        std::vector<Vector3> places;
        for (int mark = 0; mark <= round; ++mark) {
            const auto x = static_cast<int>(random() % 64);
            const auto y = static_cast<int>(random() % 32);
            marks(x, y) = 1;
            places.push_back(sphere.direction({1.0 * x, 1.0 * y}));
        }
        const Grid<float> found = distance_to_marks(grid, marks, {});
        for (int cell = 0; cell < grid.cells(); ++cell) {
            const auto [y, x] = std::div(cell, 64);
            const Vector3 here = sphere.direction({1.0 * x, 1.0 * y});
            double least = 180;
            for (const Vector3& place : places) {
                least = std::min(least, degrees_between(here, place));
            }
            ASSERT_NEAR(found(x, y), least * 64 / 360, 0.2) << round << ": " << x << ',' << y;
        }
    }
}

TEST(Sphere, ABlurReachesAsFarEastAsSouthAndOverThePole) {
    Grid<float> dots(256, 128);
    dots(100, 21) = dots(0, 126) = 1;
    const Grid<float> blurred = blurred_over_sphere(dots, 5, {});
    // At 60° N, two columns are as long as a row.
    EXPECT_NEAR(blurred(106, 21) / blurred(100, 21), blurred(100, 24) / blurred(100, 21), 0.08);
    EXPECT_GT(blurred(128, 126), 0.1F * blurred(0, 126));
}

TEST(Sphere, WaterRunsOverCellsOfOneSize) {
    const Sphere sphere{{400, 200}};
    const FlowGrid cells(BakeGrid({sphere.size, Wrap::sphere}, 400));
    EXPECT_NEAR(cells.cells() / (400 * 400 / std::numbers::pi), 1, 0.03);
    const auto direction = [&](int cell) { return sphere.direction(cells.place(cell)); };
    double error = 0;
    double longest = 0;
    cells.for_each_cell({.threads = 1}, [&](int cell, const BakeGrid::Neighbours& around,
                                            const NeighbourWays& ways) {
        const int k = cell % 8;
        const double way = degrees_between(direction(cell), direction(around[k])) * 400 / 360;
        error += std::abs(way - ways.length[k]);
        longest = std::max(longest, way);
    });
    EXPECT_LT(error / cells.cells(), 0.04);
    EXPECT_LT(longest, 2);
}

} // namespace
} // namespace strata::test
