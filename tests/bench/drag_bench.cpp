// From a slider's move until the window's own generator has painted the 1024² picture.

#include "bench.hpp"
#include "recipe/presets.hpp"
#include "state/readings/readings.hpp"
#include "state/view/camera.hpp"
#include "studio.hpp"

namespace strata::bench {
namespace {

/// What the overview of a 1440 × 860 window asks for beside its map: two fields, and each layer
/// over the sum so far.
void add_overview_panes(Request& request) {
    const Size map = request.recipe.world.size;
    for (const Field field : {Field::height, Field::temperature}) {
        request.specs.push_back({Map::of(field).name(), Map::of(field),
                                 Camera().viewport(map, {368, 276}).region(false)});
    }
    // Four samples for each of their pixels.
    const Region small = Camera().viewport(map, {252, 188}).screen_region();
    for (int m = request.recipe.world.depth; m >= 1; --m) {
        Map sum = Map::of(Field::height, m);
        sum.sum_without = LayerFilter{}.down_to(m).muted;
        request.specs.push_back({"layer " + std::to_string(m), Map::of(Field::height, m), small});
        request.specs.push_back({"sum " + std::to_string(m), sum, small});
    }
}

/// The overview, at every stop of the slider from 256 to 8192 pixels.
void drag_size(benchmark::State& state) {
    Studio studio(opening_preset, 1024);
    Request& request = studio.request;
    request.gesture = Gesture::drag;
    int width = 8192;
    for ([[maybe_unused]] const auto round : state) {
        width = width < 8192 ? side_at(side_place(width * 9 / 8)) : 256;
        const Size map = request.recipe.world.size = with_width({4, 3}, width);
        request.specs = {{"map", Map("shaded"), Camera().viewport(map, {736, 552}).region(false)}};
        add_overview_panes(request);
        studio.time_painting(state);
    }
}

void add_drag(const std::string& name, int map_side, void (*move)(Recipe&, double),
              bool overview = false) {
    add("drag/" + name, [=](benchmark::State& state) {
        Studio studio(opening_preset, map_side);
        if (overview) {
            add_overview_panes(studio.request);
        }
        int step = 0;
        for ([[maybe_unused]] const auto round : state) {
            move(studio.request.recipe, ++step % 2 * 0.01);
            studio.time_painting(state);
        }
    });
}

/// With the drafts that the window makes while a slider is held.
void add_style_drag(const std::string& style, void (*move)(Recipe&, double)) {
    add("drag/" + style, [=](benchmark::State& state) {
        Studio studio(opening_preset, 1024);
        studio.request.specs.front().map = Map(style);
        studio.paint();
        studio.request.gesture = Gesture::drag;
        int step = 0;
        for ([[maybe_unused]] const auto round : state) {
            move(studio.request.recipe, 0.01 + ++step % 2 * 0.01);
            studio.time_painting(state);
        }
    });
}

void move_both_fields(Recipe& recipe, double by) {
    recipe.noise.height.persistence = recipe.noise.temperature.persistence = 0.5 + by;
}

void move_sea_level(Recipe& recipe, double by) {
    recipe.banding.height.bands[1].start = 0.4 + by;
}

[[maybe_unused]] const bool registered = [] {
    add_drag("noise", 1024, move_both_fields);
    add_drag("noise/largest_map", 1 << 20, move_both_fields);
    add_drag("threshold", 1024, move_sea_level);
    add_drag("overview/noise", 1024, move_both_fields, true);
    add_drag("overview/threshold", 1024, move_sea_level, true);
    add("drag/overview/size", drag_size);
    for (const char* style : {"satellite", "atlas", "ink"}) {
        add_style_drag(style, move_both_fields);
    }
    return true;
}();

} // namespace
} // namespace strata::bench
