#include <glm/common.hpp>

#include "gl/globe_renderer.hpp"
#include "products/projection/projected.hpp"
#include "recipe/close_up.hpp"
#include "recipe/edits/world_shape.hpp"
#include "state/readings/projection_titles.hpp"
#include "ui/kit/basics.hpp"
#include "ui/kit/rows.hpp"
#include "ui/scene/map_key.hpp"
#include "ui/scene/map_labels.hpp"
#include "ui/scene/map_overlays.hpp"
#include "ui/scene/viewfinder.hpp"
#include "ui/tools/map_tools.hpp"
#include "ui/views/view.hpp"

namespace strata::ui {
namespace {

/// Of the cube map that shows while the planet turns.
constexpr int all_round_side = 512;

/// Where the planet lies on the screen.
struct GlobePane {
    ImRect area;
    Projector projector;
    Sphere sphere;

    [[nodiscard]] ImVec2 to_screen(MapPoint point) const {
        return area.Min + ImVec2(static_cast<float>(point.x), static_cast<float>(point.y));
    }
    /// Calls `draw` with the screen position of a point of the map, if that is in sight.
    void at(MapPoint on_map, auto draw) const {
        if (const auto point = projector.point(sphere.lon_lat(on_map))) {
            draw(to_screen(*point));
        }
    }
    [[nodiscard]] std::optional<MapPixel> pixel_at(ImVec2 screen) const {
        const auto place =
            projector.place({screen.x - area.Min.x + 0.5, screen.y - area.Min.y + 0.5});
        if (!place) {
            return std::nullopt;
        }
        const MapPoint point = sphere.point(*place);
        return MapPixel(glm::clamp(glm::round(glm::dvec2(point.x, point.y)), glm::dvec2(0),
                                   glm::dvec2(sphere.size.width - 1, sphere.size.height - 1)));
    }
};

void offer_a_planet(Scene& scene) {
    ImGui::Spacing();
    if (is_close_up(scene.recipe())) {
        paragraph("A close-up is flat", colors().text, theme().heading);
        paragraph("The trail above leads back to the world that it is a part of.", colors().faint);
        return;
    }
    paragraph("This world is flat", colors().text, theme().heading);
    paragraph("A globe needs a map that wraps as a sphere. Make this one a sphere, or choose "
              "planet as the World.",
              colors().faint);
    ImGui::Spacing();
    if (chip("Make it a sphere", true)) {
        make_sphere(scene.recipe().world);
    }
}

void globe_tools(Scene& scene) {
    GlobeCamera& camera = scene.view.globe;
    std::optional cover = scene.view.drape;
    choose_cover(scene.recipe(), cover);
    scene.view.drape = *cover;
    const bool clicked = menu_row("projection", "Seen as", title_of(camera.kind).title);
    tooltip("The projection.");
    if (begin_menu_below("projections", clicked)) {
        using enum Projection::Kind;
        for (const auto kind : {orthographic, equal_earth, mercator, equirectangular}) {
            if (ImGui::MenuItem(title_of(kind).title, nullptr, kind == camera.kind)) {
                camera.kind = kind;
            }
            tooltip(title_of(kind).help);
        }
        ImGui::EndPopup();
    }
    bool& lines = scene.view.graticule;
    lines = lines != switch_row("graticule", "Latitude and longitude", lines);
}

void steer_globe(GlobeCamera& camera, ImRect area) {
    const ImGuiIO& io = ImGui::GetIO();
    const glm::dvec2 size(area.GetWidth(), area.GetHeight());
    glm::dvec2 move = glm::dvec2(claim_sideways_arrows(), claim_upright_arrows()) * -double{em(3)};
    if (ImGui::IsItemActive() && !ImGui::IsItemActivated()) {
        move += glm::dvec2(io.MouseDelta.x, io.MouseDelta.y);
    }
    if (move != glm::dvec2(0)) {
        camera.turn(size, move);
    }
    if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
        const ImVec2 pointer = io.MousePos - area.Min;
        camera.zoom_at(size, {pointer.x, pointer.y}, std::exp2(io.MouseWheel / 3));
    }
}

/// From the keyboard, a press pins the middle.
void point_and_pin(const GlobePane& pane, bool released, ViewState& view) {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemHovered()) {
        view.next_pointing.pixel = pane.pixel_at(io.MousePos);
    }
    if (released && key_presses_control()) {
        view.pinned = pane.pixel_at(pane.area.GetCenter());
    } else if (released && !pointer_has_dragged()) {
        view.pinned = pane.pixel_at(io.MousePos);
    }
}

void draw_globe_graticule(const GlobePane& pane, const Map& map, double magnification) {
    const Color ink = map.product->globe.graticule;
    const ImU32 color = with_alpha(packed(ink), graticule_opacity);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const int step = magnification < 4 ? usual_graticule_step : 5;
    for (const GraticuleLine& line : graticule_of(pane.projector, step, 0.3)) {
        for (const Polyline& part : line.parts) {
            for (std::size_t i = 1; i < part.size(); ++i) {
                const ImVec2 from = pane.to_screen(part[i - 1]);
                const ImVec2 to = pane.to_screen(part[i]);
                if (pane.area.Overlaps({ImMin(from, to), ImMax(from, to)})) {
                    list.PathLineTo(from);
                    list.PathLineTo(to);
                    list.PathStroke(color);
                }
            }
        }
    }
}

void draw_globe_marks(const GlobePane& pane, const PaneImage& image, const ViewState& view,
                      MapLabels& labels) {
    const Map& map = image.spec.map;
    if (view.graticule) {
        draw_globe_graticule(pane, map, view.globe.magnification());
    }
    if (map.is_biome() || map.as<Product::Colors>() != nullptr) {
        Projector planet = pane.projector;
        planet.middle = planet.middle + MapPoint{pane.area.Min.x, pane.area.Min.y};
        const MapPoint reach = planet.projection.reach() * planet.radius;
        const Box seen =
            Box{planet.middle.x - reach.x, planet.middle.y - reach.y, 2 * reach.x, 2 * reach.y}
                .within({pane.area.Min.x, pane.area.Min.y, pane.area.GetWidth(),
                         pane.area.GetHeight()});
        labels.draw({"globe", image.plan, {seen, {}, planet}, map}, image.plan->recipe.labels);
    }
    if (view.pinned) {
        pane.at({static_cast<double>(view.pinned->x), static_cast<double>(view.pinned->y)},
                draw_pin);
    }
}

void frame_on_globe(const GlobePane& pane, const WorldSettings& world, ViewState& view) {
    const ImVec2 middle = pane.area.GetSize() / 2;
    if (const std::optional<LonLat> place = pane.projector.place({middle.x, middle.y})) {
        const auto to_screen = [&](MapPoint on_map) {
            std::optional<ImVec2> screen;
            pane.at(on_map, [&](ImVec2 at) { screen = at; });
            return screen;
        };
        show_viewfinder({pane.area, world, pane.sphere.point(*place),
                         pane.projector.radius / pane.sphere.radius(), to_screen},
                        view);
    }
}

class GlobeView {
public:
    static void tools(Scene& scene) {
        if (scene.recipe().world.wrap == Wrap::sphere) {
            globe_tools(scene);
        }
    }

    void draw(Scene& scene) {
        const WorldSettings& world = scene.shown_recipe().world;
        if (world.wrap != Wrap::sphere) {
            offer_a_planet(scene);
            return;
        }
        ViewState& view = scene.view;
        const ImVec2 size =
            ImMax(ImFloor(room() - ImVec2(0, key_height(scene, view.drape))), {4, 4});
        const bool released = hot_spot("globe", size);
        claim_mouse_wheel();
        const ImVec2 corner = ImFloor(ImGui::GetItemRectMin());
        const ImRect area(corner, corner + size);
        view.globe.last_pane = {size.x, size.y};
        steer_globe(view.globe, area);
        const GlobePane pane{area, view.globe.projector({size.x, size.y}), {world.size}};
        point_and_pin(pane, released, view);

        const gl::GlobeShot shot{pane.projector,
                                 {size.x, size.y},
                                 request_sharp(scene, pane),
                                 request_all_round(scene),
                                 gl_color(colors().backdrop),
                                 view.pointing.biome};
        ImGui::PushClipRect(area.Min, area.Max, true);
        if (shot.sharp) {
            scene.maps.gl_areas().add(area, [this, shot] { renderer_.draw(shot); });
            draw_globe_marks(pane, *shot.sharp, view, scene.maps.labels());
            frame_on_globe(pane, world, view);
        } else {
            draw_waiting(area);
        }
        if (focus_is_shown() && ImGui::IsItemFocused()) {
            ImGui::GetWindowDrawList()->AddRect(area.Min, area.Max, colors().accent, 0, 0,
                                                em(0.25F));
        }
        ImGui::PopClipRect();
        draw_key(scene, view.drape);
    }

private:
    static ImageSpec spec_of(const char* pane, const ViewState& view, const Projector& projector,
                             Size size) {
        return {.pane = pane,
                .map = view.drape,
                .region = {0, 0, size.width, size.height},
                .filter = view.layer_filter(),
                .projector = projector};
    }

    /// While the whole planet spins, the cube map is sharp enough and the cores may rest.
    std::shared_ptr<const PaneImage> request_sharp(Scene& scene, const GlobePane& pane) {
        if (!ImGui::IsItemActive() || scene.view.globe.magnification() > 1.5 || !all_round_) {
            sharp_spec_ = spec_of(
                "globe", scene.view, pane.projector,
                {static_cast<int>(pane.area.GetWidth()), static_cast<int>(pane.area.GetHeight())});
        }
        return scene.maps.request(sharp_spec_);
    }

    /// It waits while a slider changes the world, since only a turn would show it.
    std::shared_ptr<const PaneImage> request_all_round(Scene& scene) {
        const bool sliding = ImGui::IsAnyItemActive() && !ImGui::IsItemActive();
        if (!sliding || (all_round_ && all_round_->plan->recipe == scene.shown_recipe())) {
            const Size size{6 * all_round_side, all_round_side};
            const Projector cube = Projector::filling({Projection::Kind::cube}, size.width);
            if (auto image = scene.maps.request(spec_of("all round", scene.view, cube, size))) {
                all_round_ = std::move(image);
            }
        }
        return all_round_;
    }

    gl::GlobeRenderer renderer_;
    ImageSpec sharp_spec_;
    std::shared_ptr<const PaneImage> all_round_;
};

} // namespace

View globe_view() {
    return make_view<GlobeView>();
}

} // namespace strata::ui
