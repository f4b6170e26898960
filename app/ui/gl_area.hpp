#pragma once

#include <deque>
#include <functional>

#include "ui/imgui_compat.hpp"

namespace strata::ui {

/// Lets our own GL drawing take its turn among ImGui's.
class GlAreas {
public:
    /// Forgets the last frame's.
    void begin_frame() { areas_.clear(); }

    /// `draw` runs when the frame is rendered, with the GL viewport set to `area`. It may leave
    /// any state behind.
    void add(ImRect area, std::function<void()> draw);

private:
    struct Area {
        ImRect rectangle;
        std::function<void()> draw;
    };

    std::deque<Area> areas_;
};

} // namespace strata::ui
