#include "gl/terrain_renderer.hpp"
#include "ui/kit/basics.hpp"
#include "ui/kit/control.hpp"
#include "ui/kit/rows.hpp"
#include "ui/kit/wake.hpp"
#include "ui/scene/map_key.hpp"
#include "ui/tools/map_tools.hpp"
#include "ui/views/view.hpp"

namespace strata::ui {
namespace {

/// The whole map, at most `side` samples across.
Region terrain_region(const Recipe& recipe, double side) {
    const Size map = recipe.world.size;
    const double scale = std::exp2(std::floor(std::log2(side / std::max(map.width, map.height))));
    return {0, 0, static_cast<int>(std::ceil(map.width * scale)),
            static_cast<int>(std::ceil(map.height * scale)), scale};
}

class TerrainView {
public:
    void tools(Scene& scene) {
        choose_drape(scene);
        // clang-format off
        number_row({.label = "Sun from", .help = "The sun's compass bearing; 0 is north and 90 east.",
                    .legal = {0, 360}, .unit = "°"}, bearing_, scene.notices);
        number_row({.label = "Sun's height", .help = "How far the sun stands above the horizon.",
                    .legal = {3, 90}, .unit = "°"}, elevation_, scene.notices);
        number_row({.label = "Stretch heights", .help = "1 is true to the map's size in metres.",
                    .legal = {0, 5}, .unit = "×"}, exaggeration_, scene.notices);
        // clang-format on
        if (bool& on = scene.view.objects_in_3d; !scene.recipe().scatter.empty()) {
            on = on != switch_row("objects", "Trees and rocks", on);
        }
    }

    void draw(Scene& scene) {
        const Map& drape = scene.view.drape;
        hot_spot("terrain", ImMax(room() - ImVec2(0, key_height(scene, drape)), {4, 4}),
                 ImGuiButtonFlags_MouseButtonMask_);
        claim_mouse_wheel();
        const ImRect area(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
        orbit_.frame(scene.shown_recipe().world, area.GetWidth() / area.GetHeight());
        steer(orbit_, area);

        const gl::TerrainShot shot{.image = request_terrain(scene),
                                   .orbit = orbit_,
                                   .sun = towards_sun(bearing_, elevation_),
                                   .exaggeration = static_cast<float>(exaggeration_),
                                   .objects = request_objects(scene)};
        if (shot.image) {
            scene.maps.gl_areas().add(
                area, [this, shot, moving = is_moving(shot)] { renderer_.draw(shot, moving); });
        } else {
            draw_waiting(area);
        }
        draw_key(scene, drape);
    }

private:
    /// A rough one comes first, so that the view is not empty while the real one is made.
    static std::shared_ptr<const PaneImage> request_terrain(Scene& scene) {
        const bool first = !scene.snapshot.images.contains("terrain");
        return scene.maps.request({.pane = "terrain",
                                   .map = scene.view.drape,
                                   .region = terrain_region(scene.recipe(), first ? 200 : 1400),
                                   .with_heights = true,
                                   .filter = scene.view.layer_filter()});
    }

    /// Those of another world would hang in the air, so there are none until the new ones come.
    static std::shared_ptr<const PaneImage> request_objects(Scene& scene) {
        const auto ground = scene.snapshot.images.find("terrain");
        if (!scene.view.objects_in_3d || scene.recipe().scatter.empty() ||
            ground == scene.snapshot.images.end()) {
            return nullptr;
        }
        const Size map = scene.recipe().world.size;
        auto image = scene.maps.request({.pane = "standing objects",
                                         .map = Map("objects"),
                                         .region = {0, 0, map.width, map.height},
                                         .filter = scene.view.layer_filter()});
        return image && image->plan == ground->second->plan ? image : nullptr;
    }

    /// Whether more changes are likely to follow at once. A new world without a drag is not motion.
    bool is_moving(const gl::TerrainShot& shot) {
        constexpr double rest_seconds = 0.3;
        const bool by_hand = ImGui::IsAnyMouseDown() || ImGui::GetIO().MouseWheel != 0;
        if (std::exchange(last_shot_, shot) != shot && by_hand) {
            since_moving_ = Stopwatch();
        }
        if (since_moving_ && !by_hand) {
            wake_window();
            if (since_moving_->seconds() > rest_seconds) {
                since_moving_.reset();
            }
        }
        return since_moving_.has_value();
    }

    static void steer(Orbit& orbit, ImRect area) {
        const ImGuiIO& io = ImGui::GetIO();
        const glm::vec2 move = glm::vec2(io.MouseDelta.x, io.MouseDelta.y) / area.GetHeight();
        if (ImGui::IsItemActive() && !ImGui::IsItemActivated()) {
            io.MouseDown[ImGuiMouseButton_Left] && !io.KeyShift ? orbit.rotate(move)
                                                                : orbit.pan(move);
        }
        const glm::vec2 arrows(claim_sideways_arrows(), claim_upright_arrows());
        if (arrows != glm::vec2(0)) {
            orbit.rotate(arrows * 0.04F);
        }
        if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
            orbit.zoom(std::exp2(io.MouseWheel / 5));
        }
    }

    Orbit orbit_;
    double bearing_ = 280;
    double elevation_ = 36;
    double exaggeration_ = 1;

    gl::TerrainRenderer renderer_;
    gl::TerrainShot last_shot_;
    std::optional<Stopwatch> since_moving_;
};

} // namespace

View terrain_view() {
    return make_view<TerrainView>();
}

} // namespace strata::ui
