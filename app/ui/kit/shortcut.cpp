#include "ui/kit/shortcut.hpp"

#include <cctype>

#include <GLFW/glfw3.h>

#include "platform/screen.hpp"

namespace strata::ui {
namespace {

std::string key_name(int key, int scancode) {
    if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12) {
        return "F" + std::to_string(key - GLFW_KEY_F1 + 1);
    }
    if (key >= GLFW_KEY_0 && key <= GLFW_KEY_9) {
        return {static_cast<char>(key)};
    }
    switch (key) {
    case GLFW_KEY_ESCAPE: return "Esc";
    case GLFW_KEY_SPACE: return "Space";
    case GLFW_KEY_BACKSPACE: return "Backspace";
    case GLFW_KEY_LEFT: return "Left";
    case GLFW_KEY_RIGHT: return "Right";
    case GLFW_KEY_UP: return "Up";
    case GLFW_KEY_DOWN: return "Down";
    case GLFW_KEY_PAGE_UP: return "PageUp";
    case GLFW_KEY_PAGE_DOWN: return "PageDown";
    case GLFW_KEY_HOME: return "Home";
    default: break;
    }
    const std::string printed = platform::printed_on(key, scancode);
    if (printed.empty()) {
        return {};
    }
    // On a keyboard without Latin letters, the key's place stands in for its letter.
    const int letter = printed.size() == 1 ? std::toupper(printed[0] & 0x7f) : key;
    if (letter == '=') {
        return "+";
    }
    return letter > ' ' && letter < 0x7f ? std::string{static_cast<char>(letter)} : "";
}

} // namespace

Shortcut shortcut_of(int key, int scancode, int mods) {
    const std::string name = key_name(key, scancode);
    if (name.empty()) {
        return {};
    }
    const bool control = (mods & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0;
    if ((mods & GLFW_MOD_ALT) != 0) {
        return control ? "" : "Alt+" + name; // With Ctrl it is AltGr, which types.
    }
    const bool shift = (mods & GLFW_MOD_SHIFT) != 0 && name != "+";
    return std::string(control ? "Ctrl+" : "") + (shift ? "Shift+" : "") + name;
}

} // namespace strata::ui
