#pragma once

#include "support/support.hpp"
#include "ui/kit/theme.hpp"
#include "ui/shell/layout.hpp"

namespace strata::test {

/// The window's own layout and controls, run frame by frame without a display. No picture is ever
/// ready in it.
class Screen {
public:
    explicit Screen(const Recipe& recipe, ImVec2 size = {900, 600}, float scale = 1);
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    ~Screen();

    void frame();
    /// In place of the layout.
    void frame_of(const std::function<void()>& content);
    void point(ImVec2 place);
    void hold(bool down);
    void click(ImVec2 place);
    void drag(ImVec2 from, ImVec2 to);
    /// Into the field that has the caret, which a click elsewhere then leaves.
    void type(const char* text);

    /// What takes a click on a grid of places, each with the places at which it does.
    std::vector<ImRect> controls_in(ImRect area, ImVec2 step);
    /// A place on each row of the side panel, from the top.
    std::vector<ImVec2> rows();
    /// Whether the last frame drew "…" left of `x`.
    [[nodiscard]] static bool cuts_text(float x);

    Document document;
    ViewState view;
    Notices notices;
    /// What the last frame asked the generator for.
    std::vector<ImageSpec> pictures;

private:
    ui::WidgetState widgets_;
    std::shared_ptr<Snapshot> snapshot_ = std::make_shared<Snapshot>();
    Tasks tasks_{[] {}};
    ui::MapPanes maps_;
    ui::WindowLayout layout_;
    std::vector<ui::Action> actions_;
};

} // namespace strata::test
