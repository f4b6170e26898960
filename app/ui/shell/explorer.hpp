#pragma once

#include "cli/link.hpp"

namespace strata {
struct ViewState;
}

namespace strata::ui {

/// Opens the window, and runs it until it is closed or its screenshot is saved.
void explore(const Options& options);

/// Refuses a view or a step that there is not.
void open_view(ViewState& view, const Options& options);

/// Refuses those too, and whatever else is wrong with the link.
Link checked_link(std::string_view text);

} // namespace strata::ui
