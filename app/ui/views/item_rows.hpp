#pragma once

// The side panel's rows for a feature, a stroke or a label.

#include "ui/tools/build_tool.hpp"

namespace strata::ui {

/// Those that a feature has before it is drawn.
void width_and_grade_rows(Feature& feature, Notices& notices);

/// There must be a chosen item.
void chosen_item_rows(Scene& scene, BuildTool& tool);

/// "High Street", "Road" or "Mountains stroke".
std::string item_title(const Recipe& recipe, MapItem item);

} // namespace strata::ui
