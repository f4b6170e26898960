#pragma once

// What becomes of the natural rivers. They end in a drawn river or lake, and go under a pad.

#include "features/work.hpp"
#include "water/river_index.hpp"

namespace strata::works {

/// The rivers with some works among them.
struct Streams {
    /// The natural ones and then the drawn ones, at the levels that the works leave them.
    std::vector<Reach> reaches;
    std::size_t drawn = 0;
    /// The natural reaches that are gone, in their order.
    std::vector<int> gone{};
    /// The rest of those; null if none is gone.
    std::shared_ptr<const RiverIndex> left{};
};

/// The natural rivers, made ready for any number of edits.
class NaturalStreams {
public:
    NaturalStreams() = default;
    /// `reaches` must outlive it.
    NaturalStreams(const BakeGrid& grid, std::span<const Reach> reaches, const Space& space);

    /// It shares what it can with `before`.
    [[nodiscard]] Streams among(const Works& works, const Streams& before) const;

private:
    BakeGrid grid_;
    std::span<const Reach> reaches_;
    std::vector<int> below_;
    /// Where the reaches start, with near ones together, and whose each is.
    std::vector<Place> places_;
    std::vector<int> order_;
};

} // namespace strata::works
