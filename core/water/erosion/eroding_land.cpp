#include "water/erosion/eroding_land.hpp"

#include "water/erosion/resample.hpp"
#include "water/erosion/stencil.hpp"

namespace strata {

ErodingLand::ErodingLand(const Bedrock& from, const Character& broad, const BakeGrid& grid,
                         const Job& work)
    : bedrock(from), character(broad), job(work), cells(grid),
      fineness(from.unit * static_cast<float>(grid.resolution) /
               static_cast<float>(from.grid.resolution)) {
    if (cells.has_rings() || grid.resolution != from.grid.resolution) {
        rock_ = weights(from.heights);
    }
}

const float* ErodingLand::rock() const {
    return (rock_.samples().empty() ? bedrock.heights : rock_).row(0);
}

void ErodingLand::spread(const Grid<float>& field, Grid<float>& out) const {
    resample(character.grid, field, cells.bake, Spline::smooth, out, job);
    out = cells.gathered(std::move(out), job);
}

Grid<float> ErodingLand::spread(const Grid<float>& field) const {
    Grid<float> out;
    spread(field, out);
    return out;
}

Grid<float> ErodingLand::weights(const Grid<float>& field) const {
    if (field.samples().empty()) {
        return cells.zeros(job);
    }
    return cells.gathered(cells.bake.resolution == bedrock.grid.resolution
                              ? copy_of(field, job)
                              : resampled(bedrock.grid, field, cells.bake, Spline::through, job),
                          job);
}

Grid<float> ErodingLand::coarsened(const Grid<float>& values, const BakeGrid& grid,
                                   Spline spline) const {
    return cells.has_rings()
               ? resampled(cells.bake, cells.scattered(values, FlowGrid::Reading::linear, job),
                           grid, spline, job)
               : resampled(cells.bake, values, grid, spline, job);
}

Grid<float> ErodingLand::noise(std::string_view name, double largest, int layers,
                               double persistence) const {
    return cells.gathered(rock_noise(bedrock, cells.bake, name, largest, layers, persistence, job),
                          job);
}

void ErodingLand::route() {
    drainage.route(cells, ground.samples(), bedrock.sea_level, bedrock.stream, job);
}

void ErodingLand::gather(Grid<float>& rain) const {
    float* water = rain.row(0);
    for_cells(rain, job, [=, area = 1 / (fineness * fineness)](int cell) { water[cell] *= area; });
    drainage.downstream(job, [=](int cell, int to) { water[to] += water[cell]; });
}

void ErodingLand::find_flow(Grid<float>& flow) const {
    spread(character.runoff, flow);
    for (const Inflow& inflow : bedrock.inflows) {
        flow.samples()[cells.nearest_cell(inflow.x, inflow.y)] +=
            static_cast<float>(inflow.flow) * fineness * fineness;
    }
    gather(flow);
}

} // namespace strata
