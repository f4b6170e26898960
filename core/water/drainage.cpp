// Puts the cells in an order in which each comes before its receiver. A cell waits for its donors,
// and an outlet counts as its own, so it is never placed.

#include "water/drainage.hpp"

#include "water/receivers.hpp"

namespace strata {
namespace {

constexpr std::uint8_t placed = 255;

/// Follows each spring down until it meets a stream that is still to come. Returns the next place.
int* place_streams(Run starts, const int* receiver, std::uint8_t* waiting, int* place) {
    for (int start = starts.first; start < starts.end; ++start) {
        for (int cell = start; waiting[cell] == 0; --waiting[cell]) {
            *place++ = cell;
            waiting[cell] = placed;
            cell = receiver[cell];
        }
    }
    return place;
}

/// The same by a queue, which needs no branch that is hard to foresee. It starts from a few rows at
/// a time, which keeps neighbours close in the order, and so in the cache. It may write one place
/// past the last.
int* place_in_waves(Run stripe, const int* receiver, std::uint8_t* waiting, int* place) {
    constexpr int batch = 4096;
    for (int first = stripe.first; first < stripe.end; first += batch) {
        const int* next = place;
        for (int cell = first, end = std::min(first + batch, stripe.end); cell < end; ++cell) {
            *place = cell;
            place += waiting[cell] == 0 ? 1 : 0;
        }
        for (; next != place; ++next) {
            const int to = receiver[*next];
            waiting[*next] = placed;
            *place = to;
            place += --waiting[to] == 0 ? 1 : 0;
        }
    }
    return place;
}

} // namespace

void Drainage::route(const FlowGrid& grid, std::span<const float> heights, float sea_level,
                     Stream stream, const Job& job) {
    receiver.resize(heights.size());
    order.resize(heights.size());
    find_receivers(grid, heights, sea_level, stream, receiver, order, job);

    // Most cells have all that drains through them within their own stripe, which orders them.
    const Stripes stripes(grid);
    UnsetVector<std::uint8_t> waiting(heights.size());
    std::vector<UnsetVector<int>> orders(stripes.count());
    parallel_for(stripes.count(), job, [&](int index) {
        const Run stripe = stripes.all[index];
        std::uint8_t* const donors = waiting.data();
        const int* const onward = receiver.data();
        std::fill(donors + stripe.first, donors + stripe.end, 0);
        for (int cell = stripe.first; cell < stripe.end; ++cell) {
            // One that drains out of its stripe waits as an outlet does.
            ++donors[stripe.holds(onward[cell]) ? onward[cell] : cell];
        }
        for (const Run rim : stripes.rims_beside(index)) {
            for (int cell = rim.first; cell < rim.end; ++cell) {
                if (stripe.holds(onward[cell])) {
                    ++donors[onward[cell]];
                }
            }
        }
        UnsetVector<int>& own = orders[index];
        own.resize(stripe.end - stripe.first + 1);
        own.resize(place_in_waves(stripe, onward, donors, own.data()) - own.data());
    });
    local_.clear();
    int count = 0;
    for (const UnsetVector<int>& own : orders) {
        local_.push_back({count, count + static_cast<int>(own.size())});
        count = local_.back().end;
    }
    // One thread orders the rest, while the others bring the stripes' orders together.
    parallel_for(stripes.count() + 1, job, [&](int index) {
        if (index > 0) {
            std::ranges::copy(orders[index - 1], order.begin() + local_[index - 1].first);
            return;
        }
        for (int stripe = 0; stripe < stripes.count(); ++stripe) {
            stripes.for_each_leaving(stripe, receiver, [&](int cell) { --waiting[cell]; });
        }
        int* place = order.data() + count;
        for (const Run rim : stripes.rims) {
            place = place_streams(rim, receiver.data(), waiting.data(), place);
        }
        crossing_ = {count, static_cast<int>(place - order.data())};
    });
    order.resize(crossing_.end);
}

void Drainage::route_in_sequence(const FlowGrid& grid, std::span<const float> heights,
                                 float sea_level, Stream stream, const Job& job) {
    receiver.resize(heights.size());
    order.resize(heights.size());
    find_receivers(grid, heights, sea_level, stream, receiver, order, job);
    std::vector<std::uint8_t> waiting(heights.size());
    for (const int cell : receiver) {
        ++waiting[cell];
    }
    const int* end =
        place_streams({0, grid.cells()}, receiver.data(), waiting.data(), order.data());
    local_.clear();
    crossing_ = {0, static_cast<int>(end - order.data())};
    order.resize(crossing_.end);
}

void Drainage::accumulate(std::span<std::uint32_t> water, const Job& job) const {
    downstream(job, [=](int cell, int to) { water[to] += water[cell]; });
}

void Drainage::fill(std::span<float> heights, const Job& job) const {
    upstream(job, [=](int cell, int to) { heights[cell] = std::max(heights[to], heights[cell]); });
}

} // namespace strata
