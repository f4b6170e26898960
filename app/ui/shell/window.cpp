#include "ui/shell/window.hpp"

#include <algorithm>

#include <glad/gl.h>
#include <imgui_impl_opengl3.h>

#include "gl/handles.hpp"
#include "ui/kit/gl_area.hpp"
#include "ui/kit/pixel_units.hpp"
#include "ui/kit/text_field.hpp"

namespace strata::ui {
namespace {

constexpr double tooltip_delay = 0.45;
/// A move of the pointer opens nothing.
constexpr int frames_per_move = 2;

void start_renderer() {
    ImGui_ImplOpenGL3_Init(platform::glsl_version());
}

void paint() {
    const glm::vec3 backdrop = gl_color(colors().backdrop);
    glClearColor(backdrop.x, backdrop.y, backdrop.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

/// The frame once more, in a buffer of our own: a window has no pixels where it is covered.
std::vector<std::uint8_t> repainted(const GlRectangle& part, Size size) {
    const gl::Renderbuffer buffer;
    const gl::Framebuffer target;
    const GlRectangle whole = in_framebuffer({{0, 0}, ImGui::GetIO().DisplaySize});
    glBindRenderbuffer(GL_RENDERBUFFER, buffer.get());
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, whole.width, whole.height);
    glBindFramebuffer(GL_FRAMEBUFFER, target.get());
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, buffer.get());
    paint();
    // WebGL reads only RGBA.
    std::vector<std::uint8_t> pixels(std::size_t{4} * size.width * size.height);
    glReadPixels(part.x, part.y, size.width, size.height, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    return pixels;
}

} // namespace

Window::Window(Size size, bool exact) : context_(ImGui::CreateContext(), ImGui::DestroyContext) {
    ImGuiIO& io = ImGui::GetIO();
    io.UserData = &widgets_;
    io.IniFilename = nullptr;
    io.ConfigInputTextCursorBlink = false; // It would need frames while idle.
    platform::open_screen(size, exact);
    install_clipboard();
    start_renderer();
}

Window::~Window() {
    ImGui_ImplOpenGL3_Shutdown();
    platform::close_screen();
}

void Window::redraw_in(double seconds) {
    const double time = clock_.seconds() + seconds;
    alarm_ = std::min(alarm_.value_or(time), time);
}

void Window::redraw_as_after_input() {
    frames_due_ = frames_per_input;
}

std::optional<double> Window::rest() const {
    if (frames_due_ > 0 || inputs_.needs_frames()) {
        return 0;
    }
    return alarm_ ? std::optional(*alarm_ - clock_.seconds()) : std::nullopt;
}

Window::Events Window::take(const platform::Events& happened) {
    for (const platform::Input& input : happened.inputs) {
        inputs_.push(input);
    }
    std::ranges::copy(happened.dropped, std::back_inserter(events_.dropped));
    events_.close = events_.close || happened.close;
    InputQueue::Share share = inputs_.forward();
    // Closing, or opening a dropped file, must find the strokes that came before it.
    const bool caught_up = !share.acted && !inputs_.needs_frames();
    Events events = caught_up ? std::exchange(events_, {}) : Events{};
    events.shortcuts = std::move(share.shortcuts);
    if (share.acted || happened.resized || events.close || !events.dropped.empty()) {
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
    // Destroying only its GL objects would leave 1.86 trusting the old buffers' sizes.
    ImGui_ImplOpenGL3_Shutdown();
    start_renderer();
    frames_due_ = frames_per_input;
}

void Window::set_title(const std::string& title) {
    if (std::exchange(title_, title) != title) {
        platform::set_title(title);
    }
}

void Window::begin_frame() {
    ImGui_ImplOpenGL3_NewFrame();
    platform::begin_frame();
    inputs_.place_pointer();
    // After a sleep, a long step would make ImGui repeat a key that has only just gone down.
    ImGui::GetIO().DeltaTime = std::min(ImGui::GetIO().DeltaTime, 0.25F);
    measure_in_pixels(inputs_in_pixels_);
    ImGui::NewFrame();
    inputs_in_pixels_ = queued_inputs();
}

void Window::render() {
    ImGui::Render();
    paint();
}

Screenshot Window::capture(ImRect area) const {
    area.ClipWithFull({{0, 0}, ImGui::GetIO().DisplaySize});
    const GlRectangle pixels = in_framebuffer(area);
    Screenshot shot{{std::max(pixels.width, 1), std::max(pixels.height, 1)}};
    const auto [width, height] = shot.size;
    const std::vector<std::uint8_t> read = repainted(pixels, shot.size);
    shot.samples.resize(std::size_t{3} * width * height);
    auto out = shot.samples.begin();
    for (std::size_t y = height; y-- > 0;) {
        for (int x = 0; x < width; ++x) {
            out = std::copy_n(&read[4 * (y * width + x)], 3, out);
        }
    }
    return shot;
}

Size Window::size() const {
    const auto [width, height] = platform::pixels();
    const float density = platform::density();
    return {static_cast<int>(width / density), static_cast<int>(height / density)};
}

} // namespace strata::ui
