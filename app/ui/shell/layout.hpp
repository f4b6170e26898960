#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>

#include "ui/kit/actions.hpp"
#include "ui/views/view.hpp"

namespace strata::ui {

/// The fixed arrangement of the window: menus, tabs, the side panel, the view and the status bar.
class WindowLayout {
public:
    /// `status` draws the status bar's content.
    void draw(Scene& scene, const std::vector<Action>& actions,
              const std::function<void()>& status);

    /// Gives the keyboard to this menu in the next frame.
    void open_menu(std::string name) { wanted_menu_ = std::move(name); }

    /// Where the view was drawn.
    [[nodiscard]] ImRect view_area() const { return view_area_; }

private:
    void keep_field_over_maps(ViewState& view, const ViewEntry& shown);
    void draw_side_panel(Scene& scene, const std::vector<Action>& actions, const View& view,
                         float height);
    void draw_body(Scene& scene, const std::vector<Action>& actions, const ViewEntry& entry,
                   float height);

    /// Each is made when it is first shown, and keeps its state from then on.
    std::map<std::string, View> views_;
    /// Holds the settings that the side panel shows during a flip.
    std::optional<Document> pinned_;
    int depth_ = 0;
    std::optional<Field> field_before_maps_;
    std::string wanted_menu_;
    ImRect view_area_;
};

} // namespace strata::ui
