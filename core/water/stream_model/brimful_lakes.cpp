#include "water/stream_model/brimful_lakes.hpp"

#include <utility>

#include "water/basins.hpp"

namespace strata {
namespace {

/// On a map with neither sea nor edge, all water ends in a lake this deep at the lowest point.
constexpr float sink_depth = 0.01F;
/// A hollow that is shallower on average is a meadow, however wide.
constexpr double least_mean_depth = 0.001;

struct Hollow {
    int cells = 0;
    double volume = 0;
    bool frozen = false;

    /// How deep the mud lies. Even in the widest hollow it leaves some water.
    [[nodiscard]] float sediment(double roomy) const {
        return static_cast<float>(1.6 * volume / cells * (1 - roomy / cells));
    }
};

} // namespace

Grid<float> fill_hollows(Grid<float>& ground, const Drainage& drainage, float sea_level,
                         double lakes, float tilt, const std::vector<bool>& frozen, double roomy,
                         const Job& job) {
    const std::span<float> bed = ground.samples();
    Grid<float> levels = ground;
    const std::span<float> level = levels.samples();
    float sink_level = 0;
    if (drainage.order.size() + 1 == bed.size() && !drainage.order.empty()) {
        const int sink = drainage.receiver[drainage.order.back()];
        if (bed[sink] >= sea_level) {
            sink_level = level[sink] = std::min(bed[sink] + sink_depth, 1.0F);
        }
    }
    drainage.fill(level, job);

    // Flooded cells, and the sill that they spill over, share a hollow. Number 0 stays empty.
    std::vector<Hollow> hollows(1);
    std::vector<int> hollow_of(bed.size());
    std::for_each(drainage.order.rbegin(), drainage.order.rend(), [&](int cell) {
        if (level[cell] > bed[cell]) {
            int& below = hollow_of[drainage.receiver[cell]];
            if (below == 0) {
                below = static_cast<int>(hollows.size());
                hollows.emplace_back();
            }
            hollow_of[cell] = below;
            ++hollows[below].cells;
            hollows[below].volume += level[cell] - bed[cell];
            hollows[below].frozen |= !frozen.empty() && frozen[cell];
        }
    });

    const double least_cells = least_lake_cells(bed.size(), lakes);
    for (std::size_t cell = 0; cell < bed.size(); ++cell) {
        const Hollow& hollow = hollows[hollow_of[cell]];
        const bool large = lakes > 0 && !hollow.frozen && hollow.cells >= least_cells &&
                           hollow.volume >= least_mean_depth * hollow.cells;
        if (roomy > 0 && hollow.cells > roomy && level[cell] != sink_level) {
            bed[cell] = std::min(bed[cell] + hollow.sediment(roomy), level[cell]);
        }
        if (level[cell] == bed[cell] || !(large || level[cell] == sink_level)) {
            bed[cell] = std::exchange(level[cell], 0.0F);
        }
    }
    if (tilt > 0) {
        tilt_flats(bed, level, drainage, tilt, job);
    }
    return levels;
}

} // namespace strata
