#pragma once

// What the shell asks of the lessons.

#include "state/view/view_state.hpp"
#include "ui/kit/actions.hpp"

namespace strata::lessons {

bool in_lesson(const ViewState& view);

/// For `--present` and `--step`. Without a view of their own they mean the first lesson. Refuses
/// another view, and a step that the lesson does not have.
void open_class(ViewState& view, bool presenting, std::optional<int> step);

/// Adds the lessons' actions. In a lesson, every other key that could change the recipe or the
/// view is taken away.
void add_lesson_actions(std::vector<ui::Action>& table, ViewState& view);

} // namespace strata::lessons
