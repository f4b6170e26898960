#pragma once

// Finds the works near many places at once, by halving the places until few are left.

#include <functional>

#include "features/work.hpp"
#include "strata/job.hpp"

namespace strata::works {

struct Near {
    const Work* work;
    std::vector<int> pieces{};
};

/// Gets the works in their order. It may get some that are out of reach, and is not called for most
/// places that have none.
using Visit = std::function<void(std::size_t index, const Place&, std::span<const Near>)>;

/// On the job's threads. The index counts samples row by row.
void for_each_sample_near(const Works& works, const Region& region, Reaching reaching,
                          const Job& job, const Visit& visit);

/// It is quick if places that follow one another lie close together.
void for_each_place_near(const Works& works, std::span<const Place> places, Reaching reaching,
                         const Visit& visit);

} // namespace strata::works
