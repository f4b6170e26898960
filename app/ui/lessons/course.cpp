#include "ui/lessons/course.hpp"

#include <algorithm>

#include <glm/common.hpp>

namespace strata::lessons {

glm::dvec2 Slider::nearest(glm::dvec2 wanted) const {
    return glm::clamp(glm::round(wanted / grain) / (1 / grain), least, most);
}

const std::vector<Lesson>& course() {
    static const std::vector<Lesson> all = {curve_lesson(),  lattice_lesson(), layers_lesson(),
                                            biomes_lesson(), noises_lesson(),  landscape_lesson()};
    return all;
}

const Lesson* lesson_of(std::string_view view) {
    const auto found = std::ranges::find(course(), view, &Lesson::view);
    return found != course().end() ? &*found : nullptr;
}

} // namespace strata::lessons
