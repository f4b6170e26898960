#include "ui/scene/layer_figures.hpp"

#include <fmt/format.h>

#include "recipe/in_effect.hpp"
#include "ui/kit/basics.hpp"

namespace strata::ui {
namespace {

double cell_of_layer(const Scene& scene, int m) {
    return layer_cell(noise_of(scene.recipe(), scene.view.field),
                      layer_rank(scene.recipe().world, m));
}

std::vector<double> chosen_weights(const Scene& scene) {
    return layer_weights(scene.recipe().noise[scene.view.field], scene.recipe().world.depth);
}

/// A power of two. In a larger picture the cells are larger, but there are also more of them.
double magnification_for(const Scene& scene, int m, ImVec2 size) {
    const Viewport plain =
        scene.view.camera.viewport(scene.recipe().world.size, {size.x, size.y}, true);
    const double wanted = std::max(std::sqrt(double{size.x}) * 0.45, 3.0);
    return std::exp2(
        std::max(std::ceil(std::log2(wanted / (cell_of_layer(scene, m) * plain.zoom))), 0.0));
}

void mark_magnification(ImRect area, double magnification) {
    const std::string times = short_number(magnification) + "×";
    const ImVec2 plate = text_size(times) + ImVec2(em(0.3F), 0);
    if (magnification > 1 && plate.x * 1.3F < area.GetWidth() &&
        plate.y * 1.5F < area.GetHeight()) {
        ImGui::GetWindowDrawList()->AddRectFilled(area.Max - plate, area.Max,
                                                  IM_COL32(14, 17, 22, 200));
        draw_text(area.Max - ImVec2(em(0.15F), 0), times, IM_COL32_WHITE, {1, 1});
    }
}

void veil_layer(const Scene& scene, int m, ImRect area) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (scene.view.true_weights) {
        // Grey over the picture scales its contrast, as the weight does.
        const std::vector<double> weights = chosen_weights(scene);
        const auto strength = static_cast<float>(weights[m - 1] / std::ranges::max(weights));
        list.AddRectFilled(area.Min, area.Max,
                           with_alpha(IM_COL32(128, 128, 128, 0), 1 - strength));
    }
    if (scene.view.layer_filter().mutes(m)) {
        list.AddRectFilled(area.Min, area.Max, with_alpha(colors().backdrop, 0.78F));
        list.AddLine(area.GetBL(), area.GetTR(), colors().faint);
    }
}

} // namespace

std::pair<std::string, std::string> layer_labels(const Scene& scene, int m) {
    return {short_number(cell_of_layer(scene, m)) + " px",
            fmt::format("{:.2g}", chosen_weights(scene)[m - 1])};
}

float layer_gap() {
    return em(0.125F);
}

void layer_over_sum(Scene& scene, int m, ImVec2 size) {
    ViewState& view = scene.view;
    const auto [cell, weight] = layer_labels(scene, m);
    const double magnification = magnification_for(scene, m, size);
    const std::string times = short_number(magnification) + "×";
    ImGui::BeginGroup();
    const Pane layer = scene.maps.show({.id = fmt::format("layer {}", m),
                                        .map = Map::of(view.field, m),
                                        .size = size,
                                        .thumbnail = true,
                                        .crop = true,
                                        .magnification = magnification,
                                        .between_pixels = cell_of_layer(scene, m) < 1},
                                       view);
    tooltip(fmt::format("Layer M = {} has cells of {} and the weight {}.{} A click enlarges it.", m,
                        cell, weight,
                        magnification > 1 ? " It is magnified " + times + " here." : ""));
    veil_layer(scene, m, layer.area);
    mark_magnification(layer.area, magnification);

    // Where even the coarsest layer is magnified, the sums are too.
    const double least = magnification_for(scene, scene.recipe().world.depth, size);
    ImGui::SetCursorScreenPos(layer.area.GetBL() + ImVec2(0, layer_gap()));
    const Pane sum = scene.maps.show(
        {.id = fmt::format("sum {}", m),
         .map = view.field == Field::height ? view.biome_map() : Map::of(view.field),
         .size = size,
         .thumbnail = true,
         .crop = true,
         .filter = LayerFilter{view.field, view.muted_layers}.down_to(m),
         .magnification = least},
        view);
    mark_magnification(sum.area, least);
    const int count = scene.recipe().world.depth - m + 1;
    tooltip(count == 1 ? "The map from the coarsest layer alone."
                       : fmt::format("The map from the {} coarsest layers.", count));
    ImGui::EndGroup();
    if (magnification > least && layer.area.Contains(ImGui::GetMousePos()) &&
        ImGui::IsItemHovered()) {
        // Where the magnified piece lies.
        const ImVec2 reach = ImMax(size / static_cast<float>(2 * magnification / least), {2, 2});
        ImGui::GetWindowDrawList()->AddRect(sum.area.GetCenter() - reach,
                                            sum.area.GetCenter() + reach, IM_COL32_WHITE);
    }
    if (layer.clicked || sum.clicked) {
        view.layer = m;
        view.layer_enlarged = layer.clicked;
        view.view = "layers";
    }
}

void layer_switches(Scene& scene, int m, bool short_labels) {
    std::uint32_t& muted = scene.view.muted_layers;
    const int depth = scene.recipe().world.depth;
    const std::uint32_t others = (LayerFilter::bit(depth) * 2 - 1) & ~LayerFilter::bit(m);
    const bool solo = depth > 1 && muted == others;
    ImGui::PushID(m);
    if (chip(short_labels ? "S" : "Solo", solo)) {
        muted = solo ? 0 : others;
    }
    tooltip("Solo: shows every map from this layer alone. The recipe stays as it is.");
    ImGui::SameLine(0, em(0.125F));
    if (chip(short_labels ? "M" : "Mute", scene.view.layer_filter().mutes(m))) {
        muted ^= LayerFilter::bit(m);
    }
    tooltip("Mute: shows every map without this layer. The recipe stays as it is.");
    ImGui::PopID();
}

} // namespace strata::ui
