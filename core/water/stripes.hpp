#pragma once

#include <span>
#include <vector>

#include "water/flow_grid.hpp"

namespace strata {

/// Of cells, or of places in a list of them.
struct Run {
    int first = 0;
    int end = 0;

    [[nodiscard]] bool holds(int cell) const { return cell >= first && cell < end; }
};

/// The grid in stripes of rows, which threads share out. Most streams are short, so a stripe can
/// follow them by itself.
struct Stripes {
    explicit Stripes(const FlowGrid& grid) {
        // The order of the cells, and so the sums of floats along it, depend on how many there
        // are. An even number of equal ones keeps two threads busy to the end.
        const int rows = grid.bake.y.count;
        const int parts = rows < 96 ? 1 : (rows + 223) / 224 * 2;
        for (int part = 0; part < parts; ++part) {
            const int top = rows * part / parts;
            const int last = rows * (part + 1) / parts - 1;
            const Run stripe{grid.row_start(top), grid.row_start(last) + grid.row_length(last)};
            const int second_row = stripe.first + grid.row_length(top);
            all.push_back(stripe);
            rims.push_back({stripe.first, second_row});
            rims.push_back({std::max(grid.row_start(last), second_row), stripe.end});
        }
    }

    [[nodiscard]] int count() const { return static_cast<int>(all.size()); }

    /// The rows of other stripes that may drain into this one, round the map's seam too.
    [[nodiscard]] std::vector<Run> rims_beside(int stripe) const {
        std::vector<Run> beside;
        for (int other = 0; other < count(); ++other) {
            const int apart = std::abs(other - stripe);
            if (apart != 0 && (apart == 1 || apart == count() - 1)) {
                beside.insert(beside.end(), {rims[2 * other], rims[2 * other + 1]});
            }
        }
        return beside;
    }

    /// Calls `visit(cell)` for each cell of one stripe that drains into another.
    void for_each_leaving(int stripe, std::span<const int> receiver, auto visit) const {
        for (const Run rim : {rims[2 * stripe], rims[2 * stripe + 1]}) {
            for (int cell = rim.first; cell < rim.end; ++cell) {
                if (!all[stripe].holds(receiver[cell])) {
                    visit(cell);
                }
            }
        }
    }

    std::vector<Run> all;
    /// The first and the last row of each.
    std::vector<Run> rims;
};

} // namespace strata
