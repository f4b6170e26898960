#include "state/orbit.hpp"

#include <algorithm>

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace strata {
namespace {

glm::vec3 direction(float turn, float tilt) {
    return {std::sin(turn) * std::cos(tilt), std::sin(tilt), std::cos(turn) * std::cos(tilt)};
}

} // namespace

void Orbit::rotate(glm::vec2 move) {
    turn -= 3 * move.x;
    tilt = std::clamp(tilt + 2 * move.y, 0.08F, 1.55F);
}

void Orbit::pan(glm::vec2 move) {
    const glm::vec3 back = direction(turn, 0);
    const glm::vec3 right(back.z, 0, -back.x);
    // Seen at a slant, the ground is foreshortened.
    const glm::vec3 way = right * move.x + back * (move.y / std::max(std::sin(tilt), 0.3F));
    target = glm::clamp(target - way * distance * 2.0F * std::tan(field_of_view / 2), -0.6F, 0.6F);
}

void Orbit::zoom(float factor) {
    distance = std::clamp(distance / factor, 0.2F, 5.0F);
}

glm::vec3 Orbit::eye() const {
    return target + direction(turn, tilt) * distance;
}

glm::mat4 Orbit::to_clip_space(float aspect) const {
    // A narrow view keeps the map's width in sight, by seeing more above and below.
    const float angle = 2 * std::atan(std::tan(field_of_view / 2) * std::max(1.25F / aspect, 1.0F));
    return glm::perspective(angle, aspect, distance / 50, distance + 3) *
           glm::lookAt(eye(), target, {0, 1, 0});
}

glm::vec3 towards_sun(double bearing, double elevation) {
    return direction(static_cast<float>(glm::radians(180 - bearing)),
                     static_cast<float>(glm::radians(elevation)));
}

} // namespace strata
