#pragma once

#include <functional>

#include "base/curves.hpp"
#include "drawing/canvas.hpp"

namespace strata {

/// In radii. No stroke changes the ground farther from its path, but for a few cells of the canvas
/// and for what water then does.
constexpr float stroke_reach = 2.5F;

struct CanvasCell {
    int x = 0;
    int y = 0;
};

/// The nearest on the canvas.
CanvasCell canvas_cell(Fractions place, const CanvasBase& base);

/// Falls from 1 to 0 as a distance grows.
class Fade {
public:
    Fade(float full, float none) : middle_((full + none) / 2), per_radius_(1 / (none - full)) {}

    /// A hair early, so that rounding leaves no paint at a footprint's edge.
    float operator()(float distance) const {
        return smoothstep(0.4999F + (middle_ - distance) * per_radius_);
    }

private:
    friend struct Footprint;

    float middle_;
    float per_radius_;
};

/// The cells of a canvas that a stroke may touch.
struct Footprint {
    /// How many radii they reach, for a feather.
    using Extent = std::function<float(float feather)>;

    /// Without an extent, they end with the paint.
    Footprint(const Stroke& stroke, const CanvasBase& base, const Job& job,
              const Extent& extent = {});

    int left = 0;
    int top = 0;
    /// From the path, in radii; at most `reach`.
    Grid<float> distance;
    /// The paint fades from full at `outline` − `feather` radii to nothing as far beyond.
    float outline = 1;
    float feather = 0;
    float reach = 0;
    /// In cells.
    float radius = 0;

    [[nodiscard]] Fade fade() const;
    [[nodiscard]] float distance_at(CanvasCell cell) const;

    /// Calls `visit(x, y, distance)`.
    void for_each_cell(auto visit) const {
        for (int y = 0; y < distance.height(); ++y) {
            for (int x = 0; x < distance.width(); ++x) {
                visit(left + x, top + y, distance(x, y));
            }
        }
    }
};

/// One whose outline is as uneven as the base's looseness says, in proportion to its size. It
/// reaches so many radii `beyond` its paint.
Footprint rough_footprint(const Stroke& stroke, const CanvasBase& base, float beyond,
                          const Job& job);

} // namespace strata
