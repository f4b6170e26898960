#include "gl/terrain_renderer.hpp"
#include "ui/kit/basics.hpp"
#include "ui/kit/control.hpp"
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

struct Dial {
    Parameter row;
    Value value;
    Value first = value;
};

class TerrainView {
public:
    void draw(Scene& scene) {
        choose_drape(scene);
        ImGui::SameLine();
        if (!scene.recipe().scatter.empty()) {
            toggle("Objects", scene.view.objects_in_3d,
                   "Shows the trees and rocks that go into a game.");
            ImGui::SameLine(0, em(0.25F));
        }
        draw_toolbar(scene.view.orbit, scene.notices);
        const Map& drape = scene.view.drape;
        hot_spot("terrain", ImMax(room() - ImVec2(0, key_height(scene, drape)), {4, 4}),
                 ImGuiButtonFlags_MouseButtonMask_);
        claim_mouse_wheel();
        const ImRect area(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
        scene.view.orbit.frame(scene.shown_recipe().world, area.GetWidth() / area.GetHeight());
        steer(scene.view.orbit, area);

        const gl::TerrainShot shot{
            .image = request_terrain(scene),
            .orbit = scene.view.orbit,
            .sun =
                towards_sun(std::get<double>(bearing_.value), std::get<double>(elevation_.value)),
            .exaggeration = static_cast<float>(std::get<double>(exaggeration_.value)),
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
                                   .as_terrain = true,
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

    void draw_toolbar(Orbit& orbit, Notices& notices) {
        float spare = room().x - chip_width("Reset");
        if (chip("Reset", false)) {
            orbit = {};
            for (Dial* dial : dials()) {
                dial->value = dial->first;
            }
        }
        tooltip("Goes back to the first viewpoint and light. A drag orbits, a right or Shift drag "
                "pans, and the wheel zooms; F12 saves the picture.");
        for (const Dial* dial : dials()) {
            spare -= text_size(dial->row.label).x + 2 * ImGui::GetStyle().ItemSpacing.x + 1;
        }
        const float width = std::min(std::floor(spare / 3), em(11));
        if (width < em(5.5F)) {
            ImGui::SameLine();
            draw_dials_in_menu(notices);
            return;
        }
        for (Dial* dial : dials()) {
            ImGui::SameLine();
            draw_dial(*dial, 0, width, notices);
        }
    }

    void draw_dials_in_menu(Notices& notices) {
        if (begin_menu_below("dials", menu_button("light", "Sun and stretch"))) {
            for (Dial* dial : dials()) {
                draw_dial(*dial, em(5), em(11), notices);
            }
            ImGui::EndPopup();
        }
    }

    /// With an `indent` of 0, the slider follows its label.
    static void draw_dial(Dial& shown, float indent, float width, Notices& notices) {
        ImGui::PushID(&shown);
        ImGui::BeginGroup();
        ImGui::AlignTextToFramePadding();
        text(shown.row.label, colors().faint);
        ImGui::SameLine(indent);
        value_input(shown.row, shown.value, width, notices);
        ImGui::EndGroup();
        tooltip(shown.row.help);
        ImGui::PopID();
    }

    std::array<Dial*, 3> dials() { return {&bearing_, &elevation_, &exaggeration_}; }

    static Dial dial(const char* label, const char* help, Range range, const char* unit,
                     double value) {
        return {{.key = label,
                 .label = label,
                 .help = help,
                 .legal = range,
                 .slider = range,
                 .unit = unit},
                value};
    }

    Dial bearing_ =
        dial("Sun from", "The sun's compass bearing in degrees; 0 is north and 90 east.", {0, 360},
             "°", 280);
    Dial elevation_ =
        dial("Sun up", "The sun's height above the horizon, in degrees.", {3, 90}, "°", 36);
    Dial exaggeration_ =
        dial("Stretch", "Stretches the heights; 1 is true to the recipe's metres.", {0, 5}, "×", 1);

    gl::TerrainRenderer renderer_;
    gl::TerrainShot last_shot_;
    std::optional<Stopwatch> since_moving_;
};

} // namespace

View terrain_view() {
    return make_view<TerrainView>();
}

} // namespace strata::ui
