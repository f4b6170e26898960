#pragma once

// What becomes of the natural rivers. They end in a drawn river or lake, and go under a pad.

#include "features/work.hpp"
#include "water/river_index.hpp"

namespace strata::works {

/// What the works do at one point of a river.
struct Fate {
    bool is_buried = false;
    bool is_in_lake = false;
    bool joins = false;
    float rise = 0;
};

/// The rivers with some works among them.
struct Streams {
    /// The natural ones and then the drawn ones, at the levels that the works leave them.
    std::vector<Reach> reaches;
    std::size_t drawn = 0;
    /// The natural reaches that are gone, in their order.
    std::vector<int> gone{};
    /// The rest of those; null if none is gone.
    std::shared_ptr<const RiverIndex> left{};
    /// Of the start of each natural reach.
    std::vector<Fate> fates{};
};

/// The natural rivers, made ready for any number of edits.
class NaturalStreams {
public:
    NaturalStreams() = default;
    /// `reaches` must outlive it. They and the grid count from `origin`.
    NaturalStreams(const BakeGrid& grid, std::span<const Reach> reaches, const Space& space,
                   MapPoint origin = {});

    /// `changed` are the works that have come, gone or moved in order since `before`, with which it
    /// shares what it can.
    [[nodiscard]] Streams left_by(const Works& works, const Works& changed,
                                  const Streams& before) const;
    /// The same, with the drawn rivers.
    [[nodiscard]] Streams among(const Works& works, const Works& changed,
                                const Streams& before) const;

private:
    [[nodiscard]] std::vector<Fate> fates_among(const Works& works, const Works& changed,
                                                std::vector<Fate> before) const;

    BakeGrid grid_;
    std::span<const Reach> reaches_;
    std::vector<int> below_;
    /// Where the reaches start, with near ones together, and whose each is.
    std::vector<Place> places_;
    std::vector<int> order_;
};

} // namespace strata::works
