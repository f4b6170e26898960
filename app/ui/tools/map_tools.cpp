#include "ui/tools/map_tools.hpp"

#include <utility>

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include "state/readings/shown_maps.hpp"
#include "ui/kit/basics.hpp"
#include "ui/kit/plot.hpp"
#include "ui/scene/layer_figures.hpp"

namespace strata::ui {
namespace {

struct MapSwitch {
    const char* label;
    const char* key;
    bool ViewState::*on;
    const char* help;
};

constexpr std::array<MapSwitch, 5> map_switches = {
    {{"Relief", "S", &ViewState::relief, "Lights the slopes and darkens deep water."},
     {"Contours", "C", &ViewState::contours,
      "Draws a line at every 0.05 of height, from the coast."},
     {"Profile", "P", &ViewState::profiling,
      "Drag a line across the map to see the heights along it."},
     {"Objects", "O", &ViewState::objects, "Shows the trees and rocks that go into a game."},
     {"Lattice", "L", &ViewState::lattice,
      "Draws one layer's cells, and what their corners hold."}}};

void lattice_choices(Scene& scene) {
    for (int m = scene.recipe().world.depth; m >= 1; --m) {
        const std::string label =
            fmt::format("M = {}, cells of {}", m, layer_labels(scene, m).first);
        if (ImGui::MenuItem(label.c_str(), nullptr, m == scene.view.layer)) {
            scene.view.layer = m;
        }
    }
}

void toolbar_as_menu(Scene& scene) {
    if (!begin_menu_below("switches", menu_button("show", "Show"))) {
        return;
    }
    if (ImGui::MenuItem("The whole map", "F")) {
        scene.view.camera.fit();
    }
    ImGui::Separator();
    for (const MapSwitch& one : map_switches) {
        ImGui::MenuItem(one.label, one.key, &(scene.view.*one.on));
        tooltip(one.help);
    }
    if (ImGui::BeginMenu("Lattice of layer", scene.view.lattice)) {
        lattice_choices(scene);
        ImGui::EndMenu();
    }
    ImGui::EndPopup();
}

void toolbar_as_chips(Scene& scene, const std::string& layer) {
    if (chip("Fit", false)) {
        scene.view.camera.fit();
    }
    tooltip("Shows the whole map (F). The wheel zooms, and a drag pans.");
    for (const MapSwitch& one : map_switches) {
        ImGui::SameLine(0, em(0.25F));
        toggle(one.label, scene.view.*one.on, fmt::format("{} ({})", one.help, one.key));
    }
    if (scene.view.lattice) {
        ImGui::SameLine(0, em(0.25F));
        if (begin_menu_below("lattices", menu_button("lattice", layer))) {
            lattice_choices(scene);
            ImGui::EndPopup();
        }
    }
}

} // namespace

void map_toolbar(Scene& scene) {
    const std::string layer = fmt::format("M = {}", scene.view.layer);
    float width =
        chip_width("Fit") + (scene.view.lattice ? chip_width(layer) + em(0.9F) + em(0.25F) : 0);
    for (const MapSwitch& one : map_switches) {
        width += chip_width(one.label) + em(0.25F);
    }
    const bool roomy = width + em(1) < room().x;
    width = roomy ? width : chip_width("Show") + em(0.9F);
    if (width > room().x) {
        ImGui::NewLine(); // The View menu has them too.
        return;
    }
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + room().x - width);
    ImGui::BeginGroup();
    roomy ? toolbar_as_chips(scene, layer) : toolbar_as_menu(scene);
    ImGui::EndGroup();
}

void choose_drape(Scene& scene) {
    Map& drape = scene.view.drape;
    const bool clicked = menu_button("drape", map_title(drape));
    tooltip("The map that lies on the land.");
    if (begin_menu_below("drapes", clicked)) {
        for (const Map& map : maps_in_use(scene.recipe())) {
            if (!map.is_layer() && ImGui::MenuItem(map_title(map).c_str(), nullptr, map == drape)) {
                drape = map;
            }
        }
        ImGui::EndPopup();
    }
}

void choose_field(ViewState& view, Field field) {
    if (std::exchange(view.field, field) != field) {
        view.muted_layers = 0;
    }
}

float profile_height(const ViewState& view) {
    return view.profiling ? em(9) + ImGui::GetStyle().ItemSpacing.y : 0;
}

void draw_profile(const Scene& scene) {
    const ViewState& view = scene.view;
    if (!view.profiling) {
        return;
    }
    const double length = view.profile ? glm::distance(view.profile->from, view.profile->to) : 0;
    const PlotAxes plot(
        "profile", {room().x, em(9)}, {0, std::max(length, 1.0)}, {0, 1},
        fmt::format("Height (0 to 1 spans {:g} m) from A to B, by the distance in px",
                    scene.recipe().world.height_range_metres));
    const std::vector<ProfilePoint>& points = scene.snapshot.profile;
    if (length == 0 || points.empty()) {
        draw_text(plot.area().GetCenter(), "Drag a line across the map.", colors().faint,
                  {0.5F, 0.5F});
        return;
    }
    const Plan& plan = *scene.snapshot.plan;
    const double step = std::max(length, 1.0) / static_cast<double>(points.size());
    std::vector<float> heights;
    for (const ProfilePoint& point : points) {
        const double x = step * static_cast<double>(heights.size());
        const Color color =
            plan.legend[std::min<std::size_t>(point.biome, plan.legend.size() - 1)].color;
        const bool wet = point.height < plan.sea_level;
        const auto fill = [&](double low, double high, ImU32 paint) {
            ImGui::GetWindowDrawList()->AddRectFilled(plot.to_screen(x, high),
                                                      plot.to_screen(x + step, low), paint);
        };
        fill(0, point.height, wet ? colors().line : packed(color));
        if (wet) {
            fill(point.height, std::min(plan.sea_level, 1.0F), packed(color));
        }
        heights.push_back(point.height);
    }
    plot.curve(heights, colors().text);
}

PictureGrid filling_grid(int count, ImVec2 space, float aspect, float extra_height) {
    const ImVec2 gap = ImGui::GetStyle().ItemSpacing;
    PictureGrid best{count, {4, 4}};
    float largest = 0;
    for (int columns = 1; columns <= count; ++columns) {
        const int rows = (count + columns - 1) / columns;
        const ImVec2 size =
            (space + gap) / ImVec2(static_cast<float>(columns), static_cast<float>(rows)) - gap -
            ImVec2(0, extra_height);
        // Empty places count against a grid.
        const float width = std::min(size.x, size.y * aspect) * static_cast<float>(count) /
                            static_cast<float>(columns * rows);
        if (width > largest) {
            largest = width;
            best = {columns, ImMax(ImFloor(size), {4, 4})};
        }
    }
    return best;
}

float aspect_of(Size map) {
    return std::clamp(static_cast<float>(map.width) / static_cast<float>(map.height), 0.5F, 2.0F);
}

} // namespace strata::ui
