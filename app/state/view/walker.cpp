#include "state/view/walker.hpp"

#include <algorithm>

namespace strata {
namespace {

constexpr float walkers_lens = 0.53F;
/// In metres a second: a jog, as in most games.
constexpr double walking_speed = 6;

} // namespace

Walker Walker::at(const Measures& measures, glm::dvec2 metres, float facing) {
    return {glm::clamp(metres, measures.open.least, measures.open.most) / measures.longer_side,
            facing};
}

void Walker::look(glm::vec2 move) {
    turn -= 2 * move.x;
    tilt = std::clamp(tilt + 1.6F * move.y, -1.5F, 1.5F);
}

bool Walker::move(const Landscape& landscape, glm::dvec3 way, double seconds) {
    const Measures& measures = landscape.measures;
    const double side = measures.longer_side;
    const double height = eye(landscape).y;
    // The ground passes equally fast from any height.
    const double speed = altitude ? 20 * measures.metre + 0.8 * above_ground(landscape)
                                  : walking_speed * measures.metre;
    const glm::dvec3 ahead(direction_of(turn, altitude ? tilt : 0));
    const glm::dvec3 right(std::cos(turn), 0, -std::sin(turn));
    const glm::dvec3 step =
        (right * way.x + glm::dvec3(0, way.y, 0) + ahead * way.z) * speed * seconds;
    const glm::dvec2 wanted = place * side + glm::dvec2(step.x, step.z);
    place = at(measures, wanted, turn).place;
    if (altitude || way.y > 0) {
        altitude = std::min(height + step.y, landscape.highest() + side / 2) / side;
        if (way.y < 0 && eye(landscape).y > *altitude * side + 1e-6 * measures.metre) {
            altitude.reset();
        }
    }
    return measures.open.inset(wanted) >= 0;
}

void Walker::take_off(const Landscape& landscape) {
    const double side = landscape.measures.longer_side;
    altitude = eye(landscape).y / side + 0.02;
    tilt = std::max(tilt, 0.1F);
}

glm::dvec3 Walker::eye(const Landscape& landscape) const {
    const Measures& measures = landscape.measures;
    const glm::dvec2 at =
        glm::clamp(place * measures.longer_side, measures.open.least, measures.open.most);
    // Beside a cliff, the corners of the picture would be in the rock.
    const double standing =
        std::max(landscape.footing_at(at) + eye_height * measures.metre,
                 landscape.highest_around(at, 0.7 * measures.metre) + 0.6 * measures.metre);
    return {at.x, altitude ? std::max(standing, *altitude * measures.longer_side) : standing, at.y};
}

double Walker::above_ground(const Landscape& landscape) const {
    const glm::dvec3 at = eye(landscape);
    return at.y - landscape.height_at({at.x, at.z});
}

Viewpoint Walker::viewpoint(const Landscape& landscape, float aspect) const {
    const double side = landscape.measures.longer_side;
    const double above = above_ground(landscape);
    const double visibility = std::min(1.8 * side, 50e3) + 6 * above;
    return {.eye = eye(landscape),
            .turn = turn,
            .tilt = tilt,
            .lens = walkers_lens / std::min(aspect, 1.0F),
            .aspect = aspect,
            .nearest = 0.22 * landscape.measures.metre + above / 60,
            .farthest = std::min(4 * side, 5 * visibility),
            .visibility = visibility};
}

Interest Walker::interest(const Landscape& landscape, double pixels) const {
    const glm::dvec3 at = eye(landscape);
    return {{at.x, at.z}, 4 * walkers_lens * above_ground(landscape) / pixels, false};
}

} // namespace strata
