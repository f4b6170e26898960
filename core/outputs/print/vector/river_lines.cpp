#include "outputs/print/vector/river_lines.hpp"

#include <algorithm>

#include "water/river_runs.hpp"

namespace strata::printing {

std::vector<RiverLine> river_lines(std::vector<Reach> reaches, const Box& area, Size map) {
    std::erase_if(reaches, [&](const Reach& reach) {
        return !area.holds({reach.from.x, reach.from.y}) && !area.holds({reach.to.x, reach.to.y});
    });

    std::vector<RiverLine> rivers;
    const auto append = [&](const RiverPoint& point, float radius) {
        rivers.back().line.push_back({std::clamp<double>(point.x, area.left, area.right()),
                                      std::clamp<double>(point.y, area.top, area.bottom())});
        rivers.back().widths.push_back(2.0 * radius);
    };
    for (const RiverRun& run : river_runs(reaches, reaches_below(reaches, map))) {
        rivers.emplace_back();
        append(run.reaches.front()->from, run.reaches.front()->from.radius);
        for (std::size_t i = 0; i < run.reaches.size(); ++i) {
            // A tributary ends exactly on a corner of its river.
            const Reach* next = i + 1 < run.reaches.size() ? run.reaches[i + 1] : run.joins;
            append(next != nullptr ? next->from : run.reaches[i]->to, run.reaches[i]->to.radius);
        }
    }
    return rivers;
}

} // namespace strata::printing
