#pragma once

// A lesson is a list of steps. A step has one idea, one thing to drag, a question, and the code
// that computes its figure. Each lesson has a file of its own.

#include <string_view>
#include <vector>

#include <glm/vec2.hpp>

#include "ui/kit/imgui_compat.hpp"

namespace strata::lessons {

class Slide;

/// A number, or the two of a point.
struct SliderValue : glm::dvec2 {
    SliderValue(double number, double second = 0) : glm::dvec2(number, second) {}
};

/// The one thing to drag: by a slider, by the keys and often in the figure itself.
struct Slider {
    std::string_view label;
    double least;
    double most;
    /// Every value is a multiple of this.
    double grain;
    SliderValue start;
    /// Where it goes when the answer is shown, so that a clicker alone can give the class.
    SliderValue at_answer;
    std::string_view unit{};
    bool is_point = false;

    [[nodiscard]] glm::dvec2 nearest(glm::dvec2 wanted) const;
};

struct LessonStep {
    using Drawing = void (*)(Slide&, ImRect);

    std::string_view title;
    std::string_view idea;
    std::string_view question;
    std::string_view answer;
    Slider slider;
    /// Functions of the textbook.
    std::vector<std::string_view> code;
    Drawing figure;
    /// Stands to the right of the figure, and gives way to the code.
    Drawing aside = nullptr;
};

struct Lesson {
    /// A name in the view table.
    std::string_view view;
    std::string_view seed;
    std::vector<LessonStep> steps;
};

const std::vector<Lesson>& course();
/// Null for a view that is no lesson.
const Lesson* lesson_of(std::string_view view);

Lesson curve_lesson();
Lesson lattice_lesson();
Lesson layers_lesson();
Lesson biomes_lesson();
Lesson noises_lesson();
Lesson landscape_lesson();

} // namespace strata::lessons
