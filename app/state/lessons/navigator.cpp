#include "state/lessons/navigator.hpp"

#include <glm/common.hpp>

#include "state/lessons/textbook.hpp"
#include "state/view/seeds.hpp"

namespace strata::lessons {

constexpr double glide_seconds = 1.2;

Navigator::Navigator(ViewState& view) : view_(view.view), place_(view.lesson) {
    if (place_.lesson != view_) {
        go_to(*lesson_of(view_), 0);
    }
}

bool Navigator::at_end() const {
    return at_summary() && place_.revealed && &lesson() == &course().back();
}

std::string Navigator::seed() const {
    return place_.rolls == 0 ? std::string(lesson().seed) : seed_word(place_.rolls);
}

glm::dvec2 Navigator::slider() const {
    if (at_summary()) {
        return {};
    }
    const Slider& own = step().slider;
    const glm::dvec2 from = place_.dragged.value_or(own.start);
    const double time = place_.glide ? std::min(place_.glide->seconds() / glide_seconds, 1.0) : 0;
    const double share = textbook::cubic(static_cast<float>(time));
    return own.nearest(from + (glm::dvec2(own.at_answer) - from) * share);
}

void Navigator::go_to(const Lesson& lesson, int step) {
    view_ = place_.lesson = lesson.view;
    place_.step = step;
    place_.revealed = false;
    place_.dragged.reset();
    place_.glide.reset();
}

void Navigator::next() {
    if (!place_.revealed) {
        flip_answer();
    } else if (!at_summary()) {
        go_to(lesson(), place_.step + 1);
    } else if (!at_end()) {
        go_to(*std::next(&lesson()), 0);
    } else {
        view_ = "overview";
    }
}

void Navigator::back() {
    if (place_.revealed) {
        go_to(lesson(), place_.step);
    } else if (place_.step > 0) {
        go_to(lesson(), place_.step - 1);
    } else if (&lesson() != &course().front()) {
        const Lesson& before = *std::prev(&lesson());
        go_to(before, static_cast<int>(before.steps.size()));
    }
}

void Navigator::flip_answer() {
    drag_to(slider());
    place_.revealed = !place_.revealed;
    if (place_.revealed && !at_summary()) {
        place_.glide = Stopwatch();
    }
}

void Navigator::reset() {
    place_.rolls = 0;
    go_to(lesson(), place_.step);
}

void Navigator::drag_to(glm::dvec2 wanted) {
    if (at_summary()) {
        return;
    }
    place_.dragged = step().slider.nearest(wanted);
    place_.glide.reset();
}

void Navigator::nudge(glm::dvec2 way) {
    if (at_summary()) {
        return;
    }
    const Slider& own = step().slider;
    const double grains = std::max(std::round((own.most - own.least) / own.grain / 20), 1.0);
    drag_to(slider() + way * (grains * own.grain));
}

bool Navigator::keep_gliding() {
    if (place_.glide && place_.glide->seconds() >= glide_seconds) {
        drag_to(step().slider.at_answer);
    }
    return place_.glide.has_value();
}

} // namespace strata::lessons
