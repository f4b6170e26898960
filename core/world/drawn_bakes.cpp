#include "world/drawn_bakes.hpp"

#include <cmath>
#include <mutex>

#include <fmt/format.h>

#include "space/blur.hpp"
#include "world/chain_run.hpp"
#include "world/redrawn_part.hpp"

namespace strata {
namespace {

struct PaintStrokes : QuickBake {
    CanvasBase base;
    Shared<Strokes> strokes;

    [[nodiscard]] Painted bake(const Job& job) const {
        return paint_strokes(base, strokes.content.get(), job);
    }
    bool operator==(const PaintStrokes&) const = default;
};

/// All of a drawing's noise grows with the map, so that any size shows the same land.
struct MakeRoughness : QuickBake {
    WorldSettings world;

    [[nodiscard]] Roughness bake(const Job& job) const {
        const Region cells = canvas_region(world.size);
        const double side = std::max(world.size.width, world.size.height);
        const auto made = [&](const Fbm& noise) {
            return run_once({FromNoise{noise}}, cells, job);
        };
        Roughness roughness{
            .drifts = {made(layered_noise(world, "drift x", side / 6, 5, 0.55, 0.7)),
                       made(layered_noise(world, "drift y", side / 6, 5, 0.55, 0.7))}};
        for (std::size_t i = 0; i < Roughness::sizes.size(); ++i) {
            roughness.layers[i] = made(layered_noise(world, fmt::format("roughness {}", i),
                                                     Roughness::sizes[i] / cells.scale, 1, 0.5, 1));
            for (float& value : roughness.layers[i].samples()) {
                value = 2 * value - 1;
            }
        }
        return roughness;
    }
    bool operator==(const MakeRoughness&) const = default;
};

struct LastHeight {
    std::mutex mutex;
    Chain height;
    Grid<float> cells;
};

/// All drawings on one world share the result.
struct KeepHeight : QuickBake {
    Chain undrawn;
    Frame frame;
    DrawingOrders::Ground which;

    [[nodiscard]] static auto bake(const Job& /*job*/) { return std::make_unique<LastHeight>(); }
    bool operator==(const KeepHeight&) const = default;
};

struct HeightOnCells : QuickBake {
    Chain height;
    Frame frame;
    Region cells;
    Baked<std::unique_ptr<LastHeight>> last_height;

    [[nodiscard]] Grid<float> bake(const Job& job) const {
        LastHeight& last = **last_height;
        const std::lock_guard lock(last.mutex);
        last.cells.resize(cells.width, cells.height);
        if (const auto part = redrawn_part(last.height, height, frame, cells)) {
            paste(run_once(height, *part, job), static_cast<int>(part->x),
                  static_cast<int>(part->y), last.cells);
        }
        last.height = height;
        return last.cells;
    }
    bool operator==(const HeightOnCells&) const = default;
};

struct BlurCells : QuickBake {
    Baked<Grid<float>> cells;
    int reach;
    Wrap wrap;

    [[nodiscard]] Grid<float> bake(const Job& job) const {
        return blurred(*cells, reach, wrap, job);
    }
    bool operator==(const BlurCells&) const = default;
};

} // namespace

WorldSettings plain_world(const WorldSettings& world) {
    return {.seed = world.seed, .size = world.size, .wrap = world.wrap};
}

Fbm layered_noise(const WorldSettings& world, std::string_view name, double largest, int depth,
                  double persistence, double contrast) {
    WorldSettings plain = plain_world(world);
    plain.depth = depth;
    return make_fbm(plain,
                    {.noise = Noise::simplex,
                     .cell = std::max(largest / (1 << (depth - 1)), 0.25),
                     .growth = Growth::geometric,
                     .persistence = persistence,
                     .normalize = true,
                     .contrast = contrast},
                    name);
}

DrawingOrders::DrawingOrders(const Recipe& drawn, Bakery& known)
    : recipe(drawn), bakery(known), frame(drawn.world) {}

CanvasBase DrawingOrders::base(Coat coat) const {
    const Region cells = canvas_region(frame.size);
    const Drawing& drawing = recipe.drawing;
    CanvasBase base{{cells.width, cells.height}, frame.wrap, coat};
    if (coat == Coat::land || coat == Coat::marks) {
        base.roughness = roughness();
        base.looseness = static_cast<float>(1 - drawing.exactness);
    }
    if (coat == Coat::land) {
        base.model = drawing.model;
        base.sketch = drawing.sketch;
        base.flatness =
            static_cast<float>(recipe.world.width_metres / recipe.world.height_range_metres);
    }
    return base;
}

Baked<Painted> DrawingOrders::canvas(const CanvasBase& base, const Shared<Strokes>& strokes) const {
    const auto hash = [&](Coat coat) {
        return strokes ? strokes->hashes[static_cast<std::size_t>(coat)] : 0;
    };
    const bool sculpts_too = base.model == DrawingModel::hints;
    const std::uint64_t key = base.only && base.only->skipped > 0
                                  ? strokes.hash
                                  : hash(base.coat) + (sculpts_too ? 3 * hash(Coat::sculpt) : 0);
    return bakery.order(PaintStrokes{{}, base, {strokes.content, key}});
}

Baked<Roughness> DrawingOrders::roughness() const {
    return bakery.order(MakeRoughness{{}, plain_world(recipe.world)});
}

Baked<Grid<float>> DrawingOrders::on_cells(const Chain& height, const Chain& undrawn,
                                           Ground which) const {
    Region cells = canvas_region(frame.size);
    // A sphere's cells lie half a cell farther on, which format 1's smoothing did not allow for.
    if (frame.wrap == Wrap::sphere && which != Ground::under_smoothing) {
        cells.shift_x = cells.shift_y = static_cast<int>(0.5 / cells.scale - 0.25);
    }
    const auto last = bakery.order(KeepHeight{{}, undrawn, frame, which});
    return bakery.order(HeightOnCells{{}, height, frame, cells, last});
}

Baked<Grid<float>> DrawingOrders::blur(Baked<Grid<float>> cells, int reach) const {
    return bakery.order(BlurCells{{}, std::move(cells), reach, frame.wrap});
}

} // namespace strata
