#include "world/replaced_land.hpp"

#include "drawing/planes.hpp"
#include "water/erosion/soils.hpp"
#include "world/chain_run.hpp"

namespace strata {
namespace {

/// Null if the step keeps what it is given.
const GulliedLand* replacing_land(const Step& step) {
    if (const auto* weathered = std::get_if<Weathered>(&step)) {
        const GulliedLand& land = weathered->soils->land;
        return land.knots.samples().empty() ? nullptr : &land;
    }
    const auto* amplify = std::get_if<Amplify>(&step);
    return amplify != nullptr ? amplify->land.get() : nullptr;
}

/// The first of the samples that have nothing but the bake, and the one after the last.
std::pair<int, int> wholly_present(const BakeAxis& axis, int count, auto position_of) {
    int first = 0;
    while (first < count && axis.presence(position_of(first)) != 1) {
        ++first;
    }
    int end = first;
    while (end < count && axis.presence(position_of(end)) == 1) {
        ++end;
    }
    return {first, end};
}

} // namespace

std::size_t replaced_steps(std::span<const Step> steps) {
    const auto found = std::ranges::find_if(steps, replacing_land);
    return found == steps.end() ? 0 : found - steps.begin();
}

void run_beyond_edges(std::span<const Step> steps, Grid<float>& height, const Region& region,
                      const Job& job) {
    const BakeGrid& grid = replacing_land(steps.back())->grid;
    const auto [left, right] =
        wholly_present(grid.x, region.width, [&](int i) { return region.map_x(i); });
    const auto [top, bottom] =
        wholly_present(grid.y, region.height, [&](int j) { return region.map_y(j); });
    const auto run = [&](int x, int y, int width, int rows) {
        if (width > 0 && rows > 0) {
            Grid<float> part(width, rows);
            run_over(steps.first(steps.size() - 1), part, piece_of(region, x, y, width, rows), job);
            paste(part, x, y, height);
        }
    };
    run(0, 0, region.width, top);
    run(0, top, left, bottom - top);
    run(right, top, region.width - right, bottom - top);
    run(0, bottom, region.width, region.height - bottom);
}

} // namespace strata
