// Flow routing by the basin graph of Cordonnier, Bovy and Braun (2019). Each cell drains to a lower
// neighbour, which parts the map into basins. A minimum spanning tree of the passes between them
// says where each hollow spills. No step sorts the cells.

#include "water/drainage.hpp"

#include <limits>
#include <numeric>
#include <utility>

namespace strata {
namespace {

/// The basin of every outlet.
constexpr int drained = 0;
constexpr int unlabelled = -1;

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

} // namespace

void Drainage::route(const FlowGrid& grid, std::span<const float> heights, float sea_level,
                     Stream stream, const Job& job) {
    find_receivers(grid, heights, sea_level, stream, job);
    donors_.assign(receiver.size(), 0);
    for (const int cell : receiver) {
        ++donors_[cell];
    }
    const Run all{0, grid.cells()};
    local_.clear();
    crossing_ = {0, place_streams(all, 0)};
    order.resize(crossing_.end);
}

// Most cells have all that drains through them within their own stripe, which can order them alone.
void Drainage::route_in_stripes(const FlowGrid& grid, std::span<const float> heights,
                                float sea_level, Stream stream, const Job& job) {
    find_receivers(grid, heights, sea_level, stream, job);
    donors_.assign(receiver.size(), 0);
    const auto stripes = static_cast<int>(stripes_.size());
    const auto for_each_leaving = [&](auto visit) {
        for (std::size_t rim = 0; rim < rims_.size(); ++rim) {
            for (int cell = rims_[rim].first; cell < rims_[rim].end; ++cell) {
                if (!stripes_[rim / 2].holds(receiver[cell])) {
                    visit(cell);
                }
            }
        }
    };
    // A cell that drains out of its stripe waits, as if it had one more donor.
    for_each_leaving([&](int cell) {
        ++donors_[cell];
        ++donors_[receiver[cell]];
    });
    local_.resize(stripes);
    parallel_for(stripes, job, [&](int index) {
        const Run stripe = stripes_[index];
        for (int cell = stripe.first; cell < stripe.end; ++cell) {
            if (stripe.holds(receiver[cell])) {
                ++donors_[receiver[cell]];
            }
        }
        local_[index] = {stripe.first, place_streams(stripe, stripe.first)};
    });
    int place = 0;
    for (Run& run : local_) {
        if (run.first > place) {
            std::copy(order.begin() + run.first, order.begin() + run.end, order.begin() + place);
        }
        run = {place, place + run.end - run.first};
        place = run.end;
    }
    crossing_.first = place;
    for_each_leaving([&](int cell) { --donors_[cell]; });
    for (const Run rim : rims_) {
        place = place_streams(rim, place);
    }
    order.resize(crossing_.end = place);
    // Erosion has better uses for this memory.
    basin_ = std::vector<int>();
    donors_ = std::vector<std::uint8_t>();
    passes_.clear();
}

void Drainage::find_receivers(const FlowGrid& grid, std::span<const float> heights, float sea_level,
                              Stream stream, const Job& job) {
    // The order, and so the sums of floats along it, depend on this number.
    constexpr int stripe_rows = 96;
    stripes_.clear();
    rims_.clear();
    for (int top = 0; top < grid.bake.y.count; top += stripe_rows) {
        const int last = std::min(top + stripe_rows, grid.bake.y.count) - 1;
        const Run stripe{grid.row_start(top), grid.row_start(last) + grid.row_length(last)};
        const int second_row = stripe.first + grid.row_length(top);
        stripes_.push_back(stripe);
        rims_.push_back({stripe.first, second_row});
        rims_.push_back({std::max(grid.row_start(last), second_row), stripe.end});
    }
    order.resize(heights.size());
    descend(grid, heights, sea_level, stream, job);
    const int basins = label_basins(heights, job);
    find_passes(grid, heights, job);
    join_basins(basins, heights, stream, job);
}

// The steepest way down would run dead straight along one of eight directions on any even slope.
// So each slope is weighted by chance, and streams wander about the true fall line.
void Drainage::descend(const FlowGrid& grid, std::span<const float> heights, float sea_level,
                       Stream stream, const Job& job) {
    receiver.resize(heights.size());
    basin_.resize(heights.size());
    for_each_row(grid.bake.x.count, grid.bake.y.count, job, [&](int row) {
        grid.walk_row(row, [&](int cell, int column, const BakeGrid::Neighbours& around,
                               const NeighbourWays& ways) {
            const float height = heights[cell];
            const bool outlet = height < sea_level || grid.is_edge(column, row);
            int lowest = cell;
            if (!outlet) {
                const std::uint64_t dice = draw(stream, cell);
                float steepest = 0;
                for (int k = 0; k < 8; ++k) {
                    const auto luck = static_cast<float>(96 + int(dice >> (8 * k) & 255));
                    const float drop = height - heights[around[k]];
                    const float slope = drop * luck * ways.per_length[k];
                    lowest += (around[k] - lowest) & -static_cast<int>(slope > steepest);
                    steepest = std::max(slope, steepest);
                }
                if (lowest == cell) {
                    lowest = across_flat(cell, around, heights, stream);
                }
            }
            receiver[cell] = lowest;
            basin_[cell] = outlet ? drained : unlabelled;
        });
    });
}

// Each stripe follows its streams until they end or leave it, and its rims then pass them on.
int Drainage::label_basins(std::span<const float> heights, const Job& job) {
    if (std::ranges::find(basin_, drained) == basin_.end()) {
        const auto sink = static_cast<int>(std::ranges::min_element(heights) - heights.begin());
        receiver[sink] = sink;
        basin_[sink] = drained;
    }
    const auto stripes = static_cast<int>(stripes_.size());
    // The order is not made yet, and lends its memory.
    std::vector<int>& ends = order;
    std::vector<std::vector<int>> pits(stripes);
    parallel_for(stripes, job, [&](int index) {
        const Run stripe = stripes_[index];
        std::fill(ends.begin() + stripe.first, ends.begin() + stripe.end, unlabelled);
        for (int start = stripe.first; start < stripe.end; ++start) {
            if (receiver[start] == start && basin_[start] != drained) {
                pits[index].push_back(start);
            }
            int stop = start;
            while (stripe.holds(stop) && ends[stop] == unlabelled && receiver[stop] != stop) {
                stop = receiver[stop];
            }
            const int end = stripe.holds(stop) && ends[stop] != unlabelled ? ends[stop] : stop;
            for (int cell = start; cell != stop; cell = receiver[cell]) {
                ends[cell] = end;
            }
            ends[start] = end;
        }
    });
    for (const Run rim : rims_) {
        for (int cell = rim.first; cell < rim.end; ++cell) {
            while (ends[ends[cell]] != ends[cell]) {
                ends[cell] = ends[ends[cell]];
            }
        }
    }
    int count = 1;
    for (const std::vector<int>& some : pits) {
        for (const int pit : some) {
            basin_[pit] = count++;
        }
    }
    parallel_for(stripes, job, [&](int index) {
        for (int cell = stripes_[index].first; cell < stripes_[index].end; ++cell) {
            if (ends[cell] != cell) {
                basin_[cell] = basin_[ends[ends[cell]]];
            }
        }
    });
    return count;
}

// Of all that join the same two basins only the lowest matters, and those tend to come in a run.
void Drainage::find_passes(const FlowGrid& grid, std::span<const float> heights, const Job& job) {
    passes_.resize(grid.bake.y.count);
    const auto top = [&](Pass pass) { return std::max(heights[pass.from], heights[pass.to]); };
    for_each_row(grid.bake.x.count, grid.bake.y.count, job, [&](int row) {
        std::vector<Pass> passes;
        const auto offer = [&](Pass pass) {
            const auto basins = [&](Pass p) { return std::minmax(basin_[p.from], basin_[p.to]); };
            const auto recent = passes.end() - std::min<std::ptrdiff_t>(std::ssize(passes), 3);
            const auto rival = std::find_if(recent, passes.end(),
                                            [&](Pass p) { return basins(p) == basins(pass); });
            if (rival == passes.end()) {
                passes.push_back(pass);
            } else if (top(pass) < top(*rival)) {
                *rival = pass;
            }
        };
        grid.walk_row(row,
                      [&](int cell, int, const BakeGrid::Neighbours& around, const NeighbourWays&) {
                          for (int k = 0; k < 8; k += 2) {
                              if (basin_[around[k]] != basin_[cell]) {
                                  offer({cell, around[k]});
                              }
                          }
                      });
        passes_[row].assign(passes.begin(), passes.end());
    });
}

// Borůvka's algorithm: in each round, every group of basins that has no outlet yet spills over its
// lowest pass. Chance orders passes of one height, so that streams wind across flat ground too.
void Drainage::join_basins(int count, std::span<const float> heights, Stream stream,
                           const Job& job) {
    struct Exit {
        float height = std::numeric_limits<float>::infinity();
        Pass pass{};
    };
    const auto luck = [&](Pass pass) {
        const auto [first, second] = std::minmax(pass.from, pass.to);
        return draw(stream, std::int64_t{first} << 32 | second);
    };
    DisjointSets groups(count);
    std::vector<Exit> exits(count);
    const auto offer = [&](int group, float height, Pass pass) {
        Exit& best = exits[group];
        if (height < best.height || (height == best.height && luck(pass) < luck(best.pass))) {
            best = {height, pass};
        }
    };
    for (int apart = count; apart > 1;) {
        check_cancel(job);
        for (std::vector<Pass>& passes : passes_) {
            std::erase_if(passes, [&](Pass pass) {
                const int from = groups.find(basin_[pass.from]);
                const int to = groups.find(basin_[pass.to]);
                if (from != to) {
                    const float height = std::max(heights[pass.from], heights[pass.to]);
                    offer(from, height, pass);
                    offer(to, height, {pass.to, pass.from});
                }
                return from == to;
            });
        }
        for (int group = drained + 1; group < count; ++group) {
            const Pass pass = std::exchange(exits[group], {}).pass;
            const int beyond = pass.from == pass.to ? group : groups.find(basin_[pass.to]);
            if (beyond != group) {
                spill(pass);
                groups.attach(group, beyond);
                --apart;
            }
        }
    }
}

/// Reverses the stream from the pass down to its pit, so that the pit drains over the pass.
void Drainage::spill(Pass pass) {
    for (int cell = pass.from, onward = pass.to; cell != onward;) {
        const int next = std::exchange(receiver[cell], onward);
        onward = std::exchange(cell, next);
    }
}

// Follows each spring down until it meets a stream that is still to come. That keeps neighbours
// close in the order, and so in the cache.
int Drainage::place_streams(Run starts, int place) {
    constexpr std::uint8_t placed = 255;
    std::uint8_t* const waiting = donors_.data();
    const int* const onward = receiver.data();
    int* const sorted = order.data();
    for (int start = starts.first; start < starts.end; ++start) {
        // An outlet counts as its own donor, so the walk ends there.
        for (int cell = start; waiting[cell] == 0; --waiting[cell]) {
            sorted[place++] = cell;
            waiting[cell] = placed;
            cell = onward[cell];
        }
    }
    return place;
}

void Drainage::accumulate(std::span<std::uint32_t> water) const {
    for (const int cell : order) {
        water[receiver[cell]] += water[cell];
    }
}

void Drainage::fill(std::span<float> heights) const {
    std::for_each(order.rbegin(), order.rend(), [&](int cell) {
        heights[cell] = std::max(heights[cell], heights[receiver[cell]]);
    });
}

} // namespace strata
