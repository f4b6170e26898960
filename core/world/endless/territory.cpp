#include "world/endless/territory.hpp"

#include <cmath>
#include <functional>
#include <limits>
#include <numeric>
#include <queue>

#include "noise/seed.hpp"
#include "space/blur.hpp"
#include "world/chain_run.hpp"
#include "world/endless/descent.hpp"

namespace strata {
namespace {

/// Counted from a corner of the lattice.
struct BorderCell {
    int x = 0;
    int y = 0;
};

/// Where the borders meet, near a corner: on the highest summit or in the deepest sea.
BorderCell junction_near(const DryLand& land, ProvinceId corner, const Job& job) {
    constexpr int reach = ProvinceLattice::leeway - 2;
    constexpr int seen = reach + 2;
    const Region cells = land.lattice.cells(corner, -seen, -seen, 2 * seen + 1, 2 * seen + 1);
    const Grid<float> heights = blurred(run_once(land.height, cells, job), 2, Wrap::none, job);
    BorderCell best;
    float most = 0;
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            if (const float off = std::abs(heights(seen + x, seen + y) - land.shore); off > most) {
                most = off;
                best = {x, y};
            }
        }
    }
    return best;
}

/// What it costs a border to pass over each cell: mostly the land that it cuts off from its sea.
Grid<float> tolls_of(const Grid<float>& heights, float shore, const Job& job) {
    const int width = heights.width();
    const int height = heights.height();
    Grid<std::uint8_t> outlets(width, height);
    Grid<float> tolls(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const bool at_edge = x == 0 || y == 0 || x == width - 1 || y == height - 1;
            tolls(x, y) = heights(x, y) < shore ? 0 : 1;
            outlets(x, y) = at_edge || heights(x, y) < shore ? 1 : 0;
        }
    }
    tolls = blurred(tolls, 4, Wrap::none, job);

    const Descent descent(heights, outlets, false);
    Grid<float> filled = heights;
    for (const int cell : descent.order) {
        float& level = filled.samples()[cell];
        level = std::max(level, filled.samples()[descent.next[cell]]);
    }
    std::vector<float> drained(descent.next.size());
    std::for_each(descent.order.rbegin(), descent.order.rend(), [&](int cell) {
        const float ground = heights.samples()[cell];
        const float land = tolls.samples()[cell];
        const float coast = 30 * land * (1 - land);
        const float hollow = filled.samples()[cell] > ground ? 12 : 0;
        tolls.samples()[cell] = 1 + coast + (ground < shore ? 0 : 1 + hollow + drained[cell]);
        drained[descent.next[cell]] += drained[cell] + 1;
    });
    return tolls;
}

/// The cheapest way between two cells, `to` first, that keeps `clearance` cells from the edges.
std::vector<int> cheapest_way(const Grid<float>& tolls, int from, int to, int clearance) {
    const int width = tolls.width();
    const int height = tolls.height();
    std::vector<float> costs(tolls.samples().size(), std::numeric_limits<float>::infinity());
    std::vector<int> before(costs.size());
    using Reached = std::pair<float, int>;
    std::priority_queue<Reached, std::vector<Reached>, std::greater<>> open;
    for (open.emplace(costs[from] = 0, from); open.top().second != to;) {
        const Reached here = open.top();
        open.pop();
        for_each_beside(here.second, {width, height}, Wrap::none, [&](int cell, bool is_diagonal) {
            const int x = cell % width;
            const int y = cell / width;
            const float cost = here.first + tolls(x, y) + (is_diagonal ? 0.4F : 0);
            if (cost < costs[cell] &&
                std::min({x, y, width - 1 - x, height - 1 - y}) >= clearance) {
                before[cell] = here.second;
                open.emplace(costs[cell] = cost, cell);
            }
        });
    }
    std::vector<int> way = {to};
    while (way.back() != from) {
        way.push_back(before[way.back()]);
    }
    return way;
}

/// To a corner from the next one to its east or its south.
std::vector<BorderCell> border_to(const DryLand& land, ProvinceId corner, bool from_east,
                                  const Job& job) {
    // Water is followed this far beyond where the border may run.
    constexpr int beyond = 14;
    constexpr int seen = ProvinceLattice::leeway + beyond;
    const int east = from_east ? 1 : 0;
    const int south = 1 - east;
    const int width = 2 * seen + 1 + east * ProvinceLattice::square;
    const int height = 2 * seen + 1 + south * ProvinceLattice::square;
    const Region cells = land.lattice.cells(corner, -seen, -seen, width, height);
    const Grid<float> heights = run_once(land.height, cells, job);
    const auto junction = [&](int i, int j) {
        const BorderCell at = junction_near(land, {corner.x + i, corner.y + j}, job);
        return (seen + j * ProvinceLattice::square + at.y) * width + seen +
               i * ProvinceLattice::square + at.x;
    };
    // On a long slope the best border would run straight along the limit of its leeway.
    Grid<float> tolls = tolls_of(heights, land.shore, job);
    const Grid<float> wobble = wobble_of(cells, job);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const auto off = static_cast<float>(std::abs((from_east ? y : x) - seen));
            const float limit = ProvinceLattice::leeway - 3 + 5 * wobble(x, y);
            const float hills = heights(x, y) < land.shore ? 0 : 12 * std::max(off - limit, 0.0F);
            tolls(x, y) = tolls(x, y) * (1 - 0.5F * wobble(x, y)) + hills;
        }
    }
    std::vector<BorderCell> border;
    for (const int cell : cheapest_way(tolls, junction(0, 0), junction(east, south), beyond)) {
        border.push_back({cell % width - seen, cell / width - seen});
    }
    return border;
}

} // namespace

Grid<float> wobble_of(const Region& cells, const Job& job) {
    Grid<float> wobble(cells.width, cells.height);
    for (int y = 0; y < cells.height; ++y) {
        for (int x = 0; x < cells.width; ++x) {
            wobble(x, y) = draw_fraction(draw(0, cells.y + y), cells.x + x) - 0.5F;
        }
    }
    wobble = blurred(wobble, 4, Wrap::none, job);
    for (float& value : wobble.samples()) {
        value = std::clamp(14 * value, -1.0F, 1.0F);
    }
    return wobble;
}

// By how often the borders wind round each cell. Each border counts for one province and against
// the other, so these add up to 1 in all of them together, even if two borders should cross.
Grid<std::uint8_t> territory_of(const DryLand& land, ProvinceId id, int side, const Job& job) {
    Grid<int> turns(side, side);
    const auto wind = [&](int i, int j, bool from_east, int sign) {
        const std::vector<BorderCell> border =
            border_to(land, {id.x + i, id.y + j}, from_east, job);
        for (std::size_t step = 1; step < border.size(); ++step) {
            const int north = border[step - 1].y - border[step].y;
            const BorderCell upper = border[north > 0 ? step : step - 1];
            turns(ProvinceLattice::margin + i * ProvinceLattice::square + upper.x,
                  ProvinceLattice::margin + j * ProvinceLattice::square + upper.y) += sign * north;
        }
    };
    wind(0, 0, false, 1);
    wind(0, 0, true, -1);
    wind(1, 0, false, -1);
    wind(0, 1, true, 1);
    Grid<std::uint8_t> own(side, side);
    for (int y = 0; y < side; ++y) {
        std::partial_sum(turns.row(y), turns.row(y) + side, turns.row(y));
        std::transform(turns.row(y), turns.row(y) + side, own.row(y),
                       [](int count) { return count > 0 ? 1 : 0; });
    }
    return own;
}

} // namespace strata
