#include "ui/tools/map_tools.hpp"

#include <utility>

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include "state/readings/readings.hpp"
#include "state/readings/shown_maps.hpp"
#include "ui/kit/axes.hpp"
#include "ui/kit/basics.hpp"
#include "ui/kit/rows.hpp"

namespace strata::ui {

void choose_cover(const Recipe& recipe, std::optional<Map>& cover, const char* none) {
    const bool clicked = menu_row("drape", "Covered with", cover ? map_title(*cover) : none);
    tooltip("The map that lies on the land.");
    if (begin_menu_below("drapes", clicked)) {
        if (*none != 0 && ImGui::MenuItem(none, nullptr, !cover)) {
            cover.reset();
        }
        for (const Map& map : maps_in_use(recipe)) {
            if (!map.is_layer() && ImGui::MenuItem(map_title(map).c_str(), nullptr, map == cover)) {
                cover = map;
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
    const Recipe& recipe = scene.shown_recipe();
    const bool in_metres = has_believable_size(recipe) && scene.snapshot.plan;
    const auto shown = [&](double height) {
        return in_metres ? metres_above_sea(height, scene.snapshot.plan->sea_level, recipe)
                         : height;
    };
    const Axes plot("profile", {room().x, em(9)}, {0, std::max(length, 1.0)}, {shown(0), shown(1)},
                    fmt::format("Height{} from A to B, by the distance in px",
                                in_metres ? " above the sea in metres," : ""));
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
            ImGui::GetWindowDrawList()->AddRectFilled(plot.to_screen(x, shown(high)),
                                                      plot.to_screen(x + step, shown(low)), paint);
        };
        fill(0, point.height, wet ? colors().line : packed(color));
        if (wet) {
            fill(point.height, std::min(plan.sea_level, 1.0F), packed(color));
        }
        heights.push_back(static_cast<float>(shown(point.height)));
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

ImVec2 whole_map_in(ImVec2 space, Size map) {
    const float width = std::min(space.x, space.y * aspect_of(map));
    return ImMax(ImFloor({width, width / aspect_of(map)}), {4, 4});
}

float aspect_of(Size map) {
    return std::clamp(static_cast<float>(map.width) / static_cast<float>(map.height), 0.4F, 2.5F);
}

} // namespace strata::ui
