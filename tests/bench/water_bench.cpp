// Each bake is timed beside one std::sort of the same heights, which makes machines comparable.

#include <algorithm>

#include <benchmark/benchmark.h>

#include "base/stopwatch.hpp"
#include "plan_costs.hpp"
#include "world/patch.hpp"
#include "world/planner.hpp"

namespace strata {
namespace {

using bench::bytes_to_plan;
using bench::seconds_to_plan;

/// A square of Perlin noise that is mostly land, with one cell for each pixel.
Recipe land(int side, double erosion, double rivers) {
    Recipe recipe;
    recipe.world.size = {side, side};
    recipe.noise.height = {.noise = Noise::perlin,
                           .interpolation = Interpolation::quintic,
                           .cell = 2,
                           .growth = Growth::geometric,
                           .normalize = true,
                           .contrast = 2};
    recipe.erosion = {.strength = erosion, .resolution = side};
    recipe.rivers.density = rivers;
    return recipe;
}

double seconds_to_sort(int side) {
    const auto plan = Planner().plan(land(side, 0, 0));
    Grid<float> heights = *Patch().field(*plan, Field::height, {0, 0, side, side}, {});
    const Stopwatch stopwatch;
    std::sort(heights.samples().begin(), heights.samples().end());
    benchmark::DoNotOptimize(heights.row(0));
    return stopwatch.seconds();
}

void bake(benchmark::State& state, double erosion, double rivers) {
    const auto side = static_cast<int>(state.range(0));
    const Recipe recipe = land(side, erosion, rivers);
    double best = 1e9;
    while (state.KeepRunning()) {
        best = std::min(best, seconds_to_plan(recipe));
    }
    double best_sort = 1e9;
    double best_small = 1e9;
    for (int attempt = 0; attempt < 3; ++attempt) {
        best_sort = std::min(best_sort, seconds_to_sort(side));
        best_small = std::min(best_small, seconds_to_plan(land(side / 4, erosion, rivers)));
    }
    state.counters["sorts"] = best / best_sort;
    state.counters["cost_of_16x_cells"] = best / best_small;
    state.counters["bytes_per_cell"] = bytes_to_plan(recipe) / side / side;
}

/// What a drag of the erosion slider waits for.
void draft(benchmark::State& state) {
    Recipe recipe = draft_of(land(1024, 0.6, 0.5));
    while (state.KeepRunning()) {
        seconds_to_plan(recipe);
    }
}

/// The whole plan of a preset, on so many threads.
void bake_preset(benchmark::State& state, const char* name) {
    const Recipe recipe = preset(name);
    const Job job{.threads = static_cast<int>(state.range(0))};
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(Planner().plan(recipe, job));
    }
}

/// The erosion alone, with the noise that it starts from.
void erode_preset(benchmark::State& state, const char* name) {
    const Job job{.threads = static_cast<int>(state.range(0))};
    while (state.KeepRunning()) {
        Planner().bakes_of(preset(name), job).front()->run(job);
    }
}

/// The masks of `alpine` that are baked when they are first read, as an export reads them: from
/// inside its own loop.
void bake_on_demand(benchmark::State& state) {
    const Job job{.threads = static_cast<int>(state.range(0))};
    while (state.KeepRunning()) {
        state.PauseTiming();
        const auto plan = Planner().plan(preset("alpine"));
        const GroundBakes& ground = plan->ground;
        state.ResumeTiming();
        parallel_for(job.threads, job, [&](int) {
            for (const auto* mask : {&ground.flow, &ground.wear, &ground.deposit, &ground.coast,
                                     &ground.water_distance}) {
                benchmark::DoNotOptimize(mask->get(job).values.row(0));
            }
        });
    }
}

/// The ground and water of a finished plan, in bands as an export asks for them.
void surface_at_scale_4(benchmark::State& state, const char* name) {
    constexpr int band = 128;
    const auto plan = Planner().plan(preset(name));
    const auto [width, height] = plan->frame.size;
    while (state.KeepRunning()) {
        Patch patch;
        for (int y = 0; y < 4 * height; y += band) {
            benchmark::DoNotOptimize(patch.water(*plan, {0, y, 4 * width, band, 4}, {}));
        }
    }
}

/// Thousands of reaches lie within a pixel of every sample.
void crowded_rivers(benchmark::State& state) {
    Recipe recipe = land(16, 0, 1);
    recipe.erosion.resolution = 1024;
    const auto plan = Planner().plan(recipe);
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(Patch().water(*plan, {0, 0, 512, 512, 32}, {}));
    }
}

void in_milliseconds(benchmark::internal::Benchmark* entry) {
    entry->UseRealTime()->Unit(benchmark::kMillisecond);
}

void on_one_and_two_threads(benchmark::internal::Benchmark* entry) {
    in_milliseconds(entry->ArgName("threads")->Arg(1)->Arg(2));
}

void at_two_sizes(benchmark::internal::Benchmark* entry) {
    entry->Arg(1024)->Arg(4096)->Iterations(3)->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(bake, rivers, 0, 0.5)->Apply(at_two_sizes);
BENCHMARK_CAPTURE(bake, erosion, 0.6, 0)->Apply(at_two_sizes);
BENCHMARK_CAPTURE(bake, both, 0.6, 0.5)->Apply(at_two_sizes);
BENCHMARK_CAPTURE(bake_preset, island, "island")->Apply(on_one_and_two_threads);
BENCHMARK_CAPTURE(bake_preset, alpine, "alpine")->Apply(on_one_and_two_threads);
BENCHMARK_CAPTURE(erode_preset, alpine, "alpine")->Apply(on_one_and_two_threads);
BENCHMARK(bake_on_demand)->Apply(on_one_and_two_threads);
BENCHMARK_CAPTURE(surface_at_scale_4, island, "island")->Apply(in_milliseconds);
BENCHMARK_CAPTURE(surface_at_scale_4, alpine, "alpine")->Apply(in_milliseconds);
BENCHMARK(crowded_rivers)->Apply(in_milliseconds);
BENCHMARK(draft)->Name("bake/draft")->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace strata
