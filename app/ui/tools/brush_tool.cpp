#include "ui/tools/brush_tool.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include <glm/common.hpp>

#include "space/sphere.hpp"
#include "ui/kit/theme.hpp"
#include "world/patch.hpp"

namespace strata::ui {
namespace {

/// Round the pointer, on the screen. Its radius is in map pixels.
using BrushOutline = std::array<ImVec2, 145>;
constexpr double degrees_a_side = 360.0 / (std::tuple_size_v<BrushOutline> - 1);

BrushOutline flat_outline(const Pane& pane, double radius) {
    const double size = std::min(radius * pane.viewport.zoom, 1e5);
    BrushOutline outline;
    for (int i = 0; i < std::ssize(outline); ++i) {
        outline[i] = ImGui::GetMousePos() +
                     ImVec2(static_cast<float>(size * cos_degrees(i * degrees_a_side)),
                            static_cast<float>(size * sin_degrees(i * degrees_a_side)));
    }
    return outline;
}

/// It starts on the side of the nearer pole, where one that holds the pole comes apart.
BrushOutline outline_on_sphere(const Pane& pane, const Sphere& sphere, double radius) {
    const glm::dvec2 pointer = pane.to_map(ImGui::GetMousePos());
    const double latitude = std::clamp(sphere.latitude(pointer.y - 0.5), -90.0, 90.0);
    const double angle = std::min(360 * radius / sphere.size.width, 180.0);
    const Vector3 middle = direction_of({0, latitude}) * cos_degrees(angle);
    const Vector3 poleward = direction_of({0, latitude + std::copysign(90.0, latitude)});
    BrushOutline outline;
    for (int i = 0; i < std::ssize(outline); ++i) {
        const double bearing = std::clamp(i * degrees_a_side, 0.01, 359.99);
        const Vector3 out = poleward * cos_degrees(bearing) + Vector3{0, sin_degrees(bearing), 0};
        const LonLat place = lon_lat_of(middle + out * sin_degrees(angle));
        outline[i] = pane.to_screen(
            {pointer.x + place.longitude * sphere.size.width / 360, sphere.point(place).y + 0.5});
    }
    return outline;
}

/// From the pointer to each place on the screen where a wrapped map takes the same stroke.
std::vector<ImVec2> repeats(const Pane& pane, const WorldSettings& world) {
    const ImVec2 map(static_cast<float>(world.size.width * pane.viewport.zoom),
                     static_cast<float>(world.size.height * pane.viewport.zoom));
    const int across = Frame(world).wrap != Wrap::none ? 1 : 0;
    const int down = world.wrap == Wrap::both ? 1 : 0;
    std::vector<ImVec2> shifts;
    for (int y = -down; y <= down; ++y) {
        for (int x = -across; x <= across; ++x) {
            shifts.push_back(map * ImVec2(static_cast<float>(x), static_cast<float>(y)));
        }
    }
    return shifts;
}

void draw_outline(BrushOutline outline, ImVec2 shift, float opacity) {
    for (ImVec2& point : outline) {
        point += shift;
    }
    const auto draw = [&](ImU32 color, float width) {
        ImGui::GetWindowDrawList()->AddPolyline(outline.data(), static_cast<int>(outline.size()),
                                                color, 0, width);
    };
    // Light on dark shows on snow and on the deep sea alike.
    draw(with_alpha(IM_COL32_BLACK, 0.5F * opacity), em(0.2F));
    draw(with_alpha(IM_COL32_WHITE, opacity), std::max(em(0.08F), 1.0F));
}

} // namespace

void BrushTool::press(const Pane& pane) {
    const glm::dvec2 place = pane.to_map(ImGui::GetMousePos());
    const MapPixel pixel(glm::floor(place));
    const Plan* plan = scene_.snapshot.plan.get();
    const double height =
        plan != nullptr ? (*Patch().field(*plan, Field::height, {pixel.x, pixel.y}, {1}))(0, 0) : 0;
    scene_.view.flipped = false;
    scene_.notices.attempt([&] { scene_.view.pen.press(scene_.recipe(), place, height); });
}

void BrushTool::drag(const Pane& pane) {
    Pen& pen = scene_.view.pen;
    const glm::dvec2 place = pane.to_map(ImGui::GetMousePos());
    if (!scene_.notices.attempt(
            [&] { pen.drag(scene_.recipe(), place, ImGui::GetIO().KeyShift); })) {
        pen.lift();
    }
}

void BrushTool::release(const Pane& pane) {
    drag(pane);
    scene_.view.pen.lift();
}

void BrushTool::overlay(const Pane& pane) const {
    const Pen& pen = scene_.view.pen;
    const WorldSettings& world = scene_.recipe().world;
    const auto ring = [&](double radius, float opacity) {
        const BrushOutline outline = world.wrap == Wrap::sphere
                                         ? outline_on_sphere(pane, {world.size}, radius)
                                         : flat_outline(pane, radius);
        for (const ImVec2 shift : repeats(pane, world)) {
            draw_outline(outline, shift, opacity);
        }
    };
    const double radius = pen.radius_on(world.size);
    ring(radius, 1);
    if (pen.softness > 0 && !pen.stamps()) {
        // The banks of level ground lie outside it.
        const double feather = full_feather * pen.softness;
        ring(radius * (pen.brush == Brush::flatten ? 1 + 2 * feather : 1 - feather), 0.4F);
    }
}

} // namespace strata::ui
