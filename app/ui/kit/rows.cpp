#include "ui/kit/rows.hpp"

#include <algorithm>

#include "ui/kit/basics.hpp"

namespace strata::ui {
namespace {

void draw_box(ImRect box) {
    const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    ImGui::GetWindowDrawList()->AddRectFilled(box.Min, box.Max,
                                              styled(lit ? colors().hovered : colors().control),
                                              ImGui::GetStyle().FrameRounding);
}

/// Where they do not both fit, the shorter keeps its room.
void draw_words(ImRect box, std::string_view label, std::string_view value) {
    const float space = box.GetWidth() - em(label.empty() ? 1 : 1.4F);
    const std::string shown = fitted(value, std::max(space - text_size(label).x, space / 2));
    const float middle = box.GetCenter().y;
    draw_text({box.Min.x + em(0.5F), middle}, fitted(label, space - text_size(shown).x),
              colors().text, {0, 0.5F});
    draw_text({box.Max.x - em(0.5F), middle}, shown, colors().text, {1, 0.5F});
}

void draw_track(ImRect box, double place, bool fills_right) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float x = knob_x(box.Min.x, box.Max.x, place);
    const auto fill = [&](float top, ImU32 color) {
        list.PushClipRect({fills_right ? x : box.Min.x, top},
                          {fills_right ? box.Max.x : x, box.Max.y}, true);
        list.AddRectFilled(box.Min, box.Max, styled(color), ImGui::GetStyle().FrameRounding);
        list.PopClipRect();
    };
    fill(box.Min.y, with_alpha(colors().accent, 0.2F));
    fill(box.Max.y - em(0.125F), colors().accent);
    const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    list.AddCircleFilled({x, box.Max.y - em(0.06F)}, theme().em * 0.27F,
                         styled(lit ? colors().text : colors().accent));
}

std::optional<std::string> retype(const char* id, const Slider& slider) {
    const ImGuiID key = ImGui::GetID(id);
    const float indent =
        slider.label.empty()
            ? 0
            : std::min(std::ceil(text_size(slider.label).x) + em(1), slider.width - em(5));
    draw_text(ImGui::GetCursorScreenPos() + ImVec2(em(0.5F), ImGui::GetFrameHeight() / 2),
              fitted(slider.label, indent - em(0.7F)), colors().faint, {0, 0.5F});
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + indent);
    if (!widget_state().typed.contains(key)) {
        start_typing(key);
    }
    std::optional<std::string> typed = entry(id, slider.shown, slider.width - indent);
    if (!ImGui::IsItemActive()) {
        widget_state().retyped = 0;
    }
    return typed;
}

} // namespace

float row_width() {
    return room().x - em(1.6F);
}

bool row_icon(const char* id, Icon icon, std::string_view help) {
    ImGui::SameLine(0, em(0.1F));
    const bool clicked = hot_spot(id, {em(1.5F), ImGui::GetFrameHeight()});
    draw_icon(icon, item_box().GetCenter(),
              ImGui::IsItemHovered() ? colors().accent : colors().faint);
    tooltip(help);
    return clicked;
}

float knob_x(float left, float right, double place) {
    return std::round(
        std::lerp(left + em(0.3F), right - em(0.3F), ImSaturate(static_cast<float>(place))));
}

SliderEdit slider(const char* id, const Slider& slider) {
    const ImGuiID key = ImGui::GetID(id);
    if (widget_state().retyped == key) {
        return {.typed = retype(id, slider)};
    }
    const ImGuiIO& io = ImGui::GetIO();
    const bool released = hot_spot(id, {std::max(slider.width, em(2)), ImGui::GetFrameHeight()});
    const ImRect box = item_box();
    const float left = knob_x(box.Min.x, box.Max.x, 0);
    const float number =
        box.Max.x - std::min(text_size(slider.shown).x + em(0.8F), box.GetWidth() / 2);
    const bool click_on_number =
        io.MouseClickedPos[ImGuiMouseButton_Left].x >= number &&
        io.MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] < em(0.25F) * em(0.25F);

    SliderEdit edit;
    if (ImGui::IsItemActive() && io.MouseDown[ImGuiMouseButton_Left] && !click_on_number) {
        edit.place = ImSaturate((io.MousePos.x - left) / (knob_x(box.Min.x, box.Max.x, 1) - left));
    } else if (const int nudge = claim_sideways_arrows(); nudge != 0) {
        edit.place =
            std::clamp(std::clamp(slider.place, 0.0, 1.0) + nudge * slider.key_step, 0.0, 1.0);
    } else if (released && (key_presses_control() || click_on_number)) {
        ImGui::ClearActiveID(); // A key that is still down would keep the field from starting.
        widget_state().retyped = key;
        widget_state().typed.erase(key);
    }
    draw_box(box);
    draw_track(box, slider.place, slider.fills_right);
    draw_words(box, slider.label, slider.shown);
    if (ImGui::IsItemHovered() && !ImGui::IsItemActive() && io.MousePos.x >= number) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_TextInput);
    }
    return edit;
}

bool menu_row(const char* id, std::string_view label, std::string_view chosen, float width) {
    const bool clicked = hot_spot(id, {std::max(width, em(2)), ImGui::GetFrameHeight()});
    const ImRect box = item_box();
    draw_box(box);
    draw_words({box.Min, box.Max - ImVec2(em(0.9F), 0)}, label, chosen);
    draw_icon(Icon::down, {box.Max.x - em(0.75F), box.GetCenter().y}, colors().faint);
    return clicked;
}

float switch_width(std::string_view label) {
    return std::ceil(text_size(label).x) + em(3.3F);
}

bool switch_row(const char* id, std::string_view label, bool on, float width) {
    const bool clicked = hot_spot(id, {std::max(width, em(3)), ImGui::GetFrameHeight()});
    const ImRect box = item_box();
    draw_box(box);
    draw_words({box.Min, box.Max - ImVec2(em(1.8F), 0)}, label, "");
    const float radius = em(0.45F);
    const ImVec2 right(box.Max.x - em(0.4F) - radius, std::floor(box.GetCenter().y));
    const ImVec2 left = right - ImVec2(em(0.8F), 0);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(left - ImVec2(radius, radius), right + ImVec2(radius, radius),
                       styled(on ? colors().accent : colors().backdrop), radius);
    list.AddCircleFilled(on ? right : left, radius * 0.72F,
                         styled(on ? colors().on_accent : colors().faint));
    return clicked;
}

} // namespace strata::ui
