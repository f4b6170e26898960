#include "ui/kit/basics.hpp"

#include <algorithm>
#include <cmath>

#include "ui/kit/text_field.hpp"

namespace strata::ui {

float chip_width(std::string_view label) {
    return std::ceil(text_size(label).x) + em(1.1F);
}

void same_line_if_room(float width) {
    ImGui::SameLine();
    if (room().x < width) {
        ImGui::NewLine();
    }
}

ImU32 draw_button_face(bool on) {
    const ImRect box = item_box();
    const ImU32 idle = ImGui::IsItemHovered() ? colors().hovered : colors().control;
    ImGui::GetWindowDrawList()->AddRectFilled(box.Min, box.Max, styled(on ? colors().accent : idle),
                                              ImGui::GetStyle().FrameRounding);
    return on ? colors().on_accent : colors().text;
}

bool chip(std::string_view label, bool on) {
    return chip(label, on, chip_width(label));
}

bool chip(std::string_view label, bool on, float width) {
    ImGui::PushID(static_cast<int>(std::hash<std::string_view>()(label)));
    ImGui::AlignTextToFramePadding();
    const bool clicked = hot_spot("chip", {width, ImGui::GetFrameHeight()});
    ImGui::PopID();
    draw_text(item_box().GetCenter(), label, draw_button_face(on), {0.5F, 0.5F});
    return clicked;
}

bool list_item(int id, std::string_view words, bool chosen, float width) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::PushID(id);
    const bool clicked = ImGui::Selectable("##item", chosen, 0, {width, 0});
    ImGui::PopID();
    draw_text(corner, words, colors().text);
    return clicked;
}

bool segmented(const char* id, const std::vector<std::string>& labels, int& chosen) {
    const int before = chosen;
    ImGui::PushID(id);
    ImGui::BeginGroup();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(em(0.125F), em(0.125F)));
    for (int i = 0; i < std::ssize(labels); ++i) {
        if (i > 0) {
            same_line_if_room(chip_width(labels[i]));
        }
        chosen = chip(labels[i], i == before) ? i : chosen;
    }
    ImGui::PopStyleVar();
    ImGui::EndGroup();
    ImGui::PopID();
    return chosen != before;
}

bool icon_button(const char* id, Icon icon, std::string_view help) {
    const float height = ImGui::GetFrameHeight();
    const bool large = icon == Icon::dice || icon == Icon::star || icon == Icon::full_star;
    const bool clicked = hot_spot(id, {large ? height : em(1.1F), height});
    const ImRect box = item_box();
    const bool lit = ImGui::IsItemHovered() || icon == Icon::full_star;
    draw_icon(icon, box.GetCenter(),
              lit     ? colors().accent
              : large ? colors().text
                      : colors().faint);
    tooltip(help);
    return clicked;
}

bool menu_button(const char* id, std::string_view label) {
    const bool clicked = hot_spot(id, {chip_width(label) + em(0.9F), ImGui::GetFrameHeight()});
    const ImRect box = item_box();
    draw_text({box.Min.x + em(0.55F), box.GetCenter().y}, label, draw_button_face(false),
              {0, 0.5F});
    draw_icon(Icon::down, {box.Max.x - em(0.75F), box.GetCenter().y}, colors().faint);
    return clicked;
}

bool begin_menu_below(const char* id, bool open) {
    if (open) {
        ImGui::OpenPopup(id);
    }
    if (ImGui::IsPopupOpen(id)) {
        widget_state().menu_frame = ImGui::GetFrameCount();
        const ImRect box = item_box();
        const ImVec2 screen = ImGui::GetIO().DisplaySize;
        const bool at_right = box.Min.x + em(14) > screen.x;
        ImGui::SetNextWindowPos({at_right ? box.Max.x : box.Min.x, box.Max.y + em(0.15F)},
                                ImGuiCond_Always, {at_right ? 1.0F : 0.0F, 0});
        ImGui::SetNextWindowSizeConstraints({em(8), 0},
                                            {screen.x, screen.y - box.Max.y - em(0.5F)});
    }
    return ImGui::BeginPopup(id);
}

bool begin_list(const char* id, const std::string& chosen, float width) {
    // Once the list is open, drawing goes into it, so the arrow has its own channel in front.
    ImDrawList& list = *ImGui::GetWindowDrawList();
    ImDrawListSplitter layers;
    layers.Split(&list, 2);
    layers.SetCurrentChannel(&list, 1);
    draw_icon(Icon::down,
              ImGui::GetCursorScreenPos() + ImVec2(width - em(0.75F), ImGui::GetFrameHeight() / 2),
              colors().faint);
    layers.SetCurrentChannel(&list, 0);
    ImGui::SetNextItemWidth(width);
    const bool open =
        ImGui::BeginCombo(id, fitted(chosen, width - em(1.8F)).c_str(),
                          ImGuiComboFlags_NoArrowButton | ImGuiComboFlags_HeightLarge);
    layers.Merge(&list);
    return open;
}

void draw_waiting(ImRect area) {
    ImGui::GetWindowDrawList()->AddRectFilled(area.Min, area.Max, colors().control);
    const bool roomy = area.GetWidth() > em(5) && area.GetHeight() > em(3);
    draw_text(area.GetCenter(), roomy ? "Working…" : "…", colors().faint, {0.5F, 0.5F});
}

void color_input(Color& color, std::string_view help) {
    const ImVec4 before = ImGui::ColorConvertU32ToFloat4(packed(color));
    std::array rgb = {before.x, before.y, before.z};
    if (ImGui::ColorEdit3("##color", rgb.data(),
                          ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_NoTooltip)) {
        const auto byte = [](float share) {
            return static_cast<std::uint8_t>(std::lround(ImSaturate(share) * 255));
        };
        color = {byte(rgb[0]), byte(rgb[1]), byte(rgb[2])};
    }
    tooltip(help);
}

void color_square(Color color) {
    const float lift = ImGui::GetCurrentWindow()->DC.CurrLineTextBaseOffset;
    const ImVec2 corner = ImGui::GetCursorScreenPos() + ImVec2(0, lift + em(0.06F));
    const ImVec2 size(em(0.875F), em(0.875F));
    ImGui::GetWindowDrawList()->AddRectFilled(corner, corner + size, packed(color), em(0.2F));
    ImGui::GetWindowDrawList()->AddRect(corner, corner + size, IM_COL32(128, 128, 128, 90),
                                        em(0.2F));
    ImGui::Dummy({size.x, em()});
}

bool fold(const char* label, bool open_at_first) {
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const ImGuiID id = ImGui::GetID(label);
    const bool clicked = hot_spot(label, {room().x, em(1.6F)});
    const bool open = storage.GetBool(id, open_at_first) != clicked;
    storage.SetBool(id, open);

    const ImRect box = item_box();
    const ImU32 color = ImGui::IsItemHovered() ? colors().accent : colors().text;
    const float middle = box.GetCenter().y + em(0.125F);
    ImGui::GetWindowDrawList()->AddLine(box.Min, box.GetTR(), colors().control);
    draw_icon(open ? Icon::down : Icon::right, {box.Min.x + em(0.35F), middle}, colors().faint);
    ImGui::PushFont(theme().bold);
    draw_text({box.Min.x + em(1.1F), middle}, label, color, {0, 0.5F});
    ImGui::PopFont();
    return open;
}

std::optional<std::string> entry(const char* id, const std::string& current, float width) {
    auto& typed = widget_state().typed;
    const ImGuiID key = ImGui::GetID(id);
    std::string words = typed.contains(key) ? typed[key] : current;
    ImGui::SetNextItemWidth(width);
    text_field(id, words, ImGuiInputTextFlags_AutoSelectAll);
    if (ImGui::IsItemActive()) {
        typed[key] = words;
        return std::nullopt;
    }
    const bool left_just_now = typed.erase(key) != 0 && ImGui::IsItemDeactivatedAfterEdit();
    return left_just_now && words != current ? std::optional(words) : std::nullopt;
}

} // namespace strata::ui
