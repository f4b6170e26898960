#include "ui/dialogs/export_preview.hpp"

#include <fmt/format.h>

#include "state/readings/shown_maps.hpp"
#include "ui/kit/basics.hpp"

namespace strata::ui {

Map previewed_map(const ExportForm& form) {
    if (form.output().is_folder()) {
        return Map("shaded");
    }
    Map map = form.maps().front();
    map.number = map.is_layer() ? std::max(map.number, 1) : 0;
    return has_view(map) || map.as<Product::Colors>() != nullptr ? map : Map();
}

void export_preview(MapPanes& maps, const Recipe& recipe, const ExportForm& form, ImVec2 size) {
    const Size whole = recipe.world.size;
    const Region area = form.filled.region.value_or(Region{0, 0, whole.width, whole.height});
    const ImVec2 pixels(static_cast<float>(area.width), static_cast<float>(area.height));
    const float zoom = std::min(size.x / pixels.x, size.y / pixels.y);
    const ImVec2 shown = ImMax(ImFloor(pixels * zoom), {4, 4});

    ViewState view;
    view.camera.look_at(whole,
                        glm::dvec2(area.x, area.y) + glm::dvec2(area.width, area.height) / 2.0);
    const Viewport fitted = view.camera.viewport(whole, {shown.x, shown.y});
    view.camera.zoom_at(whole, fitted, fitted.size / 2.0, zoom / fitted.zoom);
    view.fine_detail = form.filled.scale > 1 || form.filled.resolution > whole.width;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::GetWindowDrawList()->AddRectFilled(corner, corner + size, colors().backdrop);
    ImGui::SetCursorScreenPos(corner + ImFloor((size - shown) / 2));
    ImGui::PushItemFlag(ImGuiItemFlags_Disabled, true);
    const Pane pane = maps.show(
        {.id = "export preview", .map = previewed_map(form), .size = shown, .thumbnail = true},
        view);
    ImGui::PopItemFlag();

    const Size grid = tile_grid(form.filled);
    const ImVec2 tiles(static_cast<float>(grid.width), static_cast<float>(grid.height));
    for (int cut = 1; cut < std::max(grid.width, grid.height); ++cut) {
        const ImVec2 at = ImFloor(pane.area.Min + shown * static_cast<float>(cut) / tiles);
        if (cut < grid.width) {
            ImGui::GetWindowDrawList()->AddLine({at.x, pane.area.Min.y}, {at.x, pane.area.Max.y},
                                                colors().backdrop);
        }
        if (cut < grid.height) {
            ImGui::GetWindowDrawList()->AddLine({pane.area.Min.x, at.y}, {pane.area.Max.x, at.y},
                                                colors().backdrop);
        }
    }
    ImGui::SetCursorScreenPos(corner);
    ImGui::Dummy(size);
}

void export_listing(const ExportSummary& summary) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(em(0.5F), em(0.125F)));
    text(summary.size, colors().text, theme().bold);
    text(summary.amount);
    ImGui::PushFont(theme().small);
    // The names run on like words, so that a dozen of them fit.
    const float bottom = ImGui::GetCursorPosY() + room().y - 2 * ImGui::GetFontSize();
    for (std::size_t i = 0; i < summary.files.size(); ++i) {
        const std::string name = fitted(summary.files[i], ImGui::GetWindowWidth());
        if (i > 0) {
            same_line_if_room(text_size(name).x);
        }
        if (ImGui::GetCursorPosY() > bottom && i + 1 < summary.files.size()) {
            text(fmt::format("and {} more", summary.files.size() - i), colors().faint);
            break;
        }
        text(name, colors().faint);
    }
    ImGui::PopFont();
    ImGui::PopStyleVar();
}

} // namespace strata::ui
