#pragma once

#include "state/view/view_state.hpp"

namespace strata::ui {

struct Pane;

/// What the left button does on a map.
class Tool {
public:
    virtual ~Tool() = default;

    virtual void press(const Pane& /*pane*/) {}
    /// In every later frame while the button is down.
    virtual void drag(const Pane& /*pane*/) {}
    virtual void release(const Pane& /*pane*/) {}
    /// Over the map, while the pointer is on it or the button is down.
    virtual void overlay(const Pane& /*pane*/) const {}
};

/// Since the left button went down, by more than a click does.
bool pointer_has_dragged();

/// Gives the tool what the pointer did to the last item, which is the pane.
void use_tool(Tool& tool, const Pane& pane);

/// A drag pans, and a click pins a pixel.
class HandTool final : public Tool {
public:
    HandTool(ViewState& view, bool pins) : view_(view), pins_(pins) {}

    void drag(const Pane& pane) override;
    void release(const Pane& pane) override;

private:
    ViewState& view_;
    bool pins_;
};

/// A drag draws the line of the height profile.
class ProfileTool final : public Tool {
public:
    explicit ProfileTool(ViewState& view) : view_(view) {}

    void drag(const Pane& pane) override;

private:
    ViewState& view_;
};

} // namespace strata::ui
