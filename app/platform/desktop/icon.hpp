#pragma once

struct GLFWwindow;

namespace strata::platform {

/// Wayland and macOS ignore this: there, the icon comes from how the program is installed.
void set_icon(GLFWwindow* window);

} // namespace strata::platform
