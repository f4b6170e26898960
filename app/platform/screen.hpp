#pragma once

// The one window of a desktop, or the canvas of a page. Only this folder knows which: a build takes
// either desktop/ or browser/.

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "strata/recipe.hpp"

namespace strata::platform {

/// One event, in GLFW's terms.
struct Input {
    enum class Kind { key, letter, button, wheel, move, crossing };

    Kind kind;
    /// The key, the letter or the button; for a crossing, whether the pointer came in.
    int code = 0;
    int action = 0;
    int mods = 0;
    int scancode = 0;
    double x = 0;
    double y = 0;
};

/// What has happened since the last frame.
struct Events {
    std::vector<Input> inputs;
    std::vector<std::filesystem::path> dropped;
    /// What follows the # of a new address.
    std::optional<std::string> link;
    /// What went wrong out there, in words for the user.
    std::vector<std::string> faults;
    bool resized = false;
    bool close = false;
};

class Program {
public:
    virtual ~Program() = default;

    /// The seconds until it wants a frame even if nothing happens; nothing for never.
    [[nodiscard]] virtual std::optional<double> rest() const = 0;
    /// Draws a frame. Returns false to end.
    virtual bool step(const Events& happened) = 0;
};

/// On a desktop this returns when the program ends. In a browser it returns at once, and the page
/// keeps the program going.
void run(std::unique_ptr<Program> program);
/// Asks for a frame; any thread may call it.
void wake();

/// Makes a GL context current, and connects ImGui's context to the screen. `size` is a wish, and is
/// scaled for a dense screen unless `exact`. Fails if there is no display.
void open_screen(Size size, bool exact);
void close_screen();

void give_to_imgui(const Input& input);
/// Tells ImGui the size and the time.
void begin_frame();
void present();

void set_title(const std::string& title);
/// On the screen that it is on, which may be a projector.
void set_full_screen(bool on);
/// 2 on a screen set to 200%.
float density();
/// 0 × 0 on some systems while the window is minimised.
Size pixels();

/// What the key types in the keyboard's layout; empty if it types nothing.
std::string printed_on(int key, int scancode);
std::string clipboard();
void set_clipboard(const std::string& text);

/// The line that starts a shader.
const char* glsl_version();
/// Whether textures of 32-bit floats can be blended, which some phones cannot do.
bool blends_floats();

} // namespace strata::platform
