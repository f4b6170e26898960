#include "platform/screen.hpp"

#include <algorithm>
#include <exception>
#include <functional>
#include <span>
#include <utility>

#include <glad/gl.h>

#include <GLFW/glfw3.h>
// The files that share this unit need it, and it must precede the first imgui.h.
#define IMGUI_DEFINE_MATH_OPERATORS
#include <imgui.h>
#include <imgui_impl_glfw.h>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "platform/desktop/icon.hpp"

namespace strata::platform {
namespace {

struct Placement {
    int x = 0;
    int y = 0;
    Size size;
};

GLFWwindow* window = nullptr;
/// Where it goes back to from the full screen.
std::optional<Placement> windowed;
Events happened;
/// Draws a frame. Windows and macOS do not return from a wait for as long as an edge is dragged.
std::function<void()> on_resize;

[[noreturn]] void fail_to_open(std::string_view what) {
    const char* detail = nullptr;
    glfwGetError(&detail);
    const std::string cause = detail != nullptr ? fmt::format(" ({})", detail) : "";
    glfwTerminate();
    fail("{}{}; `strata export` makes maps without a window", what, cause);
}

bool on_wayland() {
#ifdef GLFW_PLATFORM_WAYLAND
    return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else
    return false;
#endif
}

/// From points to the units of a window's size: pixels, but points on macOS and Wayland.
Size fitted_to(GLFWmonitor* monitor, Size points) {
    Size room;
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.width, &room.height);
    float scale = 1;
#ifndef __APPLE__ // There, the room is in points too.
    glfwGetMonitorContentScale(monitor, &scale, nullptr);
#endif
    const auto fit = [&](int wanted, int most) {
        const int pixels = std::min(static_cast<int>(wanted * scale), most);
        return on_wayland() ? static_cast<int>(pixels / scale) : pixels;
    };
    return {fit(points.width, room.width), fit(points.height, room.height)};
}

GLFWmonitor* monitor_under(int x, int y) {
    int count = 0;
    GLFWmonitor** monitors = glfwGetMonitors(&count);
    for (GLFWmonitor* monitor : std::span(monitors, count)) {
        int left = 0;
        int top = 0;
        Size size;
        glfwGetMonitorWorkarea(monitor, &left, &top, &size.width, &size.height);
        if (x >= left && x < left + size.width && y >= top && y < top + size.height) {
            return monitor;
        }
    }
    return glfwGetPrimaryMonitor();
}

GLFWwindow* open_window(Size size, bool exact) {
    if (glfwInit() == GLFW_FALSE) {
        fail_to_open("there is no display");
    }
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor(); monitor != nullptr && !exact) {
        size = fitted_to(monitor, size);
#ifdef _WIN32
        // Windows would let its frame hang over the edge of the screen.
        Size room;
        glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.width, &room.height);
        glfwWindowHint(GLFW_MAXIMIZED,
                       size.width > 0.9 * room.width || size.height > 0.9 * room.height);
#endif
    }
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "strata");
#ifdef GLFW_WAYLAND_APP_ID
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "strata");
#endif
    GLFWwindow* handle = glfwCreateWindow(size.width, size.height, "Strata", nullptr, nullptr);
    if (handle == nullptr) {
        fail_to_open("cannot open a window with OpenGL 3.3");
    }
    glfwSetWindowSizeLimits(handle, 400, 300, GLFW_DONT_CARE, GLFW_DONT_CARE);
    set_icon(handle);
    glfwMakeContextCurrent(handle);
    gladLoadGL(glfwGetProcAddress);
    glfwSwapInterval(1);
    glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
    return handle;
}

void note(const Input& input) {
    happened.inputs.push_back(input);
}

/// Those for input take the place of ImGui's own, which `give_to_imgui` calls later.
void install_callbacks() {
    glfwSetFramebufferSizeCallback(window, [](GLFWwindow*, int, int) { happened.resized = true; });
    glfwSetWindowContentScaleCallback(window,
                                      [](GLFWwindow*, float, float) { happened.resized = true; });
    glfwSetWindowRefreshCallback(window, [](GLFWwindow*) {
        if (on_resize && happened.resized) {
            // A frame may itself resize the window.
            const std::function<void()> draw = std::exchange(on_resize, {});
            draw();
            on_resize = draw;
        }
    });
    glfwSetDropCallback(window, [](GLFWwindow*, int count, const char** paths) {
        std::transform(paths, paths + count, std::back_inserter(happened.dropped), to_path);
    });
    glfwSetWindowCloseCallback(window, [](GLFWwindow*) { happened.close = true; });

    using enum Input::Kind;
    glfwSetKeyCallback(window, [](GLFWwindow*, int code, int scancode, int action, int mods) {
        if (code != GLFW_KEY_UNKNOWN) {
            note({key, code == GLFW_KEY_KP_ENTER ? GLFW_KEY_ENTER : code, action, mods, scancode});
        }
    });
    glfwSetCharCallback(window, [](GLFWwindow*, unsigned code) {
        note({letter, static_cast<int>(code)});
    });
    glfwSetMouseButtonCallback(window, [](GLFWwindow*, int code, int action, int mods) {
        note({button, code, action, mods});
    });
    glfwSetScrollCallback(
        window, [](GLFWwindow*, double x, double y) { note({.kind = wheel, .x = x, .y = y}); });
    glfwSetCursorPosCallback(
        window, [](GLFWwindow*, double x, double y) { note({.kind = move, .x = x, .y = y}); });
    glfwSetCursorEnterCallback(window, [](GLFWwindow*, int entered) { note({crossing, entered}); });
}

void wait_for_events(std::optional<double> seconds) {
    if (!seconds) {
        glfwWaitEvents();
    } else if (*seconds > 0) {
        glfwWaitEventsTimeout(std::max(*seconds, 1e-3));
    } else {
        glfwPollEvents();
    }
}

} // namespace

void run(std::unique_ptr<Program> program) {
    bool going = true;
    std::exception_ptr failure;
    const auto step = [&] { going = going && program->step(std::exchange(happened, {})); };
    while (going) {
        on_resize = [&] {
            try {
                step();
            } catch (...) { // It must not pass through the system's code.
                failure = std::current_exception();
                going = false;
            }
        };
        wait_for_events(program->rest());
        on_resize = {};
        step();
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

void wake() {
    glfwPostEmptyEvent();
}

void open_screen(Size size, bool exact) {
    window = open_window(size, exact);
    ImGui_ImplGlfw_InitForOpenGL(window, true);
    install_callbacks();
}

void close_screen() {
    ImGui_ImplGlfw_Shutdown();
    glfwTerminate();
}

void give_to_imgui(const Input& input) {
    switch (input.kind) {
    case Input::Kind::key:
        ImGui_ImplGlfw_KeyCallback(window, input.code, input.scancode, input.action, input.mods);
        break;
    case Input::Kind::letter: ImGui_ImplGlfw_CharCallback(window, input.code); break;
    case Input::Kind::button:
        ImGui_ImplGlfw_MouseButtonCallback(window, input.code, input.action, input.mods);
        break;
    case Input::Kind::wheel: ImGui_ImplGlfw_ScrollCallback(window, input.x, input.y); break;
    case Input::Kind::move:
#if IMGUI_VERSION_NUM >= 19000
        ImGui_ImplGlfw_CursorPosCallback(window, input.x, input.y);
#endif
        break;
    case Input::Kind::crossing: ImGui_ImplGlfw_CursorEnterCallback(window, input.code); break;
    }
}

void begin_frame() {
    ImGui_ImplGlfw_NewFrame();
}

void present() {
    glfwSwapBuffers(window);
}

void set_title(const std::string& title) {
    glfwSetWindowTitle(window, title.c_str());
}

void set_full_screen(bool on) {
    if (on == windowed.has_value()) {
        return;
    }
    if (windowed) {
        glfwSetWindowMonitor(window, nullptr, windowed->x, windowed->y, windowed->size.width,
                             windowed->size.height, GLFW_DONT_CARE);
        windowed.reset();
        return;
    }
    Placement& now = windowed.emplace(Placement{});
    glfwGetWindowPos(window, &now.x, &now.y);
    glfwGetWindowSize(window, &now.size.width, &now.size.height);
    GLFWmonitor* monitor = monitor_under(now.x + now.size.width / 2, now.y + now.size.height / 2);
    if (const GLFWvidmode* mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr) {
        // The slides stay up while the teacher uses the other screen.
        glfwSetWindowAttrib(window, GLFW_AUTO_ICONIFY, GLFW_FALSE);
        glfwSetWindowMonitor(window, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
    }
}

float density() {
    float scale = 1;
    glfwGetWindowContentScale(window, &scale, nullptr);
    return scale;
}

Size pixels() {
    Size size;
    glfwGetFramebufferSize(window, &size.width, &size.height);
    return size;
}

std::string printed_on(int key, int scancode) {
    const char* printed = glfwGetKeyName(key, scancode);
    return printed != nullptr ? printed : "";
}

std::string clipboard() {
    const char* text = glfwGetClipboardString(nullptr);
    return text != nullptr ? text : "";
}

void set_clipboard(const std::string& text) {
    glfwSetClipboardString(nullptr, text.c_str());
}

const char* glsl_version() {
    return "#version 330 core";
}

bool blends_floats() {
    return true;
}

} // namespace strata::platform
