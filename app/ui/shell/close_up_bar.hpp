#pragma once

// The ways into a close-up and back out of it.

#include "ui/kit/actions.hpp"
#include "ui/scene/scene.hpp"

namespace strata::ui {

/// `in_sight` says whether the view has a map or a globe to frame.
void add_close_up_actions(std::vector<Action>& table, Document& document, ViewState& view,
                          const Snapshot& snapshot, bool in_sight);

/// The action for the button beside the tabs; null while that is folded away.
const Action* close_up_offer(const std::vector<Action>& actions, const Scene& scene);

/// A line with the trail, and with the buttons of a framing. It takes no room without either.
void draw_close_up_bar(Scene& scene, const std::vector<Action>& actions);

} // namespace strata::ui
