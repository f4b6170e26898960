#pragma once

#include <cstdint>
#include <vector>

#include "base/unset_vector.hpp"
#include "noise/seed.hpp"
#include "water/stripes.hpp"

namespace strata {

/// Where the water of every cell goes. It keeps its memory from one routing to the next.
class Drainage {
public:
    /// The neighbour that takes each cell's water. An outlet is its own receiver: a cell under the
    /// sea or on the map's edge or, if the map has neither, the lowest.
    UnsetVector<int> receiver;
    /// The cells that are not outlets, each before its receiver.
    UnsetVector<int> order;

    /// Water runs downhill, and leaves a hollow by its lowest pass.
    void route(const FlowGrid& grid, std::span<const float> heights, float sea_level, Stream stream,
               const Job& job);

    /// The same receivers, in the `order` that stored worlds of the stream model and of brimful
    /// lakes depend on. One thread walks it.
    void route_in_sequence(const FlowGrid& grid, std::span<const float> heights, float sea_level,
                           Stream stream, const Job& job);

    /// These call `visit(cell, receiver)` for each cell that is no outlet: from the springs down,
    /// or from the mouths up. The calls for one receiver come in one order on any threads.
    void downstream(const Job& job, const auto& visit) const {
        const auto walk = [&, cells = order.data(), to = receiver.data()](Run run) {
            const auto own_visit = visit;
            for (int place = run.first; place < run.end; ++place) {
                own_visit(cells[place], to[cells[place]]);
            }
        };
        parallel_for(static_cast<int>(local_.size()), job, [&](int index) { walk(local_[index]); });
        walk(crossing_);
    }
    void upstream(const Job& job, const auto& visit) const {
        const auto walk = [&, cells = order.data(), to = receiver.data()](Run run) {
            const auto own_visit = visit;
            for (int place = run.end; place-- > run.first;) {
                own_visit(cells[place], to[cells[place]]);
            }
        };
        walk(crossing_);
        parallel_for(static_cast<int>(local_.size()), job, [&](int index) { walk(local_[index]); });
    }

    /// Those of `order` for which `wanted(cell)` holds.
    [[nodiscard]] std::vector<int> order_of(const Job& job, const auto& wanted) const {
        std::vector<std::vector<int>> parts(local_.size() + 1);
        parallel_for(static_cast<int>(parts.size()), job, [&](int index) {
            const Run run = index < std::ssize(local_) ? local_[index] : crossing_;
            std::copy_if(order.begin() + run.first, order.begin() + run.end,
                         std::back_inserter(parts[index]), wanted);
        });
        std::vector<int> all;
        for (const std::vector<int>& part : parts) {
            all.insert(all.end(), part.begin(), part.end());
        }
        return all;
    }

    /// Turns the rain on each cell into all that flows through it.
    void accumulate(std::span<std::uint32_t> water, const Job& job) const;

    /// Raises every hollow to the level at which it spills.
    void fill(std::span<float> heights, const Job& job) const;

private:
    /// The parts of the order that lie within one stripe each, and the rest.
    std::vector<Run> local_;
    Run crossing_;
};

} // namespace strata
