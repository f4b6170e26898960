#include "bench.hpp"
#include "planet/climate/rain_shadow.hpp"
#include "planet/climate/weather.hpp"
#include "water/waterways.hpp"
#include "world/chain_run.hpp"
#include "world/planner.hpp"

namespace strata::bench {
namespace {

void bake_weather(benchmark::State& state, int resolution) {
    const auto plan = Planner().plan(without_bakes(preset("planet")));
    const Altimeter altimeter = std::get<FromSunshine>(plan->chains.temperature.front()).altimeter;
    const Region survey = topography_survey(plan->frame.size, resolution);
    Grid<float> ground = run_once(plan->chains.height, survey, {});
    for (float& sample : ground.samples()) {
        sample = altimeter.signed_kilometres(sample);
    }
    const Topography land = topography_of(ground, survey);
    for ([[maybe_unused]] const auto round : state) {
        benchmark::DoNotOptimize(weather_of(land, {}, {}, {}));
    }
}

[[maybe_unused]] const bool climate_registered = [] {
    add("climate/weather", [](benchmark::State& state) { bake_weather(state, 512); });
    add("climate/weather/draft", [](benchmark::State& state) { bake_weather(state, 256); });
    add("climate/flat_shadows", [](benchmark::State& state) {
        const auto plan = Planner().plan(draft_of(preset("island")));
        const Terrain& terrain = *plan->terrain;
        for ([[maybe_unused]] const auto round : state) {
            benchmark::DoNotOptimize(
                cast_rain_shadows(terrain.grid, terrain.ground, terrain.sea_level, 270, 35, {}));
        }
    });
    return true;
}();

} // namespace
} // namespace strata::bench
