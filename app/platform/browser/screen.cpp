#include "platform/screen.hpp"

#include <algorithm>
#include <array>
#include <atomic>

#include <GLFW/glfw3.h>
#include <emscripten/bind.h>
#include <emscripten/html5.h>
#include <emscripten/proxying.h>
#include <emscripten/threading.h>
#include <imgui.h>
#include <imgui_internal.h>

#include "base/fail.hpp"
#include "base/stopwatch.hpp"
#include "base/text.hpp"
#include "platform/browser/page.hpp"

namespace strata::platform {
namespace {

using emscripten::val;

struct NamedKey {
    std::string_view name;
    int code;
    ImGuiKey key;
};

/// By the browser's names.
constexpr std::array<NamedKey, 19> named_keys = {
    {{" ", GLFW_KEY_SPACE, ImGuiKey_Space},
     {"Escape", GLFW_KEY_ESCAPE, ImGuiKey_Escape},
     {"Enter", GLFW_KEY_ENTER, ImGuiKey_Enter},
     {"Tab", GLFW_KEY_TAB, ImGuiKey_Tab},
     {"Backspace", GLFW_KEY_BACKSPACE, ImGuiKey_Backspace},
     {"Insert", GLFW_KEY_INSERT, ImGuiKey_Insert},
     {"Delete", GLFW_KEY_DELETE, ImGuiKey_Delete},
     {"ArrowLeft", GLFW_KEY_LEFT, ImGuiKey_LeftArrow},
     {"ArrowRight", GLFW_KEY_RIGHT, ImGuiKey_RightArrow},
     {"ArrowUp", GLFW_KEY_UP, ImGuiKey_UpArrow},
     {"ArrowDown", GLFW_KEY_DOWN, ImGuiKey_DownArrow},
     {"PageUp", GLFW_KEY_PAGE_UP, ImGuiKey_PageUp},
     {"PageDown", GLFW_KEY_PAGE_DOWN, ImGuiKey_PageDown},
     {"Home", GLFW_KEY_HOME, ImGuiKey_Home},
     {"End", GLFW_KEY_END, ImGuiKey_End},
     {"Shift", GLFW_KEY_LEFT_SHIFT, ImGuiKey_LeftShift},
     {"Control", GLFW_KEY_LEFT_CONTROL, ImGuiKey_LeftCtrl},
     {"Meta", GLFW_KEY_LEFT_CONTROL, ImGuiKey_LeftCtrl},
     {"Alt", GLFW_KEY_LEFT_ALT, ImGuiKey_LeftAlt}}};

/// In the order of `ImGuiMouseCursor`.
constexpr std::array cursors = {"default",     "text",        "move",    "ns-resize",  "ew-resize",
                                "nesw-resize", "nwse-resize", "pointer", "not-allowed"};

std::unique_ptr<Program> running;
std::atomic<bool> waking = false;
bool has_float_blending = false;
Stopwatch since_frame;

/// Its code is 0 if no control or shortcut can use it.
NamedKey key_named(std::string_view name) {
    if (const auto found = std::ranges::find(named_keys, name, &NamedKey::name);
        found != named_keys.end()) {
        return *found;
    }
    if (name.size() == 1) {
        const int code = std::toupper(name[0]);
        const bool is_letter = code >= 'A' && code <= 'Z';
        return {name, code, is_letter ? ImGuiKey(ImGuiKey_A + code - 'A') : ImGuiKey_None};
    }
    for (int i = 0; i < 12; ++i) {
        if (name == fmt::format("F{}", i + 1)) {
            return {name, GLFW_KEY_F1 + i, ImGuiKey(ImGuiKey_F1 + i)};
        }
    }
    return {};
}

Events events_from(const val& given) {
    Events events{.faults = emscripten::vecFromJSArray<std::string>(given["faults"]),
                  .resized = given["resized"].isTrue()};
    for (const val& one : given["inputs"]) {
        Input input{static_cast<Input::Kind>(one["kind"].as<int>()),
                    one["code"].as<int>(),
                    one["action"].as<int>(),
                    one["mods"].as<int>(),
                    0,
                    one["x"].as<double>(),
                    one["y"].as<double>()};
        if (input.kind == Input::Kind::key) {
            const std::string name = one["key"].as<std::string>();
            const NamedKey key = key_named(name);
            input.code = key.code;
            input.scancode = key.key;
        }
        if (input.kind != Input::Kind::key || input.code != 0) {
            events.inputs.push_back(input);
        }
    }
    for (const val& file : given["dropped"]) {
        events.dropped.push_back(to_path(file.as<std::string>()));
    }
    if (given["link"].isString()) {
        events.link = given["link"].as<std::string>();
    }
    return events;
}

/// Returns the seconds until the next frame is due, or null.
val draw_frame(const val& events) {
    try {
        running->step(events_from(events));
    } catch (const std::exception& error) {
        script().call<void>("stop", std::string(error.what()));
    }
    const std::optional<double> rest = running->rest();
    return rest ? val(*rest) : val::null();
}

/// For a finger: scrolls the panel at that place, and returns whether there is one.
bool scroll_at(float x, float y, float down) {
    const ImVector<ImGuiWindow*>& all = ImGui::GetCurrentContext()->Windows;
    ImGuiWindow* window = nullptr;
    for (ImGuiWindow* one : all) {
        const bool takes_input = (one->Flags & ImGuiWindowFlags_NoMouseInputs) == 0;
        window =
            one->Active && takes_input && one->OuterRectClipped.Contains({x, y}) ? one : window;
    }
    for (; window != nullptr; window = window->ParentWindow) {
        if (window->ScrollMax.y > 0 && (window->Flags & ImGuiWindowFlags_NoScrollWithMouse) == 0) {
            window->Scroll.y = std::clamp(window->Scroll.y + down, 0.0F, window->ScrollMax.y);
            return true;
        }
        if ((window->Flags & ImGuiWindowFlags_ChildWindow) == 0) {
            break;
        }
    }
    return false;
}

EMSCRIPTEN_BINDINGS(screen) {
    emscripten::function("drawFrame", draw_frame);
    emscripten::function("scrollAt", scroll_at);
}

} // namespace

void run(std::unique_ptr<Program> program) {
    running = std::move(program);
    script().call<void>("begin");
}

void wake() {
    static emscripten::ProxyingQueue to_main_thread;
    if (!waking.exchange(true)) {
        to_main_thread.proxyAsync(emscripten_main_runtime_thread_id(), [] {
            waking = false;
            script().call<void>("wake");
        });
    }
}

void open_screen(Size /*size*/, bool /*exact*/) {
    EmscriptenWebGLContextAttributes wanted;
    emscripten_webgl_init_context_attributes(&wanted);
    wanted.majorVersion = 2;
    wanted.alpha = wanted.depth = wanted.antialias = false;
    const auto context = emscripten_webgl_create_context("canvas", &wanted);
    if (context == 0) {
        fail("the browser gave no WebGL 2");
    }
    emscripten_webgl_make_context_current(context);
    has_float_blending = emscripten_webgl_enable_extension(context, "OES_texture_float_linear");
    ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_HasMouseCursors;
}

void close_screen() {
    emscripten_webgl_destroy_context(emscripten_webgl_get_current_context());
}

void give_to_imgui(const Input& input) {
    ImGuiIO& io = ImGui::GetIO();
    const auto x = static_cast<float>(input.x);
    const auto y = static_cast<float>(input.y);
    switch (input.kind) {
    case Input::Kind::key:
        io.AddKeyEvent(static_cast<ImGuiKey>(input.scancode), input.action != GLFW_RELEASE);
        break;
    case Input::Kind::letter: io.AddInputCharacter(input.code); break;
    case Input::Kind::button: io.AddMouseButtonEvent(input.code, input.action == GLFW_PRESS); break;
    case Input::Kind::wheel: io.AddMouseWheelEvent(x, y); break;
    case Input::Kind::move: io.AddMousePosEvent(x, y); break;
    case Input::Kind::crossing: io.AddMousePosEvent(-FLT_MAX, -FLT_MAX); break;
    }
}

void begin_frame() {
    ImGuiIO& io = ImGui::GetIO();
    const auto [width, height] = pixels();
    io.DisplaySize = {static_cast<float>(width), static_cast<float>(height)};
    io.DeltaTime = std::max(static_cast<float>(std::exchange(since_frame, {}).seconds()), 1e-4F);
    // Two fingers are the middle button and the wheel at once, which ImGui would take in turns.
    io.ConfigInputTrickleEventQueue = !io.MouseDown[ImGuiMouseButton_Middle];
}

void present() {
    const ImGuiMouseCursor cursor = ImGui::GetMouseCursor();
    script().call<void>("present", std::string(cursor < 0 ? "none" : cursors.at(cursor)),
                        ImGui::GetIO().WantTextInput);
}

void set_title(const std::string& title) {
    script().call<void>("setTitle", title);
}

void set_full_screen(bool on) {
    script().call<void>("setFullScreen", on);
}

float density() {
    return val::global("devicePixelRatio").as<float>();
}

Size pixels() {
    Size size;
    emscripten_get_canvas_element_size("canvas", &size.width, &size.height);
    return size;
}

std::string printed_on(int key, int /*scancode*/) {
    return key < 0x7f ? std::string{static_cast<char>(key)} : "";
}

std::string clipboard() {
    return script()["keyboard"]["pasted"].as<std::string>();
}

void set_clipboard(const std::string& text) {
    script().call<void>("copy", text);
}

const char* glsl_version() {
    return "#version 300 es";
}

bool blends_floats() {
    return has_float_blending;
}

} // namespace strata::platform
