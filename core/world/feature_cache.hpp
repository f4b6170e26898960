#pragma once

#include "features/builder.hpp"
#include "world/patch.hpp"

namespace strata {

/// Gives plans their earthworks, and keeps what it can while the land under them stays the same.
class FeatureCache {
public:
    /// `frozen` is the plan without the strokes after a freeze, or else the plan itself. It makes
    /// or drops the cache as there is need.
    static void lay_features(Plan& plan, const Plan& frozen, std::shared_ptr<FeatureCache>& cache,
                             const Job& job);

private:
    /// All that the land and its water depend on.
    using LandKey = std::tuple<Chain, Baked<Waterways>, Baked<Provinces>, Rivers, works::Space>;

    Stage<LandKey, std::unique_ptr<works::Builder>> builder_;
    Stage<Baked<Earthworks>, Baked<Earthworks>> in_provinces_;
    Chain latest_;
    Patch patch_;
};

/// The part of the region in which two plans may differ, if their earthworks do.
std::optional<Region> rebuilt_part(const Plan& before, const Plan& after, const Region& region);

} // namespace strata
