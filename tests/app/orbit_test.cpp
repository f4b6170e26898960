#include "state/view/orbit.hpp"

#include <glm/common.hpp>
#include <gtest/gtest.h>

namespace strata::test {
namespace {

TEST(Orbit, FramesAMapOfAnyShapeWholeAndLargeInAViewOfAnyShape) {
    for (const Size size : {Size{1024, 768}, Size{512, 512}, Size{2048, 256}, Size{256, 2048}}) {
        for (const float aspect : {0.6F, 1.0F, 1.5F, 2.5F}) {
            WorldSettings world;
            world.size = size;
            world.height_range_metres = world.width_metres / 50;
            Orbit orbit;
            orbit.frame(world, aspect);

            const glm::vec2 half = glm::vec2(size.width, size.height) /
                                   static_cast<float>(2 * std::max(size.width, size.height));
            glm::vec2 least(9);
            glm::vec2 most(-9);
            for (const glm::vec2 corner :
                 {half, -half, glm::vec2(half.x, -half.y), glm::vec2(-half.x, half.y)}) {
                const glm::vec4 clip =
                    orbit.to_clip_space(aspect) * glm::vec4(corner.x, 0, corner.y, 1);
                least = glm::min(least, glm::vec2(clip) / clip.w);
                most = glm::max(most, glm::vec2(clip) / clip.w);
            }
            EXPECT_GT(std::min(least.x, least.y), -1) << size.width << ", " << aspect;
            EXPECT_LT(std::max(most.x, most.y), 1) << size.width << ", " << aspect;
            EXPECT_GT(std::max(most.x - least.x, most.y - least.y), 2 * 0.85)
                << size.width << ", " << aspect;
        }
    }
}

TEST(Orbit, StaysAboveTheGroundAndMovesOnlyToDoSo) {
    Grid<float> heights(66, 66);
    for (int y = 0; y < 66; ++y) {
        for (int x = 0; x < 66; ++x) {
            heights(x, y) = x < 20 ? 0.1F : (x + y) % 7 == 0 ? 1.0F : 0.6F;
        }
    }
    const glm::vec3 extent(1, 0.3F, 1);
    EXPECT_EQ(Orbit().above(heights, 0.5F, extent), Orbit());
    Orbit orbit;
    orbit.zoom(100);
    orbit.rotate({0, -1});
    int over_the_map = 0;
    for (int step = 0; step < 200; ++step) {
        orbit.rotate({0.05F, 0});
        orbit.pan({0.3F, 0.1F});
        const glm::vec3 eye = orbit.above(heights, 0.5F, extent).eye();
        if (std::max(std::abs(eye.x), std::abs(eye.z)) > 0.5F) {
            continue;
        }
        ++over_the_map;
        const glm::ivec2 under((glm::vec2(eye.x, eye.z) + 0.5F) * 64.0F + 1.0F);
        EXPECT_GT(eye.y, std::max(heights(under.x, under.y) - 0.5F, 0.0F) * extent.y + 0.005F);
        EXPECT_LT(eye.y, 0.5F * extent.y + 0.02F);
    }
    EXPECT_GT(over_the_map, 50);
}

TEST(Orbit, KeepsItsLensWhileItMoves) {
    Orbit still;
    Orbit moved;
    moved.rotate({0.3F, 0.2F});
    moved.zoom(3);
    still.frame({}, 1.5F);
    moved.frame({}, 1.5F);
    EXPECT_EQ(moved.lens, still.lens);
    EXPECT_EQ(moved.shift, still.shift);
}

} // namespace
} // namespace strata::test
