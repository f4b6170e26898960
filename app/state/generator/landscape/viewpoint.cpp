#include "state/generator/landscape/viewpoint.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace strata {

glm::mat3 Viewpoint::axes() const {
    const glm::vec3 back = -direction_of(turn, tilt);
    const glm::vec3 right(std::cos(turn), 0, -std::sin(turn));
    return {right, glm::cross(back, right), back};
}

glm::mat4 Viewpoint::to_clip_space() const {
    return glm::translate(glm::mat4(1), glm::vec3(shift, 0)) *
           glm::perspective(2 * std::atan(lens), aspect, static_cast<float>(nearest),
                            static_cast<float>(farthest)) *
           glm::mat4(glm::transpose(axes()));
}

glm::mat3 Viewpoint::to_ray() const {
    const glm::vec2 half(lens * aspect, lens);
    return axes() * glm::mat3({half.x, 0, 0}, {0, half.y, 0}, {-shift * half, -1});
}

glm::vec3 direction_of(float turn, float tilt) {
    return -glm::vec3(std::sin(turn) * std::cos(tilt), std::sin(tilt),
                      std::cos(turn) * std::cos(tilt));
}

glm::vec3 towards_sun(double bearing, double elevation) {
    return direction_of(static_cast<float>(glm::radians(-bearing)),
                        static_cast<float>(glm::radians(-elevation)));
}

} // namespace strata
