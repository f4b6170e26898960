#include "state/view/camera.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

#include "recipe/limits.hpp"

namespace strata {
namespace {

constexpr double least_magnification = 1.0 / 8;
constexpr double largest_pixel = 256;

glm::dvec2 middle(Size map) {
    return glm::dvec2(map.width, map.height) / 2.0;
}

Region covering(const Viewport& view, double scale) {
    // Whole blocks let a small pan reuse the picture it has.
    constexpr double block = 16;
    const glm::dvec2 first = glm::floor(view.origin * scale / block) * block;
    const glm::dvec2 count = glm::ceil(view.to_map(view.size) * scale / block) * block - first;
    return {static_cast<std::int64_t>(first.x), static_cast<std::int64_t>(first.y),
            std::max(1, static_cast<int>(count.x)), std::max(1, static_cast<int>(count.y)), scale};
}

} // namespace

Region Viewport::region(bool finer_than_pixels) const {
    const double nearest = std::exp2(std::round(std::log2(zoom)));
    return covering(*this, std::min(nearest, finer_than_pixels ? largest_pixel : 1));
}

Region Viewport::screen_region() const {
    return covering(*this, zoom);
}

Viewport Camera::viewport(Size map, glm::dvec2 pane, bool crop) const {
    const auto [fit, cover] = std::minmax({pane.x / map.width, pane.y / map.height});
    const double zoom = magnification_ * (crop ? std::min(cover, 4 * fit) : fit);
    // On whole screen pixels, a pan moves the picture without resampling it.
    const glm::dvec2 corner = glm::round((middle(map) + offset_) * zoom - pane / 2.0);
    return {pane, corner / zoom, zoom};
}

void Camera::pan(const Viewport& view, glm::dvec2 screen_move) {
    move_by(-screen_move / view.zoom);
}

void Camera::zoom_at(Size map, const Viewport& view, glm::dvec2 screen, double factor) {
    factor = std::min(factor, std::max(largest_pixel / view.zoom, 1.0));
    factor = std::max(factor, least_magnification / magnification_);
    const glm::dvec2 anchor = view.to_map(screen);
    magnification_ *= factor;
    look_at(map, anchor - (screen - view.size / 2.0) / (view.zoom * factor));
}

void Camera::look_at(Size map, glm::dvec2 position) {
    move_by(position - middle(map) - offset_);
}

void Camera::move_by(glm::dvec2 map_move) {
    constexpr auto farthest = static_cast<double>(limits::origin + limits::side);
    offset_ = glm::clamp(offset_ + map_move, -farthest, farthest);
}

} // namespace strata
