#pragma once

#include "features/earthworks.hpp"
#include "features/route.hpp"

namespace strata::works {

/// Lays features on one land. After an edit it lays only those that changed, and the later ones
/// that they reach.
class Builder {
public:
    Builder(const Space& space, NaturalStreams streams)
        : frozen_(space), latest_(space), streams_(std::move(streams)) {}

    /// The same pointer as last time, if the features are the same. There must be some.
    std::shared_ptr<const Earthworks> build(std::span<const Shared<Feature>> features,
                                            const Land::Sampler& frozen,
                                            const Land::Sampler& latest, const Job& job);
    /// A stroke after a freeze has changed the latest land.
    void forget_latest();

private:
    using Routes = std::vector<std::shared_ptr<const Route>>;

    Land frozen_;
    Land latest_;
    bool latest_changed_ = false;
    NaturalStreams streams_;
    std::shared_ptr<const Earthworks> last_ = std::make_shared<Earthworks>();
    /// One for each of its works; null unless that found its own way.
    Routes routes_;
};

} // namespace strata::works
