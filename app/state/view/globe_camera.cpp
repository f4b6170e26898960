#include "state/view/globe_camera.hpp"

#include <algorithm>
#include <numbers>

namespace strata {
namespace {

/// Any nearer, and a shader's floats would show.
constexpr double nearest_globe = 256;
constexpr double degrees_a_radian = 180 / std::numbers::pi;

} // namespace

Projection GlobeCamera::projection() const {
    return {kind, {centre_.longitude, Projection{kind}.is_globe() ? centre_.latitude : 0}};
}

Projector GlobeCamera::projector(glm::dvec2 pane) const {
    Projector lens{projection(), 1, {pane.x / 2, pane.y / 2}};
    const MapPoint reach = lens.projection.reach();
    // The atmosphere needs some room.
    const double filled = lens.projection.is_globe() ? 0.92 : 0.98;
    lens.radius = magnification_ * filled * std::min(pane.x / reach.x, pane.y / reach.y) / 2;
    if (!lens.projection.is_globe()) {
        const double hidden = std::max(reach.y * lens.radius - filled * pane.y / 2, 0.0);
        lens.middle.y +=
            std::clamp(lens.projection.point_or_edge(centre_).y * lens.radius, -hidden, hidden);
    }
    return lens;
}

void GlobeCamera::look_at(LonLat place) {
    centre_ = {std::remainder(place.longitude, 360.0), std::clamp(place.latitude, -90.0, 90.0)};
}

void GlobeCamera::turn(glm::dvec2 pane, glm::dvec2 screen_move) {
    const Projector lens = projector(pane);
    const glm::dvec2 move = screen_move / lens.radius * degrees_a_radian;
    if (lens.projection.is_globe()) {
        // Over a pole, a small move would spin it wildly.
        const double across = std::max(cos_degrees(centre_.latitude), 0.7 / magnification_);
        look_at({centre_.longitude - move.x / across, centre_.latitude + move.y});
        return;
    }
    const ProjectedRow row(lens.projection, lens.to_plane({0, pane.y / 2 - screen_move.y}).y);
    look_at(
        {centre_.longitude - move.x / lens.projection.stretch(row.latitude()).x, row.latitude()});
}

void GlobeCamera::zoom(double factor) {
    magnification_ = std::clamp(magnification_ * factor, 1.0, nearest_globe);
}

void GlobeCamera::zoom_at(glm::dvec2 pane, glm::dvec2 screen, double factor) {
    const std::optional<LonLat> anchor = projector(pane).place({screen.x, screen.y});
    zoom(factor);
    if (!anchor) {
        return;
    }
    const auto miss = [&](const GlobeCamera& camera) {
        const Projector lens = camera.projector(pane);
        const MapPoint now = lens.to_picture(lens.projection.point_or_edge(*anchor));
        return screen - glm::dvec2(now.x, now.y);
    };
    // A turn moves only the middle exactly, so it takes a few. Beyond a pole none helps.
    for (int attempt = 0; attempt < 12; ++attempt) {
        const glm::dvec2 before = miss(*this);
        GlobeCamera turned = *this;
        turned.turn(pane, before);
        if (const glm::dvec2 after = miss(turned);
            std::hypot(after.x, after.y) < std::hypot(before.x, before.y)) {
            *this = turned;
        }
    }
}

} // namespace strata
