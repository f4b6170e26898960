#include "state/view/orbit.hpp"

#include <algorithm>

#include "base/curves.hpp"

namespace strata {
namespace {

/// From afar the camera aims a little under the sea, at the middle of the block.
constexpr float block_middle = -0.04F;

/// A viewpoint with the lens and the shift that fit the block into the first view.
Viewpoint framing(const WorldSettings& world, float aspect) {
    constexpr float filled = 0.94F;
    const glm::vec2 sides(world.size.width, world.size.height);
    const glm::vec2 ground = sides / std::max(sides.x, sides.y);
    const auto tallness = static_cast<float>(world.height_range_metres / world.width_metres);
    // About what lies above and below the sea at a map's edge. The true heights would make the
    // picture jump with every seed.
    const float relief = 0.012F + 0.3F * std::min(ground.x * tallness, 2.0F);

    const Orbit first;
    Viewpoint view{.turn = first.turn, .tilt = first.tilt, .aspect = aspect, .bounded = true};
    const glm::mat3 to_view = glm::transpose(view.axes());
    glm::vec2 least(1);
    glm::vec2 most(-1);
    for (int corner = 0; corner < 8; ++corner) {
        const auto side = [&](int bit) { return (corner & bit) != 0 ? 1.0F : -1.0F; };
        const glm::vec3 seen =
            to_view * glm::vec3(side(1) * ground.x / 2, side(2) * relief - block_middle,
                                side(4) * ground.y / 2);
        const glm::vec2 place =
            glm::vec2(seen.x / aspect, seen.y) / (static_cast<float>(first.distance) - seen.z);
        least = glm::min(least, place);
        most = glm::max(most, place);
    }
    view.lens = std::max(most.x - least.x, most.y - least.y) / (2 * filled);
    view.shift = (least + most) / (-2 * view.lens);
    return view;
}

glm::dvec2 on_the_map(const Measures& measures, glm::dvec2 target) {
    const glm::dvec2 half = measures.map.middle() / measures.longer_side;
    return glm::clamp(target, -half, half);
}

} // namespace

void Orbit::rotate(glm::vec2 move) {
    turn -= 3 * move.x;
    tilt = std::clamp(tilt + 2 * move.y, 0.08F, 1.55F);
}

void Orbit::pan(const Measures& measures, const Viewpoint& view, glm::vec2 move) {
    const glm::vec2 back(std::sin(turn), std::cos(turn));
    // Seen at a slant, the ground is foreshortened.
    const glm::vec2 way =
        glm::vec2(back.y, -back.x) * move.x + back * (move.y / std::max(std::sin(tilt), 0.3F));
    target = on_the_map(measures, target - glm::dvec2(way * 2.0F * view.lens) * distance);
}

void Orbit::zoom(const Measures& measures, double factor, std::optional<glm::dvec2> towards) {
    const double least = std::ldexp(0.15, -measures.halvings);
    const double before = std::exchange(distance, std::clamp(distance / factor, least, 5.0));
    // Going out brings the whole block back into the middle.
    const glm::dvec2 fixed =
        towards ? (*towards - measures.map.middle()) / measures.longer_side : target;
    const double far = Orbit().distance;
    target = distance <= before
                 ? on_the_map(measures, glm::mix(fixed, target, distance / before))
                 : target * (std::max(far - distance, 0.0) / std::max(far - before, 1e-9));
}

glm::dvec2 Orbit::place(const Measures& measures) const {
    return measures.map.middle() + on_the_map(measures, target) * measures.longer_side;
}

Viewpoint Orbit::viewpoint(const Landscape& landscape, float aspect) const {
    const Measures& measures = landscape.measures;
    const double side = measures.longer_side;
    const double way = distance * side;
    const double close = smoothstep(1.3 - distance / 1.4);
    const glm::dvec2 aim = place(measures);
    const double ground = (landscape.height_at(aim) + landscape.highest_around(aim, way / 30)) / 2;

    Viewpoint view = framing(landscape.world(), aspect);
    view.turn = turn;
    view.tilt = tilt;
    view.shift *= static_cast<float>(1 - close);
    view.eye = glm::dvec3(aim.x, glm::mix(block_middle * side, ground, close), aim.y) -
               glm::dvec3(direction_of(turn, tilt)) * way;
    // A coarse mesh or the near plane may reach ground that is this close.
    const double headroom = way / 25;
    const double below = landscape.highest_around(view.place(), headroom);
    const double over_map = smoothstep(2 + measures.map.inset(view.place()) / (2 * headroom));
    view.eye.y = std::max(view.eye.y, below * over_map + headroom);
    view.nearest = headroom / 3;
    view.farthest = way + 3 * side + landscape.highest() - landscape.lowest();
    view.clear = std::max(way - 0.3 * side, 0.0);
    view.visibility = 4 * side;
    return view;
}

Interest Orbit::interest(const WorldSettings& world, glm::vec2 pixels) const {
    const Measures measures(world);
    const double way = distance * measures.longer_side;
    // The near side of the picture needs more samples.
    const glm::vec3 ahead = direction_of(turn, tilt);
    return {place(measures) - glm::dvec2(ahead.x, ahead.z) * way * 0.12,
            2 * way * framing(world, pixels.x / pixels.y).lens / pixels.y};
}

} // namespace strata
