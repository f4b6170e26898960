#pragma once

#include "ui/lessons/painter.hpp"

namespace strata::lessons {

/// These functions of the textbook, as large as fits.
void draw_code(const Painter& painter, ImRect area, std::span<const std::string_view> functions);

} // namespace strata::lessons
