#include "world/climate_steps.hpp"

#include "planet/climate/rain_shadow.hpp"
#include "planet/climate/weather.hpp"
#include "water/waterways.hpp"
#include "world/chain_run.hpp"

namespace strata {
namespace {

/// A bake of its own, so that a new tilt makes no heights.
struct SurveyTopography {
    Chain height;
    Region survey;
    Altimeter altimeter;

    [[nodiscard]] static double cost() { return 0.1; }
    [[nodiscard]] Topography bake(const Job& job) const {
        Grid<float> ground = run_once(height, survey, job);
        for (float& sample : ground.samples()) {
            sample = altimeter.signed_kilometres(sample);
        }
        return topography_of(ground, survey);
    }
    bool operator==(const SurveyTopography&) const = default;
};

struct MakeWeather {
    Baked<Topography> land;
    Sky sky;

    [[nodiscard]] static double cost() { return 0.3; }
    [[nodiscard]] Weather bake(const Job& job) const { return weather_of(*land, sky, {}, job); }
    bool operator==(const MakeWeather&) const = default;
};

struct CastShadows {
    Baked<Terrain> terrain;
    double bearing;
    double veer;
    Baked<Terrain> undrawn;

    [[nodiscard]] static double cost() { return 0.05; }
    [[nodiscard]] Shadows bake(const Job& job) const {
        return cast_rain_shadows(
            terrain->grid, terrain->ground, terrain->sea_level, bearing, veer, job,
            undrawn ? relief_gain(undrawn->grid, undrawn->ground, undrawn->sea_level, job) : 0);
    }
    bool operator==(const CastShadows&) const = default;
};

} // namespace

void start_from_weather(Model& model, const Recipe& recipe, float sea_level, Bakery& bakery) {
    const Climate& climate = recipe.climate;
    const Size map = recipe.world.size;
    // The land before erosion, so that a draft has the climate of the finished planet.
    Chain height = model.chains.height;
    if (recipe.shape.terraces > 0) {
        height.emplace_back(Terraces{recipe.shape.terraces});
    }
    const Altimeter altimeter{sea_level,
                              static_cast<float>(recipe.world.height_range_metres / 1000)};
    const auto land = bakery.order(
        SurveyTopography{std::move(height), topography_survey(map, climate.resolution), altimeter});
    model.weather = bakery.order(
        MakeWeather{land,
                    {static_cast<float>(climate.tilt), static_cast<float>(climate.warmth),
                     static_cast<float>(climate.wetness)}});
    model.chains.temperature = {FromSunshine{model.weather, map, altimeter}};
    model.chains.moisture = {FromRain{model.weather, map}};
    if (climate.noise > 0) {
        model.chains.temperature.emplace_back(
            AddNoise{model.noise.temperature, 0.15 * climate.noise});
        model.chains.moisture.emplace_back(AddNoise{model.noise.moisture, 0.4 * climate.noise});
    }
}

void add_rain_shadow(Model& model, const Recipe& recipe, const Baked<Terrain>& undrawn,
                     Bakery& bakery) {
    model.chains.moisture.emplace_back(RainShadow{
        bakery.order(CastShadows{model.terrain, recipe.climate.wind, recipe.climate.veer, undrawn}),
        recipe.climate.rain_shadow});
}

} // namespace strata
