#pragma once

#include <functional>

namespace strata::platform {

/// Runs the program, and returns its status. Its messages go where they were redirected, or else to
/// the console that started it. With neither, and if `clicked`, a failure is shown in a box.
int with_console(const std::function<int()>& program, bool clicked);

} // namespace strata::platform
