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

    /// The same receivers in another `order`, which `downstream` and `upstream` walk on all
    /// threads.
    void route_in_stripes(const FlowGrid& grid, std::span<const float> heights, float sea_level,
                          Stream stream, const Job& job);

    /// These call `visit(cell, receiver)` for each cell that is no outlet: from the springs down,
    /// or from the mouths up. The calls for one receiver come in one order on any threads.
    void downstream(const Job& job, const auto& visit) const {
        const auto walk = [&](Run run) {
            for (int place = run.first; place < run.end; ++place) {
                visit(order[place], receiver[order[place]]);
            }
        };
        parallel_for(static_cast<int>(local_.size()), job, [&](int index) { walk(local_[index]); });
        walk(crossing_);
    }
    void upstream(const Job& job, const auto& visit) const {
        const auto walk = [&](Run run) {
            for (int place = run.end; place-- > run.first;) {
                visit(order[place], receiver[order[place]]);
            }
        };
        walk(crossing_);
        parallel_for(static_cast<int>(local_.size()), job, [&](int index) { walk(local_[index]); });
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

    /// Of cells, or of places in the order.
    struct Run {
        int first = 0;
        int end = 0;

        [[nodiscard]] bool holds(int cell) const { return cell >= first && cell < end; }
    };

    void find_receivers(const FlowGrid& grid, std::span<const float> heights, float sea_level,
                        Stream stream, const Job& job);
    void descend(const FlowGrid& grid, std::span<const float> heights, float sea_level,
                 Stream stream, const Job& job);
    int label_basins(std::span<const float> heights, const Job& job);
    void find_passes(const FlowGrid& grid, std::span<const float> heights, const Job& job);
    void join_basins(int count, std::span<const float> heights, Stream stream, const Job& job);
    void spill(Pass pass);
    /// Orders the streams that can start from these cells, from `place` on. Returns the next place.
    int place_streams(Run starts, int place);

    /// Some rows each. Threads share them out.
    std::vector<Run> stripes_;
    /// The cells in the first and last row of each stripe.
    std::vector<Run> rims_;
    /// The parts of the order that lie within one stripe each, and the rest.
    std::vector<Run> local_;
    Run crossing_;
    std::vector<int> basin_;
    std::vector<std::vector<Pass>> passes_;
    std::vector<std::uint8_t> donors_;
};

} // namespace strata
