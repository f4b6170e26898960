#include "ui/scene/map_panes.hpp"

#include <glm/common.hpp>

#include "ui/kit/basics.hpp"
#include "ui/scene/map_labels.hpp"
#include "ui/scene/map_overlays.hpp"

namespace strata::ui {
namespace {

glm::dvec2 as_vector(ImVec2 point) {
    return {point.x, point.y};
}

Viewport magnified(Viewport viewport, double factor) {
    viewport.origin += viewport.size / viewport.zoom * (1 - 1 / factor) / 2.0;
    viewport.zoom *= factor;
    return viewport;
}

} // namespace

ImVec2 Pane::to_screen(glm::dvec2 map) const {
    const glm::dvec2 screen = glm::clamp(viewport.to_screen(map), -1e6, 1e6);
    return area.Min + ImVec2(static_cast<float>(screen.x), static_cast<float>(screen.y));
}

glm::dvec2 Pane::to_map(ImVec2 screen) const {
    return viewport.to_map(as_vector(screen - area.Min) + 0.5);
}

void MapPanes::begin_frame(std::shared_ptr<const Snapshot> snapshot, Size map_size) {
    snapshot_ = std::move(snapshot);
    map_size_ = map_size;
    areas_.begin_frame();
    std::erase_if(textures_,
                  [&](const auto& entry) { return !snapshot_->images.contains(entry.first); });
}

std::vector<ImageSpec> MapPanes::end_frame() {
    main_ = std::exchange(next_main_, std::nullopt);
    return std::exchange(specs_, {});
}

std::shared_ptr<const PaneImage> MapPanes::request(ImageSpec spec) {
    const auto ready = snapshot_->images.find(spec.pane);
    specs_.push_back(std::move(spec));
    return ready != snapshot_->images.end() ? ready->second : nullptr;
}

void MapPanes::steer(Pane& pane, const PaneSpec& spec, ViewState& view) const {
    const ImGuiIO& io = ImGui::GetIO();
    if (!spec.thumbnail) {
        const glm::dvec2 arrows(claim_sideways_arrows(), claim_upright_arrows());
        view.camera.pan(pane.viewport, arrows * -double{em(3)});
    }
    if (focus_is_shown() && ImGui::IsItemFocused() && !pane.area.Contains(io.MousePos)) {
        if (pane.clicked && !spec.thumbnail) {
            view.pinned = MapPixel(glm::floor(pane.to_map(pane.area.GetCenter())));
        }
        return;
    }
    const glm::dvec2 pointer = pane.to_map(io.MousePos);
    HandTool hand(view, !spec.thumbnail);
    ProfileTool profile(view);
    Tool* own = spec.tool != nullptr ? spec.tool : &hand;
    use_tool(view.profiling && !spec.thumbnail ? profile : *own, pane);
    for (const ImGuiMouseButton button : {ImGuiMouseButton_Right, ImGuiMouseButton_Middle}) {
        if (ImGui::IsMouseDragging(button, 0) && !ImGui::IsMouseClicked(button) &&
            ImGui::IsItemHovered() && pane.area.Contains(io.MouseClickedPos[button])) {
            hand.drag(pane);
        }
    }
    if (ImGui::IsItemHovered()) {
        view.next_pointing.pixel = MapPixel(glm::floor(pointer));
        if (io.MouseWheel != 0) {
            view.camera.zoom_at(map_size_, pane.viewport, as_vector(io.MousePos - pane.area.Min),
                                std::exp2(io.MouseWheel / 3));
        }
    }
}

void MapPanes::show_objects(const Pane& pane, const PaneImage& ground) {
    const Recipe& recipe = ground.plan->recipe;
    const Region region = pane.viewport.region(false);
    if (recipe.scatter.empty() || !can_show_objects(recipe, region)) {
        draw_tag(pane.area.GetBR() - ImVec2(em(0.35F), em(0.35F)),
                 recipe.scatter.empty() ? "No objects yet" : "Zoom in to see the objects", {1, 1});
    } else if (const auto image = request({"objects", Map("objects"), region})) {
        areas_.add(pane.area,
                   [this, image, seen = pane.viewport, scale = ground.spec.region.scale] {
                       objects_.draw_from_above(image, seen, 1 / scale);
                   });
    }
}

Pane MapPanes::show(const PaneSpec& spec, ViewState& view) {
    const ImVec2 size = ImMax(ImFloor(spec.size), {4, 4});
    const bool released = hot_spot(spec.id.c_str(), size);
    claim_mouse_wheel();
    const ImVec2 corner = ImFloor(ImGui::GetItemRectMin());
    const Size map_size = spec.variant ? spec.variant->world.size : map_size_;
    const auto viewport = [&] {
        return magnified(view.camera.viewport(map_size, as_vector(size), spec.crop),
                         spec.magnification);
    };
    Pane pane{{corner, corner + size},
              viewport(),
              released && (key_presses_control() || !pointer_has_dragged())};
    steer(pane, spec, view);
    pane.viewport = viewport();
    const bool is_main = !spec.thumbnail && !next_main_;
    if (is_main) {
        next_main_ = {pane.viewport, spec.map};
    }
    if (!ImGui::IsItemVisible()) {
        return pane;
    }

    const bool contours = view.contours && !spec.thumbnail && !spec.map.is_layer();
    const bool unfiltered = spec.variant || spec.map.is_layer();
    const auto image =
        request({.pane = spec.id,
                 .map = spec.map,
                 .region = spec.map.is_style()
                               ? pane.viewport.screen_region()
                               : pane.viewport.region(view.fine_detail || spec.between_pixels),
                 .with_heights = contours,
                 .variant = spec.variant,
                 .thumbnail = spec.thumbnail,
                 .filter = spec.filter.value_or(unfiltered ? LayerFilter{} : view.layer_filter())});
    ImDrawList& list = *ImGui::GetWindowDrawList();
    ImGui::PushClipRect(pane.area.Min, pane.area.Max, true);
    if (image) {
        const gl::MapLook look{gl_color(colors().backdrop), contours, view.pointing.biome};
        areas_.add(pane.area, [=, this, &textures = textures_[spec.id], seen = pane.viewport] {
            renderer_.draw(image, textures, seen, look);
        });
        if (spec.with_labels && !spec.thumbnail &&
            (spec.map.is_biome() || spec.map.as<Product::Colors>() != nullptr)) {
            for (const Label& label : image->plan->recipe.labels) {
                draw_label(pane, label, map_size);
            }
        }
        if (is_main && !spec.variant && (view.objects || spec.with_objects)) {
            show_objects(pane, *image);
        }
        if (!spec.thumbnail) {
            draw_overlays(pane, *image, view);
        }
        if (!ImGui::IsItemHovered() && !spec.thumbnail) {
            draw_pointer(pane, view);
        }
    } else {
        draw_waiting(pane.area);
    }
    if (spec.tool != nullptr && !view.profiling &&
        (ImGui::IsItemHovered() || ImGui::IsItemActive())) {
        spec.tool->overlay(pane);
    }
    if (!spec.title.empty()) {
        const bool draft = image && !spec.thumbnail && image->spec.variant &&
                           image->spec.variant != image->plan->recipe;
        draw_tag(corner + ImVec2(em(0.35F), em(0.35F)),
                 fitted(spec.title + (draft ? ", draft" : ""), size.x - em(0.5F)));
    }
    const bool inviting =
        (spec.thumbnail && ImGui::IsItemHovered()) || (focus_is_shown() && ImGui::IsItemFocused());
    list.AddRect(pane.area.Min, pane.area.Max, inviting ? colors().accent : colors().control, 0, 0,
                 inviting ? em(0.25F) : 1);
    ImGui::PopClipRect();
    return pane;
}

} // namespace strata::ui
