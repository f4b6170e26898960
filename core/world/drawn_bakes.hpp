#pragma once

// The quick bakes that the steps of a drawing read.

#include "drawing/guide.hpp"
#include "world/chains.hpp"

namespace strata {

struct QuickBake {
    [[nodiscard]] static double cost() { return 0.01; }
    bool operator==(const QuickBake&) const = default;
};

/// Layers that halve from cells of `largest` pixels. Only the world's seed, size and wrap count.
Fbm layered_noise(const WorldSettings& world, std::string_view name, double largest, int depth,
                  double persistence, double contrast);
WorldSettings plain_world(const WorldSettings& world);

template <class... Brushes>
bool uses(const Shared<Strokes>& strokes, Brushes... brushes) {
    return strokes && (strokes->uses(brushes) || ...);
}

/// Orders the bakes for the drawing of a recipe.
class DrawingOrders {
public:
    DrawingOrders(const Recipe& drawn, Bakery& known);

    /// Each keeps the height that it was last asked for, so that a stroke costs only the cells that
    /// it reaches.
    enum class Ground { under_landforms, under_smoothing, uneroded, eroded };

    /// What a coat is painted on, without what only some drawings need.
    [[nodiscard]] CanvasBase base(Coat coat) const;
    /// Its key is only those strokes that paint on the base's coat.
    [[nodiscard]] Baked<Painted> canvas(const CanvasBase& base,
                                        const Shared<Strokes>& strokes) const;
    [[nodiscard]] Baked<Painted> canvas(Coat coat) const {
        return canvas(base(coat), recipe.drawing.strokes);
    }
    [[nodiscard]] Baked<Roughness> roughness() const;
    /// A height on the canvas's cells. `undrawn` is what it starts with.
    [[nodiscard]] Baked<Grid<float>> on_cells(const Chain& height, const Chain& undrawn,
                                              Ground which) const;
    [[nodiscard]] Baked<Grid<float>> blur(Baked<Grid<float>> cells, int reach) const;

    const Recipe& recipe;
    Bakery& bakery;
    Frame frame;
};

} // namespace strata
