#include "noise/cellular.hpp"

#include <vector>

#include <gtest/gtest.h>

#include "noise/sample.hpp"

namespace strata {
namespace {

Fbm cells_of(Noise noise, Wrap wrap = Wrap::none, double warp = 0) {
    return make_layer({.size = {90, 70}, .depth = 1, .wrap = wrap},
                      {.noise = noise, .cell = 16, .warp = warp, .warp_cell = 40}, "height", 1);
}

Grid<float> cells_in(const Fbm& fbm, const Region& region) {
    Grid<float> grid;
    sample(fbm, region, grid, {});
    return grid;
}

TEST(CellularNoise, AgreesWithAWiderSearch) {
    const Region region{-100, -100, 100, 100, 0.3};
    const Layer layer = cells_of(Noise::cellular_value).blend.layers[0];
    const Grid<float> nearest = cells_in(cells_of(Noise::cellular), region);
    const Grid<float> border = cells_in(cells_of(Noise::cellular_border), region);
    const Grid<float> value = cells_in(cells_of(Noise::cellular_value), region);
    for (int y = 0; y < region.height; ++y) {
        for (int x = 0; x < region.width; ++x) {
            const Spot u = layer.x.locate(region.map_x(x));
            const Spot v = layer.y.locate(region.map_y(y));
            std::vector<std::pair<double, float>> points;
            for (int j = -2; j <= 2; ++j) {
                for (int i = -2; i <= 2; ++i) {
                    const CellPoint point = feature_at(layer, u.index + i, v.index + j);
                    const double way = std::hypot(point.x - u.fraction + static_cast<double>(i),
                                                  point.y - v.fraction + static_cast<double>(j));
                    points.emplace_back(std::min(way / feature_reach, 1.0), point.value);
                }
            }
            std::ranges::partial_sort(points, points.begin() + 2);
            const double gap = points[1].first - points[0].first;
            ASSERT_NEAR(nearest(x, y), points[0].first, 1e-5);
            ASSERT_NEAR(border(x, y), gap, 1e-5);
            ASSERT_TRUE(gap < 1e-5 || value(x, y) == 0.5F + points[0].second);
        }
    }
}

TEST(CellularNoise, RepeatsOnAWrappedMap) {
    for (const Noise noise : {Noise::cellular, Noise::cellular_border, Noise::cellular_value}) {
        for (const double warp : {0.0, 30.0}) {
            const Fbm fbm = cells_of(noise, Wrap::both, warp);
            EXPECT_EQ(cells_in(fbm, {-90, 140, 90, 70}), cells_in(fbm, {0, 0, 90, 70}));
        }
    }
    // No distance changes faster than the way that is walked, so neither seam shows.
    const Grid<float> across = cells_in(cells_of(Noise::cellular, Wrap::both), {0, 0, 92, 72});
    for (int y = 1; y < 72; ++y) {
        for (int x = 1; x < 92; ++x) {
            ASSERT_NEAR(across(x, y), across(x - 1, y - 1), 0.085);
        }
    }
}

TEST(CellularNoise, PointsAreEvenAndIgnoreTheirNeighbours) {
    const Layer layer = cells_of(Noise::cellular_value).blend.layers[0];
    constexpr int side = 100;
    const auto numbers = [&](int i, int j) {
        const CellPoint point = feature_at(layer, i, j);
        return std::array{(point.x - 0.5) / 0.8, (point.y - 0.5) / 0.8, double{point.value}};
    };
    for (const auto& [right, down] : {std::pair{0, 0}, {1, 0}, {0, 1}, {1, 1}, {2, 0}}) {
        std::array<double, 9> products{};
        for (int cell = 0; cell < side * side; ++cell) {
            const auto own = numbers(cell % side, cell / side);
            const auto other = numbers(cell % side + right, cell / side + down);
            for (int k = 0; k < 9; ++k) {
                products[k] += 12 * own[k / 3] * other[k % 3] / (side * side);
            }
        }
        for (int k = 0; k < 9; ++k) {
            EXPECT_NEAR(products[k], right + down == 0 && k % 4 == 0 ? 1 : 0, 0.04);
        }
    }
}

} // namespace
} // namespace strata
