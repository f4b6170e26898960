#pragma once

// A lesson is a list of steps, and then a summary with exercises. A step has one idea, one thing to
// drag, a question, and the code that computes its figure. Its words are in assets/lessons.

#include <string>
#include <string_view>
#include <vector>

#include <glm/vec2.hpp>

#include "strata/recipe.hpp"

namespace strata::lessons {

/// A number, or the two of a point.
struct SliderValue : glm::dvec2 {
    SliderValue(double number, double second = 0) : glm::dvec2(number, second) {}
};

/// The one thing to drag: at the foot of the page, by the keys and often in the figure itself.
struct Slider {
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
    /// Of its words and its figure. No two steps of the course share one.
    std::string_view name;
    Slider slider;
    /// Functions of the textbook.
    std::vector<std::string_view> code;
    /// Whether its figure has any random numbers.
    bool shuffles = true;
};

struct Lesson {
    /// A name in the view table.
    std::string_view view;
    std::string_view seed;
    /// What the summary opens in the explorer, and in which view.
    Recipe (*world)(const std::string& seed);
    std::string_view world_view;
    std::vector<LessonStep> steps;
};

const std::vector<Lesson>& course();
/// Null for a view that is no lesson.
const Lesson* lesson_of(std::string_view view);

/// The text of one function of textbook.cpp, with its comment. Fails if there is none of that name.
std::string_view listing(std::string_view function);

} // namespace strata::lessons
