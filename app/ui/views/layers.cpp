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
    tooltip("Solo: shows every map from this layer alone. The world stays as it is.");
    ImGui::SameLine(0, em(0.125F));
    if (chip(short_labels ? "M" : "Mute", scene.view.layer_filter().mutes(m))) {
        muted ^= LayerFilter::bit(m);
    }
    tooltip("Mute: shows every map without this layer. The world stays as it is.");
}

/// Where the cards stand. Each has a header, and a layer with the sum so far.
struct LayerCards {
    PictureGrid grid;
    ImVec2 picture;
    /// Whether the sum is beside its layer, rather than below.
    bool beside = false;
    /// Whether the switches have a line to themselves.
    bool two_lines = false;

    [[nodiscard]] float header() const {
        return (ImGui::GetFrameHeight() + layer_gap()) * (two_lines ? 2.0F : 1.0F);
    }
    [[nodiscard]] ImVec2 pictures() const { return beside ? ImVec2(2, 1) : ImVec2(1, 2); }
    [[nodiscard]] ImVec2 pair() const {
        return picture * pictures() + (pictures() - ImVec2(1, 1)) * layer_gap();
    }
};

/// Whichever way leaves the pictures larger.
LayerCards layer_cards(const WorldSettings& world, ImVec2 space, bool two_lines) {
    const auto arranged = [&](bool beside) {
        LayerCards cards{.beside = beside, .two_lines = two_lines};
        const ImVec2 count = cards.pictures();
        cards.grid = filling_grid(world.depth, space, aspect_of(world.size) * count.x / count.y,
                                  cards.header());
        cards.picture = whole_map_in((cards.grid.size - cards.pair()) / count, world.size);
        return cards;
    };
    return std::ranges::max(arranged(false), arranged(true), {},
                            [](const LayerCards& cards) { return cards.picture.x; });
}

/// The layer's numbers, as many as fit, and its switches.
void draw_card_header(Scene& scene, int m, ImVec2 corner, const LayerCards& cards) {
    const auto [cell, weight] = layer_words(scene.shown_recipe(), scene.view.field, m);
    const float switches = chip_width("Solo") + chip_width("Mute") + em(0.125F);
    const bool shares_line = scene.view.all_tools && !cards.two_lines;
    const float width = shares_line ? cards.pair().x - switches : cards.grid.size.x;
    // By the longest numbers, so that all cards say the same things.
    const auto fits = [&](const char* longest) { return text_size(longest).x <= width; };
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
    if (scene.view.all_tools && chip_width("S") + chip_width("M") < cards.grid.size.x) {
        ImGui::SetCursorScreenPos(corner +
                                  (shares_line ? ImVec2(width, 0) : ImVec2(0, cards.header() / 2)));
        layer_switches(scene, m, switches > cards.grid.size.x);
    }
}

void draw_all(Scene& scene) {
    ViewState& view = scene.view;
    ImGui::SameLine(0, em(1));
    int sums = view.sums_as_biomes ? 1 : 0;
    segmented("sums", {"Grey sums", "Biomes"}, sums);
    tooltip("What goes with each layer: the sum so far, or the biomes that it would give.");
    view.sums_as_biomes = sums == 1;
    if (ImGui::SameLine(0, em(1)); room().x > em(17)) {
        text("Coarsest first, each with the sum so far.", colors().faint);
    } else {
        ImGui::NewLine();
    }
    ImGui::PushFont(theme().small);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2(0, em(0.15F)));
    const WorldSettings world = scene.shown_recipe().world;
    LayerCards cards = layer_cards(world, room(), false);
    if (view.all_tools && cards.pair().x < em(14)) {
        cards = layer_cards(world, room(), true);
    }
    const ImVec2 header(0, cards.header());
    const ImVec2 step =
        ImVec2(cards.grid.size.x, cards.pair().y) + header + ImGui::GetStyle().ItemSpacing;
    const ImVec2 first = ImGui::GetCursorScreenPos();
    for (int place = 0; place < world.depth; ++place) {
        const int m = world.depth - place;
        const int row = place / cards.grid.columns;
        const int column = place % cards.grid.columns;
        const ImVec2 corner =
            first + step * ImVec2(static_cast<float>(column), static_cast<float>(row));
        ImGui::PushID(m);
        draw_card_header(scene, m, corner, cards);
        ImGui::SetCursorScreenPos(corner + header);
        if (hot_spot("layer", cards.pair())) {
            view.layer = m;
            view.layer_enlarged = true;
        }
        ImGui::PopID();
        layer_and_sum(scene, m, corner + header, cards.picture, cards.beside);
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
