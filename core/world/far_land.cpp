#include "world/far_land.hpp"

#include "base/parallel.hpp"
#include "drawing/footprint.hpp"
#include "space/spread.hpp"
#include "world/drawn_bakes.hpp"
#include "world/drawn_steps.hpp"

namespace strata {
namespace {

/// In radii.
constexpr float erosion_reach = 5.5F;

void forget_strokes(Chain& weight) {
    std::erase_if(weight, [](const Step& step) {
        return std::holds_alternative<FromCells>(step) || std::holds_alternative<Reshaped>(step);
    });
}

} // namespace

void keep_far_land(Erode& order, const Model& model, const Recipe& recipe, Bakery& bakery) {
    const auto [first, end] = model.drawn.height;
    if (first == end || recipe.drawing.model != DrawingModel::direct) {
        return;
    }
    Erode bare = order;
    bare.height.erase(bare.height.begin() + first, bare.height.begin() + end);
    if (!measures_its_bakes(recipe)) {
        // None of it is left, but it still tells rain shadows how high land usually is.
        order.undrawn = bakery.order(Erode{bare.height,
                                           order.frame,
                                           {.resolution = 128, .detail = 0},
                                           order.terraces,
                                           order.sea_level,
                                           order.stream,
                                           {}});
        return;
    }
    forget_strokes(bare.conditions.held);
    std::ranges::for_each(bare.conditions.landforms, forget_strokes);
    order.undrawn = bakery.order(std::move(bare));
    if (order.settings.strength > 0) {
        const Region cells = canvas_region(order.frame.size);
        order.sway = DrawingOrders(recipe, bakery)
                         .canvas({.cells = {(cells.width + 1) / 2, (cells.height + 1) / 2},
                                  .wrap = order.frame.wrap,
                                  .only = Surrounds{0, stroke_reach, erosion_reach}},
                                 recipe.drawing.strokes);
    }
}

void restore_far_land(Terrain& terrain, const Erode& order, const Job& job) {
    if (!order.sway) {
        return;
    }
    const BakeGrid& grid = terrain.grid;
    const Spread sway((*order.sway)[Plane::reach], grid.frame, grid.region());
    for_each_row(grid.x.count, grid.y.count, job, [&](int y) {
        const std::vector<float> shares = sway.row(y);
        for (const auto part :
             {&Terrain::ground, &Terrain::knots, &Terrain::carving, &Terrain::sediment}) {
            for (int x = 0; x < (terrain.*part).width(); ++x) {
                const float undrawn = (*order.undrawn.*part)(x, y);
                float& own = (terrain.*part)(x, y);
                own = shares[x] > 0.9999F ? own
                                          : undrawn + std::max(shares[x], 0.0F) * (own - undrawn);
            }
        }
    });
}

} // namespace strata
