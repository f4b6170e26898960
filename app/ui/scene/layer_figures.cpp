#include "ui/scene/layer_figures.hpp"

#include <fmt/format.h>

#include "recipe/fields.hpp"
#include "recipe/in_effect.hpp"
#include "state/readings/classic_method.hpp"
#include "ui/kit/basics.hpp"

namespace strata::ui {
namespace {

double cell_of_layer(const Recipe& recipe, Field field, int m) {
    return layer_cell(noise_of(recipe, field), layer_rank(recipe.world, m));
}

void veil_layer(const Scene& scene, int m, ImRect area) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (scene.view.true_weights) {
        // Grey over the picture scales its contrast, as the weight does.
        const std::vector<double> weights = layer_weights(
            scene.shown_recipe().noise[scene.view.field], scene.shown_recipe().world.depth);
        const auto strength = static_cast<float>(weights[m - 1] / std::ranges::max(weights));
        list.AddRectFilled(area.Min, area.Max,
                           with_alpha(IM_COL32(128, 128, 128, 0), 1 - strength));
    }
    if (scene.view.layer_filter().mutes(m)) {
        list.AddRectFilled(area.Min, area.Max, with_alpha(colors().backdrop, 0.78F));
        list.AddLine(area.GetBL(), area.GetTR(), colors().faint);
    }
}

void draw_sum(Scene& scene, int m, ImRect area) {
    const ViewState& view = scene.view;
    const Recipe& recipe = scene.shown_recipe();
    const LayerFilter so_far = LayerFilter{view.field, view.muted_layers}.down_to(m);
    const int count = recipe.world.depth - m + 1;
    const std::string layers =
        count == 1 ? "the coarsest layer" : fmt::format("the {} coarsest layers", count);
    PaneSpec spec{.id = fmt::format("sum {}", m), .map = view.biome_map(), .filter = so_far};
    Loupe loupe{fmt::format("The biomes from {}.", layers),
                std::max(cell_of_layer(recipe, view.field, m), 2.0)};
    if (!view.sums_as_biomes && m == 1) {
        spec.map = Map::of(view.field);
        spec.map.grey = true;
        loupe.caption =
            fmt::format("The finished {}: the sum of all layers{}.", field_names[view.field],
                        is_classic(recipe) ? "" : ", then shaped");
    } else if (!view.sums_as_biomes) {
        spec.map = Map::of(view.field, m);
        spec.map.sum_without = so_far.muted;
        spec.filter.reset();
        loupe.caption = fmt::format("The sum of {}.", layers);
    }
    scene.maps.show_with_loupe(spec, area, loupe, view);
    if (m != 1 || view.sums_as_biomes) {
        return;
    }
    // The shaping is why the last sum looks unlike the one before it.
    const std::string name(field_titles[view.field]);
    for (const std::string& title : {is_classic(recipe) ? name : name + ", shaped", name}) {
        if (text_size(title).x + em(1.2F) < area.GetWidth()) {
            draw_tag(area.Max - ImVec2(em(0.2F), em(0.2F)), title, {1, 1});
            break;
        }
    }
}

} // namespace

LayerWords layer_words(const Recipe& recipe, Field field, int m) {
    return {short_number(cell_of_layer(recipe, field, m)) + " px",
            weight_words(layer_weights(recipe.noise[field], recipe.world.depth)[m - 1])};
}

Loupe layer_loupe(const Recipe& recipe, Field field, int m) {
    const auto [cell, weight] = layer_words(recipe, field, m);
    return {fmt::format("Layer {}: cells of {}, weight {}.", m, cell, weight),
            std::max(cell_of_layer(recipe, field, m), 1.0)};
}

float layer_gap() {
    return em(0.125F);
}

void layer_and_sum(Scene& scene, int m, ImVec2 corner, ImVec2 size, bool beside) {
    const Field field = scene.view.field;
    const ImRect area(corner, corner + size);
    scene.maps.show_with_loupe({.id = fmt::format("layer {}", m), .map = Map::of(field, m)}, area,
                               layer_loupe(scene.shown_recipe(), field, m), scene.view);
    veil_layer(scene, m, area);
    const ImVec2 next =
        corner + (beside ? ImVec2(size.x + layer_gap(), 0) : ImVec2(0, size.y + layer_gap()));
    draw_sum(scene, m, {next, next + size});
}

} // namespace strata::ui
