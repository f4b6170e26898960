#pragma once

#include "ui/kit/theme.hpp"

namespace strata::ui {

enum class Icon {
    reset,
    redo,
    dice,
    close,
    up,
    down,
    left,
    right,
    plus,
    star,
    full_star,
    lens,
    locked,
    unlocked
};

/// About as large as a capital letter.
void draw_icon(Icon icon, ImVec2 middle, ImU32 color);

} // namespace strata::ui
