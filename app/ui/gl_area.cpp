#include "ui/gl_area.hpp"

#include <glad/gl.h>

namespace strata::ui {
namespace {

/// GL counts in framebuffer pixels, from the bottom left.
void set_rectangle(PFNGLVIEWPORTPROC set, ImRect area) {
    const ImGuiIO& io = ImGui::GetIO();
    const ImVec2 corner =
        ImVec2(area.Min.x, io.DisplaySize.y - area.Max.y) * io.DisplayFramebufferScale;
    const ImVec2 size = ImMax(area.GetSize() * io.DisplayFramebufferScale, {0, 0});
    set(static_cast<int>(corner.x), static_cast<int>(corner.y), static_cast<int>(size.x),
        static_cast<int>(size.y));
}

} // namespace

void GlAreas::add(ImRect area, std::function<void()> draw) {
    const auto run = [](const ImDrawList*, const ImDrawCmd* command) {
        const auto& own = *static_cast<const Area*>(command->UserCallbackData);
        ImRect visible(command->ClipRect);
        visible.ClipWithFull(own.rectangle);
        set_rectangle(glViewport, own.rectangle);
        set_rectangle(glScissor, visible);
        own.draw();
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddCallback(run, &areas_.emplace_back(Area{area, std::move(draw)}));
    list.AddCallback(ImDrawCallback_ResetRenderState, nullptr);
}

} // namespace strata::ui
