#pragma once

#include "base/curves.hpp"
#include "base/wide_loops.hpp"
#include "drawing/footprint.hpp"

namespace strata {

/// Changes the planes of a canvas under a footprint.
class CanvasPainter {
public:
    CanvasPainter(Canvas start, const Job& job);
    /// Starts from the base's sketch, if it has one.
    CanvasPainter(const CanvasBase& base, const Job& job);

    [[nodiscard]] const Canvas& canvas() const { return canvas_; }
    [[nodiscard]] const Job& job() const { return job_; }
    std::vector<Stroke>& stamps() { return canvas_.stamps; }
    Grid<float>& writable(Plane plane);
    std::shared_ptr<const Canvas> share();

    /// Replaces each cell by `change(old, paint from 0 to 1, distance in radii)`.
    void dab(const Footprint& print, Plane plane, auto change) {
        Grid<float>& cells = writable(plane);
        for_each_wide_row(print.distance.width(), print.distance.height(), job_, [&](int y) {
            const auto change_here = change;
            const Fade fade = print.fade();
            const float* distances = print.distance.row(y);
            float* row = &cells(print.left, print.top + y);
            for (int x = 0, width = print.distance.width(); x < width; ++x) {
                row[x] = change_here(row[x], fade(distances[x]), distances[x]);
            }
        });
    }
    void towards(const Footprint& print, Plane plane, float target, float share = 1);
    void add(const Footprint& print, Plane plane, float amount);
    /// Takes these planes, and those between them, towards 0.
    void wipe(const Footprint& print, Plane first, Plane last, float share = 1);

private:
    void trace(const GreyPicture& sketch);

    const Job& job_;
    Canvas canvas_;
    /// The planes that no other canvas shares.
    std::vector<Grid<float>*> own_;
};

/// Paints what the stroke does to the canvas's coat.
void paint_stroke(CanvasPainter& painter, const Stroke& stroke);

/// The same for the land of `DrawingModel::hints`, with the brushes that format 1 has.
void paint_hint(CanvasPainter& painter, const Stroke& stroke, const Footprint& print);

} // namespace strata
