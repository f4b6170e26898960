#include "ui/scene/map_overlays.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include "noise/cellular.hpp"
#include "recipe/fields.hpp"
#include "ui/kit/basics.hpp"

namespace strata::ui {
namespace {

void draw_arrow(ImVec2 from, ImVec2 to, ImU32 color, float thickness) {
    const float length = std::sqrt(ImLengthSqr(to - from));
    if (length < 1) {
        return;
    }
    const ImVec2 along = (to - from) * (std::min(thickness * 2 + em(0.25F), length) / length);
    const ImVec2 across(-along.y * 0.45F, along.x * 0.45F);
    const ImVec2 half_pixel(0.5F, 0.5F); // which AddLine adds
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddLine(from - half_pixel, to - along * 0.8F - half_pixel, color, thickness);
    list.AddTriangleFilled(to, to - along + across, to - along - across, color);
}

// Maps are bright and dark by turns, so every mark has a dark edge.
constexpr ImU32 edge = IM_COL32(10, 12, 16, 190);
constexpr ImU32 mark = IM_COL32(255, 255, 255, 255);
constexpr ImU32 highlight = IM_COL32(255, 196, 60, 255);

void draw_edged_line(ImVec2 from, ImVec2 to, ImU32 color) {
    ImGui::GetWindowDrawList()->AddLine(from, to, edge, theme().em * 0.22F);
    ImGui::GetWindowDrawList()->AddLine(from, to, color, theme().em * 0.1F);
}

void draw_corner(ImVec2 place, const Layer& layer, const Corner& corner, float cell_pixels) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (layer.noise == Noise::binary || layer.noise == Noise::value) {
        const float grey = 0.5F + corner.value;
        list.AddCircleFilled(place, em(0.4F), highlight);
        list.AddCircleFilled(place, em(0.3F),
                             ImGui::ColorConvertFloat4ToU32({grey, grey, grey, 1}));
        return;
    }
    const float length = std::min(cell_pixels * 0.42F, em(5)) / layer.gain();
    const ImVec2 tip = place + ImVec2(corner.gradient_x, corner.gradient_y) * length;
    draw_arrow(place, tip, edge, theme().em * 0.24F);
    draw_arrow(place, tip, highlight, theme().em * 0.12F);
}

void draw_feature(ImVec2 corner, ImVec2 cell, const CellPoint& feature) {
    const ImVec2 place = corner + ImVec2(feature.x, feature.y) * cell;
    ImGui::GetWindowDrawList()->AddCircleFilled(place, em(0.3F), edge);
    ImGui::GetWindowDrawList()->AddCircleFilled(place, em(0.22F), highlight);
}

/// Calls `visit(place on screen, column, row)` for the lattice points in and around the pane.
void for_each_corner(const Pane& pane, const Layer& layer, double half_sample, auto visit) {
    const glm::dvec2 cell(layer.x.cell, layer.y.cell);
    const glm::dvec2 shift(layer.x.shift, layer.y.shift);
    const MapPixel first(glm::floor(pane.to_map(pane.area.Min) / cell + shift) - 1.0);
    const MapPixel last(glm::ceil(pane.to_map(pane.area.Max) / cell + shift) + 1.0);
    for (std::int64_t row = first.y; row <= last.y; ++row) {
        const double stagger = layer.noise == Noise::simplex && (row & 1) != 0 ? 0.5 : 0;
        for (std::int64_t column = first.x; column <= last.x; ++column) {
            const glm::dvec2 place = (glm::dvec2(column + stagger, row) - shift) * cell;
            visit(pane.to_screen(place + half_sample), column, row);
        }
    }
}

/// Returns false, and draws nothing, if the lines would be too close to tell apart.
bool draw_mesh(const Pane& pane, const Layer& layer, double half_sample) {
    const ImVec2 step(static_cast<float>(std::min(layer.x.cell * pane.viewport.zoom, 1e6)),
                      static_cast<float>(std::min(layer.y.cell * pane.viewport.zoom, 1e6)));
    const float cell_pixels = std::min(step.x, step.y);
    if (cell_pixels < em(1) ||
        step.x * step.y * 3000 < pane.area.GetWidth() * pane.area.GetHeight()) {
        return false;
    }
    const std::vector<ImVec2> edges =
        layer.noise == Noise::simplex
            ? std::vector<ImVec2>{{step.x, 0}, {step.x / 2, step.y}, {-step.x / 2, step.y}}
            : std::vector<ImVec2>{{step.x, 0}, {0, step.y}};
    for_each_corner(pane, layer, half_sample, [&](ImVec2 place, std::int64_t, std::int64_t) {
        for (const ImVec2 way : edges) {
            ImGui::GetWindowDrawList()->AddLine(place, place + way, with_alpha(highlight, 0.7F));
        }
    });
    if (cell_pixels >= em(2.5F)) {
        for_each_corner(pane, layer, half_sample,
                        [&](ImVec2 place, std::int64_t i, std::int64_t j) {
                            if (is_cellular(layer.noise)) {
                                draw_feature(place, step, feature_at(layer, i, j));
                            } else {
                                draw_corner(place, layer, corner_at(layer, i, j), cell_pixels);
                            }
                        });
    }
    return true;
}

void draw_lattice(const Pane& pane, const PaneImage& image, const ViewState& view) {
    const Recipe& recipe = image.plan->recipe;
    const int m = std::min(view.layer, recipe.world.depth);
    const Fbm fbm = make_layer(recipe.world, recipe.noise[view.field], field_names[view.field], m);
    const bool drawn =
        !fbm.sphere && draw_mesh(pane, fbm.blend.layers.front(), 0.5 / image.spec.region.scale);
    const std::string title =
        drawn        ? fmt::format("The cells of {} layer {}{}", field_names[view.field], m,
                            fbm.warp != 0 ? ", before the warp" : "")
        : fbm.sphere ? "A sphere's cells fill space, and have no lines on the map"
                     : "Zoom in to see the cells";
    draw_tag(pane.area.GetBL() + ImVec2(em(0.35F), -em(0.35F)),
             fitted(title, pane.area.GetWidth() - em(0.5F)), {0, 1});
}

void draw_crosshair(ImVec2 middle, float inner, ImU32 color) {
    for (const ImVec2 way : {ImVec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
        draw_edged_line(middle + way * inner, middle + way * (inner + em(0.45F)), color);
    }
}

void draw_pixel_marker(const Pane& pane, MapPixel pixel, ImU32 color) {
    draw_crosshair(ImFloor(pane.to_screen(glm::dvec2(pixel) + 0.5)),
                   std::max(static_cast<float>(pane.viewport.zoom) / 2, em(0.2F)), color);
}

} // namespace

void draw_pin(ImVec2 place) {
    draw_crosshair(ImFloor(place), em(0.2F), highlight);
}

void draw_overlays(const Pane& pane, const PaneImage& image, const ViewState& view) {
    if (view.lattice) {
        draw_lattice(pane, image, view);
    }
    if (view.profiling && view.profile) {
        const ImVec2 from = pane.to_screen(view.profile->from);
        const ImVec2 to = pane.to_screen(view.profile->to);
        draw_edged_line(from, to, mark);
        draw_tag(from, "A", {0.5F, 0.5F});
        draw_tag(to, "B", {0.5F, 0.5F});
    }
    if (view.pinned) {
        draw_pixel_marker(pane, *view.pinned, highlight);
    }
}

void draw_pointer(const Pane& pane, const ViewState& view) {
    if (view.pointing.pixel) {
        draw_pixel_marker(pane, *view.pointing.pixel, mark);
    }
}

} // namespace strata::ui
