#pragma once

// Finds the works near many places at once, by dividing the places until few are left.

#include <array>
#include <functional>

#include "features/work.hpp"
#include "strata/job.hpp"

namespace strata::works {

struct Near {
    const Work* work;
    std::vector<int> pieces{};
};

/// Some places that lie close together, and the works near them.
struct Cluster {
    static constexpr std::size_t most_places = 64;

    std::span<const Place> places;
    /// Where each stands among all that were asked for.
    std::span<const std::size_t> indices;
    std::span<const Near> works;

    /// Calls `visit(i, work, pull)` for place i, work by work. Borders pull at nothing.
    void for_each_pull(auto visit) const {
        std::array<Pull, most_places> pulls;
        for (const Near& near : works) {
            if (near.work->kind() != Feature::Kind::border) {
                near.work->pull(places, near.pieces, pulls.data());
                for (std::size_t i = 0; i < places.size(); ++i) {
                    visit(i, *near.work, pulls[i]);
                }
            }
        }
    }
};

/// Gets the works in their order. It may get some that are out of reach, and is not called for most
/// places that have none.
using Visit = std::function<void(std::size_t index, const Place&, std::span<const Near>)>;
using ClusterVisit = std::function<void(const Cluster&)>;

/// On the job's threads. The index counts samples row by row.
void for_each_sample_near(const Works& works, const Region& region, Reaching reaching,
                          const Job& job, const Visit& visit);
void for_each_cluster_near(const Works& works, const Region& region, Reaching reaching,
                           const Job& job, const ClusterVisit& visit);

/// It is quick if places that follow one another lie close together.
void for_each_place_near(const Works& works, std::span<const Place> places, Reaching reaching,
                         const Visit& visit);
void for_each_cluster_near(const Works& works, std::span<const Place> places, Reaching reaching,
                           const ClusterVisit& visit);

} // namespace strata::works
