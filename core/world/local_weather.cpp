#include "world/local_weather.hpp"

#include "planet/climate/causes.hpp"

namespace strata {

LocalYears::LocalYears(Patch& patch, const Plan& plan, const Region& region, const Job& job)
    : weather_(*plan.weather), sphere_{plan.frame.size}, region_(region),
      sea_level_(plan.sea_level),
      altimeter_(std::get<FromSunshine>(plan.chains.temperature.front()).altimeter),
      height_(*patch.field(plan, Field::height, region, job)),
      banded_(*patch.channel(plan, Channel::banded_height, region, job)),
      rivers_(plan.has_rivers() && plan.recipe.rivers.model == RiverModel::balanced
                  ? patch.channel(plan, Channel::river, region, job).result
                  : nullptr),
      temperature_field_(*patch.field(plan, Field::temperature, region, job)),
      moisture_field_(*patch.rain_fed_moisture(plan, region, job)),
      temperature_(weather_.coarse.temperature, sphere_.size, region),
      rain_(weather_.rain, sphere_.size, region),
      warm_half_(weather_.warm_half, sphere_.size, region),
      moisture_(weather_.moisture, sphere_.size, region) {}

std::vector<Year> LocalYears::row(int j) const {
    const std::vector<Seasons> temperature = temperature_.row(j);
    const std::vector<Seasons> rain = rain_.row(j);
    const std::vector<float> warm_half = warm_half_.row(j);
    const std::vector<float> moisture = moisture_.row(j);
    std::vector<Year> years(region_.width);
    for (int i = 0; i < region_.width; ++i) {
        const float altitude = kilometres(i, j);
        const float untouched =
            std::clamp(weather_.temperature_field(warm_half[i], altitude), 0.0F, 1.0F);
        const float warming =
            (temperature_field_(i, j) - untouched) * (hottest_field - coldest_field);
        years[i] = {temperature[i] + (warming - weather_.lapse * altitude),
                    rain[i] * rain_factor(moisture[i], moisture_field_(i, j))};
    }
    return years;
}

std::optional<WeatherExplanation> explain_weather(const Plan& plan, std::int64_t x,
                                                  std::int64_t y) {
    if (!plan.weather) {
        return std::nullopt;
    }
    const Region pixel{x, y};
    Patch patch;
    const LocalYears years(patch, plan, pixel, {.threads = 1});
    WeatherExplanation explanation{years.row(0).front()};
    if (years.is_land(0, 0)) {
        const bool north = years.latitude(0) >= 0;
        const auto read = [&](const auto& cells) {
            return SphereReader(cells, plan.frame.size, pixel).row(0).front();
        };
        const Weather& weather = *plan.weather;
        explanation.zone = koppen_of(explanation.year, north);
        explanation.rule = koppen_rule(explanation.year, north);
        const float cooling = weather.lapse * years.kilometres(0, 0);
        explanation.causes =
            causes_of({.latitude = years.latitude(0),
                       .kilometres = years.kilometres(0, 0),
                       .cooling = cooling,
                       .influences = read(weather.coarse.influences),
                       .wind = read(weather.coarse.wind),
                       .level_rain = 12 * read(weather.coarse.rain).mean(),
                       .modelled = {read(weather.coarse.temperature) - cooling, read(weather.rain)},
                       .year = explanation.year});
    }
    return explanation;
}

} // namespace strata
