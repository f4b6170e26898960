#include "state/lessons/course.hpp"

#include <algorithm>

#include <glm/common.hpp>

#include "base/embedded.hpp"
#include "base/fail.hpp"
#include "state/lessons/worlds.hpp"

namespace strata {

EmbeddedFiles embedded_lessons();

namespace lessons {
namespace {

template <Noise noise, Interpolation fade, int depth>
Recipe noise_world(const std::string& seed) {
    return octaves_world({seed, noise, fade}, depth);
}

Recipe finished_island(const std::string& seed) {
    return landscape(seed, IslandStep::biomes, usual_amount(IslandStep::biomes));
}

} // namespace

glm::dvec2 Slider::nearest(glm::dvec2 wanted) const {
    return glm::clamp(glm::round(wanted / grain) / (1 / grain), least, most);
}

// `--step` counts these rows, so a new step goes at the end of its lesson.
// clang-format off
const std::vector<Lesson>& course() {
    using enum IslandStep;
    using enum Interpolation;
    constexpr double middle = ClassicExample::middle;
    static const std::vector<Lesson> all = {
        {"lesson-1d", "river", noise_world<Noise::value, cosine, 1>, "height", {
            {"numbers", {4, 64, 1, 48, 6}, {"white"}},
            {"lerp", {0, 2.99, 0.01, 1.3, 2.8}, {"curve", "lerp"}},
            {"cosine", {0, 2.99, 0.01, 2.75, 1.2}, {"curve", "cosine"}},
            {"slopes", {0, 4, 0.01, 1.5, 2}, {"curve", "cosine"}},
            {"fades", {0, 1, 0.01, 0.3, 0.05}, {"linear", "cosine", "cubic", "quintic"}, false},
            {"reach", {0, 1, 0.01, 0.95, 0.05}, {"curve"}},
            {"repeat", {-5, 10, 0.05, 3.5, 7.35}, {"wrap", "knot"}}}},
        {"lesson-2d", "Strata", noise_world<Noise::perlin, quintic, 1>, "height", {
            {"gradients", {0, 360, 1, 30, 210, "°"}, {"gradient"}},
            {"dots", {0, 1, 0.01, {0.35, 0.6}, {0.8, 0.3}, "", true}, {"plane"}},
            {"lerps", {0, 1, 0.01, {0.35, 0.6}, {0.35, 0.12}, "", true}, {"perlin"}},
            {"hill", {0, 180, 1, 70, 0, "°"}, {"plane"}},
            {"light", {0, 360, 1, 135, 315, "°"}, {"linear", "cosine", "cubic", "quintic"}},
            {"curvature", {1.5, 6, 0.1, 4, 2.5}, {"cubic", "quintic"}},
            {"tiling", {2, 6, 1, 4, 2}, {"wrap"}}}},
        {"lesson-fbm", "Strata", noise_world<Noise::perlin, quintic, Octaves::count>, "layers", {
            {"two", {0, 1, 0.01, 0.5, 1}, {"fbm"}},
            {"octaves", {1, 6, 1, 2, 6}, {"fbm"}},
            {"persistence", {0.1, 0.9, 0.01, 0.5, 0.9}, {"fbm"}},
            {"lacunarity", {1.2, 3, 0.01, 2, 1.3}, {"fbm"}},
            {"classic", {0, ClassicExample::side - 1, 1, {14, 46}, {middle, middle}, "", true}, {"classic"}},
            {"weights", {1, 6, 1, 3, 6}, {"geometric", "harmonic"}}}},
        {"lesson-biomes", "Strata", chart_world, "overview", {
            {"threshold", {0.1, 0.9, 0.01, 0.35, 0.5}, {"band"}},
            {"chart", {0, 1, 0.01, {0.3, 0.4}, {0.7, 0.6}, "", true}, {"biome"}},
            {"ice-age", {0.14, 0.52, 0.01, 0.34, 0.5}, {"biome"}},
            {"crowding", {0, 1, 0.01, 0.3, 0.9}, {"plains"}},
            {"shares", {5, 95, 1, 30, 70, "%"}, {"threshold"}}}},
        {"lesson-noises", "Strata", noise_world<Noise::simplex, quintic, 3>, "height", {
            {"kinds", {4, 32, 1, 8, 16, " px"}, {"value"}},
            {"corners", {0.2, 0.8, 0.01, 0.35, 0.5}, {"simplex"}},
            {"waves", {-16, 16, 1, {3, -2}, {12, -8}, "", true}, {"power"}, false},
            {"spectra", {3, 8, 0.5, 3, 7, " px"}, {"power"}},
            {"power", {3, 8, 0.5, 4, 6, " px"}, {"power"}}}},
        {"lesson-landscape", "Strata", finished_island, "overview", {
            {"sea", {0.2, 0.8, 0.01, usual_amount(sea), 0.62}, {"fbm"}},
            {"warp", {0, 200, 1, usual_amount(warp), 180, " px"}, {"warped"}},
            {"island", {0, 1, 0.01, usual_amount(island), 1}, {"island"}},
            {"ridges", {0, 1, 0.01, usual_amount(ridges), 1}, {"fold", "ridges"}},
            {"plains", {0, 1, 0.01, usual_amount(plains), 0.95}, {"plains"}},
            {"erosion", {0, 1, 0.05, usual_amount(erosion), 1}, {"eroded"}},
            {"rivers", {0, 1, 0.05, usual_amount(rivers), 0.85}, {"drained"}},
            {"biomes", {0.5, 0.9, 0.01, usual_amount(biomes), usual_amount(biomes)}, {"band"}}}},
    };
    return all;
}
// clang-format on

const Lesson* lesson_of(std::string_view view) {
    const auto found = std::ranges::find(course(), view, &Lesson::view);
    return found != course().end() ? &*found : nullptr;
}

std::string_view listing(std::string_view function) {
    const std::string_view source = embedded_file(embedded_lessons(), "textbook.cpp");
    // Blank lines part the functions, and none has one inside.
    for (std::size_t start = 0, end = 0; end != std::string_view::npos; start = end + 2) {
        end = source.find("\n\n", start);
        const std::string_view block = source.substr(start, end - start);
        const std::string_view head = block.substr(0, block.find(" {\n"));
        if (head.find(fmt::format(" {}(", function)) != std::string_view::npos) {
            return block;
        }
    }
    fail("the textbook has no function {}", function);
}

} // namespace lessons
} // namespace strata
