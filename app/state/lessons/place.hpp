#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include <glm/vec2.hpp>

#include "base/stopwatch.hpp"
#include "state/lessons/words.hpp"

namespace strata::lessons {

/// How far a class has got. Every figure follows from this alone, and never from a user's recipe.
struct Place {
    /// There is room for one of them at a time.
    enum class Extra { none, code, more };

    /// The view that `step` belongs to.
    std::string lesson;
    /// The summary comes after the last of them.
    int step = 0;
    bool revealed = false;
    /// Where the step's one thing was dragged to, if it was.
    std::optional<glm::dvec2> dragged;
    /// Runs while that thing moves by itself, to show the answer.
    std::optional<Stopwatch> glide;

    /// How often other random numbers were asked for.
    int rolls = 0;
    Extra extra = Extra::none;
    bool presenting = false;
    /// A key or a button has asked to open the lesson's world in the explorer.
    bool wants_world = false;
    Words words;
    /// What the pupil has typed into each exercise, by the view of its lesson.
    std::map<std::string, std::vector<std::string>> answers;
};

} // namespace strata::lessons
