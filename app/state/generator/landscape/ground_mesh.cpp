#include "state/generator/landscape/ground_mesh.hpp"

#include <algorithm>

#include <glm/gtc/matrix_access.hpp>

namespace strata {
namespace {

/// Cells are finer than samples that lie far apart, or a triangle could cut through the walker.
double finest_cell(const Measures& measures) {
    double cell = std::ldexp(measures.spacing(), -measures.halvings);
    for (int more = 0; more < 5 && cell > measures.metre; ++more) {
        cell /= 2;
    }
    return cell;
}

/// Splits squares until they are fine enough for their distance.
struct Splitter {
    GroundMesh& mesh;
    Frustum frustum;
    bool has_walls;
    /// Of the land, from the eye.
    float lowest;
    float highest;

    [[nodiscard]] float distance_to(glm::ivec2 corner, int side) const {
        const glm::vec2 first(corner - mesh.eye_cell);
        const glm::vec2 eye(mesh.eye.x, mesh.eye.z);
        const glm::vec2 nearest = glm::clamp(eye, first, first + static_cast<float>(side));
        return glm::length(glm::vec3(glm::clamp(nearest, mesh.least, mesh.most) - eye, mesh.eye.y));
    }

    void add_nearest_first(std::span<glm::ivec2> corners, int size) {
        std::ranges::sort(corners, {}, [&](glm::ivec2 corner) {
            return distance_to(corner, size * cells_a_square);
        });
        for (const glm::ivec2 corner : corners) {
            add(corner, size);
        }
    }

    void add(glm::ivec2 corner, int size) {
        const int side = size * cells_a_square;
        const glm::vec2 first(corner - mesh.eye_cell);
        const glm::vec2 last = first + static_cast<float>(side);
        const glm::vec2 middle = (first + last) / 2.0F - glm::vec2(mesh.eye.x, mesh.eye.z);
        // Its vertices may slide a little way out of it.
        const float half = 0.75F * static_cast<float>(side);
        if (first.x >= mesh.most.x || first.y >= mesh.most.y ||
            !frustum.sees({middle.x, (lowest + highest) / 2, middle.y},
                          {half, (highest - lowest) / 2, half})) {
            return;
        }
        if (size > 1 && distance_to(corner, side) < mesh.fineness * static_cast<float>(size) / 2) {
            const int step = side / 2;
            std::array<glm::ivec2, 4> quarters = {corner, corner + glm::ivec2(step, 0),
                                                  corner + glm::ivec2(0, step), corner + step};
            add_nearest_first(quarters, size / 2);
            return;
        }
        mesh.squares.emplace_back(corner, size, 0);
        for (int axis = 0; has_walls && axis < 2; ++axis) {
            glm::ivec4 wall(corner, size, 1 - axis);
            if (first[axis] <= mesh.least[axis]) {
                mesh.walls.push_back(wall);
            }
            if (last[axis] >= mesh.most[axis]) {
                wall[axis] += side;
                mesh.walls.push_back(wall);
            }
        }
    }
};

} // namespace

GroundMesh::GroundMesh(const Landscape& landscape, const Viewpoint& view, float how_fine)
    : fineness(how_fine), cell(finest_cell(landscape.measures)) {
    const GroundBox ground =
        view.bounded ? landscape.measures.map
                     : GroundBox{view.place() - view.farthest, view.place() + view.farthest};
    // The largest squares are as wide as the map.
    const double side = std::round(landscape.measures.longer_side / cell);
    const glm::dvec2 origin = glm::floor(ground.least / cell / side) * side;
    const glm::dvec2 under = view.place() / cell - origin;
    const double above = std::max(view.eye.y - landscape.height_at(view.place()), 0.0);
    eye_cell = glm::floor(under);
    eye = {glm::fract(under.x), 0.8 * above / cell, glm::fract(under.y)};
    const glm::dvec2 end = ground.most / cell - origin;
    least = -eye_cell;
    most = end - glm::dvec2(eye_cell);

    std::vector<glm::ivec2> corners;
    for (int z = 0; z * side < end.y; ++z) {
        for (int x = 0; x * side < end.x; ++x) {
            corners.emplace_back(x * side, z * side);
        }
    }
    const double floor = landscape.lowest() - 0.02 * landscape.measures.longer_side;
    Splitter{*this, Frustum(view), view.bounded, static_cast<float>((floor - view.eye.y) / cell),
             static_cast<float>((landscape.highest() - view.eye.y) / cell)}
        .add_nearest_first(corners, static_cast<int>(side) / cells_a_square);
}

Frustum::Frustum(const Viewpoint& view) {
    const glm::mat4 to_clip_space = view.to_clip_space();
    for (int side = 0; side < 4; ++side) {
        inwards_.at(side) = glm::row(to_clip_space, 3) +
                            glm::row(to_clip_space, side / 2) * (side % 2 == 0 ? 1.0F : -1.0F);
    }
}

bool Frustum::sees(glm::vec3 middle, glm::vec3 half) const {
    return std::ranges::all_of(inwards_, [&](glm::vec3 inward) {
        return glm::dot(inward, middle) + glm::dot(glm::abs(inward), half) >= 0;
    });
}

} // namespace strata
