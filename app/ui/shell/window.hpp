#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/stopwatch.hpp"
#include "ui/kit/theme.hpp"
#include "ui/shell/input_queue.hpp"

namespace strata::ui {

/// 8-bit RGB, the top row first.
struct Screenshot {
    Size size;
    std::vector<std::uint8_t> samples;
};

/// The screen, its GL context and ImGui's. It draws a frame only when something happened.
class Window {
public:
    struct Events {
        std::vector<Shortcut> shortcuts;
        std::vector<std::filesystem::path> dropped;
        bool close = false;
    };

    /// `size` is scaled for a dense screen unless `exact`. Fails if there is no display.
    Window(Size size, bool exact);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// Asks for a frame even if nothing happens until then.
    void redraw_in(double seconds);
    /// Asks for as many frames as follow a key, in which a new dialog is laid out.
    void redraw_as_after_input();
    /// While on, keys that go down wait, and so does all that follows them.
    void hold_keys(bool on) { inputs_.hold_keys(on); }
    /// The seconds until a frame is due, if one is.
    [[nodiscard]] std::optional<double> rest() const;
    /// Gives the next frame's share of all that has happened.
    Events take(const platform::Events& happened);

    /// Call it between frames; it does nothing unless something changed.
    void set_look(bool light, float scale);
    void set_title(const std::string& title);

    void begin_frame();
    void render();
    /// A rectangle of the frame just rendered.
    [[nodiscard]] Screenshot capture(ImRect area) const;

    /// As the constructor takes it; 0 × 0 on some systems while it is minimised.
    [[nodiscard]] Size size() const;

private:
    std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context_;
    WidgetState widgets_;
    Events events_;
    InputQueue inputs_;
    std::optional<std::pair<bool, float>> look_;
    std::string title_;
    int frames_due_ = 2;
    /// How many inputs the last frame left in ImGui's queue.
    int inputs_in_pixels_ = 0;
    Stopwatch clock_;
    std::optional<double> alarm_;
    Stopwatch since_pointer_moved_;
};

} // namespace strata::ui
