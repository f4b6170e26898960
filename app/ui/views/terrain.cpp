// The two 3-D views, `3d` and `walk`. They share their ground and their settings.

#include <numbers>

#include <fmt/format.h>

#include "gl/terrain_renderer.hpp"
#include "state/generator/landscape/lookout.hpp"
#include "state/readings/readings.hpp"
#include "ui/kit/basics.hpp"
#include "ui/kit/control.hpp"
#include "ui/kit/rows.hpp"
#include "ui/kit/wake.hpp"
#include "ui/scene/map_key.hpp"
#include "ui/tools/map_tools.hpp"
#include "ui/views/steering.hpp"
#include "ui/views/view.hpp"

namespace strata::ui {
namespace {

/// Where the walker is and looks. A click on it goes there.
void draw_walkers_map(Scene& scene, Walker& walker, const Measures& measures, ImRect area) {
    const float side = std::min(em(9), 0.3F * std::min(area.GetWidth(), area.GetHeight()));
    const ImVec2 size = whole_map_in({1.5F * side, side}, scene.shown_recipe().world.size);
    ImGui::SetCursorScreenPos(area.Max - size - ImVec2(em(0.5F), em(0.5F)));
    // Where the world goes on, the small map follows in steps. An endless one is baked under it.
    ViewState own;
    const glm::dvec2 step = measures.map.most / 4.0;
    const GroundBox middles{measures.open.least + 2.0 * step, measures.open.most - 2.0 * step};
    const glm::dvec2 middle = glm::round(walker.place * measures.longer_side / step) * step;
    own.camera.look_at(scene.shown_recipe().world.size,
                       glm::clamp(middle, middles.least, middles.most) / measures.pixel);
    const Pane pane = scene.maps.show(
        {.id = "walker's map", .map = Map("shaded"), .size = size, .thumbnail = true}, own);
    tooltip("Click to go there.");
    if (pane.clicked && !key_presses_control()) {
        walker.place =
            Walker::at(measures, pane.to_map(ImGui::GetIO().MousePos) * measures.pixel, 0).place;
    }
    const ImVec2 at = ImClamp(pane.to_screen(walker.place * measures.longer_side / measures.pixel),
                              pane.area.Min, pane.area.Max);
    const auto towards = [&](float turn) {
        return at - ImVec2(std::sin(walker.turn + turn), std::cos(walker.turn + turn)) * em(1.1F);
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRect(pane.area.Min, pane.area.Max, IM_COL32(255, 255, 255, 170));
    list.AddTriangleFilled(at, towards(0.65F), towards(-0.65F), IM_COL32(255, 255, 255, 140));
    list.AddCircleFilled(at, em(0.28F), IM_COL32_WHITE);
    list.AddCircleFilled(at, em(0.18F), IM_COL32(214, 48, 40, 255));
}

std::string whereabouts(const Viewpoint& view, const Landscape& landscape, bool flying) {
    constexpr std::array points = {"north", "north-west", "west", "south-west",
                                   "south", "south-east", "east", "north-east"};
    const char* facing = points.at(std::lround(view.turn * 4 / std::numbers::pi) & 7);
    const double height = flying ? view.eye.y : landscape.height_at(view.place());
    return has_believable_size(landscape.plan->recipe) && landscape.lighting.stretch > 0
               ? fmt::format(
                     "Facing {}, {} {} the sea", facing,
                     shown_length(std::round(std::abs(height) / landscape.lighting.stretch)),
                     height < 0 ? "below" : "above")
               : fmt::format("Facing {}", facing);
}

class TerrainViews {
public:
    void tools(Scene& scene) {
        choose_cover(scene.recipe(), cover_, "Its own ground");
        // clang-format off
        number_row({.label = "Sun from", .help = "The sun's compass bearing; 0 is north and 90 east.",
                    .legal = {0, 360}, .unit = "°"}, bearing_, scene.notices);
        number_row({.label = "Sun's height", .help = "How far the sun stands above the horizon.",
                    .legal = {3, 90}, .unit = "°"}, elevation_, scene.notices);
        number_row({.label = "Stretch heights", .help = "1 is true to the map's size in metres.",
                    .legal = {0, 5}, .unit = "×"}, stretch_, scene.notices);
        // clang-format on
        if (bool& on = scene.view.objects_in_3d; !scene.recipe().scatter.empty()) {
            on = on != switch_row("objects", "Trees and rocks", on);
        }
    }

    void draw(Scene& scene, bool on_foot) {
        if (!scene.view.vantage) {
            scene.view.vantage = std::make_shared<Vantage>();
        }
        Vantage& vantage = *scene.view.vantage;
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const ImVec2 size =
            ImMax(room() - ImVec2(0, cover_ ? key_height(scene, *cover_) : 0), {4, 4});
        const ImRect area(corner, corner + size);
        const LandscapeMaker::Result made = maker_.result();
        const Landscape* landscape = made.landscape.get();

        if (landscape == nullptr) {
            draw_waiting(area);
        } else {
            // What lies over the picture must come before its hot spot, which decides the shot.
            scene.maps.gl_areas().add(area, [this] { renderer_.draw(shot_, pace_); });
            if (on_foot) {
                find_footing(scene, vantage, made);
            }
            on_foot&& vantage.walker ? draw_walkers_tools(scene, *vantage.walker, *landscape, area)
                                     : draw_hint(area, on_foot ? "Finding a place to stand…"
                                                               : "Double-click to walk there");
        }
        ImGui::SetCursorScreenPos(corner);
        hot_spot("terrain", size, ImGuiButtonFlags_MouseButtonMask_);
        claim_mouse_wheel();
        if (std::exchange(last_frame_[on_foot], ImGui::GetFrameCount()) + 1 !=
                ImGui::GetFrameCount() &&
            on_foot && scene.view.find.empty()) {
            ImGui::FocusWindow(ImGui::GetCurrentWindow());
            ImGui::SetFocusID(ImGui::GetItemID(), ImGui::GetCurrentWindow());
        }
        const bool walks = on_foot && vantage.walker && landscape != nullptr;
        const gl::TerrainShot before = shot_;
        if (landscape != nullptr) {
            shot_ = {made.landscape, walks ? walk(*vantage.walker, *landscape, size)
                                           : circle(scene, vantage, *landscape, size)};
        }
        const bool done =
            order(scene, vantage, walks, size) && maker_.result().landscape == made.landscape;
        keep_pace(before, done);
        vantage.unfinished = pace_ != gl::TerrainRenderer::Pace::resting || walks != on_foot;
        if (!made.error.empty()) {
            draw_tag(area.GetCenter(), "The ground is not complete: " + made.error, {0.5F, 0.5F});
        }
        if (cover_) {
            draw_key(scene, *cover_);
        }
    }

private:
    static void draw_hint(ImRect area, std::string_view words) {
        draw_tag(area.GetBL() + ImVec2(em(0.5F), -em(0.5F)), words, {0, 1});
    }

    /// A pinned pixel says where to stand. Otherwise that needs the finished ground, unless the
    /// user will not wait.
    void find_footing(const Scene& scene, Vantage& vantage, const LandscapeMaker::Result& made) {
        const Landscape& landscape = *made.landscape;
        const Measures& measures = landscape.measures;
        std::optional<Walker>& walker = vantage.walker;
        const std::optional<MapPixel>& pinned = scene.view.pinned;
        const bool is_final = made.done && ordered_ == scene.snapshot.plan && !scene.snapshot.draft;
        if (std::exchange(pinned_, pinned) != pinned && pinned) {
            walker = Walker::at(measures, glm::dvec2(*pinned) * measures.pixel,
                                walker ? walker->turn : 0);
        } else if (!walker && vantage.orbit.distance < 0.6) {
            walker = Walker::at(measures, vantage.orbit.place(measures), vantage.orbit.turn);
        } else if (!walker && (is_final || ImGui::IsAnyMouseDown() || letter_held('W'))) {
            walker = lookout_on(landscape);
            lookout_ = {walker->place, landscape.world()};
        } else if (walker && walker->place == lookout_.first &&
                   landscape.world() != lookout_.second) {
            walker.reset(); // The view was chosen for another world.
        }
    }

    void draw_walkers_tools(Scene& scene, Walker& walker, const Landscape& landscape,
                            ImRect area) const {
        ImGui::SetCursorScreenPos(area.Min + ImVec2(em(0.5F), em(0.5F)));
        if (int flies = walker.altitude ? 1 : 0; segmented("gait", {"On foot", "Flying"}, flies)) {
            flies == 1 ? walker.take_off(landscape) : walker.altitude.reset();
        }
        draw_tag(area.GetTR() + ImVec2(-em(0.5F), em(0.5F)),
                 at_edge_ ? "The map ends here"
                          : whereabouts(walker.viewpoint(landscape, 1), landscape,
                                        walker.altitude.has_value()),
                 {1, 0});
        draw_hint(area, fitted("W A S D  move      Drag  look      Shift  run      E Q  up, down",
                               area.GetWidth() - em(7)));
        draw_walkers_map(scene, walker, landscape.measures, area);
    }

    Viewpoint walk(Walker& walker, const Landscape& landscape, ImVec2 size) {
        const Walker before = walker;
        const bool free = steer_walker(walker, landscape, in_stride_);
        in_stride_ = walker != before;
        at_edge_ = !free || (at_edge_ && walker.place == before.place);
        return walker.viewpoint(landscape, size.x / size.y);
    }

    static Viewpoint circle(Scene& scene, Vantage& vantage, const Landscape& landscape,
                            ImVec2 size) {
        const Viewpoint view = vantage.orbit.viewpoint(landscape, size.x / size.y);
        steer_orbit(vantage.orbit, landscape, view);
        if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
            if (const auto place = ground_pointed_at(landscape, view)) {
                vantage.walker = Walker::at(landscape.measures, *place, view.turn);
                scene.view.view = "walk";
                scene.view.pinned.reset();
            }
        }
        return vantage.orbit.viewpoint(landscape, size.x / size.y);
    }

    /// Returns whether the maker has done all of it.
    bool order(const Scene& scene, const Vantage& vantage, bool walks, ImVec2 size) {
        if (!scene.snapshot.plan) {
            return true;
        }
        ordered_ = scene.snapshot.plan;
        const WorldSettings& world = ordered_->recipe.world;
        if (!walks && ordered_->provinces) { // The generator bakes only what it is asked to paint.
            const double scale = 64.0 / std::max(world.size.width, world.size.height);
            scene.maps.request({"home", Map("height"), {0, 0, 64, 64, scale}});
        }
        const ImVec2 pixels = size * ImGui::GetIO().DisplayFramebufferScale;
        // A block that is far higher than it is wide would not fit the view.
        const double most_stretch = 2 * Measures(world).longer_side / world.height_range_metres;
        maker_.submit({.plan = ordered_,
                       .filter = scene.view.layer_filter(),
                       .cover = cover_,
                       .with_objects = scene.view.objects_in_3d,
                       .interest = walks ? vantage.walker->interest(*shot_.landscape, pixels.y)
                                         : vantage.orbit.interest(world, {pixels.x, pixels.y}),
                       .sun = towards_sun(bearing_, elevation_),
                       .stretch = static_cast<float>(std::min(stretch_, most_stretch))});
        return maker_.result().done;
    }

    /// The best picture is drawn only once no other is likely to follow.
    void keep_pace(const gl::TerrainShot& before, bool done) {
        using enum gl::TerrainRenderer::Pace;
        constexpr double rest_seconds = 0.3;
        const bool dragged = ImGui::IsAnyMouseDown() && before != shot_;
        if (dragged || (before.view != shot_.view && before.landscape == shot_.landscape)) {
            since_moving_ = Stopwatch();
        } else if (since_moving_ && since_moving_->seconds() > rest_seconds) {
            since_moving_.reset();
        }
        if (since_moving_) {
            wake_window();
        }
        pace_ = since_moving_                                            ? moving
                : done && !(ImGui::IsAnyMouseDown() && pace_ != resting) ? resting
                                                                         : waiting;
    }

    std::optional<Map> cover_;
    double bearing_ = 280;
    double elevation_ = 36;
    double stretch_ = 1;

    LandscapeMaker maker_{wake_window};
    std::shared_ptr<const Plan> ordered_;
    gl::TerrainRenderer renderer_;
    gl::TerrainShot shot_;
    gl::TerrainRenderer::Pace pace_ = gl::TerrainRenderer::Pace::waiting;
    std::optional<Stopwatch> since_moving_;

    /// In which each of the two views was drawn.
    std::array<int, 2> last_frame_{-2, -2};
    std::optional<MapPixel> pinned_;
    /// The place that was chosen for the walker, and for which world.
    std::pair<glm::dvec2, WorldSettings> lookout_{};
    bool in_stride_ = false;
    bool at_edge_ = false;
};

View view_of_terrain(bool on_foot) {
    static std::weak_ptr<TerrainViews> shared;
    const auto views = shared.expired() ? std::make_shared<TerrainViews>() : shared.lock();
    shared = views;
    return {[=](Scene& scene) { views->draw(scene, on_foot); },
            [=](Scene& scene) { views->tools(scene); }};
}

} // namespace

View terrain_view() {
    return view_of_terrain(false);
}

View walk_view() {
    return view_of_terrain(true);
}

} // namespace strata::ui
