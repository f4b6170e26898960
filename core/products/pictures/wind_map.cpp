// The sphere is cut into rings, and each ring into squares with a pair of arrows each. They are
// drawn in degrees of arc, so they keep their shape on a globe.

#include "products/pictures/planet_maps.hpp"

#include "base/parallel.hpp"
#include "planet/climate/weather.hpp"
#include "products/pictures/ramp.hpp"

namespace strata {
namespace {

constexpr Color calm_sea{222, 232, 240};
constexpr Color calm_lowland{212, 204, 178};
constexpr Color calm_highland{150, 132, 106};
constexpr Color january_color{36, 96, 190};
constexpr Color july_color{214, 72, 40};
/// In degrees.
constexpr double arrow_spacing = 7.5;

/// Centred on the origin.
class WindArrow {
public:
    WindArrow(const EastNorth& wind, int season) {
        const float east = wind.east.in[season];
        const float north = wind.north.in[season];
        const float speed = std::sqrt(east * east + north * north) + 1e-6F;
        east_ = east / speed;
        north_ = north / speed;
        half_ = 3.7F * eased(speed / 4).in[0];
    }

    /// Below 0 inside it. It lies `aside` to its own left.
    [[nodiscard]] float distance(float x, float y, float aside) const {
        const float along = x * east_ + y * north_;
        const float across = std::abs(y * east_ - x * north_ - aside);
        const float head = std::min(0.3F + 0.45F * half_, 1.7F);
        const float shaft = std::max({across - 0.2F, -half_ - along, along - half_ + 0.9F * head});
        const float tip = std::max(half_ - head - along, 0.39F * (along - half_) + 0.92F * across);
        return std::min(shaft, tip);
    }

    /// 1 if the other points the same way, and 0 if the opposite.
    [[nodiscard]] float agreement(const WindArrow& other) const {
        return (1 + east_ * other.east_ + north_ * other.north_) / 2;
    }

private:
    float east_;
    float north_;
    float half_;
};

EastNorth wind_at(const Weather& weather, LonLat place) {
    constexpr Size fine{3600, 1800};
    const MapPoint point = Sphere{fine}.point(place);
    const Region sample{std::lround(point.x), std::lround(point.y)};
    return SphereReader(weather.coarse.wind, fine, sample).row(0).front();
}

void draw_wind_row(const Sampling& at, int y, Pixel* row) {
    const Sphere sphere{at.plan.frame.size};
    const MapPoint start = sphere.on_map({0, at.region.map_y(y)});
    const double latitude = sphere.latitude(start.y);
    const double ring = (std::floor(latitude / arrow_spacing) + 0.5) * arrow_spacing;
    if (std::abs(ring) > 90 - arrow_spacing) {
        return;
    }
    const double square = 360 / std::floor(360 * cos_degrees(ring) / arrow_spacing);
    const double shrink = cos_degrees(latitude);
    const auto north = static_cast<float>(latitude - ring);
    const auto samples_a_degree =
        static_cast<float>(at.plan.frame.fineness(at.region) * sphere.size.width / 360);
    double centre = 1000;
    EastNorth wind;
    WindArrow january(wind, 0);
    WindArrow july = january;
    for (int x = 0; x < at.region.width; ++x) {
        const double from_seam = (start.x + at.region.map_x(x) + 0.5) * 360 / sphere.size.width;
        const double longitude = from_seam - 360 * std::floor(from_seam / 360);
        if (const double next = (std::floor(longitude / square) + 0.5) * square; next != centre) {
            centre = next;
            wind = wind_at(*at.plan.weather, {centre - 180, ring});
            january = {wind, 0};
            july = {wind, 3};
        }
        const auto east = static_cast<float>((longitude - centre) * shrink);
        const auto ink = [&](const WindArrow& arrow, float aside, Color color) {
            const float cover = 0.5F - arrow.distance(east, north, aside) * samples_a_degree;
            if (cover > 0) {
                row[x].color = mix(row[x].color, color, std::min(cover, 1.0F));
            }
        };
        ink(january, 0.75F, january_color);
        ink(july, january.agreement(july) > 0.5F ? -0.75F : 0.75F, july_color);
    }
}

} // namespace

void paint_wind(const Map& /*map*/, const Sampling& sampling, Picture& out) {
    const Plan& plan = sampling.plan;
    const Grid<float>& height =
        *sampling.patch.field(plan, Field::height, sampling.region, sampling.job);
    const float rise = static_cast<float>(plan.recipe.world.height_range_metres) / 5000;
    out.resize(height.width(), height.height());
    for_each_row(out.width(), out.height(), sampling.job, [&](int y) {
        std::transform(height.row(y), height.row(y) + out.width(), out.row(y), [&](float ground) {
            const float high = std::min((ground - plan.sea_level) * rise, 1.0F);
            return Pixel{high < 0 ? calm_sea : mix(calm_lowland, calm_highland, high)};
        });
        if (plan.weather) {
            draw_wind_row(sampling, y, out.row(y));
        }
    });
}

std::vector<LegendEntry> wind_legend(const Plan& /*plan*/) {
    return {{"January", january_color}, {"July", july_color}};
}

} // namespace strata
