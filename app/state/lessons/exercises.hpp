#pragma once

#include <string_view>
#include <vector>

namespace strata::lessons {

struct Exercise {
    /// They fill the question's placeholders.
    std::vector<double> given;
    /// The solution, as a calculator would take it.
    std::string_view working;
    double answer;
    /// What the commonest mistake gives. It has a hint of its own.
    double mistake;
};

enum class Verdict { right, close, mistake, wrong, unreadable };

/// Takes "0.5", "0,5", "1/2", "50%" and "f = 0.5". Two decimals are enough.
Verdict judge(const Exercise& exercise, std::string_view typed);

/// Those that end the lesson with this view.
std::vector<Exercise> exercises_of(std::string_view view);

} // namespace strata::lessons
