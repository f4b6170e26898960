#include "ui/scene/map_panes.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include "ui/kit/basics.hpp"
#include "ui/scene/map_overlays.hpp"
#include "ui/scene/viewfinder.hpp"

namespace strata::ui {
namespace {

glm::dvec2 as_vector(ImVec2 point) {
    return {point.x, point.y};
}

ImageSpec image_spec(const PaneSpec& spec, const Region& region, const ViewState& view) {
    const bool unfiltered = spec.variant || spec.map.is_layer();
    return {.pane = spec.id,
            .map = spec.map,
            .region = region,
            .with_heights = view.contours && !spec.thumbnail && !spec.map.is_layer(),
            .variant = spec.variant,
            .thumbnail = spec.thumbnail,
            .filter = spec.filter.value_or(unfiltered ? LayerFilter{} : view.layer_filter())};
}

Region region_for(const PaneSpec& spec, const Viewport& seen, const ViewState& view) {
    if (spec.smooth && seen.zoom < 0.5) {
        return Viewport{seen.size * 2.0, seen.origin, seen.zoom * 2}.screen_region();
    }
    return spec.map.is_style() ? seen.screen_region() : seen.region(view.fine_detail || spec.fine);
}

/// The part of the map that is in sight.
printing::MapFrame frame_of(const Pane& pane, Size map) {
    const Viewport& seen = pane.viewport;
    const Box area =
        Box{seen.origin.x, seen.origin.y, seen.size.x / seen.zoom, seen.size.y / seen.zoom}.within(
            area_of({0, 0, map.width, map.height}));
    const glm::dvec2 corner = as_vector(pane.area.Min) + seen.to_screen({area.left, area.top});
    return {{corner.x, corner.y, area.width * seen.zoom, area.height * seen.zoom}, area};
}

void draw_title(const Pane& pane, const std::string& title) {
    if (!title.empty()) {
        draw_tag(pane.area.Min + ImVec2(em(0.35F), em(0.35F)),
                 fitted(title, pane.area.GetWidth() - em(0.5F)));
    }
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
    labels_.begin_frame();
    last_sight_ = {};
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
    Tool* own = spec.tool != nullptr && !view.framing ? spec.tool : &hand;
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
        if (!objects_) {
            objects_.emplace();
        }
        areas_.add(pane.area,
                   [this, image, seen = pane.viewport, scale = ground.spec.region.scale] {
                       objects_->draw_from_above(image, seen, 1 / scale);
                   });
    }
}

Viewport MapPanes::viewport_of(const PaneSpec& spec, ImVec2 size, const ViewState& view) const {
    const Size map = spec.variant ? spec.variant->world.size : map_size_;
    return (spec.whole ? Camera() : view.camera).viewport(map, as_vector(size), spec.crop);
}

void MapPanes::draw_image(const std::shared_ptr<const PaneImage>& image, ImRect area,
                          const Viewport& seen, const gl::MapLook& look) {
    if (!renderer_) {
        renderer_.emplace();
    }
    areas_.add(area, [=, this, &textures = textures_[image->spec.pane]] {
        renderer_->draw(image, textures, seen, look);
    });
}

std::shared_ptr<const PaneImage> MapPanes::paint(const Pane& pane, const PaneSpec& spec,
                                                 const ViewState& view) {
    const ImageSpec wanted = image_spec(spec, region_for(spec, pane.viewport, view), view);
    auto image = request(wanted);
    if (image) {
        draw_image(image, pane.area, pane.viewport,
                   {gl_color(colors().backdrop), wanted.with_heights, view.pointing.biome});
    } else {
        draw_waiting(pane.area);
    }
    return image;
}

Pane MapPanes::show(const PaneSpec& spec, ViewState& view) {
    const ImVec2 size = ImMax(ImFloor(spec.size), {4, 4});
    const bool released = hot_spot(spec.id.c_str(), size);
    claim_mouse_wheel();
    const ImVec2 corner = ImFloor(ImGui::GetItemRectMin());
    Pane pane{{corner, corner + size},
              viewport_of(spec, size, view),
              released && (key_presses_control() || !pointer_has_dragged())};
    steer(pane, spec, view);
    pane.viewport = viewport_of(spec, size, view);
    const bool is_main = !spec.thumbnail && !next_main_;
    if (is_main) {
        next_main_ = {pane.viewport, spec.map};
    }
    if (!ImGui::IsItemVisible()) {
        return pane;
    }

    ImGui::PushClipRect(pane.area.Min, pane.area.Max, true);
    const auto image = paint(pane, spec, view);
    last_sight_ = {};
    if (image && !spec.thumbnail) {
        last_sight_ = {spec.id, image->plan, frame_of(pane, image->plan->frame.size), spec.map};
        if (spec.with_labels &&
            (spec.map.is_biome() || spec.map.as<Product::Colors>() != nullptr)) {
            labels_.draw(last_sight_, image->plan->recipe.labels);
        }
        if (is_main && !spec.variant && (view.objects || spec.with_objects)) {
            show_objects(pane, *image);
        }
        draw_overlays(pane, *image, view);
        if (is_main) {
            const glm::dvec2 middle = pane.to_map(pane.area.GetCenter());
            show_viewfinder({pane.area,
                             image->plan->recipe.world,
                             {middle.x, middle.y},
                             pane.viewport.zoom,
                             [&](MapPoint at) {
                                 return pane.to_screen({at.x, at.y});
                             }},
                            view);
        }
        if (!ImGui::IsItemHovered()) {
            draw_pointer(pane, view);
        }
    }
    if (spec.tool != nullptr && !view.profiling && !view.framing &&
        (ImGui::IsItemHovered() || ImGui::IsItemActive())) {
        spec.tool->overlay(pane);
    }
    const bool draft = image && !spec.thumbnail && image->spec.variant &&
                       image->spec.variant != image->plan->recipe;
    draw_title(pane, spec.title + (draft && !spec.title.empty() ? ", draft" : ""));
    const bool inviting =
        (spec.thumbnail && ImGui::IsItemHovered()) || (focus_is_shown() && ImGui::IsItemFocused());
    ImGui::GetWindowDrawList()->AddRect(pane.area.Min, pane.area.Max,
                                        inviting ? colors().accent : colors().control, 0, 0,
                                        inviting ? em(0.25F) : 1);
    ImGui::PopClipRect();
    return pane;
}

void MapPanes::show_with_loupe(PaneSpec spec, ImRect area, const Loupe& loupe,
                               const ViewState& view) {
    spec.thumbnail = spec.smooth = true;
    const ImVec2 size = ImMax(ImFloor(area.GetSize()), {4, 4});
    const Pane pane{{ImFloor(area.Min), ImFloor(area.Min) + size}, viewport_of(spec, size, view)};
    ImGui::PushClipRect(pane.area.Min, pane.area.Max, true);
    paint(pane, spec, view);
    draw_title(pane, spec.title);
    ImGui::PopClipRect();
    if (ImGui::IsWindowHovered() && pane.area.Contains(ImGui::GetMousePos()) &&
        !ImGui::IsAnyMouseDown()) {
        draw_loupe(pane, spec, loupe, view);
    }
}

void MapPanes::draw_loupe(const Pane& pane, const PaneSpec& spec, const Loupe& loupe,
                          const ViewState& view) {
    const float side = em(11);
    const Size map = spec.variant ? spec.variant->world.size : map_size_;
    const glm::dvec2 whole(map.width, map.height);
    // The map fills the loupe, and its cells are about as large as a letter.
    const double filling = side / std::min(whole.x, whole.y) / pane.viewport.zoom;
    const double times =
        std::exp2(std::max({std::round(std::log2(em(0.8F) / loupe.cell / pane.viewport.zoom)),
                            std::ceil(std::log2(filling)), 1.0}));
    const double zoom = pane.viewport.zoom * times;
    const double scale = std::min(std::exp2(std::ceil(std::log2(zoom))), 1.0);
    const glm::dvec2 corner = pane.to_map(ImGui::GetMousePos()) - side / 2.0 / zoom;
    const glm::dvec2 first =
        glm::floor(glm::max(glm::min(corner, whole - side / zoom), 0.0) * scale);
    const int count = static_cast<int>(side / zoom * scale) + 1;
    ImageSpec wanted =
        image_spec(spec, {std::llround(first.x), std::llround(first.y), count, count, scale}, view);
    wanted.pane = "loupe";
    const auto image = request(wanted);

    ImGui::PushFont(theme().small);
    const std::string caption =
        fmt::format("{} Enlarged {} times.", loupe.caption, short_number(times));
    const float rim = em(0.25F);
    const ImVec2 size =
        ImVec2(side, side + ImGui::CalcTextSize(caption.c_str(), nullptr, false, side).y + rim) +
        ImVec2(rim, rim) * 2;
    ImGui::SetNextWindowPos(ImClamp(ImGui::GetMousePos() - ImVec2(side, side) / 2, {0, 0},
                                    ImMax(ImGui::GetIO().DisplaySize - size, {0, 0})));
    ImGui::SetNextWindowSize(size);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(rim, rim));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(rim, rim));
    ImGui::BeginTooltip();
    ImGui::Dummy({side, side});
    if (const ImRect area = item_box(); image && image->spec.map == wanted.map) {
        // It shows the place that is ready, which may lag the pointer, and never a gap.
        const Region& ready = image->spec.region;
        draw_image(image, area, {{side, side}, glm::dvec2(ready.x, ready.y) / ready.scale, zoom},
                   {gl_color(colors().backdrop)});
    }
    ImGui::PushTextWrapPos(rim + side);
    text(caption);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
    ImGui::PopStyleVar(2);
    ImGui::PopFont();
}

} // namespace strata::ui
