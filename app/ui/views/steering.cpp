#include "ui/views/steering.hpp"

#include <glm/geometric.hpp>

#include "ui/kit/keyboard.hpp"
#include "ui/kit/wake.hpp"

namespace strata::ui {
namespace {

/// In heights of the view.
glm::vec2 dragged_by() {
    const ImVec2 move = ImGui::GetIO().MouseDelta / ImGui::GetItemRectSize().y;
    return ImGui::IsItemActive() && !ImGui::IsItemActivated() ? glm::vec2(move.x, move.y)
                                                              : glm::vec2(0);
}

float wheeled_by() {
    return ImGui::IsItemHovered() ? ImGui::GetIO().MouseWheel : 0;
}

double either(bool less, bool more) {
    return (more ? 1 : 0) - (less ? 1 : 0);
}

} // namespace

std::optional<glm::dvec2> ground_pointed_at(const Landscape& landscape, const Viewpoint& view) {
    const ImVec2 share =
        (ImGui::GetIO().MousePos - ImGui::GetItemRectMin()) / ImGui::GetItemRectSize();
    const glm::vec3 ray = view.to_ray() * glm::vec3(2 * share.x - 1, 1 - 2 * share.y, 1);
    return landscape.hit(view.eye, glm::normalize(ray));
}

void steer_orbit(Orbit& orbit, const Landscape& landscape, const Viewpoint& view) {
    const ImGuiIO& io = ImGui::GetIO();
    if (const glm::vec2 move = dragged_by(); move != glm::vec2(0)) {
        io.MouseDown[ImGuiMouseButton_Left] && !io.KeyShift
            ? orbit.rotate(move)
            : orbit.pan(landscape.measures, view, move);
    }
    orbit.rotate(glm::vec2(claim_sideways_arrows(), claim_upright_arrows()) * 0.04F);
    if (const float notches = wheeled_by(); notches != 0) {
        orbit.zoom(landscape.measures, std::exp2(notches / 3), ground_pointed_at(landscape, view));
    }
}

bool steer_walker(Walker& walker, const Landscape& landscape, bool in_stride) {
    const ImGuiIO& io = ImGui::GetIO();
    walker.look(dragged_by());
    bool free = true;
    if (const float notches = wheeled_by(); notches != 0) {
        free = walker.move(landscape, {0, 0, notches}, walker.altitude ? 0.25 : 1);
    }
    if (io.WantTextInput || io.KeyCtrl || io.KeySuper || io.KeyAlt ||
        ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) {
        return free;
    }
    // The arrows are the focus's own, unless it is here.
    const bool focused = ImGui::IsItemFocused();
    const auto arrow = [&](ImGuiKey key) { return focused && key_held(key); };
    const double turn = either(arrow(ImGuiKey_LeftArrow), arrow(ImGuiKey_RightArrow));
    const glm::dvec3 way(either(letter_held('A'), letter_held('D')),
                         either(letter_held('Q'), letter_held('E')),
                         either(letter_held('S') || arrow(ImGuiKey_DownArrow),
                                letter_held('W') || arrow(ImGuiKey_UpArrow)));
    if (turn == 0 && way == glm::dvec3(0)) {
        return free;
    }
    if (focused && ImGui::GetCurrentContext()->NavMoveDir != ImGuiDir_None &&
        !key_held(ImGuiKey_Tab)) {
        ImGui::NavMoveRequestCancel();
    }
    const double seconds = in_stride ? io.DeltaTime : 0.03;
    walker.look({0.7 * turn * seconds, 0});
    wake_window();
    return walker.move(landscape, way / std::max(glm::length(way), 1.0),
                       seconds * (io.KeyShift ? 4 : 1));
}

} // namespace strata::ui
