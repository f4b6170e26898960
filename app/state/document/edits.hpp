#pragma once

#include "state/document/document.hpp"
#include "state/tasks/tasks.hpp"

namespace strata {

/// Changes the recipe that it is given, and returns the news of that, if any.
using SlowEdit = std::function<std::string(Recipe&, const Job&)>;

/// Runs the edit on a copy of the recipe, as a task, and then hands that to `Document::replace`.
/// It runs again if the user has changed the recipe meanwhile, and is dropped if they have opened
/// another.
void edit_in_background(Tasks& tasks, Document& document, Notices& notices,
                        const std::string& label, const SlowEdit& edit);

} // namespace strata
