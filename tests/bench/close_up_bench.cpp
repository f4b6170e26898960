// Each step down from the planet, with its parent baked already.

#include "bench.hpp"
#include "plan_costs.hpp"
#include "world/close_up/new_close_up.hpp"
#include "world/draft.hpp"

namespace strata::bench {
namespace {

/// The README's kingdom, valley and level; 0 is the planet.
Recipe close_up_at(int level) {
    constexpr std::array<std::array<double, 3>, 3> places = {
        {{0.389, 0.386, 1'200'000}, {0.21, 0.715, 50'000}, {0.56, 0.47, 4000}}};
    if (level == 0) {
        return preset("planet");
    }
    const auto& [x, y, metres] = places.at(level - 1);
    return close_up_of(close_up_at(level - 1), x, y, metres);
}

void step_down(benchmark::State& state, int level) {
    const Recipe parent = close_up_at(level - 1);
    const Recipe recipe = close_up_at(level);
    Planner above;
    const auto finished = above.plan(parent);
    double least = 1e9;
    for ([[maybe_unused]] const auto round : state) {
        const Stopwatch stopwatch;
        benchmark::DoNotOptimize(Planner(above.bakery()).plan(recipe));
        least = std::min(least, stopwatch.seconds());
    }
    const Recipe alpine = preset("alpine");
    state.counters["alpines"] = least / std::min(seconds_to_plan(alpine), seconds_to_plan(alpine));

    // From the press on Close-up to the plan of its draft.
    Drafter drafter;
    run_all(drafter.bakes_of(parent), {});
    const Stopwatch stopwatch;
    const CloseUp& place = recipe.close_up;
    drafter.plan(close_up_of(*finished, place.x, place.y, recipe.world.width_metres),
                 Gesture::none);
    state.counters["draft_ms"] = 1000 * stopwatch.seconds();
}

[[maybe_unused]] const bool close_ups_registered = [] {
    for (const int level : {1, 2, 3}) {
        add("close_up/step/" + std::to_string(level), [=](benchmark::State& state) {
            step_down(state, level);
        })->Iterations(2);
    }
    return true;
}();

} // namespace
} // namespace strata::bench
