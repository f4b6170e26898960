#pragma once

#include <array>
#include <deque>
#include <vector>

#include "platform/screen.hpp"
#include "ui/kit/imgui_compat.hpp"
#include "ui/kit/shortcut.hpp"

namespace strata::ui {

/// A click needs a frame to be seen, and several more until the dialog that it opened is laid out
/// and has the keyboard.
constexpr int frames_per_input = 7;

/// Hands the keyboard and the pointer to ImGui in the order in which they were used, however slow
/// the frames are, and no more in one frame than it can tell apart.
class InputQueue {
public:
    using Input = platform::Input;

    /// What one frame gets.
    struct Share {
        std::vector<Shortcut> shortcuts;
        bool moved = false;
        /// Whether there was more than moves.
        bool acted = false;
    };

    void push(const Input& input);
    /// While on, keys that go down wait. They also do for a few frames afterwards.
    void hold_keys(bool on);
    /// Whether more frames would take anything from it.
    [[nodiscard]] bool needs_frames() const;

    Share forward();
    /// Call it after the backend's start of a frame. In 1.86, that asks where the pointer is
    /// now, which may be far ahead of the queue.
    void place_pointer() const;

private:
    void give(Input input, Share& share);

    std::deque<Input> inputs_;
    bool holding_keys_ = false;
    /// Frames until what a click or a shortcut opened can take the input that follows.
    int frames_unsettled_ = 0;
    /// A click need not wait after a click, which may make it a double one.
    bool unsettled_by_key_ = false;

    ImVec2 pointer_{-FLT_MAX, -FLT_MAX};
    bool pointer_inside_ = true;
    std::array<bool, ImGuiMouseButton_COUNT> buttons_{};
};

} // namespace strata::ui
