#include "ui/dialogs/small_dialogs.hpp"

#include "recipe/presets.hpp"
#include "ui/kit/basics.hpp"
#include "ui/tools/map_tools.hpp"

namespace strata::ui {
namespace {

/// The textures, which tile and have no sea, come after the worlds.
std::vector<const Preset*> gallery_order() {
    std::vector<const Preset*> order;
    for (const Preset& preset : presets()) {
        order.push_back(&preset);
    }
    std::stable_partition(order.begin(), order.end(), [](const Preset* preset) {
        return preset->recipe.world.wrap != Wrap::both || preset->recipe.sea_bands > 0;
    });
    return order;
}

/// Returns the preset that was clicked, if any, and tells of the one pointed at.
const Preset* draw_presets(MapPanes& maps, std::string& description) {
    const ImVec2 space(room().x,
                       std::clamp(ImGui::GetIO().DisplaySize.y - em(10), em(6), room().x * 0.68F));
    const int count = static_cast<int>(presets().size());
    const PictureGrid grid = filling_grid(count, space, 1.5F);
    const int rows = (count + grid.columns - 1) / grid.columns;
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    const Preset* taken = nullptr;
    int row = 0;
    int left_in_row = 0;
    ImVec2 size = grid.size;
    for (const Preset* preset : gallery_order()) {
        if (left_in_row > 0) {
            ImGui::SameLine();
        } else {
            // A row with fewer pictures has wider ones, so that no place is empty.
            left_in_row = (count + row++) / rows;
            size.x = std::floor((space.x + gap) / static_cast<float>(left_in_row) - gap);
        }
        --left_in_row;
        ViewState whole_map;
        const Pane pane = maps.show({.id = "preset " + preset->name,
                                     .map = whole_map.biome_map(),
                                     .size = size,
                                     .title = preset->name,
                                     .variant = preset->recipe,
                                     .thumbnail = true,
                                     .crop = true},
                                    whole_map);
        description = ImGui::IsItemHovered() ? preset->description : description;
        taken = pane.clicked ? preset : taken;
    }
    return taken;
}

} // namespace

void show_presets(Dialogs& dialogs, Document& document, MapPanes& maps) {
    dialogs.open("Presets", 50, [&] {
        std::string description =
            "Pick a world to start from. Every one of them is yours to change.";
        const Preset* taken = draw_presets(maps, description);
        if (taken != nullptr && taken->recipe != document.recipe()) {
            document.take_preset(taken->recipe);
        }
        text(fitted(description, room().x), colors().faint);
        const int pressed = button_row({"Close"});
        const bool clicked_outside =
            ImGui::IsMouseClicked(ImGuiMouseButton_Left) &&
            !ImGui::GetCurrentWindow()->Rect().Contains(ImGui::GetMousePos());
        return taken == nullptr && pressed < 0 && !clicked_outside;
    });
}

} // namespace strata::ui
