// What the shell does with links, which only a page has.

#include "base/fail.hpp"
#include "base/text.hpp"
#include "platform/host.hpp"
#include "recipe/presets.hpp"
#include "state/lessons/course.hpp"
#include "state/lessons/exercises.hpp"
#include "ui/lessons/keys.hpp"
#include "ui/shell/explorer.hpp"
#include "ui/shell/shell.hpp"

namespace strata::ui {
namespace {

std::optional<int> lesson_step(const ViewState& view) {
    return lessons::in_lesson(view) && view.lesson.lesson == view.view
               ? std::optional(view.lesson.step + 1)
               : std::nullopt;
}

bool shows_exercises(const ViewState& view) {
    return lessons::in_lesson(view) &&
           lesson_step(view) > std::ssize(lessons::lesson_of(view.view)->steps);
}

/// A link that is handed to another holds no answer that its maker cannot see.
Answers answers_in_sight(const ViewState& view) {
    const auto typed = view.lesson.answers.find(view.view);
    return shows_exercises(view) && typed != view.lesson.answers.end() ? Answers{*typed}
                                                                       : Answers();
}

} // namespace

void open_view(ViewState& view, const Options& options) {
    view.view = view_named(options.view).name;
    lessons::open_class(view, options.present, options.step);
}

Link checked_link(std::string_view text) {
    try {
        Link link = parse_link(text);
        ViewState trial;
        open_view(trial, link.options);
        for (const auto& [lesson, typed] : link.options.answers) {
            if (lessons::lesson_of(lesson) == nullptr) {
                refuse("it has answers to {}, which is no lesson", quote(lesson));
            }
        }
        return link;
    } catch (const Error& error) {
        refuse("This link cannot be opened: {}.", error.what());
    }
}

std::string Shell::link(const Answers& answers) const {
    const Recipe& recipe = document_.recipe();
    // A lesson has worlds of its own, and a short link fits on a blackboard.
    const bool needless = lessons::in_lesson(view_) && recipe == preset(opening_preset);
    return format_link(needless ? nullptr : &recipe, view_.view, lesson_step(view_), answers);
}

void Shell::copy_link() {
    platform::set_clipboard(platform::page()->address + "#" + link(answers_in_sight(view_)));
    notices_.tell(shows_exercises(view_)      ? "Copied a link to these exercises and your answers."
                  : lessons::in_lesson(view_) ? "Copied a link to this step."
                                              : "Copied a link to this world and this view.");
}

void Shell::open_place(const Options& options) {
    open_view(view_, options);
    // The last pupil's answers must not pass for those of one who gave none.
    if (shows_exercises(view_)) {
        view_.lesson.answers.erase(view_.view);
    }
    for (const auto& [lesson, typed] : options.answers) {
        view_.lesson.answers[lesson] = typed;
    }
}

void Shell::follow_link() {
    if (!new_link_ || dialogs_.any_open()) {
        return;
    }
    window_.redraw_as_after_input();
    notices_.attempt([&] {
        const Link wanted = checked_link(*std::exchange(new_link_, {}));
        const auto open = [=, this] {
            if (wanted.has_world) {
                document_.accept({wanted.options.recipe, true});
            }
            open_place(wanted.options);
        };
        wanted.has_world&& wanted.options.recipe != document_.recipe() ? files_.guard_unsaved(open)
                                                                       : open();
    });
}

void Shell::keep_place() {
    if (platform::page() == nullptr) {
        return;
    }
    const Place now{document_.recipe(), view_.view, lesson_step(view_), view_.lesson.answers};
    if (std::exchange(kept_place_, now) != now &&
        !Notices().attempt([&] { platform::keep_for_reload(link(view_.lesson.answers)); })) {
        platform::keep_for_reload(format_link(nullptr, view_.view, lesson_step(view_)));
    }
}

} // namespace strata::ui
