#include "world/retouching.hpp"

#include "drawing/footprint.hpp"
#include "drawing/marks.hpp"
#include "drawing/retouch.hpp"
#include "recipe/fields.hpp"
#include "recipe/in_effect.hpp"
#include "space/blur.hpp"
#include "space/distance.hpp"
#include "space/plane.hpp"
#include "space/spread.hpp"
#include "water/water.hpp"
#include "world/bake_orders.hpp"
#include "world/chain_run.hpp"
#include "world/drawn_bakes.hpp"
#include "world/drawn_steps.hpp"

namespace strata {
namespace {

/// A bake only so that equal ones are one pointer.
template <class T>
struct Bundle : QuickBake {
    T parts;

    [[nodiscard]] T bake(const Job& /*job*/) const { return parts; }
    bool operator==(const Bundle&) const = default;
};

struct Regrow : QuickBake {
    Baked<Grid<float>> before;
    Baked<Grid<float>> after;
    float shore;
    /// Null for the whole map.
    Baked<Painted> within;

    [[nodiscard]] Reshape bake(const Job& job) const {
        return regrown(*before, *after, shore, within ? &(*within)[Plane::reach] : nullptr, job);
    }
    bool operator==(const Regrow&) const = default;
};

/// A stream near its spring is so thin that it slips between the cells.
void mark_middles(Grid<std::uint8_t>& wet, const BakeGrid& grid, std::span<const Reach> reaches) {
    const auto nearest = [](const BakeAxis& axis, double position) {
        return axis.at(static_cast<int>(std::lround(axis.locate(position))));
    };
    for (const auto& [from, to] : reaches) {
        const MapPoint way{grid.x.shortest(to.x - from.x), grid.y.shortest(to.y - from.y)};
        const int steps = 1 + static_cast<int>(length_of(way) * grid.x.scale);
        for (int step = 0; step <= steps; ++step) {
            const MapPoint at = MapPoint{from.x, from.y} + way * (1.0 * step / steps);
            std::uint8_t& cell = wet(nearest(grid.x, at.x), nearest(grid.y, at.y));
            cell = std::max<std::uint8_t>(cell, 1);
        }
    }
}

struct MeasureLeeway : QuickBake {
    Chain height;
    Baked<Waterways> waterways;
    Frame frame;
    /// The rise in heights that ground may have in one map pixel.
    float steepest;

    [[nodiscard]] Leeway bake(const Job& job) const {
        const BakeGrid grid(frame, std::min(std::max(frame.size.width, frame.size.height), 2048));
        Water water;
        water.dry(run_once(height, grid.region(), job), job);
        water.flood(*waterways, grid.region(), job);
        Grid<std::uint8_t> wet(grid.x.count, grid.y.count);
        water.mark(wet, 1, 2, job);
        mark_middles(wet, grid, waterways->rivers.reaches());
        // Only a lake's shore must stay, so its bed may sink or become an island.
        Grid<std::uint8_t> fixed = wet;
        grid.for_each_cell(job, [&](int cell, const BakeGrid::Neighbours& around) {
            const auto in_lake = [&](int other) { return wet.samples()[other] == 2; };
            if (in_lake(cell) && std::ranges::all_of(around, in_lake)) {
                fixed.samples()[cell] = 0;
            }
        });
        Leeway leeway{grid, distance_to_marks(grid, fixed, job)};
        const auto per_cell = static_cast<float>(steepest / grid.x.scale);
        for (float& room : leeway.heights.samples()) {
            room = std::min(std::max(room - 2, 0.0F) * per_cell, 8.0F);
        }
        return leeway;
    }
    bool operator==(const MeasureLeeway&) const = default;
};

struct SculptedTerrain {
    Terrain terrain;
    /// Sets a weight to 1 where the ground was sculpted.
    Reshape touched;
};

struct SculptTerrain {
    Baked<Waterways> unsculpted;
    Retouched sculpting;

    [[nodiscard]] static double cost() { return 0.1; }
    [[nodiscard]] SculptedTerrain bake(const Job& job) const {
        // Too little to see, but water runs off a level square, and does not cross it.
        constexpr float camber = 4e-4F;
        const BakeGrid& grid = unsculpted->terrain->grid;
        SculptedTerrain out{*unsculpted->terrain, {{grid.x.count, grid.y.count}, {}}};
        Grid<float> silted = out.terrain.ground;
        std::ranges::transform(
            silted.samples(), unsculpted->silt.samples(), silted.row(0),
            [](float ground, float silt) { return std::clamp(ground + silt, 0.0F, 1.0F); });
        Grid<float> sculpted = silted;
        sculpting.apply(sculpted, {grid.region(), job});
        const Grid<float>& flat = (*sculpting.retouch->sculpted)[Plane::flat];
        const Grid<float> crown = blurred(flat, 24, grid.frame.wrap, job);
        const Spread flats(flat, grid.frame, grid.region());
        const Spread crowns(crown, grid.frame, grid.region());
        for_each_row(grid.x.count, grid.y.count, job, [&](int y) {
            const std::vector<float> level = flats.row(y);
            const std::vector<float> high = crowns.row(y);
            for (int x = 0; x < grid.x.count; ++x) {
                if (std::abs(sculpted(x, y) - silted(x, y)) > 1e-6F) {
                    const bool land = sculpted(x, y) >= out.terrain.sea_level;
                    out.terrain.ground(x, y) =
                        sculpted(x, y) + (land ? camber * std::max(level[x], 0.0F) * high[x] : 0);
                    out.touched.flat(x, y) = 1;
                }
            }
        });
        out.touched.lift = out.touched.flat;
        return out;
    }
    bool operator==(const SculptTerrain&) const = default;
};

/// No bake file holds it, since its terrain is made only after such a file is read.
struct Redrain : Drain {
    bool operator==(const Redrain&) const = default;
};

Chain first_steps(const Chain& chain, std::ptrdiff_t count) {
    return {chain.begin(), chain.begin() + count};
}

bool is_sculpted(const Drawing& drawing, const Shared<Strokes>& strokes) {
    return drawing.model == DrawingModel::direct &&
           uses(strokes, Brush::raise, Brush::lower, Brush::flatten, Brush::smooth);
}

Baked<Grid<float>> eroded_cells(const Model& model, const DrawingOrders& orders) {
    const Chain& height = model.chains.height;
    return orders.on_cells(first_steps(height, model.eroded),
                           first_steps(height, model.drawn.height.first),
                           DrawingOrders::Ground::eroded);
}

Baked<Painted> sculpting(const Model& model, const Shared<Strokes>& strokes,
                         const DrawingOrders& orders) {
    if (!is_sculpted(orders.recipe.drawing, strokes)) {
        return nullptr;
    }
    CanvasBase base = orders.base(Coat::sculpt);
    base.ground = strokes->reads_ground ? eroded_cells(model, orders) : nullptr;
    return orders.canvas(base, strokes);
}

/// The biome that painted dunes take if the recipe has no desert, such as a beach; null if none.
const Biome* sand_for_dunes(const Recipe& recipe) {
    const Shared<Strokes>& strokes = recipe.drawing.strokes;
    const auto is_desert = [](const Biome& biome) {
        return is_sandy(biome.color) && !biome.accepts.moisture.empty();
    };
    const auto sand = std::ranges::find_if(recipe.biomes, is_sandy, &Biome::color);
    return strokes && strokes->landforms[static_cast<std::size_t>(Landform::dunes)] &&
                   sand != recipe.biomes.end() && std::ranges::none_of(recipe.biomes, is_desert)
               ? &*sand
               : nullptr;
}

Baked<Marks> marks_of(const DrawingOrders& orders) {
    const Shared<Strokes>& strokes = orders.recipe.drawing.strokes;
    const Biome* sand = sand_for_dunes(orders.recipe);
    if (sand == nullptr && !uses(strokes, Brush::biome, Brush::clear)) {
        return nullptr;
    }
    CanvasBase base = orders.base(Coat::marks);
    // Rivers and lakes end the legend, and are not paint.
    for (const LegendEntry& entry : legend_of(orders.recipe)) {
        if (std::ranges::count(orders.recipe.biomes, entry.name, &Biome::name) == 0) {
            break;
        }
        base.biomes.push_back(entry.name);
    }
    Marks marks{orders.canvas(base, strokes), orders.frame};
    if (sand != nullptr) {
        marks.dunes = orders.canvas(Coat::land);
        marks.sand = index_in(legend_of(orders.recipe), *sand);
    }
    return orders.bakery.order(Bundle<Marks>{{}, marks});
}

/// Adds the recipe's sculpting to `parts`, and makes them the step that follows erosion.
void put_retouch(Model& model, Retouch parts, const DrawingOrders& orders) {
    const Shared<Strokes>& strokes = orders.recipe.drawing.strokes;
    parts.sculpted = sculpting(model, strokes, orders);
    if (parts.sculpted && uses(strokes, Brush::smooth)) {
        parts.calm = orders.blur(eroded_cells(model, orders), smoothing_reach);
    }
    Chain& height = model.chains.height;
    if (retouching_of(model) != nullptr) {
        height.erase(height.begin() + model.eroded);
    }
    if (parts.sculpted || parts.unbaked) {
        height.insert(height.begin() + model.eroded,
                      Retouched{orders.bakery.order(Bundle<Retouch>{{}, parts}), orders.frame});
    }
    model.marks = marks_of(orders);
}

/// Replaces the steps that the drawing has in a field's chain.
void draw_again(Plan& plan, Field field, Bakery& bakery) {
    Chain& chain = plan.chains[field];
    const auto [first, end] = plan.drawn[field];
    const Chain later(chain.begin() + end, chain.end());
    chain.erase(chain.begin() + first, chain.end());
    const Conditions baked = plan.conditions;
    draw_on(plan, field, plan.recipe, plan.sea_level, bakery);
    plan.conditions = baked;
    plan.eroded += field == Field::height ? plan.drawn.height.second - end : 0;
    chain.insert(chain.end(), later.begin(), later.end());
}

/// What the plan's strokes do to the land beyond what its bakes saw; null if nothing.
Baked<Reshape> unbaked_land(const Plan& plan, bool frozen, const DrawingOrders& orders) {
    const Chain undrawn = first_steps(plan.chains.height, plan.drawn.height.first);
    const Chain before = first_steps(plan.chains.height, plan.drawn.height.second);
    Chain after = drawn_land(plan.recipe, undrawn, plan.sea_level, orders.bakery);
    after.insert(after.begin(), undrawn.begin(), undrawn.end());
    if (after == before) {
        return nullptr;
    }
    Baked<Painted> within;
    if (frozen) {
        const CanvasBase land = orders.base(Coat::land);
        within = orders.canvas({.cells = land.cells,
                                .wrap = land.wrap,
                                .model = land.model,
                                .only = Surrounds{stroke_count(frozen_part(plan.recipe.drawing)),
                                                  0.75F * stroke_reach, stroke_reach}},
                               plan.recipe.drawing.strokes);
    }
    const auto cells = [&](const Chain& height) {
        return orders.on_cells(height, undrawn, DrawingOrders::Ground::uneroded);
    };
    return orders.bakery.order(Regrow{{},
                                      cells(before),
                                      cells(after),
                                      Terraces{plan.recipe.shape.terraces}.before(plan.sea_level),
                                      within});
}

Baked<Leeway> leeway_of(const Plan& plan, const DrawingOrders& orders) {
    constexpr double steepest_bank = 1.1;
    const WorldSettings& world = plan.recipe.world;
    // The ground that the rivers were laid on.
    Model baked = plan;
    Recipe frozen = plan.recipe;
    frozen.drawing = frozen_part(frozen.drawing);
    put_retouch(baked, {plan.sea_level}, {frozen, orders.bakery});
    const double pixel = metres_per_sample(world) / world.height_range_metres;
    return orders.bakery.order(MeasureLeeway{{},
                                             baked.chains.height,
                                             plan.waterways,
                                             orders.frame,
                                             static_cast<float>(steepest_bank * pixel)});
}

} // namespace

void retouch(Model& model, const Recipe& recipe, float sea_level, Bakery& bakery) {
    model.eroded = std::ssize(model.chains.height);
    model.baked_strokes = recipe.drawing.strokes;
    put_retouch(model, {sea_level}, {recipe, bakery});
}

const Retouched* retouching_of(const Model& model) {
    const Chain& height = model.chains.height;
    return model.eroded < std::ssize(height) ? std::get_if<Retouched>(&height[model.eroded])
                                             : nullptr;
}

Grid<float> flattened(const Model& model, const Region& region, const Job& job) {
    const Retouched* step = retouching_of(model);
    const Baked<Painted> painted = step != nullptr ? step->retouch->sculpted : nullptr;
    if (!painted || painted->finished().is_blank(Plane::flat)) {
        return {};
    }
    return run_once({FromCells{{painted, &(*painted)[Plane::flat]}, step->frame}}, region, job);
}

void drain_sculpted(Model& model, Drain first, Bakery& bakery) {
    const auto* sculpting = retouching_of(model);
    if (sculpting == nullptr) {
        return;
    }
    const auto sculpted = bakery.order(SculptTerrain{model.waterways, *sculpting});
    first.terrain = {sculpted, &sculpted->terrain};
    first.hollowed.emplace_back(Reshaped{{sculpted, &sculpted->touched}, sculpting->frame});
    std::erase_if(first.moisture,
                  [](const Step& step) { return std::holds_alternative<WetBanks>(step); });
    model.waterways = bakery.order(Redrain{std::move(first)});
}

void redraw(Plan& plan, Bakery& bakery) {
    const Drawing& drawing = plan.recipe.drawing;
    const DrawingOrders orders(plan.recipe, bakery);
    const Shared<Strokes> seen = frozen_part(drawing).strokes;
    const bool frozen = seen != drawing.strokes && seen == plan.baked_strokes;
    draw_again(plan, Field::temperature, bakery);
    draw_again(plan, Field::moisture, bakery);
    Retouch parts{plan.sea_level};
    if (frozen || needs_terrain(plan.recipe)) {
        parts.unbaked = unbaked_land(plan, frozen, orders);
    } else {
        draw_again(plan, Field::height, bakery);
        plan.baked_strokes = drawing.strokes;
    }
    if (frozen && plan.waterways && (parts.unbaked || is_sculpted(drawing, drawing.strokes))) {
        parts.leeway = leeway_of(plan, orders);
        parts.frozen = sculpting(plan, seen, orders);
    }
    put_retouch(plan, parts, orders);
}

} // namespace strata
