#pragma once

#include "state/lessons/exercises.hpp"
#include "ui/lessons/slide.hpp"

namespace strata::lessons {

/// A lesson's last step: what it taught, its world and its exercises. It keeps what was typed.
class Summary {
public:
    void draw(Slide& slide, ImRect area, Navigator& navigator);

private:
    struct Attempt {
        std::string typed;
        /// None until it is checked, and again once it is changed.
        std::optional<Verdict> verdict;
    };

    void draw_exercise(Slide& slide, ImRect area, Navigator& navigator, int index);
    /// The first from `index` on that is not right yet, or else none.
    [[nodiscard]] std::optional<int> open_from(int index) const;

    std::vector<Exercise> exercises_;
    std::vector<Attempt> attempts_;
    /// The field that the keyboard goes to in the next frame.
    std::optional<int> wanted_field_;
};

} // namespace strata::lessons
