#include "world/drawn_steps.hpp"

#include <algorithm>
#include <memory>
#include <mutex>

#include "drawing/guide.hpp"
#include "recipe/fields.hpp"
#include "recipe/grey_picture.hpp"
#include "space/blur.hpp"
#include "world/chain_run.hpp"
#include "world/redrawn_part.hpp"

namespace strata {
namespace {

struct QuickBake {
    [[nodiscard]] static double cost() { return 0.01; }
    bool operator==(const QuickBake&) const = default;
};

/// Its key is only those strokes that change the field.
struct PaintStrokes : QuickBake {
    CanvasBase base;
    Shared<Strokes> strokes;

    [[nodiscard]] Painted bake(const Job& job) const {
        return paint_strokes(base, strokes.content.get(), job);
    }
    bool operator==(const PaintStrokes&) const = default;
};

struct SurveyUndrawn : QuickBake {
    Chain height;
    float shore;
    Region cells;
    Fbm drift_x;
    Fbm drift_y;

    [[nodiscard]] Undrawn bake(const Job& job) const {
        Grid<float> land = run_once(height, cells, job);
        const Altitudes altitudes = altitudes_of(land, shore);
        for (float& h : land.samples()) {
            h = std::clamp((h - altitudes.coast) * (8 / altitudes.plain), -1.0F, 1.0F);
        }
        return {altitudes, std::make_unique<CanvasWarp>(
                               std::move(land), run_once({FromNoise{drift_x}}, cells, job),
                               run_once({FromNoise{drift_y}}, cells, job))};
    }
    bool operator==(const SurveyUndrawn&) const = default;
};

struct MakeGuide : QuickBake {
    Baked<Painted> canvas;
    Baked<Undrawn> undrawn;
    float looseness;

    [[nodiscard]] Guide bake(const Job& job) const {
        return make_guide(canvas->finished(), *undrawn, looseness, job);
    }
    bool operator==(const MakeGuide&) const = default;
};

/// The height that was last blurred, so that a stroke costs only the cells that it reaches.
struct LastRough {
    std::mutex mutex;
    Chain height;
    Grid<float> cells;
};

/// All drawings on one world share the result.
struct KeepRough : QuickBake {
    Chain undrawn;
    Frame frame;

    [[nodiscard]] static auto bake(const Job& /*job*/) { return std::make_unique<LastRough>(); }
    bool operator==(const KeepRough&) const = default;
};

struct BlurHeight : QuickBake {
    Chain height;
    Frame frame;
    Baked<std::unique_ptr<LastRough>> last_rough;

    [[nodiscard]] Grid<float> bake(const Job& job) const {
        LastRough& last = **last_rough;
        const std::lock_guard lock(last.mutex);
        const Region whole = canvas_region(frame.size);
        last.cells.resize(whole.width, whole.height);
        if (const auto part = redrawn_part(last.height, height, frame, whole)) {
            paste(run_once(height, *part, job), static_cast<int>(part->x),
                  static_cast<int>(part->y), last.cells);
        }
        last.height = height;
        return blurred(last.cells, 12, frame.wrap, job);
    }
    bool operator==(const BlurHeight&) const = default;
};

/// Layers that halve from cells of `largest` pixels.
Fbm layered_noise(WorldSettings world, std::string_view name, double largest, int depth,
                  double persistence, double contrast) {
    world.depth = depth;
    return make_fbm(world,
                    {.noise = Noise::simplex,
                     .cell = std::max(largest / (1 << (depth - 1)), 0.25),
                     .growth = Growth::geometric,
                     .persistence = persistence,
                     .normalize = true,
                     .contrast = contrast},
                    name);
}

/// Only the seed, the size and the wrap reach the noise of a drawing.
WorldSettings plain_world(const Recipe& recipe) {
    return {.seed = recipe.world.seed, .size = recipe.world.size, .wrap = recipe.world.wrap};
}

Chain drawn_steps(const Recipe& recipe, Field field, const Chain& undrawn, float shore,
                  Bakery& bakery) {
    const Drawing& drawing = recipe.drawing;
    const auto uses = [&](auto... brushes) {
        return drawing.strokes && (drawing.strokes->uses(brushes) || ...);
    };
    const WorldSettings world = plain_world(recipe);
    const Frame frame{world.size, world.wrap};
    const Region cells = canvas_region(world.size);
    const auto canvas = [&] {
        const Shared<Strokes> strokes{drawing.strokes.content, drawing.strokes.hash};
        return bakery.order(
            PaintStrokes{{}, {{cells.width, cells.height}, world.wrap, drawing.sketch}, strokes});
    };
    using enum Brush;
    Chain steps;
    if (field != Field::height) {
        if (field == Field::temperature ? uses(warmer, colder) : uses(wetter, drier)) {
            steps.emplace_back(DrawnClimate{canvas(), frame, field});
        }
        return steps;
    }

    const bool ranges = drawing.sketch || uses(hills, mountains);
    const bool coasts = ranges || uses(sea, land);
    if (coasts || uses(valley)) {
        // All of a drawing's noise grows with the map, so that any size shows the same land.
        const double side = std::max(world.size.width, world.size.height);
        const auto looseness = static_cast<float>(1 - drawing.exactness);
        const auto drift = [&](std::string_view name) {
            return layered_noise(world, name, side / 6, 5, 0.55, 0.7);
        };
        const auto beneath = bakery.order(
            SurveyUndrawn{{}, undrawn, shore, cells, drift("drift x"), drift("drift y")});
        const auto guide = bakery.order(MakeGuide{{}, canvas(), beneath, looseness});
        if (coasts) {
            steps.emplace_back(DrawnLand{layered_noise(world, "coasts", side / 8, 8, 0.54, 1.25),
                                         guide, frame, looseness});
        }
        if (ranges) {
            steps.emplace_back(
                DrawnRanges{Ridges::crests(world, std::max(side / 10, 8.0)), guide, frame});
        }
        if (uses(valley)) {
            steps.emplace_back(DrawnValleys{guide, frame});
        }
    }
    if (uses(raise, lower, flatten)) {
        steps.emplace_back(Sculpted{canvas(), frame});
    }
    if (uses(smooth)) {
        Chain rough = undrawn;
        rough.insert(rough.end(), steps.begin(), steps.end());
        const auto last = bakery.order(KeepRough{{}, undrawn, frame});
        steps.emplace_back(
            Smoothed{canvas(), bakery.order(BlurHeight{{}, rough, frame, last}), frame});
    }
    return steps;
}

} // namespace

Chain imported_steps(const Recipe& recipe, const Fbm& height_noise) {
    const Imported& imported = recipe.imported;
    const WorldSettings world = plain_world(recipe);
    Chain chain = {FromImage{imported.picture, {world.size, world.wrap}, imported.smooth}};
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

void draw_on(Model& model, Field field, const Recipe& recipe, float sea_level, Bakery& bakery) {
    Chain& chain = model.chains[field];
    const float shore = Terraces{recipe.shape.terraces}.before(sea_level);
    const Chain steps = drawn_steps(recipe, field, chain, shore, bakery);
    model.drawn[field] = {std::ssize(chain), std::ssize(chain) + std::ssize(steps)};
    chain.insert(chain.end(), steps.begin(), steps.end());
}

Recipe undrawn_of(Recipe recipe) {
    recipe.drawing = {};
    return without_bakes(std::move(recipe));
}

} // namespace strata
