#include "ui/kit/text.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "ui/kit/keyboard.hpp"

namespace strata::ui {

void text(std::string_view words, ImU32 color, ImFont* font) {
    ImGui::PushFont(font != nullptr ? font : ImGui::GetFont());
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    const char* begin = words.empty() ? "" : words.data();
    ImGui::TextUnformatted(begin, begin + words.size());
    ImGui::PopStyleColor();
    ImGui::PopFont();
}

void paragraph(std::string_view words, ImU32 color, ImFont* font) {
    ImGui::PushTextWrapPos(0);
    text(words, color, font);
    ImGui::PopTextWrapPos();
}

void text_right(std::string_view words, ImU32 color) {
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(room().x - text_size(words).x, 0.0F));
    text(words, color);
}

void caption(std::string_view words) {
    ImGui::AlignTextToFramePadding();
    text(words, colors().text, theme().bold);
}

ImVec2 text_size(std::string_view words) {
    return words.empty() ? ImVec2(0, ImGui::GetFontSize())
                         : ImGui::CalcTextSize(words.data(), words.data() + words.size());
}

void draw_text(ImVec2 place, std::string_view words, ImU32 color, ImVec2 anchor) {
    if (!words.empty()) {
        ImGui::GetWindowDrawList()->AddText(ImFloor(place - text_size(words) * anchor),
                                            styled(color), words.data(),
                                            words.data() + words.size());
    }
}

void draw_tag(ImVec2 place, std::string_view words, ImVec2 anchor) {
    ImGui::PushFont(theme().small);
    const ImVec2 padding(em(0.4F), em(0.15F));
    const ImVec2 size = text_size(words) + padding * 2;
    const ImVec2 corner = ImFloor(place - size * anchor);
    ImGui::GetWindowDrawList()->AddRectFilled(corner, corner + size, IM_COL32(14, 17, 22, 200),
                                              em(0.25F));
    draw_text(corner + padding, words, IM_COL32_WHITE);
    ImGui::PopFont();
}

std::string fitted(std::string_view words, float width) {
    if (text_size(words).x <= width) {
        return std::string(words);
    }
    const char* end = nullptr;
    ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), std::max(width - text_size("…").x, 0.0F),
                                    0, words.data(), words.data() + words.size(), &end);
    return std::string(words.data(), end) + "…";
}

void tooltip(std::string_view words) {
    WidgetState& state = widget_state();
    const ImVec2 pointer = ImGui::GetMousePos();
    state.last_held = ImGui::IsAnyMouseDown() ? pointer : state.last_held;
    if (words.empty() || !state.pointer_rests || focus_is_shown() || ImGui::IsAnyItemActive() ||
        ImLengthSqr(pointer - state.last_held) < em() * em() ||
        !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) {
        return;
    }
    // Clear of a control, so that its number can be read.
    if (const ImRect item = item_box(); item.GetHeight() < em(3)) {
        const ImVec2 screen = ImGui::GetIO().DisplaySize;
        const bool above = item.Max.y + em(9) > screen.y;
        const bool leftwards = item.Min.x + em(23) > screen.x;
        ImGui::SetNextWindowPos({leftwards ? item.Max.x : item.Min.x,
                                 above ? item.Min.y - em(0.3F) : item.Max.y + em(0.3F)},
                                ImGuiCond_Always, {leftwards ? 1.0F : 0, above ? 1.0F : 0});
    }
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(em(22));
    text(words);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
    ImGui::PopStyleVar();
}

std::string short_number(double number) {
    const bool large = std::abs(number) >= 1000 && std::abs(number) < 1e13;
    return large ? fmt::format("{:.0f}", number) : fmt::format("{:.3g}", number);
}

ImVec2 room() {
    return ImMax(ImFloor(ImGui::GetContentRegionAvail()), {4, 4});
}

} // namespace strata::ui
