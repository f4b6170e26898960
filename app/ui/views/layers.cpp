#include <fmt/format.h>

#include "recipe/biome_table.hpp"
#include "recipe/fields.hpp"
#include "ui/kit/basics.hpp"
#include "ui/scene/layer_figures.hpp"
#include "ui/tools/map_tools.hpp"
#include "ui/views/view.hpp"

namespace strata::ui {
namespace {

void choose_layers_field(Scene& scene) {
    ViewState& view = scene.view;
    std::vector<std::string> titles(3);
    std::ranges::transform(all_fields, titles.begin(),
                           [](Field field) { return field_titles[field]; });
    if (!decides_biomes(scene.recipe(), Field::moisture) && view.field != Field::moisture) {
        titles.pop_back();
    }
    if (int chosen = static_cast<int>(view.field); segmented("field", titles, chosen)) {
        choose_field(view, static_cast<Field>(chosen));
    }
}

void layer_switches(Scene& scene, int m, bool short_labels) {
    std::uint32_t& muted = scene.view.muted_layers;
    const int depth = scene.shown_recipe().world.depth;
    const std::uint32_t others = (LayerFilter::bit(depth) * 2 - 1) & ~LayerFilter::bit(m);
    const bool solo = depth > 1 && muted == others;
    if (chip(short_labels ? "S" : "Solo", solo)) {
        muted = solo ? 0 : others;
    }
    tooltip("Solo: shows every map from this layer alone. The recipe stays as it is.");
    ImGui::SameLine(0, em(0.125F));
    if (chip(short_labels ? "M" : "Mute", scene.view.layer_filter().mutes(m))) {
        muted ^= LayerFilter::bit(m);
    }
    tooltip("Mute: shows every map without this layer. The recipe stays as it is.");
}

/// The layer's numbers, as many as fit, with its switches at the right.
void draw_card_header(Scene& scene, int m, ImVec2 corner, float width) {
    const auto [cell, weight] = layer_words(scene.shown_recipe(), scene.view.field, m);
    const bool tight = width < em(14);
    const float switches =
        !scene.view.all_tools
            ? 0
            : chip_width(tight ? "S" : "Solo") + chip_width(tight ? "M" : "Mute") + em(0.125F);
    // By the longest numbers, so that all cards say the same things.
    const auto fits = [&](const char* longest) { return text_size(longest).x <= width - switches; };
    const ImVec2 left = corner + ImVec2(0, ImGui::GetFrameHeight() / 2);
    const std::string name =
        fits("M = 0   00 px   weight 0.0000") ? fmt::format("M = {}   {}", m, cell) : cell;
    if (fits("000 px")) {
        draw_text(left, name, colors().text, {0, 0.5F});
    }
    if (fits("0 px   × 0.0000")) {
        draw_text(left + ImVec2(text_size(name).x + em(0.5F), 0),
                  (fits("00 px   weight 0.0000") ? "weight " : "× ") + weight, colors().faint,
                  {0, 0.5F});
    }
    if (switches > 0 && switches <= width) {
        ImGui::SetCursorScreenPos(corner + ImVec2(width - switches, 0));
        layer_switches(scene, m, tight);
    }
}

void draw_all(Scene& scene) {
    ViewState& view = scene.view;
    ImGui::SameLine(0, em(1));
    int sums = view.sums_as_biomes ? 1 : 0;
    segmented("sums", {"Grey sums", "Biomes"}, sums);
    tooltip("What stands below each layer: the sum so far, or the biomes that it would give.");
    view.sums_as_biomes = sums == 1;
    if (ImGui::SameLine(0, em(1)); room().x > em(17)) {
        text("Coarsest first, each above the sum so far.", colors().faint);
    } else {
        ImGui::NewLine();
    }
    ImGui::PushFont(theme().small);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2(0, em(0.15F)));
    const WorldSettings world = scene.shown_recipe().world;
    const float header = ImGui::GetFrameHeight() + layer_gap();
    const PictureGrid grid =
        filling_grid(world.depth, room(), aspect_of(world.size) / 2, header + layer_gap());
    const ImVec2 size = whole_map_in(grid.size / ImVec2(1, 2), world.size);
    const ImVec2 pair(size.x, 2 * size.y + layer_gap());
    const ImVec2 step = pair + ImVec2(0, header) + ImGui::GetStyle().ItemSpacing;
    const ImVec2 first = ImGui::GetCursorScreenPos();
    for (int place = 0; place < world.depth; ++place) {
        const int m = world.depth - place;
        const int row = place / grid.columns;
        const int column = place % grid.columns;
        const ImVec2 corner =
            first + step * ImVec2(static_cast<float>(column), static_cast<float>(row));
        ImGui::PushID(m);
        draw_card_header(scene, m, corner, size.x);
        ImGui::SetCursorScreenPos(corner + ImVec2(0, header));
        if (hot_spot("layer", pair)) {
            view.layer = m;
            view.layer_enlarged = true;
        }
        ImGui::PopID();
        layer_over_sum(scene, m, corner + ImVec2(0, header), size);
    }
    ImGui::PopStyleVar();
    ImGui::PopFont();
}

void draw_one(Scene& scene) {
    ViewState& view = scene.view;
    ImGui::SameLine(0, em(1));
    view.layer_enlarged = !chip("All layers", false);
    const auto step = [&](const char* label, int m) {
        ImGui::SameLine();
        ImGui::BeginDisabled(m < 1 || m > scene.shown_recipe().world.depth);
        view.layer = chip(label, false) ? m : view.layer;
        ImGui::EndDisabled();
    };
    step("Coarser", view.layer + 1);
    step("Finer", view.layer - 1);
    const auto [cell, weight] = layer_words(scene.shown_recipe(), view.field, view.layer);
    scene.maps.show({"layer", Map::of(view.field, view.layer),
                     room() - ImVec2(0, profile_height(view)),
                     fmt::format("Layer M = {}, cells of {}, weight {}", view.layer, cell, weight)},
                    view);
    draw_profile(scene);
}

} // namespace

View layers_view() {
    return {[](Scene& scene) {
        choose_layers_field(scene);
        scene.view.layer_enlarged ? draw_one(scene) : draw_all(scene);
    }};
}

} // namespace strata::ui
