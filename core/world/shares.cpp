#include "world/shares.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace strata {
namespace {

int bin_of(float value, int bins) {
    return std::min(static_cast<int>(value * static_cast<float>(bins)), bins - 1);
}

} // namespace

// A histogram says which bin holds each wanted rank, so only those few bins need any sorting.
std::vector<float> thresholds_for(std::span<const float> values,
                                  const std::vector<double>& shares) {
    constexpr int bins = 4096;
    std::vector<int> ends = histogram(values, bins);
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    const auto rank_of = [&](double share) { return std::lround(share * double(values.size())); };
    const auto bin_at = [&](long rank) {
        return std::ranges::upper_bound(ends, rank) - ends.begin();
    };

    std::vector<char> wanted(bins + 1);
    for (const double share : shares) {
        wanted[bin_at(rank_of(share))] |= static_cast<char>(rank_of(share) > 0);
    }
    std::vector<std::vector<float>> members(bins);
    for (const float value : values) {
        if (const int bin = bin_of(value, bins); wanted[bin] != 0) {
            members[bin].push_back(value);
        }
    }

    std::vector<float> thresholds;
    for (const double share : shares) {
        const long rank = rank_of(share);
        if (rank == 0 || rank >= std::ssize(values)) {
            thresholds.push_back(rank == 0 ? 0 : std::nextafter(1.0F, 2.0F));
            continue;
        }
        std::vector<float>& candidates = members[bin_at(rank)];
        const auto nth = candidates.end() - (ends[bin_at(rank)] - rank);
        std::ranges::nth_element(candidates, nth);
        thresholds.push_back(*nth);
    }
    return thresholds;
}

double share_below(std::span<const float> values, float threshold) {
    const auto below = std::ranges::count_if(values, [=](float v) { return v < threshold; });
    return static_cast<double>(below) / static_cast<double>(values.size());
}

std::vector<int> histogram(std::span<const float> values, int bins) {
    std::vector<int> counts(bins);
    for (const float value : values) {
        ++counts[bin_of(value, bins)];
    }
    return counts;
}

} // namespace strata
