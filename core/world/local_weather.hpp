#pragma once

#include <optional>
#include <string>
#include <vector>

#include "planet/climate/weather.hpp"
#include "world/patch.hpp"

namespace strata {

/// The year of every sample in a region of a plan that has weather. It allows for each sample's
/// altitude, and for whatever noise and brushes did to the temperature and the moisture.
class LocalYears {
public:
    /// Reads the patch's grids for as long as it lives.
    LocalYears(Patch& patch, const Plan& plan, const Region& region, const Job& job);

    [[nodiscard]] std::vector<Year> row(int j) const;
    [[nodiscard]] bool is_land(int i, int j) const {
        return banded_(i, j) >= sea_level_ || (rivers_ != nullptr && (*rivers_)(i, j) > 0);
    }
    [[nodiscard]] float kilometres(int i, int j) const {
        return altimeter_.kilometres(height_(i, j));
    }
    [[nodiscard]] double latitude(int j) const {
        return sphere_.lon_lat({0, region_.map_y(j)}).latitude;
    }

private:
    const Weather& weather_;
    Sphere sphere_;
    Region region_;
    float sea_level_;
    Altimeter altimeter_;
    const Grid<float>& height_;
    const Grid<float>& banded_;
    /// Their beds may lie below the sea level. Null without rivers, and for those of format 1.
    const Grid<float>* rivers_;
    const Grid<float>& temperature_field_;
    const Grid<float>& moisture_field_;
    SphereReader<Seasons> temperature_;
    SphereReader<Seasons> rain_;
    SphereReader<float> warm_half_;
    SphereReader<float> moisture_;
};

struct WeatherExplanation {
    Year year;
    /// An index into `koppen_zones`.
    int zone = 0;
    /// Empty at sea, and so are the causes.
    std::string rule{};
    std::vector<std::string> causes{};
};

/// Nothing unless the plan has weather.
std::optional<WeatherExplanation> explain_weather(const Plan& plan, std::int64_t x, std::int64_t y);

} // namespace strata
