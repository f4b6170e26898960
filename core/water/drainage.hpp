#pragma once

#include <cstdint>
#include <vector>

#include "noise/seed.hpp"
#include "water/flow_grid.hpp"

namespace strata {

/// Where the water of every cell goes. It keeps its memory from one routing to the next.
class Drainage {
public:
    /// The neighbour that takes each cell's water. An outlet is its own receiver: a cell under the
    /// sea or on the map's edge or, if the map has neither, the lowest.
    std::vector<int> receiver;
    /// The cells that are not outlets, each before its receiver.
    std::vector<int> order;

    /// Water runs downhill, and leaves a hollow by its lowest pass.
    void route(const FlowGrid& grid, std::span<const float> heights, float sea_level, Stream stream,
               const Job& job);

    /// These call `visit(cell, receiver)` for each cell that is no outlet: from the springs down,
    /// or from the mouths up.
    void downstream(auto visit) const {
        for (const int cell : order) {
            visit(cell, receiver[cell]);
        }
    }
    void upstream(auto visit) const {
        std::for_each(order.rbegin(), order.rend(), [&](int cell) { visit(cell, receiver[cell]); });
    }

    /// Turns the rain on each cell into all that flows through it.
    void accumulate(std::span<std::uint32_t> water) const;

    /// Raises every hollow to the level at which it spills.
    void fill(std::span<float> heights) const;

private:
    /// Two neighbours in different basins.
    struct Pass {
        int from;
        int to;
    };

    void descend(const FlowGrid& grid, std::span<const float> heights, float sea_level,
                 Stream stream, const Job& job);
    int label_basins(std::span<const float> heights);
    void find_passes(const FlowGrid& grid, std::span<const float> heights, const Job& job);
    void join_basins(int count, std::span<const float> heights, Stream stream, const Job& job);
    void spill(Pass pass);
    void sort_upstream_first();

    std::vector<int> basin_;
    std::vector<std::vector<Pass>> passes_;
    std::vector<std::uint8_t> donors_;
};

} // namespace strata
