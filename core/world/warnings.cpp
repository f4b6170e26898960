#include "world/warnings.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>

#include <fmt/format.h>

#include "base/text.hpp"
#include "features/earthworks.hpp"
#include "recipe/biome_table.hpp"
#include "recipe/fields.hpp"
#include "recipe/lists/level_sections.hpp"
#include "space/area.hpp"
#include "world/chain_run.hpp"
#include "world/draft.hpp"
#include "world/patch.hpp"
#include "world/shares.hpp"

namespace strata {
namespace {

/// Flat ground shows at once. A flat climate is only a large stretch of one band.
constexpr PerField<double> most_flat = {0.1, 0.3, 0.3};
constexpr double most_missed = 0.03;
/// These find a share to about half a percent.
constexpr std::size_t enough_samples = 1 << 13;

/// Steps of the golden ratio spread evenly, whatever the length of a row.
std::vector<float> thinned(std::span<const float> values) {
    if (values.size() <= enough_samples) {
        return {values.begin(), values.end()};
    }
    std::vector<float> few;
    for (std::uint32_t place = 0; few.size() < enough_samples; place += 0x9e3779b9U) {
        few.push_back(values[std::uint64_t{place} * values.size() >> 32]);
    }
    return few;
}

double share_equal(std::span<const float> values, float value) {
    return static_cast<double>(std::count(values.begin(), values.end(), value)) /
           static_cast<double>(values.size());
}

/// Noise that nothing stretches can be 0 or 1 by nature.
bool is_stretched(const NoiseSettings& noise) {
    return noise.contrast > 1 || noise.offset != 0 ||
           (!noise.normalize && (noise.persistence > 0.5 || noise.weights == Weights::harmonic));
}

/// It looks at the noise itself, since later steps move its plateaus and leave them flat.
std::optional<Warning> clamped_flat(const Plan& plan, Field field,
                                    std::span<const float> /*values*/) {
    const auto* start = std::get_if<FromNoise>(&plan.chains[field].front());
    if (start == nullptr || !is_stretched(plan.recipe.noise[field])) {
        return std::nullopt;
    }
    const Region region = survey_region(plan.frame.size, enough_samples);
    const Grid<float> grid = run_once({*start}, region, {.threads = 1});
    const auto noise = area_samples(grid, plan.frame, region);
    // This near to a soft limit, less than a ninth of the noise's slope is left.
    const double near = start->softness / 3;
    const auto share_near = [&](float limit) {
        const auto is_near = [=](float value) { return std::abs(value - limit) <= near; };
        return static_cast<double>(std::ranges::count_if(noise, is_near)) /
               static_cast<double>(noise.size());
    };
    const double low = share_near(0);
    const double high = share_near(1);
    if (low + high <= most_flat[field]) {
        return std::nullopt;
    }
    const std::string brief =
        fmt::format("{:.0f}% of the {} is clamped flat", (low + high) * 100, field_names[field]);
    const bool both = std::min(low, high) > std::max(low, high) / 4;
    const std::string cure =
        both ? ""
             : fmt::format(", or {} {}.offset", low > high ? "raise" : "lower", field_names[field]);
    return Warning{brief, fmt::format("{} at {}; lower {}.contrast{}", brief,
                                      both         ? "0 and 1"
                                      : low > high ? "0"
                                                   : "1",
                                      field_names[field], cure)};
}

/// A share is missed only where many samples tie, as no threshold can part them.
std::optional<Warning> missed_share(const Plan& plan, Field field, std::span<const float> values) {
    const Banding& banding = plan.recipe.banding[field];
    if (banding.thresholds != Thresholds::share) {
        return std::nullopt;
    }
    const double tolerance = most_missed + 1 / static_cast<double>(values.size());
    double worst = 0;
    std::optional<Warning> warning;
    for (std::size_t band = 1; band < banding.bands.size(); ++band) {
        const float start = plan.classifier.starts[field][band];
        const double wanted = banding.bands[band].start;
        const double got = share_below(values, start);
        const double tied = share_equal(values, start);
        const double missed = std::min(std::abs(wanted - got), tied);
        const bool is_coast =
            field == Field::height && static_cast<int>(band) == shore_band(plan.recipe);
        // The sea matters most.
        if (missed > tolerance && (is_coast || missed > worst)) {
            worst = is_coast ? 1 : missed;
            const std::string brief =
                fmt::format("{:.0f}% of the map is {}, not {:.0f}%", got * 100,
                            is_coast ? "sea"
                                     : fmt::format("below the {} band {}", field_names[field],
                                                   quote(banding.bands[band].name)),
                            wanted * 100);
            warning = {brief, fmt::format("{}: {:.0f}% of it has the very same {}, {:.3g}, which "
                                          "no threshold can divide",
                                          brief, tied * 100, field_names[field], start)};
        }
    }
    return warning;
}

std::optional<Warning> unpinned_sea(const Plan& plan, Field field,
                                    std::span<const float> /*values*/) {
    const Recipe& recipe = plan.recipe;
    const double metres = recipe.shape.sea_metres;
    if (field != Field::height || metres < recipe.world.height_range_metres ||
        recipe.sea_bands == 0) {
        return std::nullopt;
    }
    const std::string brief = fmt::format("the sea is not pinned at {} m", metres);
    return Warning{brief, fmt::format("{}, as the heights end at {} m; lower height.sea_metres",
                                      brief, recipe.world.height_range_metres)};
}

} // namespace

std::vector<Warning> warnings_of(const Plan& plan, Field field, std::span<const float> values) {
    std::vector<Warning> warnings;
    if (std::ranges::count(deciding_fields(plan.recipe), field) > 0) {
        const std::vector<float> few = thinned(values);
        for (const auto check : {missed_share, clamped_flat, unpinned_sea}) {
            if (const std::optional<Warning> warning = check(plan, field, few)) {
                warnings.push_back(*warning);
            }
        }
    }
    return warnings;
}

std::vector<Warning> feature_warnings(const Plan& plan) {
    std::vector<Warning> warnings;
    for (std::size_t i = 0; plan.earthworks && i < plan.earthworks->works.size(); ++i) {
        const Feature& feature = *plan.earthworks->works[i]->feature.content;
        for (const std::string& fault : plan.earthworks->finished(i).faults) {
            warnings.push_back(
                {fmt::format("a {} is not as it was asked for", name_of(feature.kind)),
                 fmt::format("{} {}", title_of(feature, i), fault)});
        }
    }
    if (constexpr std::size_t most = 20; warnings.size() > most) {
        warnings[most].text = fmt::format("and {} more faults of features", warnings.size() - most);
        warnings.resize(most + 1);
    }
    return warnings;
}

std::vector<Warning> warnings_of(const Plan& plan, const Job& job) {
    const Region region = survey_region(plan.frame.size, enough_samples);
    // A chunk far away must not wait for the home map's bakes.
    const std::shared_ptr<const Plan> bare = plan.provinces ? Drafter::bare(plan) : nullptr;
    Patch patch;
    std::vector<Warning> warnings;
    for (const Field field : deciding_fields(plan.recipe)) {
        const auto own =
            warnings_of(plan, field,
                        area_samples(*patch.field(bare ? *bare : plan, field, region, job),
                                     plan.frame, region));
        warnings.insert(warnings.end(), own.begin(), own.end());
    }
    for (const std::string& line : missing_biomes(plan.recipe)) {
        warnings.push_back({"a biome is missing", line});
    }
    return warnings;
}

} // namespace strata
