#include "ui/lessons/tutor.hpp"

#include <glm/common.hpp>

#include "state/lessons/textbook.hpp"
#include "state/view/seeds.hpp"

namespace strata::lessons {

constexpr double glide_seconds = 1.2;

Tutor::Tutor(ViewState& view) : view_(view.view), place_(view.lesson) {
    if (place_.lesson != view_) {
        go_to(*lesson_of(view_), 0);
    }
}

std::string Tutor::seed() const {
    return place_.rolls == 0 ? std::string(lesson().seed) : seed_word(place_.rolls);
}

glm::dvec2 Tutor::knob() const {
    const Knob& own = step().knob;
    const glm::dvec2 from = place_.dragged.value_or(own.start);
    const double time = place_.glide ? std::min(place_.glide->seconds() / glide_seconds, 1.0) : 0;
    const double share = textbook::cubic(static_cast<float>(time));
    return own.nearest(from + (glm::dvec2(own.telling) - from) * share);
}

void Tutor::go_to(const Lesson& lesson, int step) {
    view_ = place_.lesson = lesson.view;
    place_.step = step;
    place_.revealed = false;
    place_.dragged.reset();
    place_.glide.reset();
}

void Tutor::next() {
    if (!place_.revealed) {
        flip_answer();
    } else if (place_.step + 1 < std::ssize(lesson().steps)) {
        go_to(lesson(), place_.step + 1);
    } else if (&lesson() != &course().back()) {
        go_to(*std::next(&lesson()), 0);
    }
}

void Tutor::back() {
    if (place_.revealed) {
        go_to(lesson(), place_.step);
    } else if (place_.step > 0) {
        go_to(lesson(), place_.step - 1);
    } else if (&lesson() != &course().front()) {
        const Lesson& before = *std::prev(&lesson());
        go_to(before, static_cast<int>(before.steps.size()) - 1);
    }
}

void Tutor::flip_answer() {
    drag_to(knob());
    place_.revealed = !place_.revealed;
    if (place_.revealed) {
        place_.glide = Stopwatch();
    }
}

void Tutor::reset() {
    place_.rolls = 0;
    go_to(lesson(), place_.step);
}

void Tutor::drag_to(glm::dvec2 wanted) {
    place_.dragged = step().knob.nearest(wanted);
    place_.glide.reset();
}

void Tutor::nudge(glm::dvec2 way) {
    const Knob& own = step().knob;
    const double grains = std::max(std::round((own.most - own.least) / own.grain / 20), 1.0);
    drag_to(knob() + way * (grains * own.grain));
}

bool Tutor::keep_gliding() {
    if (place_.glide && place_.glide->seconds() >= glide_seconds) {
        drag_to(step().knob.telling);
    }
    return place_.glide.has_value();
}

} // namespace strata::lessons
