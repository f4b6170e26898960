#include "recipe/close_up.hpp"
#include "recipe/fields.hpp"
#include "state/readings/shown_maps.hpp"
#include "ui/kit/basics.hpp"
#include "ui/scene/map_key.hpp"
#include "ui/tools/map_tools.hpp"
#include "ui/views/view.hpp"

namespace strata::ui {
namespace {

void offer_to_fill(Scene& scene, const Map& map) {
    const std::string_view idle = blank_because(map, scene.recipe());
    if (idle.empty()) {
        return;
    }
    Recipe turned_on = scene.recipe();
    map.product->blank.turn_on(turned_on);
    // A close-up cannot become a sphere.
    if (!is_close_up(turned_on) || turned_on.world.wrap == Wrap::none) {
        if (chip("Turn it on", true)) {
            scene.document.replace(turned_on);
        }
        ImGui::SameLine();
    }
    paragraph(idle);
}

} // namespace

View map_view(const Map& product) {
    return {[product](Scene& scene) {
        offer_to_fill(scene, product);
        Map map = product.is_biome() ? scene.view.biome_map() : product;
        if (const std::optional<Field> field = field_named(map.name())) {
            choose_field(scene.view, *field);
            map = scene.view.field_map(*field);
        }
        if (map.is_style()) {
            scene.view.drape = map;
        }
        const ImVec2 size = room() - ImVec2(0, key_height(scene, map) + profile_height(scene.view));
        scene.maps.show({"map", map, size, map.is_style() ? "" : map_title(product)}, scene.view);
        draw_key(scene, map);
        draw_profile(scene);
    }};
}

} // namespace strata::ui
