// Flow routing by the basin graph of Cordonnier, Bovy and Braun (2019). Each cell drains to a lower
// neighbour, which parts the map into basins. A minimum spanning tree of the passes between them
// says where each hollow spills. No step sorts the cells.
//
// Which way a stream turns cannot be foreseen, so the loops over cells do without branches.

#include "water/receivers.hpp"

#include <limits>
#include <numeric>
#include <utility>

#include "base/unset_vector.hpp"

namespace strata {
namespace {

/// The basin of every outlet.
constexpr int drained = 0;
constexpr int unlabelled = -1;
constexpr float no_pass = std::numeric_limits<float>::infinity();

class DisjointSets {
public:
    explicit DisjointSets(int count) : parent_(count) {
        std::iota(parent_.begin(), parent_.end(), 0);
    }

    int find(int member) {
        while (parent_[member] != member) {
            member = parent_[member] = parent_[parent_[member]];
        }
        return member;
    }

    void attach(int root, int other_root) { parent_[root] = other_root; }

private:
    std::vector<int> parent_;
};

/// Two neighbours in different basins.
struct BasinPass {
    int from = 0;
    int to = 0;
    /// Those of `from` and `to`, or the groups that they have joined.
    int near_basin = drained;
    int far_basin = drained;
    float height = no_pass;

    /// The same from either side.
    [[nodiscard]] std::uint64_t basins() const {
        return static_cast<std::uint64_t>(std::min(near_basin, far_basin)) << 32 |
               static_cast<std::uint64_t>(std::max(near_basin, far_basin));
    }
    [[nodiscard]] BasinPass turned() const { return {to, from, far_basin, near_basin, height}; }
};

// The steepest way down would run dead straight along one of eight directions on any even slope.
// So each slope is weighted by chance, and streams wander about the true fall line.
int way_down(int cell, const BakeGrid::Neighbours& around, const NeighbourWays& ways,
             const float* heights, Stream stream) {
    const std::uint64_t dice = draw(stream, cell);
    const std::array halves = {static_cast<std::uint32_t>(dice),
                               static_cast<std::uint32_t>(dice >> 32)};
    int lowest = cell;
    float steepest = 0;
    for (int k = 0; k < 8; ++k) {
        const auto luck = static_cast<float>(96 + int(halves[k / 4] >> (k % 4 * 8) & 255));
        const float slope = (heights[cell] - heights[around[k]]) * luck * ways.per_length[k];
        lowest += (around[k] - lowest) & -static_cast<int>(slope > steepest);
        steepest = std::max(slope, steepest);
    }
    return lowest;
}

/// Level ground slopes by chance, or each of its cells would be a basin.
int across_flat(int cell, const BakeGrid::Neighbours& around, std::span<const float> heights,
                Stream stream) {
    int lowest = cell;
    for (const int other : around) {
        if (heights[other] == heights[cell] && draw(stream, other) < draw(stream, lowest)) {
            lowest = other;
        }
    }
    return lowest;
}

class BasinRouter {
public:
    BasinRouter(const FlowGrid& grid, std::span<const float> heights, Stream stream,
                std::span<int> receiver, const Job& job)
        : grid_(grid), heights_(heights), stream_(stream), job_(job), stripes_(grid),
          receiver_(receiver), basin_(heights.size()), pits_(grid.bake.y.count) {}

    void descend(float sea_level) {
        for_each_row(grid_.bake.x.count, grid_.bake.y.count, job_, [&](int row) {
            const auto lead_down =
                [height = heights_.data(), stream = stream_, to = receiver_.data(),
                 basin = basin_.data()](int cell, int, const BakeGrid::Neighbours& around,
                                        const NeighbourWays& ways) {
                    to[cell] = way_down(cell, around, ways, height, stream);
                    basin[cell] = unlabelled;
                };
            const bool by_simd = !grid_.has_rings();
            if (by_simd) {
                grid_.walk_wide_row(row, lead_down);
            }
            grid_.walk_row(row, [&](int cell, int column, const BakeGrid::Neighbours& around,
                                    const NeighbourWays& ways) {
                if (heights_[cell] < sea_level || grid_.is_edge(column, row)) {
                    receiver_[cell] = cell;
                    basin_[cell] = drained;
                    return;
                }
                if (!by_simd) {
                    lead_down(cell, column, around, ways);
                }
                if (receiver_[cell] == cell) {
                    receiver_[cell] = across_flat(cell, around, heights_, stream_);
                    if (receiver_[cell] == cell) {
                        pits_[row].push_back(cell);
                    }
                }
            });
        });
    }

    /// Each stripe follows its streams until they end or leave it, and its rims then pass them on.
    /// Returns how many basins there are.
    int label_basins(std::span<int> ends) {
        if (std::ranges::find(basin_, drained) == basin_.end()) {
            const auto sink =
                static_cast<int>(std::ranges::min_element(heights_) - heights_.begin());
            receiver_[sink] = sink;
            basin_[sink] = drained;
        }
        int count = 1;
        for (const std::vector<int>& row : pits_) {
            for (const int pit : row) {
                basin_[pit] = basin_[pit] == drained ? drained : count++;
            }
        }
        parallel_for(stripes_.count(), job_, [&](int index) { find_ends(index, ends.data()); });
        for (const Run rim : stripes_.rims) {
            for (int cell = rim.first; cell < rim.end; ++cell) {
                while (ends[ends[cell]] != ends[cell]) {
                    ends[cell] = ends[ends[cell]];
                }
            }
        }
        parallel_for(stripes_.count(), job_, [&](int index) {
            for (int cell = stripes_.all[index].first, end = stripes_.all[index].end; cell < end;
                 ++cell) {
                if (ends[cell] != cell) {
                    basin_[cell] = basin_[ends[ends[cell]]];
                }
            }
        });
        return count;
    }

    /// Of all that join the same two basins only the lowest matters, so most are dropped here.
    void find_passes() {
        constexpr int band = 32;
        constexpr int slot_bits = 12;
        const int rows = grid_.bake.y.count;
        passes_.resize((rows + band - 1) / band);
        parallel_for(static_cast<int>(passes_.size()), job_, [&](int index) {
            std::vector<BasinPass> kept(1);
            // The pass that two basins got last, unless others have taken their slot since.
            std::vector<int> latest(1 << slot_bits);
            RowSearch search(grid_.bake.x.count);
            for (int row = index * band; row < std::min(rows, (index + 1) * band); ++row) {
                for (const BasinPass& pass : passes_along(row, search)) {
                    int& slot = latest[pass.basins() * 0x9e3779b97f4a7c15 >> (64 - slot_bits)];
                    if (kept[slot].basins() != pass.basins()) {
                        slot = static_cast<int>(kept.size());
                        kept.push_back(pass);
                    } else if (is_lower(pass, kept[slot])) {
                        kept[slot] = pass;
                    }
                }
            }
            passes_[index].assign(kept.begin() + 1, kept.end());
        });
    }

    /// Borůvka's algorithm: in each round, every group of basins that has no outlet yet spills over
    /// its lowest pass.
    void join_basins(int count) {
        DisjointSets groups(count);
        std::vector<BasinPass> exits(count);
        const auto offer = [&](const BasinPass& pass) {
            if (pass.near_basin != drained && is_lower(pass, exits[pass.near_basin])) {
                exits[pass.near_basin] = pass;
            }
        };
        std::vector<int> apart(count - 1);
        std::iota(apart.begin(), apart.end(), drained + 1);
        while (!apart.empty()) {
            check_cancel(job_);
            for (std::vector<BasinPass>& passes : passes_) {
                auto next = passes.begin();
                for (BasinPass pass : passes) {
                    pass.near_basin = groups.find(pass.near_basin);
                    pass.far_basin = groups.find(pass.far_basin);
                    if (pass.near_basin != pass.far_basin) {
                        offer(*next++ = pass);
                        offer(pass.turned());
                    }
                }
                passes.erase(next, passes.end());
            }
            std::erase_if(apart, [&](int group) {
                const BasinPass pass = std::exchange(exits[group], {});
                const int beyond = pass.from == pass.to ? group : groups.find(pass.far_basin);
                if (beyond != group) {
                    spill(pass);
                    groups.attach(group, beyond);
                }
                return beyond != group;
            });
        }
    }

private:
    struct RowSearch {
        explicit RowSearch(int width) : pairs(4 * width + 1) {}

        std::vector<std::pair<int, int>> pairs;
        std::vector<BasinPass> passes;
    };

    /// By pointer jumping. A sweep settles all streams that run against it, and halves the others.
    void find_ends(int index, int* ends) const {
        const auto [first, end] = stripes_.all[index];
        std::copy(receiver_.begin() + first, receiver_.begin() + end, ends + first);
        stripes_.for_each_leaving(index, receiver_, [&](int cell) { ends[cell] = cell; });
        for (int moved = 1; moved != 0;) {
            for (int cell = first; cell < end; ++cell) {
                ends[cell] = ends[ends[ends[cell]]];
            }
            moved = 0;
            for (int cell = end; cell-- > first;) {
                const int next = ends[ends[cell]];
                ends[cell] = ends[next];
                moved |= next ^ ends[cell];
            }
        }
        stripes_.for_each_leaving(index, receiver_,
                                  [&](int cell) { ends[cell] = receiver_[cell]; });
    }

    /// Those of the same two basins tend to come in a run, which leaves the first of its lowest.
    std::span<const BasinPass> passes_along(int row, RowSearch& search) const {
        int pairs = 0;
        grid_.walk_row(
            row, [&, basin = basin_.data(), pair = search.pairs.data()](
                     int cell, int, const BakeGrid::Neighbours& around, const NeighbourWays&) {
                const int own = basin[cell];
                if (((basin[around[0]] ^ own) | (basin[around[2]] ^ own) |
                     (basin[around[4]] ^ own) | (basin[around[6]] ^ own)) != 0) {
                    for (int k = 0; k < 8; k += 2) {
                        pair[pairs] = {cell, around[k]};
                        pairs += basin[around[k]] != own ? 1 : 0;
                    }
                }
            });
        constexpr int recent = 3;
        search.passes.assign(recent, {});
        for (const auto& [from, to] : std::span(search.pairs).first(pairs)) {
            const BasinPass pass{from, to, basin_[from], basin_[to],
                                 std::max(heights_[from], heights_[to])};
            const auto rival = std::find_if(
                search.passes.end() - recent, search.passes.end(),
                [&](const BasinPass& other) { return other.basins() == pass.basins(); });
            if (rival == search.passes.end()) {
                search.passes.push_back(pass);
            } else if (pass.height < rival->height) {
                *rival = pass;
            }
        }
        return std::span(search.passes).subspan(recent);
    }

    /// Chance orders passes of one height, so that streams wind across flat ground too.
    [[nodiscard]] bool is_lower(const BasinPass& one, const BasinPass& other) const {
        const auto luck = [&](const BasinPass& pass) {
            const auto [first, second] = std::minmax(pass.from, pass.to);
            return draw(stream_, std::int64_t{first} << 32 | second);
        };
        return one.height < other.height || (one.height == other.height && luck(one) < luck(other));
    }

    /// Reverses the stream from the pass down to its pit, so that the pit drains over the pass.
    void spill(const BasinPass& pass) {
        for (int cell = pass.from, onward = pass.to; cell != onward;) {
            const int next = std::exchange(receiver_[cell], onward);
            onward = std::exchange(cell, next);
        }
    }

    const FlowGrid& grid_;
    std::span<const float> heights_;
    Stream stream_;
    const Job& job_;
    Stripes stripes_;
    std::span<int> receiver_;
    UnsetVector<int> basin_;
    /// For each row.
    std::vector<std::vector<int>> pits_;
    std::vector<std::vector<BasinPass>> passes_;
};

} // namespace

void find_receivers(const FlowGrid& grid, std::span<const float> heights, float sea_level,
                    Stream stream, std::span<int> receiver, std::span<int> scratch,
                    const Job& job) {
    BasinRouter router(grid, heights, stream, receiver, job);
    router.descend(sea_level);
    const int basins = router.label_basins(scratch);
    router.find_passes();
    router.join_basins(basins);
}

} // namespace strata
