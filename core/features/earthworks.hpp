#pragma once

// A recipe's features on its land; see docs/features.md.

#include <map>

#include "features/streams.hpp"
#include "water/water.hpp"

namespace strata {

/// It never changes, so any thread may use it.
class Earthworks {
public:
    /// One for each feature, and at least one.
    works::Works works;
    works::Streams streams;
    /// An endless world's natural ones are here instead, for each province that the works reach, by
    /// its column and row. They lie on its own map.
    std::map<std::pair<int, int>, works::Streams> province_streams;

    /// The water must have been flooded by `streams.left`, if there are any.
    void apply(Water& water, const Region& region, const Job& job) const;

    /// Raises the grid to 1 on the works of that kind. Their edges fade over `softness` metres.
    void mask(Feature::Kind kind, double softness, const Region& region, Grid<float>& out,
              const Job& job) const;

    /// A work as the later ones have left it.
    struct Finished {
        /// A road's have a bridge wherever later water crosses it.
        std::vector<works::Station> stations;
        /// Each follows the work's name in a sentence.
        std::vector<std::string> faults;
    };
    [[nodiscard]] Finished finished(std::size_t index) const;

    [[nodiscard]] works::Works of_kinds(std::initializer_list<Feature::Kind> kinds) const;
};

} // namespace strata
