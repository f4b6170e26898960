#include "ui/shell/window.hpp"

#include <algorithm>
#include <span>

#include <glad/gl.h>

#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "ui/kit/gl_area.hpp"
#include "ui/kit/pixel_units.hpp"
#include "ui/kit/text_field.hpp"
#include "ui/shell/icon.hpp"

namespace strata::ui {
namespace {

constexpr double tooltip_delay = 0.45;
/// A move of the pointer opens nothing.
constexpr int frames_per_move = 2;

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
    return handle;
}

} // namespace

Window::Window(Size size, bool exact)
    : handle_(open_window(size, exact), [](GLFWwindow*) { glfwTerminate(); }) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.UserData = &widgets_;
    io.IniFilename = nullptr;
    io.ConfigInputTextCursorBlink = false; // It would need frames while idle.
    install_callbacks();
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

Window::~Window() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
}

Window& Window::of(GLFWwindow* handle) {
    return *static_cast<Window*>(glfwGetWindowUserPointer(handle));
}

void Window::install_callbacks() {
    GLFWwindow* handle = handle_.get();
    glfwSetWindowUserPointer(handle, this);
    glfwSetFramebufferSizeCallback(
        handle, [](GLFWwindow* from, int, int) { of(from).redraw_as_after_input(); });
    glfwSetWindowContentScaleCallback(
        handle, [](GLFWwindow* from, float, float) { of(from).redraw_as_after_input(); });
    glfwSetDropCallback(handle, [](GLFWwindow* from, int count, const char** paths) {
        std::transform(paths, paths + count, std::back_inserter(of(from).events_.dropped), to_path);
    });
    glfwSetWindowCloseCallback(handle, [](GLFWwindow* from) { of(from).events_.close = true; });
    ImGui_ImplGlfw_InitForOpenGL(handle, true);
    install_clipboard();

    // These take the place of ImGui's own, which the queue calls in its time.
    using enum Input::Kind;
    glfwSetKeyCallback(handle, [](GLFWwindow* from, int code, int scancode, int action, int mods) {
        if (code != GLFW_KEY_UNKNOWN) {
            code = code == GLFW_KEY_KP_ENTER ? GLFW_KEY_ENTER : code;
            of(from).inputs_.push({key, code, action, mods, scancode});
        }
    });
    glfwSetCharCallback(handle, [](GLFWwindow* from, unsigned code) {
        of(from).inputs_.push({letter, static_cast<int>(letter_for_field(code))});
    });
    glfwSetMouseButtonCallback(handle, [](GLFWwindow* from, int code, int action, int mods) {
        of(from).inputs_.push({button, code, action, mods});
    });
    glfwSetScrollCallback(handle, [](GLFWwindow* from, double x, double y) {
        of(from).inputs_.push({.kind = wheel, .x = x, .y = y});
    });
    glfwSetCursorPosCallback(handle, [](GLFWwindow* from, double x, double y) {
        of(from).inputs_.push({.kind = move, .x = x, .y = y});
    });
    glfwSetCursorEnterCallback(handle, [](GLFWwindow* from, int entered) {
        of(from).inputs_.push({crossing, entered});
    });
}

void Window::redraw_in(double seconds) {
    const double time = clock_.seconds() + seconds;
    alarm_ = std::min(alarm_.value_or(time), time);
}

void Window::redraw_as_after_input() {
    frames_due_ = frames_per_input;
}

Window::Events Window::wait() {
    if (frames_due_ > 0 || inputs_.needs_frames() || (alarm_ && *alarm_ <= clock_.seconds())) {
        glfwPollEvents();
    } else if (alarm_) {
        glfwWaitEventsTimeout(std::max(*alarm_ - clock_.seconds(), 1e-3));
    } else {
        glfwWaitEvents();
    }
    InputQueue::Share share = inputs_.forward(handle_.get());
    // Closing, or opening a dropped file, must find the strokes that came before it.
    const bool caught_up = !share.acted && !inputs_.needs_frames();
    Events events = caught_up ? std::exchange(events_, {}) : Events{};
    events.shortcuts = std::move(share.shortcuts);
    if (share.acted || events.close || !events.dropped.empty()) {
        frames_due_ = frames_per_input;
    }
    if (share.moved) {
        frames_due_ = std::max(frames_due_, frames_per_move);
        since_pointer_moved_ = {};
    }
    frames_due_ = std::max(frames_due_ - 1, 0);
    if (alarm_ && *alarm_ <= clock_.seconds()) {
        alarm_.reset();
    }
    const double rest = since_pointer_moved_.seconds();
    if (rest < tooltip_delay) {
        redraw_in(tooltip_delay - rest);
    } else if (!widgets_.pointer_rests) {
        frames_due_ = std::max(frames_due_, frames_per_move);
    }
    widgets_.pointer_rests = rest >= tooltip_delay;
    return events;
}

void Window::set_look(bool light, float scale) {
    if (std::exchange(look_, std::pair{light, scale}) == std::pair{light, scale}) {
        return;
    }
    widgets_.theme = install_theme(light, scale);
    if (!imgui_manages_fonts) {
        // Destroying only its GL objects would leave 1.86 trusting the old buffers' sizes.
        ImGui_ImplOpenGL3_Shutdown();
        ImGui_ImplOpenGL3_Init("#version 330 core");
    }
    frames_due_ = frames_per_input;
}

void Window::set_title(const std::string& title) {
    if (std::exchange(title_, title) != title) {
        glfwSetWindowTitle(handle_.get(), title.c_str());
    }
}

void Window::set_full_screen(bool on) {
    if (on == windowed_.has_value()) {
        return;
    }
    GLFWwindow* window = handle_.get();
    if (windowed_) {
        glfwSetWindowMonitor(window, nullptr, windowed_->x, windowed_->y, windowed_->size.width,
                             windowed_->size.height, GLFW_DONT_CARE);
        windowed_.reset();
        return;
    }
    Placement& now = windowed_.emplace(Placement{});
    glfwGetWindowPos(window, &now.x, &now.y);
    glfwGetWindowSize(window, &now.size.width, &now.size.height);
    GLFWmonitor* monitor = monitor_under(now.x + now.size.width / 2, now.y + now.size.height / 2);
    if (const GLFWvidmode* mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr) {
        // The slides stay up while the teacher uses the other screen.
        glfwSetWindowAttrib(window, GLFW_AUTO_ICONIFY, GLFW_FALSE);
        glfwSetWindowMonitor(window, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
    }
}

void Window::begin_frame() {
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    inputs_.place_pointer();
    // After a sleep, a long step would make ImGui repeat a key that has only just gone down.
    ImGui::GetIO().DeltaTime = std::min(ImGui::GetIO().DeltaTime, 0.25F);
    measure_in_pixels(inputs_in_pixels_);
    ImGui::NewFrame();
    inputs_in_pixels_ = queued_inputs();
}

void Window::render() {
    ImGui::Render();
    const glm::vec3 backdrop = gl_color(colors().backdrop);
    glClearColor(backdrop.x, backdrop.y, backdrop.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

Screenshot Window::capture(ImRect area) const {
    area.ClipWithFull({{0, 0}, ImGui::GetIO().DisplaySize});
    const GlRectangle pixels = in_framebuffer(area);
    Screenshot shot{{std::max(pixels.width, 1), std::max(pixels.height, 1)}};
    const std::ptrdiff_t row = std::ptrdiff_t{3} * shot.size.width;
    shot.samples.resize(row * shot.size.height);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(pixels.x, pixels.y, shot.size.width, shot.size.height, GL_RGB, GL_UNSIGNED_BYTE,
                 shot.samples.data());
    for (int y = 0; y < shot.size.height / 2; ++y) {
        const auto top = shot.samples.begin() + y * row;
        std::swap_ranges(top, top + row, shot.samples.end() - (y + 1) * row);
    }
    return shot;
}

void Window::present() {
    glfwSwapBuffers(handle_.get());
}

float Window::density() const {
    float scale = 1;
    glfwGetWindowContentScale(handle_.get(), &scale, nullptr);
    return scale;
}

Size Window::size() const {
    Size size;
    glfwGetFramebufferSize(handle_.get(), &size.width, &size.height);
    return {static_cast<int>(size.width / density()), static_cast<int>(size.height / density())};
}

} // namespace strata::ui
