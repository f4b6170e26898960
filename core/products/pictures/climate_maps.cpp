#include "products/pictures/planet_maps.hpp"

#include <fmt/format.h>

#include "base/parallel.hpp"
#include "products/pictures/ramp.hpp"
#include "world/local_weather.hpp"

namespace strata {
namespace {

/// `sample_of(year, north)` on land, and 0 at sea.
template <class T>
Made<Grid<T>> from_years(const Sampling& at, auto sample_of) {
    auto& grid = std::get<Grid<T>>(at.patch.spare);
    grid.resize(at.region.width, at.region.height);
    if (!at.plan.weather) {
        std::ranges::fill(grid.samples(), 0);
        return {&grid, next_revision()};
    }
    const LocalYears years(at.patch, at.plan, at.region, at.job);
    for_each_row(grid.width(), grid.height(), at.job, [&](int y) {
        const std::vector<Year> row = years.row(y);
        const bool north = years.latitude(y) >= 0;
        for (int x = 0; x < grid.width(); ++x) {
            grid(x, y) = years.is_land(x, y) ? sample_of(row[x], north) : T{};
        }
    });
    return {&grid, next_revision()};
}

std::vector<LegendEntry> koppen_legend(const Plan& /*plan*/) {
    std::vector<LegendEntry> legend;
    for (const auto& [code, name, color] : koppen_zones()) {
        legend.push_back({fmt::format("{}{}{}", code, code.empty() ? "" : " ", name), color});
    }
    return legend;
}

/// 0 alone is dark, so that the shore shows; and most colours go to the drier half.
std::span<const Color> rain_ramp() {
    static const std::array<Color, 256> stops = [] {
        // clang-format off
        constexpr std::array<Color, 7> desert_to_deluge = {{
            {188, 132, 76}, {226, 190, 128}, {240, 234, 190}, {140, 200, 150}, {48, 152, 170},
            {44, 96, 190}, {128, 64, 184}}};
        // clang-format on
        std::array<Color, 256> all{{{22, 32, 50}}};
        const auto root = [](int level) { return std::sqrt(static_cast<float>(level + 4)); };
        for (int level = 1; level < 256; ++level) {
            all[level] =
                ramp_color(desert_to_deluge, (root(level) - root(1)) / (root(255) - root(1)));
        }
        return all;
    }();
    return stops;
}

} // namespace

Product::Indices koppen_map() {
    return {[](const Sampling& at) { return from_years<std::uint8_t>(at, koppen_of); },
            koppen_legend};
}

Product::Values rain_map() {
    return {[](const Map&, const Sampling& at) {
                return from_years<float>(at, [](const Year& year, bool) {
                    // The driest land still differs from the sea in eight bits.
                    return std::clamp(year.total_rain() / most_rain, 0.002F, 1.0F);
                });
            },
            rain_ramp()};
}

} // namespace strata
