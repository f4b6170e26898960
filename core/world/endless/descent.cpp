#include "world/endless/descent.hpp"

#include <functional>
#include <queue>
#include <utility>

namespace strata {

Descent::Descent(const Grid<float>& heights, const Grid<std::uint8_t>& outlets, bool corners)
    : next(heights.samples().size(), -1) {
    const int cells = static_cast<int>(next.size());
    for (int cell = 0; cell < cells; ++cell) {
        if (outlets.samples()[cell] != 0) {
            next[cell] = cell;
            order.push_back(cell);
        }
    }
    using Waiting = std::pair<float, int>;
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> shore;
    const auto spread = [&](int from) {
        for_each_beside(from, {heights.width(), heights.height()}, Wrap::none,
                        [&](int to, bool is_diagonal) {
                            if (next[to] < 0 && (corners || !is_diagonal)) {
                                next[to] = from;
                                shore.emplace(heights.samples()[to], to);
                            }
                        });
    };
    for (const int outlet : order) {
        spread(outlet);
    }
    while (!shore.empty()) {
        order.push_back(shore.top().second);
        shore.pop();
        spread(order.back());
    }
}

} // namespace strata
