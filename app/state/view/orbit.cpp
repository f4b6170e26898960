#include "state/view/orbit.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace strata {
namespace {

glm::vec3 direction(float turn, float tilt) {
    return {std::sin(turn) * std::cos(tilt), std::sin(tilt), std::cos(turn) * std::cos(tilt)};
}

} // namespace

void Orbit::frame(const WorldSettings& world, float aspect) {
    constexpr float filled = 0.94F;
    const glm::vec2 sides(world.size.width, world.size.height);
    const glm::vec2 ground = sides / std::max(sides.x, sides.y);
    const auto tallness = static_cast<float>(world.height_range_metres / world.width_metres);
    // About what lies above and below the sea at a map's edge. The true heights would make the
    // picture jump with every seed.
    const float relief = 0.012F + 0.3F * std::min(ground.x * tallness, 2.0F);

    const Orbit first;
    const glm::mat4 to_view = glm::lookAt(first.eye(), first.target, {0, 1, 0});
    glm::vec2 least(1);
    glm::vec2 most(-1);
    for (int corner = 0; corner < 8; ++corner) {
        const auto side = [&](int bit) { return (corner & bit) != 0 ? 1.0F : -1.0F; };
        const glm::vec4 seen = to_view * glm::vec4(side(1) * ground.x / 2, side(2) * relief,
                                                   side(4) * ground.y / 2, 1);
        const glm::vec2 place = glm::vec2(seen.x / aspect, seen.y) / -seen.z;
        least = glm::min(least, place);
        most = glm::max(most, place);
    }
    lens = std::max(most.x - least.x, most.y - least.y) / (2 * filled);
    shift = (least + most) / (-2 * lens);
}

void Orbit::rotate(glm::vec2 move) {
    turn -= 3 * move.x;
    tilt = std::clamp(tilt + 2 * move.y, 0.08F, 1.55F);
}

void Orbit::pan(glm::vec2 move) {
    const glm::vec3 back = direction(turn, 0);
    const glm::vec3 right(back.z, 0, -back.x);
    // Seen at a slant, the ground is foreshortened.
    const glm::vec3 way = right * move.x + back * (move.y / std::max(std::sin(tilt), 0.3F));
    target = glm::clamp(target - way * distance * 2.0F * lens, -0.6F, 0.6F);
}

void Orbit::zoom(float factor) {
    distance = std::clamp(distance / factor, 0.2F, 5.0F);
}

Orbit Orbit::above(const Grid<float>& heights, float sea_level, glm::vec3 extent) const {
    // Nearer ground counts in full, as a coarse mesh or the near plane may reach it. Ground up to
    // twice as far counts less and less, so that the eye rises smoothly.
    constexpr float close = 0.025F;
    constexpr float headroom = 0.012F;
    const glm::vec3 from = eye();
    const glm::vec2 ground(extent.x, extent.z);
    const glm::ivec2 samples(heights.width(), heights.height());
    const glm::vec2 step = ground / glm::vec2(samples - 2);
    const glm::vec2 under = (glm::vec2(from.x, from.z) + ground / 2.0F) / step + 0.5F;
    const glm::ivec2 first = glm::max(glm::ivec2(under - 2 * close / step) - 1, 0);
    const glm::ivec2 last = glm::min(glm::ivec2(under + 2 * close / step) + 1, samples - 1);
    float highest = 0;
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            // A sample has a part in the ground as far as the next one.
            const float away =
                glm::length(glm::max(glm::abs(glm::vec2(x, y) - under) - 1.0F, 0.0F) * step);
            highest = std::max(highest, (heights(x, y) - sea_level) *
                                            std::clamp(2 - away / close, 0.0F, 1.0F));
        }
    }
    Orbit raised = *this;
    raised.target.y += std::max(highest * extent.y + headroom - from.y, 0.0F);
    return raised;
}

glm::vec3 Orbit::eye() const {
    return target + direction(turn, tilt) * distance;
}

glm::mat4 Orbit::to_clip_space(float aspect) const {
    return glm::translate(glm::mat4(1), glm::vec3(shift, 0)) *
           glm::perspective(2 * std::atan(lens), aspect, distance / 50, distance + 3) *
           glm::lookAt(eye(), target, {0, 1, 0});
}

glm::vec3 towards_sun(double bearing, double elevation) {
    return direction(static_cast<float>(glm::radians(180 - bearing)),
                     static_cast<float>(glm::radians(elevation)));
}

} // namespace strata
