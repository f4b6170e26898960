#include "ui/lessons/keys.hpp"

#include <algorithm>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "state/lessons/navigator.hpp"
#include "ui/views/view.hpp"

namespace strata::lessons {

bool in_lesson(const ViewState& view) {
    return lesson_of(view.view) != nullptr;
}

void open_class(ViewState& view, bool presenting, std::optional<int> step) {
    if (!presenting && !step) {
        return;
    }
    if (view.view == "overview") {
        view.view = course().front().view;
    }
    if (!in_lesson(view)) {
        refuse("{} needs a lesson, such as --view lesson-1d, but the view is {}",
               presenting ? "--present" : "--step", quote(view.view));
    }
    Navigator navigator(view);
    if (const auto steps = std::ssize(navigator.lesson().steps) + 1; step > steps) {
        refuse("--step is {}, but {} has {} steps", *step, view.view, steps);
    }
    navigator.go_to(navigator.lesson(), step.value_or(1) - 1);
    view.lesson.presenting = presenting;
}

void add_lesson_actions(std::vector<ui::Action>& table, ViewState& view) {
    // A clicker's "start" button sends F5 or Shift+F5, and Esc the next time.
    const ui::Action present{"View", "Present the lessons", {"F5", "Shift+F5"}, [&view] {
                                 if (!in_lesson(view)) {
                                     view.view = view.lesson.lesson.empty() ? course().front().view
                                                                            : view.lesson.lesson;
                                 }
                                 view.lesson.presenting = true;
                             }};
    if (!in_lesson(view)) {
        view.lesson.presenting = false; // A menu has led out of the lessons.
        table.push_back(present);
        return;
    }
    constexpr std::array<std::string_view, 9> harmless = {
        "F1", "F10", "F12", "Ctrl+Q", "Ctrl+S", "Ctrl+L", "Ctrl++", "Ctrl+-", "Ctrl+0"};
    for (ui::Action& action : table) {
        std::erase_if(action.shortcuts, [&](const ui::Shortcut& key) {
            return std::ranges::count(harmless, key) == 0 && !key.starts_with("Alt+");
        });
    }
    // An open menu has its own use for the arrows.
    const bool listening = !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    const auto add = [&](std::string label, std::vector<ui::Shortcut> keys, auto move) {
        table.push_back({"", std::move(label), std::move(keys),
                         [&view, move] {
                             Navigator navigator(view);
                             std::invoke(move, navigator);
                         },
                         listening});
    };
    const auto nudge = [](double x, double y) {
        return [=](Navigator& navigator) { navigator.nudge({x, y}); };
    };
    add("The answer, then the next step", {"Right", "PageDown", "Space"}, &Navigator::next);
    add("Back", {"Left", "PageUp", "Backspace"}, &Navigator::back);
    add("Raise the slider", {"Up"}, nudge(1, 0));
    add("Lower the slider", {"Down"}, nudge(-1, 0));
    add("Move the point up", {"Shift+Up"}, nudge(0, -1));
    add("Move the point down", {"Shift+Down"}, nudge(0, 1));
    add("Show or hide the answer", {"A"}, &Navigator::flip_answer);
    add("Show or hide a paragraph more", {"M"},
        [](Navigator& navigator) { navigator.flip(Place::Extra::more); });
    add("Show or hide the code", {"C"},
        [](Navigator& navigator) { navigator.flip(Place::Extra::code); });
    if (Navigator(view).at_summary()) {
        add("Open the lesson's world in the explorer", {"O"}, &Navigator::ask_for_world);
    }
    add("Other random numbers", {"R"}, &Navigator::roll);
    add("Reset this step", {"Home"}, &Navigator::reset);
    int number = 0;
    for (const Lesson& lesson : course()) {
        add(ui::view_named(lesson.view).title, {std::to_string(++number)},
            [&lesson](Navigator& navigator) {
                // Among the exercises, a digit is more likely an answer that missed its box.
                if (!navigator.at_summary()) {
                    navigator.go_to(lesson, 0);
                }
            });
    }
    table.push_back(present);
    table.push_back({"", "Stop presenting", {"Esc"}, [&view] { view.lesson.presenting = false; }});
}

} // namespace strata::lessons
