#include "state/generator/survey.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <span>

#include "planet/climate/koppen.hpp"
#include "products/pictures/planet_maps.hpp"
#include "recipe/fields.hpp"
#include "space/area.hpp"
#include "space/sphere.hpp"
#include "world/shares.hpp"

namespace strata {
namespace {

std::vector<double> zone_shares(const Plan& plan, const Job& job) {
    const Region region = survey_region(plan.frame.size, 1 << 16);
    MapPatch patch;
    const Grid<std::uint8_t>& zones = *koppen_map().make({patch, plan, region, job});
    std::vector<double> areas(koppen_zones().size());
    for (int y = 0; y < region.height; ++y) {
        const double area = Sphere{plan.frame.size}.column_spacing(region.map_y(y));
        for (int x = 0; x < region.width; ++x) {
            areas[zones(x, y)] += zones(x, y) > 0 ? area : 0;
        }
    }
    const double land = std::accumulate(areas.begin(), areas.end(), 1e-9);
    for (double& area : areas) {
        area /= land;
    }
    return areas;
}

/// Neighbours are mostly alike, so they take turns at the tallies and need not wait for each other.
std::array<int, 256> count_each(std::span<const std::uint8_t> biomes) {
    constexpr std::size_t turns = 8;
    std::array<std::array<int, turns>, 256> tallies{};
    for (std::size_t i = 0; i < biomes.size(); ++i) {
        ++tallies[biomes[i]][i % turns];
    }
    std::array<int, 256> counts{};
    std::ranges::transform(tallies, counts.begin(), [](const auto& tally) {
        return std::accumulate(tally.begin(), tally.end(), 0);
    });
    return counts;
}

} // namespace

double Survey::share_below(Field field, double value) const {
    const std::vector<float>& parts = histograms[field];
    if (value >= 1) {
        return 1;
    }
    const auto bin = static_cast<int>(value * bins);
    return std::accumulate(parts.begin(), parts.begin() + bin, (value * bins - bin) * parts[bin]);
}

double Survey::value_at(Field field, double share) const {
    const std::vector<float>& parts = histograms[field];
    double value = 0;
    for (int bin = 0; bin < bins && share >= 0; ++bin) {
        if (parts[bin] > 0) {
            value = (bin + std::min(share / parts[bin], 1.0)) / bins;
            share -= parts[bin];
        }
    }
    return value;
}

std::shared_ptr<const Survey> Surveyor::survey(const Plan& plan, const Job& job) {
    const Region region = survey_region(plan.frame.size, 1 << 20);
    auto survey = std::make_shared<Survey>();

    PerField<Made<Grid<float>>> values;
    for (const Field field : all_fields) {
        values[field] = patch_.field(plan, field, region, job);
        const auto counted = area_samples(*values[field], plan.frame, region);
        const auto total = static_cast<double>(counted.size());
        survey->histograms[field] =
            *histograms_[field].update(values[field].revision, [&](std::vector<float>& shares) {
                shares.clear();
                for (const int count : histogram(counted, Survey::bins)) {
                    shares.push_back(static_cast<float>(count / total));
                }
            });
        for (const Warning& warning : warnings_of(plan, field, counted)) {
            survey->warnings.push_back(warning);
        }
    }
    std::ranges::copy(feature_warnings(plan), std::back_inserter(survey->warnings));

    const auto biomes = area_samples(*patch_.biomes(plan, region, job), plan.frame, region);
    const std::array<int, 256> counts = count_each(biomes);
    survey->legend = plan.legend;
    for (std::size_t biome = 0; biome < plan.legend.size(); ++biome) {
        survey->shares.push_back(counts[biome] / static_cast<double>(biomes.size()));
    }
    if (plan.weather) {
        survey->zones = zone_shares(plan, job);
    }
    return survey;
}

} // namespace strata
