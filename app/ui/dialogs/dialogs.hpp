#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "ui/kit/imgui_compat.hpp"

namespace strata::ui {

/// Modal dialogs, one in sight at a time. One that opens over another gives way to it again.
class Dialogs {
public:
    /// Draws a dialog's content, and returns false to close it. Esc closes it too.
    using Content = std::function<bool()>;

    /// `width` is in lines of text.
    void open(std::string title, float width, Content content);
    [[nodiscard]] bool any_open() const { return !stack_.empty() || !opening_.empty(); }
    void draw();
    /// Whether one has opened or closed since the last call, which may happen without any input.
    bool changed() { return std::exchange(changed_, false); }

private:
    struct Dialog {
        std::string title;
        float width;
        Content content;
    };

    std::vector<Dialog> stack_;
    std::vector<Dialog> opening_;
    bool changed_ = false;
};

struct Answer {
    std::string label;
    /// May be empty. It must not throw.
    std::function<void()> act{};
};

/// Whether the key was pressed for the dialog, and not for a menu in it.
bool dialog_key(ImGuiKey key);

/// Buttons at the right of a dialog's last line; Enter presses the first. Returns the index of the
/// one pressed, or −1.
int button_row(const std::vector<std::string>& labels);

void ask(Dialogs& dialogs, std::string title, std::string question, std::vector<Answer> answers);

} // namespace strata::ui
