#include "recipe/fields.hpp"
#include "state/readings/shown_maps.hpp"
#include "ui/kit/basics.hpp"
#include "ui/scene/map_key.hpp"
#include "ui/scene/style_switch.hpp"
#include "ui/tools/map_tools.hpp"
#include "ui/views/view.hpp"

namespace strata::ui {
namespace {

void offer_to_fill(Scene& scene, const Map& map) {
    const std::string_view idle = blank_because(map, scene.recipe());
    if (idle.empty()) {
        return;
    }
    if (chip("Turn it on", true)) {
        map.product->blank.turn_on(scene.recipe());
    }
    ImGui::SameLine();
    paragraph(idle);
}

} // namespace

View map_view(const Map& product) {
    return [product](Scene& scene) {
        offer_to_fill(scene, product);
        const Map map = product.is_biome() ? scene.view.biome_map() : product;
        if (const std::optional<Field> field = field_named(map.name())) {
            choose_field(scene.view, *field);
        }
        if (map.is_style()) {
            scene.view.drape = map;
        }
        const ImVec2 size = room() - ImVec2(0, key_height(scene, map) + profile_height(scene.view));
        const bool switches = product.is_biome() || product.is_style();
        const Pane pane =
            scene.maps.show({"map", map, size, switches ? "" : map_title(product)}, scene.view);
        if (switches) {
            if (const std::optional<Map> chosen = style_switch(pane, map, true)) {
                scene.view.view = chosen->name();
            }
        }
        draw_key(scene, map);
        draw_profile(scene);
    };
}

} // namespace strata::ui
