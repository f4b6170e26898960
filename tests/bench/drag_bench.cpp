// From a slider's move until the window's own generator has painted the 1024² picture.

#include "bench.hpp"
#include "recipe/presets.hpp"
#include "studio.hpp"

namespace strata::bench {
namespace {

/// What the overview asks for beside its map: two fields, and each layer over the sum so far.
void add_overview_panes(Request& request) {
    for (const Field field : {Field::height, Field::temperature}) {
        request.specs.push_back({Map::of(field).name(), Map::of(field), {0, 0, 512, 400, 0.5}});
    }
    const Region small{0, 0, 144, 112, 0.125};
    for (int m = request.recipe.world.depth; m >= 1; --m) {
        request.specs.push_back({"layer " + std::to_string(m), Map::of(Field::height, m), small});
        request.specs.push_back({.pane = "sum " + std::to_string(m),
                                 .map = Map("shaded"),
                                 .region = small,
                                 .filter = LayerFilter{}.down_to(m)});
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
    for (const char* style : {"satellite", "atlas", "ink"}) {
        add_style_drag(style, move_both_fields);
    }
    return true;
}();

} // namespace
} // namespace strata::bench
