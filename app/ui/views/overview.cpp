#include "recipe/biome_table.hpp"
#include "recipe/fields.hpp"
#include "ui/views/map_tools.hpp"
#include "ui/views/view.hpp"
#include "ui/widgets/basics.hpp"

namespace strata::ui {
namespace {

void draw_maps(Scene& scene, ImVec2 space) {
    const ImVec2 gap = ImGui::GetStyle().ItemSpacing;
    std::vector<Field> fields = {Field::height, Field::temperature};
    if (decides_biomes(scene.recipe(), Field::moisture)) {
        fields.push_back(Field::moisture);
    }
    const auto count = static_cast<float>(fields.size());
    const Size map = scene.recipe().world.size;
    const float aspect = static_cast<float>(map.width) / static_cast<float>(map.height);
    const float side_width = std::floor(
        std::clamp(space.x - gap.x - space.y * aspect, space.x * 0.25F, space.x * 0.36F));

    scene.maps.show(
        {"biomes", scene.view.biome_map(), {space.x - side_width - gap.x, space.y}, "Biomes"},
        scene.view);
    ImGui::SameLine();
    ImGui::BeginGroup();
    for (const Field field : fields) {
        const std::string title(field_titles[field]);
        scene.maps.show(
            {title, Map::of(field), {side_width, (space.y + gap.y) / count - gap.y}, title},
            scene.view);
    }
    ImGui::EndGroup();
}

void draw_overview(Scene& scene) {
    map_toolbar(scene, true);
    const ImGuiStyle& style = ImGui::GetStyle();
    const int depth = scene.recipe().world.depth;
    const float shared_width = (room().x + style.ItemSpacing.x) / depth - style.ItemSpacing.x;
    const float width = std::floor(std::clamp(shared_width, em(4.6F), em(7.5F)));
    const ImVec2 thumbnail(width, std::floor(width * 0.75F));
    const bool scrolls = width > shared_width;
    const float strip = thumbnail.y + layer_label_height() + (scrolls ? style.ScrollbarSize : 0);
    const float below = strip + ImGui::GetFrameHeightWithSpacing() + style.ItemSpacing.y;
    const float height = room().y - profile_height(scene.view);
    const bool with_layers = height - below > em(12);

    draw_maps(scene, {room().x, height - (with_layers ? below : 0)});
    draw_profile(scene);
    if (!with_layers) {
        return;
    }
    caption("Layers of");
    ImGui::SameLine();
    field_chooser(scene.view);
    ImGui::BeginChild("layers", {0, strip}, false, ImGuiWindowFlags_HorizontalScrollbar);
    for (int m = 1; m <= depth; ++m) {
        layer_thumbnail(scene, m, thumbnail);
        ImGui::SameLine();
    }
    ImGui::EndChild();
}

} // namespace

View overview() {
    return draw_overview;
}

} // namespace strata::ui
