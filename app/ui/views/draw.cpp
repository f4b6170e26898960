#include <fmt/format.h>

#include "recipe/biome_table.hpp"
#include "recipe/fields.hpp"
#include "ui/kit/basics.hpp"
#include "ui/scene/map_key.hpp"
#include "ui/tools/brush_tool.hpp"
#include "ui/tools/map_tools.hpp"
#include "ui/views/brush_palette.hpp"
#include "ui/views/view.hpp"

namespace strata::ui {
namespace {

/// A field that no biome depends on is shown by itself, or its brushes would seem to do nothing.
std::optional<Field> unseen_field(const Scene& scene) {
    for (const Field field : {Field::temperature, Field::moisture}) {
        const Brush brush = scene.view.pen.brush;
        if (brush != Brush::eraser &&
            paints_on(brush, field == Field::moisture ? Coat::moisture : Coat::temperature) &&
            !decides_biomes(scene.recipe(), field)) {
            return field;
        }
    }
    return std::nullopt;
}

void draw_canvas(Scene& scene) {
    const std::optional<Field> field = unseen_field(scene);
    const Map map = field ? Map::of(*field) : scene.view.biome_map();
    const std::string title =
        field ? fmt::format("{}; no biome depends on it yet", field_titles[*field])
        : is_blank(scene.recipe().drawing) ? "Drag to draw"
                                           : "";
    BrushTool brush(scene);
    const ImVec2 size = room() - ImVec2(0, key_height(scene, map) + profile_height(scene.view));
    scene.maps.show({.id = "map", .map = map, .size = size, .title = title, .tool = &brush},
                    scene.view);
    draw_key(scene, map);
    draw_profile(scene);
}

} // namespace

View draw_view() {
    return {draw_canvas, brush_palette};
}

} // namespace strata::ui
