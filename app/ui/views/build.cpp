#include <fmt/format.h>

#include "ui/kit/basics.hpp"
#include "ui/kit/rows.hpp"
#include "ui/scene/map_key.hpp"
#include "ui/tools/map_tools.hpp"
#include "ui/views/item_rows.hpp"
#include "ui/views/view.hpp"

namespace strata::ui {
namespace {

struct BuildButton {
    const char* label;
    std::optional<Feature::Kind> kind;
    const char* help;
    /// Written on the map.
    const char* how;
};

// clang-format off
constexpr std::array<BuildButton, 6> build_buttons = {{
    {"Select", {}, "Picks a feature, a stroke or a label, to move, reshape or remove it.",
     "Click a feature, a stroke or a label. Drag it, or one of its points."},
    {"Lake", Feature::Kind::lake, "Level water inside an outline.",
     "Drag round the lake, or click along its shore."},
    {"River", Feature::Kind::river, "It runs downhill along your line, and streams join it.",
     "Drag from the spring to the sea, or click along the way."},
    {"Pad", Feature::Kind::pad, "Level ground for a town or a building.",
     "Drag across or round the place, or click its corners."},
    {"Road", Feature::Kind::road, "It finds its way from each of your clicks to the next, and bridges the water.",
     "Click its start, any stops and its end. Or drag along your own way."},
    {"Border", Feature::Kind::border, "A line on the map, which changes no ground.",
     "Drag along the border, or click its corners."}}};
// clang-format on

class BuildView {
public:
    void draw(Scene& scene) {
        tool_.take(scene);
        tool_.follow_keys();
        const bool is_for_print = activities()[scene.view.activity].has(view_named("labels"));
        const Map map =
            is_for_print && scene.view.drape.is_style() ? scene.view.drape : scene.view.biome_map();
        const bool may_finish = tool_.making && tool_.clicks() >= tool_.making->least_points();
        const ImVec2 size = room() - ImVec2(0, key_height(scene, map) + profile_height(scene.view));
        const Pane pane = scene.maps.show(
            {.id = "map",
             .map = map,
             .size = size,
             .title = may_finish ? "Click the last point again to finish." : button().how,
             .tool = &tool_,
             .with_labels = false,
             .fine = true},
            scene.view);
        const bool is_pointed_at = ImGui::IsItemHovered() && !scene.view.profiling;
        ImGui::PushClipRect(pane.area.Min, pane.area.Max, true);
        tool_.draw_over(pane, is_pointed_at);
        ImGui::PopClipRect();
        draw_key(scene, map);
        draw_profile(scene);
    }

    void tools(Scene& scene) {
        tool_.take(scene);
        draw_buttons();
        if (tool_.chosen) {
            chosen_item_rows(scene, tool_);
        } else if (tool_.making) {
            paragraph(button().help, colors().faint);
            width_and_grade_rows(*tool_.making, scene.notices);
            draw_finish();
        }
        ImGui::Spacing();
        draw_list(scene, "Features", MapItem::Kind::feature, features_of(scene.recipe()).size());
        draw_list(scene, "Strokes", MapItem::Kind::stroke, stroke_count(scene.recipe().drawing));
    }

private:
    [[nodiscard]] const BuildButton& button() const {
        return *std::ranges::find_if(build_buttons, [&](const BuildButton& one) {
            return tool_.making ? one.kind == tool_.making->kind : !one.kind;
        });
    }

    void draw_buttons() {
        const float gap = em(0.2F);
        const float width = std::floor((row_width() - 2 * gap) / 3);
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(gap, gap));
        for (std::size_t i = 0; i < build_buttons.size(); ++i) {
            const BuildButton& one = build_buttons[i];
            if (i % 3 > 0) {
                ImGui::SameLine();
            }
            if (chip(one.label, &one == &button(), width)) {
                tool_.finish_clicks();
                tool_.drop_clicks();
                tool_.choose(one.kind ? std::nullopt : tool_.chosen);
                tool_.making = one.kind ? std::optional(Feature{*one.kind}) : std::nullopt;
            }
            tooltip(one.help);
        }
        ImGui::Spacing();
        ImGui::PopStyleVar();
    }

    void draw_finish() {
        if (tool_.clicks() == 0) {
            return;
        }
        if (tool_.clicks() >= tool_.making->least_points()) {
            if (chip("Finish", false)) {
                tool_.finish_clicks();
            }
            ImGui::SameLine();
        }
        if (chip("Cancel", false)) {
            tool_.drop_clicks();
        }
    }

    void draw_list(Scene& scene, const char* title, MapItem::Kind kind, std::size_t count) {
        if (count == 0 || !fold(title)) {
            return;
        }
        ImGui::PushID(title);
        ImGuiListClipper rows;
        rows.Begin(static_cast<int>(count));
        while (rows.Step()) {
            for (int i = rows.DisplayStart; i < rows.DisplayEnd; ++i) {
                const MapItem item{kind, static_cast<std::size_t>(i)};
                const std::string name = fitted(
                    fmt::format("{}  {}", i + 1, item_title(scene.recipe(), item)), room().x);
                if (list_item(i, name, item == tool_.chosen)) {
                    tool_.making.reset();
                    tool_.drop_clicks();
                    tool_.choose(item);
                }
            }
        }
        ImGui::PopID();
    }

    BuildTool tool_;
};

} // namespace

View build_view() {
    return make_view<BuildView>();
}

} // namespace strata::ui
