#include "ui/shell/input_queue.hpp"

#include <algorithm>
#include <utility>

#include <GLFW/glfw3.h>

#include "ui/kit/pixel_units.hpp"
#include "ui/kit/text_field.hpp"

namespace strata::ui {
namespace {

using platform::Input;

bool is_from_keyboard(const Input& input) {
    return input.kind == Input::Kind::key || input.kind == Input::Kind::letter;
}

bool is_key_going_down(const Input& input) {
    return input.kind == Input::Kind::letter ||
           (input.kind == Input::Kind::key && input.action != GLFW_RELEASE);
}

bool types_a_letter(const Input& key) {
    return key.code < GLFW_KEY_ESCAPE && (key.mods & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) == 0;
}

/// Whether it may open or close a dialog or a menu.
bool may_open(const Input& input) {
    return input.kind == Input::Kind::button ||
           (input.kind == Input::Kind::key && input.action == GLFW_PRESS &&
            !types_a_letter(input) && input.code < GLFW_KEY_LEFT_SHIFT &&
            (input.code < GLFW_KEY_BACKSPACE || input.code >= GLFW_KEY_F1));
}

bool ends_a_frame(const Input& input) {
    const bool is_shift = input.code == GLFW_KEY_LEFT_SHIFT || input.code == GLFW_KEY_RIGHT_SHIFT;
    return may_open(input) || (input.kind == Input::Kind::key && !imgui_queues_input &&
                               !types_a_letter(input) && !is_shift);
}

/// 1.90 asks which modifiers are down now, which may be far ahead of the queue.
void give_with_own_modifiers(const Input& input) {
#if IMGUI_VERSION_NUM >= 19000
    if (input.kind == Input::Kind::key || input.kind == Input::Kind::button) {
        // In the order of GLFW's bits, and of its left and right keys.
        constexpr std::array keys = {ImGuiMod_Shift, ImGuiMod_Ctrl, ImGuiMod_Alt, ImGuiMod_Super};
        for (int bit = 0; bit < std::ssize(keys); ++bit) {
            // X11 tells how they were before the event, even for a modifier's own.
            const bool own =
                input.code == GLFW_KEY_LEFT_SHIFT + bit || input.code == GLFW_KEY_RIGHT_SHIFT + bit;
            ImGui::GetIO().AddKeyEvent(keys[bit], own ? input.action != GLFW_RELEASE
                                                      : (input.mods >> bit & 1) != 0);
        }
    }
    ImVector<ImGuiInputEvent>& queue = ImGui::GetCurrentContext()->InputEventsQueue;
    const int before = queue.Size;
    platform::give_to_imgui(input);
    const auto is_modifier = [](const ImGuiInputEvent& event) {
        return event.Type == ImGuiInputEventType_Key && (event.Key.Key & ImGuiMod_Mask_) != 0;
    };
    queue.shrink(static_cast<int>(std::remove_if(queue.begin() + before, queue.end(), is_modifier) -
                                  queue.begin()));
#else
    platform::give_to_imgui(input);
#endif
}

} // namespace

void InputQueue::push(const Input& input) {
    // Repeats that piled up behind a slow frame would go on after the key is let go.
    if (input.action != GLFW_REPEAT || std::ranges::none_of(inputs_, is_from_keyboard)) {
        inputs_.push_back(input);
    }
}

void InputQueue::hold_keys(bool on) {
    if (std::exchange(holding_keys_, on) && !on) {
        frames_unsettled_ = frames_per_input - 1;
    }
}

bool InputQueue::needs_frames() const {
    return frames_unsettled_ > 0 ||
           (!inputs_.empty() && !(holding_keys_ && is_key_going_down(inputs_.front())));
}

InputQueue::Share InputQueue::forward() {
    // 1.90 spreads fast typing over many frames, and nothing may overtake it.
    if (queued_inputs() > 0) {
        return {.acted = true};
    }
    const bool unsettled = frames_unsettled_ > 0;
    frames_unsettled_ = std::max(frames_unsettled_ - 1, 0);
    Share share;
    bool typed = false;
    bool scrolled = false;
    while (!inputs_.empty()) {
        const Input input = inputs_.front();
        // A frame runs its shortcuts first, and sees only the last place of the pointer.
        const bool waits = input.kind == Input::Kind::button
                               ? share.moved || share.acted || (unsettled && unsettled_by_key_)
                               : (is_key_going_down(input) && (unsettled || holding_keys_)) ||
                                     (is_from_keyboard(input) && scrolled) ||
                                     (ends_a_frame(input) && typed);
        if (waits) {
            break;
        }
        inputs_.pop_front();
        give(input, share);
        typed = typed || input.kind == Input::Kind::letter;
        scrolled = scrolled || input.kind == Input::Kind::wheel;
        if (may_open(input)) {
            frames_unsettled_ = frames_per_input - 1;
            unsettled_by_key_ = input.kind == Input::Kind::key;
        }
        if (ends_a_frame(input)) {
            break;
        }
    }
    return share;
}

void InputQueue::give(Input input, Share& share) {
    const bool moves = input.kind == Input::Kind::move || input.kind == Input::Kind::crossing;
    (moves ? share.moved : share.acted) = true;
    switch (input.kind) {
    case Input::Kind::key:
        if (const bool nudges = input.code == GLFW_KEY_UP || input.code == GLFW_KEY_DOWN;
            input.action == GLFW_PRESS || (input.action == GLFW_REPEAT && nudges)) {
            share.shortcuts.push_back(shortcut_of(input.code, input.scancode, input.mods));
        }
        break;
    case Input::Kind::letter: input.code = static_cast<int>(letter_for_field(input.code)); break;
    case Input::Kind::button:
        if (input.code < std::ssize(buttons_)) {
            buttons_[input.code] = input.action == GLFW_PRESS;
        }
        break;
    case Input::Kind::wheel: break;
    case Input::Kind::move:
        pointer_ = {static_cast<float>(input.x), static_cast<float>(input.y)};
        break;
    case Input::Kind::crossing: pointer_inside_ = input.code != 0; break;
    }
    give_with_own_modifiers(input);
}

void InputQueue::place_pointer() const {
    if (!imgui_queues_input) {
        ImGuiIO& io = ImGui::GetIO();
        // A drag goes on outside the window, and so does the frame that ends it.
        const bool drags = std::ranges::count(buttons_, true) > 0 || frames_unsettled_ > 0;
        io.MousePos = pointer_inside_ || drags ? pointer_ : ImVec2(-FLT_MAX, -FLT_MAX);
        std::ranges::copy(buttons_, io.MouseDown);
    }
}

} // namespace strata::ui
