#pragma once

#include "state/lessons/course.hpp"
#include "state/view/view_state.hpp"

namespace strata::lessons {

/// Moves a class through the course, for the keys and the buttons alike. The view must be a lesson.
class Navigator {
public:
    explicit Navigator(ViewState& view);

    [[nodiscard]] const Place& place() const { return place_; }
    /// What is typed into the exercises of this lesson.
    [[nodiscard]] std::vector<std::string>& answers() { return place_.answers[place_.lesson]; }
    [[nodiscard]] const Lesson& lesson() const { return *lesson_of(place_.lesson); }
    [[nodiscard]] bool at_summary() const { return place_.step == std::ssize(lesson().steps); }
    /// Whether `next` would leave the lessons.
    [[nodiscard]] bool at_end() const;
    /// Not at the summary.
    [[nodiscard]] const LessonStep& step() const { return lesson().steps[place_.step]; }
    [[nodiscard]] std::string seed() const;
    [[nodiscard]] glm::dvec2 slider() const;

    void go_to(const Lesson& lesson, int step);
    /// Shows the answer or, if it is shown, the next step. After the last comes the explorer.
    void next();
    void back();
    void flip_answer();
    void flip(Place::Extra extra) {
        place_.extra = place_.extra == extra ? Place::Extra::none : extra;
    }
    void ask_for_world() { place_.wants_world = true; }
    void flip_presenting() { place_.presenting = !place_.presenting; }
    void roll() { ++place_.rolls; }
    /// The step as it began, with the lesson's own random numbers.
    void reset();

    void drag_to(glm::dvec2 wanted);
    /// By about a twentieth of the range for each unit of `way`.
    void nudge(glm::dvec2 way);
    /// Whether the slider is moving by itself, and wants another frame.
    bool keep_gliding();

private:
    std::string& view_;
    Place& place_;
};

} // namespace strata::lessons
