#include "ui/kit/pixel_units.hpp"

#include <utility>

#include "ui/kit/imgui_compat.hpp"

namespace strata::ui {

int queued_inputs() {
#if IMGUI_VERSION_NUM >= 19000
    return ImGui::GetCurrentContext()->InputEventsQueue.Size;
#else
    return 0;
#endif
}

void measure_in_pixels([[maybe_unused]] int converted) {
    ImGuiIO& io = ImGui::GetIO();
    const ImVec2 scale = std::exchange(io.DisplayFramebufferScale, ImVec2(1, 1));
    io.DisplaySize = ImFloor(io.DisplaySize * scale + ImVec2(0.5F, 0.5F));
    const auto convert = [&](float& x, float& y) {
        if (const ImVec2 place(x, y); ImGui::IsMousePosValid(&place)) {
            x *= scale.x;
            y *= scale.y;
        }
    };
#if IMGUI_VERSION_NUM >= 19000
    for (int index = converted; index < queued_inputs(); ++index) {
        ImGuiInputEvent& input = ImGui::GetCurrentContext()->InputEventsQueue[index];
        if (input.Type == ImGuiInputEventType_MousePos) {
            convert(input.MousePos.PosX, input.MousePos.PosY);
        }
    }
#else
    convert(io.MousePos.x, io.MousePos.y);
#endif
}

} // namespace strata::ui
