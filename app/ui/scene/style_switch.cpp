#include "ui/scene/style_switch.hpp"

#include <vector>

#include "state/readings/shown_maps.hpp"
#include "ui/kit/basics.hpp"

namespace strata::ui {
namespace {

bool pointer_rests_on(const Pane& pane) {
    return pane.area.Contains(ImGui::GetMousePos()) &&
           ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows |
                                  ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
           !ImGui::IsMouseDragging(ImGuiMouseButton_Left);
}

ImVec2 style_button_size(const Map& map) {
    return ImFloor(text_size(map_title(map)) + ImVec2(em(1), em(0.5F)));
}

/// Light on dark in both themes, as all that lies on a map is.
bool style_button(const Map& map, bool on) {
    const std::string title = map_title(map);
    const bool clicked = hot_spot(title.c_str(), style_button_size(map));
    const ImRect box(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
    const bool lit = on || ImGui::IsItemHovered();
    if (lit) {
        ImGui::GetWindowDrawList()->AddRectFilled(box.Min, box.Max,
                                                  IM_COL32(255, 255, 255, on ? 56 : 24), em(0.25F));
    }
    draw_text(box.GetCenter(), title, IM_COL32(255, 255, 255, lit ? 255 : 200), {0.5F, 0.5F});
    return clicked;
}

} // namespace

std::optional<Map> style_switch(const Pane& pane, const Map& shown, bool always) {
    if (!always && !pointer_rests_on(pane)) {
        return std::nullopt;
    }
    std::vector<Map> maps = listed_maps();
    std::erase_if(maps, [](const Map& map) { return !map.is_biome() && !map.is_style(); });
    push_font(theme().small);
    ImVec2 size;
    for (const Map& map : maps) {
        size = {size.x + style_button_size(map).x, style_button_size(map).y};
    }
    const ImVec2 corner = ImFloor(pane.area.Min + ImVec2(em(0.35F), em(0.35F)));
    ImGui::SetCursorScreenPos(corner);
    // A window of its own takes the pointer before the pane under it does.
    begin_section("styles", ImMin(size, ImMax(pane.area.Max - corner, {1, 1})),
                  ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoBackground);
    ImGui::GetWindowDrawList()->AddRectFilled(corner, corner + size, IM_COL32(14, 17, 22, 215),
                                              em(0.25F));
    std::optional<Map> clicked;
    for (const Map& map : maps) {
        if (style_button(map, shown.is_style() ? map == shown : map.is_biome())) {
            clicked = map;
        }
        ImGui::SameLine(0, 0);
    }
    ImGui::EndChild();
    ImGui::SetCursorScreenPos(pane.area.Min);
    ImGui::Dummy(pane.area.GetSize());
    ImGui::PopFont();
    return clicked;
}

} // namespace strata::ui
