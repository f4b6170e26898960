#pragma once

#include <memory>
#include <vector>

#include "world/patch.hpp"
#include "world/warnings.hpp"

namespace strata {

/// Statistics of the whole map: of every pixel up to 1024², of a sub-grid beyond.
struct Survey {
    static constexpr int bins = 1024;

    /// The share of the map in each equal part of [0, 1].
    PerField<std::vector<float>> histograms;
    /// The legend that `shares` belongs to.
    std::vector<LegendEntry> legend;
    std::vector<double> shares;
    /// The share of the land in each Köppen zone; empty without weather.
    std::vector<double> zones;
    std::vector<Warning> warnings;

    [[nodiscard]] double share_below(Field field, double value) const;
    /// The value that has this share of the map below it.
    [[nodiscard]] double value_at(Field field, double share) const;
};

/// Counts again only what has changed.
class Surveyor {
public:
    std::shared_ptr<const Survey> survey(const Plan& plan, const Job& job);

private:
    Patch patch_;
    PerField<Stage<std::uint64_t, std::vector<float>>> histograms_;
};

} // namespace strata
