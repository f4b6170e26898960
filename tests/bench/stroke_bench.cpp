// From a move of the pen until the window's own generator has painted the 1024² picture and is free
// for the next move.

#include <cmath>
#include <random>

#include <malloc.h>

#include "bench.hpp"
#include "state/document/document.hpp"
#include "state/view/pen.hpp"
#include "studio.hpp"

namespace strata::bench {
namespace {

/// So many go once round the map's middle, 9 px at a time.
constexpr int moves_in_a_stroke = 200;

double heap_mebibytes() {
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20);
}

/// Each is a step of undo.
void scribble(Document& document, int strokes) {
    std::mt19937 random(1);
    const auto anywhere = [&] { return glm::dvec2(random() % 1024, random() % 1024); };
    Pen pen;
    for (int stroke = 0; stroke < strokes; ++stroke) {
        pen.brush = static_cast<Brush>(stroke % brush_names.size());
        pen.press(document.recipe(), anywhere(), 0.5);
        pen.drag(document.recipe(), anywhere(), false);
        document.end_step();
    }
}

/// A single move is the press, which shows the first dab on a refined world.
void add_stroke_bench(const std::string& name, const char* from, int strokes_before,
                      int moves = moves_in_a_stroke, double size = Pen().size,
                      Brush brush = Brush::mountains) {
    const auto draw = [=](benchmark::State& state) {
        const double heap = heap_mebibytes();
        Studio studio(from, 1024);
        Recipe& recipe = studio.request.recipe;
        Document document(recipe);
        scribble(document, strokes_before);
        recipe = document.recipe();
        studio.paint();
        studio.finish();

        studio.request.gesture = Gesture::stroke;
        Pen pen;
        pen.brush = brush;
        pen.size = size;
        double angle = 0;
        const auto move = [&] {
            const glm::dvec2 place(512 + 300 * std::cos(angle), 512 + 300 * std::sin(angle));
            pen.is_down() ? pen.drag(recipe, place, false) : pen.press(recipe, place, 0.5);
            angle += 0.03;
            studio.paint();
            studio.finish();
        };
        if (moves > 1) {
            move();
        }
        for ([[maybe_unused]] const auto round : state) {
            move();
        }
        state.counters["MiB"] = heap_mebibytes() - heap;
    };
    add("stroke/" + name, draw)->Iterations(moves);
}

/// The first of twenty strokes is dragged to and fro.
void move_first_stroke(benchmark::State& state) {
    Studio studio("island", 1024);
    Recipe& recipe = studio.request.recipe;
    Document document(recipe);
    scribble(document, 20);
    recipe = document.recipe();
    studio.paint();
    studio.finish();
    studio.request.gesture = Gesture::stroke;
    std::vector<Stroke> strokes = strokes_of(recipe.drawing);
    for ([[maybe_unused]] const auto round : state) {
        double& x = strokes.front().path.front().x;
        x = std::fmod(x + 0.01, 1);
        set_strokes(recipe.drawing, strokes);
        studio.paint();
        studio.finish();
    }
}

[[maybe_unused]] const bool strokes_registered = [] {
    add_stroke_bench("continents", "continents", 0);
    add_stroke_bench("continents/after_1000", "continents", 1000);
    add_stroke_bench("continents/largest_brush", "continents", 0, moves_in_a_stroke, Pen::largest);
    add_stroke_bench("continents/press", "continents", 0, 1);
    add_stroke_bench("island", "island", 0);
    add_stroke_bench("island/press", "island", 0, 1);
    add_stroke_bench("island/raise", "island", 0, moves_in_a_stroke, Pen().size, Brush::raise);
    add_stroke_bench("island/alps", "island", 0, moves_in_a_stroke, Pen().size, Brush::landform);
    add("stroke/island/first_of_20", move_first_stroke)->Iterations(50);
    return true;
}();

} // namespace
} // namespace strata::bench
