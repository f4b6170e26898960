// Chunks through the library and through strata.h, on one thread. Each counter is the best time of
// a chunk that is not the one before it, in microseconds.

#include <chrono>
#include <vector>

#include "bench.hpp"
#include "strata/strata.h"
#include "strata/world.hpp"

namespace strata::bench {
namespace {

using ChunkWork = std::pair<std::string, std::function<void(const Region&)>>;

void time_chunks(benchmark::State& state, int across, const std::vector<ChunkWork>& works) {
    using Clock = std::chrono::steady_clock;
    constexpr int chunks = 16;
    for ([[maybe_unused]] const auto iteration : state) {
        for (const auto& [name, work] : works) {
            for (int chunk = 0; chunk < chunks; ++chunk) {
                const auto start = Clock::now();
                // A small chunk is the same land each time, from one of two corners.
                work({across < 256 ? 480 + chunk % 2 : 256 * chunk, across < 256 ? 480 : 0, across,
                      across});
                const std::chrono::duration<double, std::micro> time = Clock::now() - start;
                double& best = state.counters.try_emplace(name, 1e9).first->second.value;
                best = std::min(best, time.count());
            }
        }
    }
}

void three_maps(benchmark::State& state, const char* name) {
    const World world(preset(name));
    const Job job{.threads = 1};
    const auto materials = [&](const Region& chunk) {
        benchmark::DoNotOptimize(world.weights("material.splat.1", chunk, 0, job));
    };
    const auto all = [&](const Region& chunk) {
        benchmark::DoNotOptimize(world.field(Field::height, chunk, job));
        benchmark::DoNotOptimize(world.biomes(chunk, job));
        materials(chunk);
    };
    time_chunks(state, 65, {{"materials", materials}, {"all_three", all}});
}

void heights(benchmark::State& state) {
    const World world(preset("continents"));
    strata_recipe* recipe = strata_recipe_preset("continents");
    strata_job* job = strata_job_new(1, nullptr, nullptr);
    strata_world* same = strata_world_new(recipe, job);
    std::vector<float> buffer(256 * 256);
    const auto in_cpp = [&](const Region& chunk) {
        benchmark::DoNotOptimize(world.field(Field::height, chunk, {.threads = 1}));
    };
    const auto in_c = [&](const Region& chunk) {
        const strata_region region{chunk.x, chunk.y, chunk.width, chunk.height, 1};
        if (strata_world_map(same, "height", &region, 0, buffer.data(), 4 * buffer.size(), job) !=
            STRATA_OK) {
            state.SkipWithError(strata_message());
        }
    };
    time_chunks(state, 256, {{"cpp", in_cpp}, {"c", in_c}});
    strata_world_free(same);
    strata_job_free(job);
    strata_recipe_free(recipe);
}

void edit_of_a_colour(benchmark::State& state, bool reuses) {
    Recipe recipe = preset("island");
    const World first(recipe);
    recipe.biomes[0].color = {};
    for ([[maybe_unused]] const auto iteration : state) {
        benchmark::DoNotOptimize(reuses ? first.edited(recipe) : World(recipe));
    }
}

[[maybe_unused]] const bool chunks_added = [] {
    for (const char* name : {"continents", "island"}) {
        add(std::string("chunk/65/") + name, [=](auto& state) { three_maps(state, name); });
    }
    add("chunk/256", heights);
    add("chunk/world/new", [](auto& state) { edit_of_a_colour(state, false); });
    add("chunk/world/edited", [](auto& state) { edit_of_a_colour(state, true); });
    return true;
}();

} // namespace
} // namespace strata::bench
