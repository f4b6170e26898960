#include "ui/scene/map_labels.hpp"

#include <numbers>

#include "recipe/lists/labels.hpp"
#include "ui/kit/theme.hpp"

namespace strata::ui {
namespace {

constexpr ImU32 label_halo = IM_COL32(253, 252, 247, 200);

/// Calls `draw(offset, color)` all around for the halo, and then in the middle.
void with_halo(float reach, ImU32 color, auto draw) {
    for (int i = 0; i < 12; ++i) {
        const float angle = static_cast<float>(i) * std::numbers::pi_v<float> / 6;
        draw(ImVec2(std::cos(angle), std::sin(angle)) * reach, label_halo);
    }
    draw(ImVec2(0, 0), color);
}

void draw_marker(const Label& label, ImVec2 place, float height, ImU32 ink) {
    std::vector<ImVec2> outline;
    for (const auto& [x, y] : marker_outline(label.kind)) {
        outline.push_back(place +
                          ImVec2(static_cast<float>(x), static_cast<float>(y)) * height * 1.2F);
    }
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto count = static_cast<int>(outline.size());
    list.AddPolyline(outline.data(), count, label_halo, ImDrawFlags_Closed, em(0.25F));
    // Stars are not convex, but every corner can be seen from the middle.
    const ImDrawListFlags flags = list.Flags;
    list.Flags &= ~ImDrawListFlags_AntiAliasedFill;
    for (int i = 0; i < count; ++i) {
        list.AddTriangleFilled(place, outline[i], outline[(i + 1) % count], ink);
    }
    list.Flags = flags;
    list.AddPolyline(outline.data(), count, ink, ImDrawFlags_Closed, 1.0F);
}

} // namespace

ImRect draw_label(const Pane& pane, const Label& label, Size map) {
    return draw_label(ImFloor(pane.to_screen({label.x * map.width, label.y * map.height})), label);
}

ImRect draw_label(ImVec2 place, const Label& label) {
    const float height = std::round(theme().em * static_cast<float>(letter_height(label)));
    const bool marked = has_marker(label.kind);
    const ImU32 ink =
        label.kind == Label::Kind::water ? IM_COL32(22, 78, 128, 255) : IM_COL32(34, 30, 28, 255);
    ImFont* font = height > em(1.2F) ? theme().heading : theme().bold;
    const char* name = label.name.c_str();
    const ImVec2 size = font->CalcTextSizeA(height, FLT_MAX, 0, name);
    const ImVec2 corner = place + ImFloor({marked ? height * 0.55F : -size.x / 2, -size.y / 2});

    ImDrawList& list = *ImGui::GetWindowDrawList();
    const int first = list.VtxBuffer.Size;
    with_halo(std::max(height * 0.09F, 1.5F), ink, [&](ImVec2 offset, ImU32 color) {
        // ImGui puts text on whole pixels, so the offset is added to its corners afterwards.
        const int start = list.VtxBuffer.Size;
        list.AddText(font, height, corner, color, name);
        for (int i = start; i < list.VtxBuffer.Size; ++i) {
            list.VtxBuffer[i].pos += offset;
        }
    });
    const auto turn = static_cast<float>(-label.angle * std::numbers::pi / 180);
    const float cosine = std::cos(turn);
    const float sine = std::sin(turn);
    ImRect bounds(place - ImVec2(height, height) / 2, place + ImVec2(height, height) / 2);
    for (int i = first; i < list.VtxBuffer.Size; ++i) {
        ImVec2& point = list.VtxBuffer[i].pos;
        point = place + ImRotate(point - place, cosine, sine);
        bounds.Add(point);
    }
    if (marked) {
        draw_marker(label, place, height,
                    label.kind == Label::Kind::cross ? IM_COL32(176, 32, 24, 255) : ink);
    }
    return bounds;
}

} // namespace strata::ui
