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
