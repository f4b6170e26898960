#pragma once

// Between a field's values and shares of its area. Values lie in [0, 1].

#include <span>
#include <vector>

namespace strata {

/// For each share, the threshold that leaves that share of the values below it, to the nearest
/// value unless some tie. A share of 1 gives a threshold above 1.
std::vector<float> thresholds_for(std::span<const float> values, const std::vector<double>& shares);

double share_below(std::span<const float> values, float threshold);

/// How many values fall into each of `bins` equal parts of [0, 1].
std::vector<int> histogram(std::span<const float> values, int bins);

} // namespace strata
