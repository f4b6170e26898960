#pragma once

#include "state/view/view_state.hpp"
#include "ui/lessons/course.hpp"

namespace strata::lessons {

/// Moves a class through the course, for the keys and the buttons alike. The view must be a lesson.
class Navigator {
public:
    explicit Navigator(ViewState& view);

    [[nodiscard]] const Place& place() const { return place_; }
    [[nodiscard]] const Lesson& lesson() const { return *lesson_of(place_.lesson); }
    [[nodiscard]] const LessonStep& step() const { return lesson().steps[place_.step]; }
    [[nodiscard]] std::string seed() const;
    [[nodiscard]] glm::dvec2 slider() const;

    void go_to(const Lesson& lesson, int step);
    /// Shows the answer or, if it is shown, the next step.
    void next();
    void back();
    void flip_answer();
    void flip_code() { place_.shows_code = !place_.shows_code; }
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
