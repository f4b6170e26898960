#pragma once

#include "state/view/map_items.hpp"
#include "ui/scene/scene.hpp"

namespace strata::ui {

/// Draws features, and picks, moves and reshapes them, strokes and labels. The recipe changes only
/// while the button is down, so each edit is one step of undo.
class BuildTool final : public Tool {
public:
    /// The feature that a drag or some clicks make; with none, they pick and move.
    std::optional<Feature> making;
    std::optional<MapItem> chosen;
    /// Of the chosen item's path.
    std::optional<std::size_t> chosen_point;

    /// Before anything else in a frame. The scene must outlive the frame's calls.
    void take(Scene& scene);
    void choose(std::optional<MapItem> item);
    void remove_chosen();

    /// The points of the feature that is being clicked together.
    [[nodiscard]] std::size_t clicks() const { return clicked_.size(); }
    void finish_clicks();
    void drop_clicks() { clicked_.clear(); }

    /// Delete, Enter and Esc.
    void follow_keys();
    /// Labels, lines and handles, wherever the pointer is.
    void draw_over(const Pane& pane, bool is_pointed_at);

    void press(const Pane& pane) override;
    void drag(const Pane& pane) override;
    void release(const Pane& pane) override;

private:
    /// What is under the pointer, or held by it.
    struct Grip {
        enum class Part { whole, handle, new_handle };

        MapItem item;
        Part part = Part::whole;
        /// As they were when it was gripped, but with any new handle.
        Path path{};
        std::vector<std::size_t> handles{};
        std::size_t handle = 0;
    };

    [[nodiscard]] Recipe& recipe() const { return scene_->recipe(); }
    [[nodiscard]] Size map() const { return recipe().world.size; }
    [[nodiscard]] const Plan* plan() const { return scene_->snapshot.plan.get(); }
    /// Every handle of the chosen item, with the place where it shows.
    [[nodiscard]] std::vector<std::pair<MapPoint, Grip>> grips(const Pane& pane) const;
    [[nodiscard]] std::optional<MapItem> pointed_at(const Pane& pane, bool under_paint) const;
    [[nodiscard]] std::optional<Grip> grip_at(const Pane& pane) const;
    [[nodiscard]] Feature clicked_feature(std::optional<MapPoint> next) const;
    void add(Feature feature);
    void click_point(const Pane& pane);
    void click_handle(const Grip& grip);
    void draw_item(const Pane& pane, MapItem item, float opacity) const;
    void draw_handles(const Pane& pane) const;
    void draw_unfinished(const Pane& pane, bool is_pointed_at) const;

    Scene* scene_ = nullptr;
    std::optional<Grip> held_;
    MapPoint pressed_at_;
    bool is_double_click_ = false;
    /// Of a drag that makes a feature.
    Polyline trail_;
    Polyline clicked_;
    /// Where the last frame drew each label.
    std::vector<ImRect> label_bounds_;
};

} // namespace strata::ui
