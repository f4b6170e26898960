#include "world/drawn_steps.hpp"

#include <algorithm>
#include <memory>

#include "base/curves.hpp"
#include "drawing/landforms.hpp"
#include "recipe/grey_picture.hpp"
#include "world/chain_run.hpp"
#include "world/drawn_bakes.hpp"

namespace strata {
namespace {

struct SurveyUndrawn : QuickBake {
    Chain height;
    float shore;
    Region cells;
    Baked<Roughness> roughness;

    [[nodiscard]] Undrawn bake(const Job& job) const {
        Grid<float> land = run_once(height, cells, job);
        const Altitudes altitudes = altitudes_of(land, shore);
        Grid<float> high = land;
        for (float& h : high.samples()) {
            h = smoothstep((h - altitudes.coast) / altitudes.plain);
        }
        for (float& h : land.samples()) {
            h = std::clamp((h - altitudes.coast) * (8 / altitudes.plain), -1.0F, 1.0F);
        }
        const auto& [east, south] = roughness->drifts;
        return {altitudes, std::make_unique<CanvasWarp>(std::move(land), east, south),
                std::move(high)};
    }
    bool operator==(const SurveyUndrawn&) const = default;
};

struct MakeGuide : QuickBake {
    Baked<Painted> canvas;
    Baked<Undrawn> undrawn;

    [[nodiscard]] Guide bake(const Job& job) const {
        return make_guide(canvas->finished(), *undrawn, job);
    }
    bool operator==(const MakeGuide&) const = default;
};

struct ShapeLandforms : QuickBake {
    Baked<Painted> canvas;
    Baked<Grid<float>> ground;
    Baked<Guide> guide;

    [[nodiscard]] DrawnForms bake(const Job& job) const {
        return shape_landforms(canvas->finished(), *ground, *guide, job);
    }
    bool operator==(const ShapeLandforms&) const = default;
};

struct WeighLandform : QuickBake {
    Baked<Painted> canvas;
    Landform landform;

    [[nodiscard]] Reshape bake(const Job& /*job*/) const {
        return landform_weight(canvas->finished(), landform);
    }
    bool operator==(const WeighLandform&) const = default;
};

struct DryOut : QuickBake {
    Baked<Painted> canvas;
    Field field;

    [[nodiscard]] Reshape bake(const Job& /*job*/) const {
        return desert_climate(canvas->finished(), field);
    }
    bool operator==(const DryOut&) const = default;
};

/// A close-up has weights from its parent already.
void paint_over(Chain& weight, const Baked<Reshape>& paint, const Frame& frame) {
    if (weight.empty()) {
        weight.emplace_back(FromCells{{paint, &paint->lift}, frame});
    } else {
        weight.emplace_back(Reshaped{paint, frame});
    }
}

bool has_landform(const Drawing& drawing, Landform landform) {
    return drawing.strokes && drawing.strokes->landforms[static_cast<std::size_t>(landform)];
}

Chain followed_by(Chain first, const Chain& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// In format 1, sculpting too comes before erosion.
void add_sculpted_hints(Chain& steps, const Chain& undrawn, const DrawingOrders& orders) {
    const Shared<Strokes>& strokes = orders.recipe.drawing.strokes;
    if (uses(strokes, Brush::raise, Brush::lower, Brush::flatten)) {
        steps.emplace_back(Sculpted{orders.canvas(Coat::land), orders.frame});
    }
    if (uses(strokes, Brush::smooth)) {
        const auto rough = orders.on_cells(followed_by(undrawn, steps), undrawn,
                                           DrawingOrders::Ground::under_smoothing);
        steps.emplace_back(
            Smoothed{orders.canvas(Coat::land), orders.blur(rough, 12), orders.frame});
    }
}

Chain drawn_climate(const DrawingOrders& orders, Field field) {
    const Drawing& drawing = orders.recipe.drawing;
    Chain steps;
    if (has_landform(drawing, Landform::mesa) || has_landform(drawing, Landform::dunes)) {
        steps.emplace_back(Reshaped{
            orders.bakery.order(DryOut{{}, orders.canvas(Coat::land), field}), orders.frame});
    }
    const bool warmth = field == Field::temperature;
    if (warmth ? uses(drawing.strokes, Brush::warmer, Brush::colder)
               : uses(drawing.strokes, Brush::wetter, Brush::drier)) {
        steps.emplace_back(DrawnClimate{orders.canvas(warmth ? Coat::temperature : Coat::moisture),
                                        orders.frame, field});
    }
    return steps;
}

/// Whether nothing of the undrawn world is left to keep as it was.
bool starts_afresh(const Drawing& drawing) {
    const Strokes* first = drawing.strokes.content.get();
    while (first != nullptr && first->earlier) {
        first = first->earlier.content.get();
    }
    return drawing.sketch || (first != nullptr && first->last == open_sea());
}

} // namespace

Chain imported_steps(const Recipe& recipe, const Fbm& height_noise) {
    const Imported& imported = recipe.imported;
    const WorldSettings& world = recipe.world;
    Chain chain = {FromImage{imported.picture, Frame(world), imported.smooth}};
    if (imported.noise > 0) {
        chain.emplace_back(AddNoise{height_noise, imported.noise});
    }
    if (imported.detail > 0) {
        const double pixel = 1.0 * world.size.width / imported.picture->levels.width();
        chain.emplace_back(AddNoise{layered_noise(world, "import", 4 * pixel, 5, 0.55, 1),
                                    imported.detail * (5 * imported.picture->roughness + 0.001)});
    }
    return chain;
}

Chain drawn_land(const Recipe& recipe, const Chain& undrawn, float sea_level, Bakery& bakery,
                 Conditions* conditions) {
    using enum Brush;
    const Drawing& drawing = recipe.drawing;
    const Shared<Strokes>& strokes = drawing.strokes;
    const DrawingOrders orders(recipe, bakery);
    const Frame& frame = orders.frame;
    const bool hints = drawing.model == DrawingModel::hints;
    const bool ranges =
        drawing.sketch || uses(strokes, hills, mountains) || has_landform(drawing, Landform::alps);
    const bool coasts = ranges || uses(strokes, sea, land, landform, volcano);
    const bool forms = uses(strokes, landform, volcano, crater);
    Chain steps;
    if (coasts || forms || uses(strokes, valley)) {
        const double side = std::max(frame.size.width, frame.size.height);
        const float shore = Terraces{recipe.shape.terraces}.before(sea_level);
        const auto canvas = orders.canvas(Coat::land);
        const auto beneath = bakery.order(
            SurveyUndrawn{{}, undrawn, shore, canvas_region(frame.size), orders.roughness()});
        const auto guide = bakery.order(MakeGuide{{}, canvas, beneath});
        if (coasts) {
            steps.emplace_back(
                DrawnLand{layered_noise(recipe.world, "coasts", side / 8, 8, 0.54, 1.25), guide,
                          frame, static_cast<float>(1 - drawing.exactness)});
        }
        if (ranges) {
            // A planet's ranges are narrow beside its map.
            const double apart = side / (frame.wrap == Wrap::sphere && !hints ? 40 : 10);
            steps.emplace_back(DrawnRanges{
                Ridges::crests(plain_world(recipe.world), std::max(apart, 8.0)), guide, frame});
        }
        if (forms) {
            const auto ground = orders.on_cells(followed_by(undrawn, steps), undrawn,
                                                DrawingOrders::Ground::under_landforms);
            const auto shaped = bakery.order(ShapeLandforms{{}, canvas, ground, guide});
            steps.emplace_back(Reshaped{{shaped, &shaped->reshape}, frame});
            if (conditions != nullptr && uses(strokes, volcano, crater)) {
                paint_over(conditions->held, {shaped, &shaped->held}, frame);
            }
        }
        for (std::size_t i = 0; conditions != nullptr && i < landform_count; ++i) {
            const auto kind = static_cast<Landform>(i);
            Chain& weight = conditions->landforms[i];
            if (weight.empty() ? has_landform(drawing, kind) : uses(strokes, landform)) {
                paint_over(weight, bakery.order(WeighLandform{{}, canvas, kind}), frame);
            }
        }
        if (uses(strokes, valley)) {
            steps.emplace_back(DrawnValleys{guide, frame});
        }
    }
    if (hints) {
        add_sculpted_hints(steps, undrawn, orders);
    }
    return steps;
}

void draw_on(Model& model, Field field, const Recipe& recipe, float sea_level, Bakery& bakery) {
    Chain& chain = model.chains[field];
    const Chain steps = field == Field::height
                            ? drawn_land(recipe, chain, sea_level, bakery, &model.conditions)
                            : drawn_climate({recipe, bakery}, field);
    model.drawn[field] = {std::ssize(chain), std::ssize(chain) + std::ssize(steps)};
    chain.insert(chain.end(), steps.begin(), steps.end());
}

bool measures_its_bakes(const Recipe& recipe) {
    return recipe.drawing.model == DrawingModel::direct && !starts_afresh(recipe.drawing);
}

Recipe undrawn_of(const Recipe& recipe) {
    Recipe bare = recipe;
    bare.drawing = {};
    bare.features = {};
    if (measures_its_bakes(recipe)) {
        return bare;
    }
    bare = without_bakes(std::move(bare));
    // Erosion lowers the land near the coast, so without it a beach's share would grow.
    if (bare.banding.height.thresholds == Thresholds::share) {
        bare.erosion = draft_of(recipe).erosion;
    }
    return bare;
}

} // namespace strata
