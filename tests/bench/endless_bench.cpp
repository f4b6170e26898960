// An endless world beside a plain map of the same recipe, on one thread.

#include "bench.hpp"
#include "strata/world.hpp"
#include "world/endless/province.hpp"
#include "world/planner.hpp"

namespace strata::bench {
namespace {

Recipe endless_or_plain(bool endless, int turn = 0) {
    Recipe recipe = preset("endless");
    recipe.world.wrap = endless ? Wrap::endless : Wrap::none;
    recipe.world.seed += std::to_string(turn);
    return recipe;
}

void count_cells(benchmark::State& state, double cells) {
    using Counter = benchmark::Counter;
    state.counters["per_cell"] = {cells, Counter::kIsIterationInvariantRate | Counter::kInvert};
}

void plain_ground(benchmark::State& state) {
    const Job job{.threads = 1};
    int turn = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        run_all(Planner().bakes_of(endless_or_plain(false, turn++), job), job);
    }
    const int side = preset("endless").erosion.resolution;
    count_cells(state, side * side);
}

/// Each turn makes one more province, of which only its own square counts.
void new_ground(benchmark::State& state) {
    const Job job{.threads = 1};
    const auto plan = Planner().plan(endless_or_plain(true));
    int turn = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        run_all(survey_province(plan->provinces->source(), {1'000'000, turn++}, job)->bakes, job);
    }
    const double side = 1.0 * plan->recipe.erosion.resolution * ProvinceLattice::square /
                        ProvinceLattice::map_cells;
    count_cells(state, side * side);
}

/// The home map, which holds the borders of four provinces.
void baked_chunks(benchmark::State& state, bool endless, int across) {
    const World world(endless_or_plain(endless));
    const int whole = world.recipe().world.size.width;
    benchmark::DoNotOptimize(world.surface({0, 0, whole, whole}));
    for ([[maybe_unused]] const auto iteration : state) {
        for (int y = 0; y < whole; y += across) {
            for (int x = 0; x < whole; x += across) {
                benchmark::DoNotOptimize(world.surface({x, y, across, across}, {.threads = 1}));
            }
        }
    }
    count_cells(state, whole * whole);
}

[[maybe_unused]] const bool endless_added = [] {
    add("endless/bake/plain", plain_ground)->Iterations(8);
    add("endless/bake/endless", new_ground)->Iterations(8);
    for (const int across : {64, 256}) {
        for (const bool endless : {false, true}) {
            add("endless/chunk/" + std::to_string(across) + (endless ? "/endless" : "/plain"),
                [=](auto& state) { baked_chunks(state, endless, across); });
        }
    }
    return true;
}();

} // namespace
} // namespace strata::bench
