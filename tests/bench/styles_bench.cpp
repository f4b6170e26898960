// A finished 1024² picture of each style, beside `shaded`. Every round starts with no grid and no
// chart; only the bakes are kept, as they are in the window.

#include "bench.hpp"
#include "products/map.hpp"
#include "world/planner.hpp"

namespace strata::bench {
namespace {

void add_picture(const std::string& world, const std::string& style) {
    add("picture/" + world + "/" + style, [=](benchmark::State& state) {
        Recipe recipe = preset(world);
        recipe.world.size = {1024, 1024};
        static Planner planner;
        Picture picture(1024, 1024);
        const auto paint_anew = [&](const Plan& plan) {
            MapPatch patch;
            paint(Map(style), {patch, plan, {0, 0, 1024, 1024}, {}}, picture);
        };
        // What is baked on demand lasts only while a plan holds it.
        const auto baked = planner.plan(recipe);
        paint_anew(*baked);
        for ([[maybe_unused]] const auto round : state) {
            state.PauseTiming();
            const auto plan = planner.plan(recipe); // A new plan has no chart yet.
            state.ResumeTiming();
            paint_anew(*plan);
        }
    });
}

[[maybe_unused]] const bool pictures_registered = [] {
    for (const char* world : {"continents", "island", "alpine"}) {
        for (const char* style : {"shaded", "satellite", "atlas", "ink"}) {
            add_picture(world, style);
        }
    }
    return true;
}();

} // namespace
} // namespace strata::bench
