// A cell is one of the grid that water runs over, in `planet` and in `alpine` alike.

#include <algorithm>

#include "bench.hpp"
#include "plan_costs.hpp"
#include "planet/plates/crust.hpp"
#include "space/bake_grid.hpp"
#include "studio.hpp"

namespace strata::bench {
namespace {

double cells_in(const Recipe& recipe) {
    return BakeGrid({recipe.world.size, recipe.world.wrap}, recipe.erosion.resolution).cells();
}

double least_seconds_a_cell(const Recipe& recipe) {
    return std::min({seconds_to_plan(recipe), seconds_to_plan(recipe), seconds_to_plan(recipe)}) /
           cells_in(recipe);
}

/// The preset, with this many cells round its equator and as many pixels for each as before.
Recipe planet_of(int resolution) {
    Recipe recipe = preset("planet");
    const int width = recipe.world.size.width * resolution / recipe.erosion.resolution;
    recipe.world.size = {width, width / 2};
    recipe.erosion.resolution = resolution;
    return recipe;
}

void whole_planet(benchmark::State& state, const Recipe& recipe) {
    for ([[maybe_unused]] const auto round : state) {
        seconds_to_plan(recipe);
    }
    const double seconds = least_seconds_a_cell(recipe);
    state.counters["cells"] = cells_in(recipe);
    state.counters["ns_per_cell"] = seconds * 1e9;
    state.counters["alpines_per_cell"] = seconds / least_seconds_a_cell(preset("alpine"));
    state.counters["bytes_per_cell"] = bytes_to_plan(recipe) / cells_in(recipe);
}

/// From a slider's move until the window's generator has painted its draft, of a map of 1024×512
/// or a globe of 720². The drag starts from a finished planet if `baked`.
void add_planet_drag(const std::string& name, void (*move)(Recipe&, double), bool baked = false) {
    const ImageSpec flat{"flat", Map("shaded"), {0, 0, 1024, 512, 0.5}};
    const ImageSpec globe{.pane = "globe",
                          .map = Map("satellite"),
                          .region = {0, 0, 720, 720},
                          .projector = Projector::filling({Projection::Kind::orthographic}, 720)};
    for (const ImageSpec& spec : {flat, globe}) {
        add("planet/drag/" + spec.pane + "/" + name, [=](benchmark::State& state) {
            Studio studio("planet", 1024);
            studio.request = {
                .recipe = preset("planet"), .specs = {spec}, .hold_refinement = !baked};
            studio.paint();
            studio.finish();
            studio.request.gesture = Gesture::drag;
            int step = 0;
            for ([[maybe_unused]] const auto round : state) {
                move(studio.request.recipe, 0.001 + ++step % 8 * 0.001);
                studio.time_painting(state);
            }
        })->Iterations(40);
    }
}

[[maybe_unused]] const bool planets_registered = [] {
    add("planet/plates", [](benchmark::State& state) {
        const Plates settings = preset("planet").plates;
        for ([[maybe_unused]] const auto round : state) {
            const plates::MovePlates order{
                Bakery().offer(plates::LayPlates{"Strata", settings.count}), "Strata", settings};
            benchmark::DoNotOptimize(order.bake({}));
        }
    });
    add("planet/bake", [](benchmark::State& state) { whole_planet(state, preset("planet")); });
    // The second has ten times the cells of the first.
    for (const int resolution : {1280, 4048}) {
        add("planet/bake/" + std::to_string(resolution),
            [=](benchmark::State& state) { whole_planet(state, planet_of(resolution)); });
    }
    add_planet_drag("land", [](Recipe& recipe, double by) { recipe.plates.land = 0.3 + by; });
    add_planet_drag("drift", [](Recipe& recipe, double by) { recipe.plates.drift = 0.5 + by; });
    add_planet_drag("noise",
                    [](Recipe& recipe, double by) { recipe.noise.height.persistence = 0.7 + by; });
    add_planet_drag(
        "threshold",
        [](Recipe& recipe, double by) { recipe.banding.moisture.bands[1].start = 0.25 + by; },
        true);
    add_planet_drag("tilt", [](Recipe& recipe, double by) { recipe.climate.tilt = 23 + by; });
    add_planet_drag("sea_level", [](Recipe& recipe, double by) {
        recipe.banding.height.bands[static_cast<std::size_t>(recipe.sea_bands)].start = 0.5 + by;
    });
    return true;
}();

} // namespace
} // namespace strata::bench
