#include "drawing/painter.hpp"

#include "drawing/canvas_warp.hpp"
#include "recipe/grey_picture.hpp"
#include "space/spread.hpp"

namespace strata {

CanvasPainter::CanvasPainter(Canvas start, const Job& job)
    : job_(job), canvas_(std::move(start)), own_(canvas_.planes.size()) {}

CanvasPainter::CanvasPainter(const CanvasBase& base, const Job& job)
    : job_(job), canvas_{base}, own_(static_cast<std::size_t>(Plane::biome) + base.biomes.size()) {
    canvas_.planes.assign(own_.size(),
                          std::make_shared<Grid<float>>(base.cells.width, base.cells.height));
    if (base.sketch) {
        trace(*base.sketch.content);
    }
}

Grid<float>& CanvasPainter::writable(Plane plane) {
    const auto index = static_cast<std::size_t>(plane);
    if (own_[index] == nullptr) {
        auto copy = std::make_shared<Grid<float>>(canvas_[plane]);
        own_[index] = copy.get();
        canvas_.planes[index] = std::move(copy);
    }
    return *own_[index];
}

std::shared_ptr<const Canvas> CanvasPainter::share() {
    std::ranges::fill(own_, nullptr);
    return std::make_shared<const Canvas>(canvas_);
}

void CanvasPainter::towards(const Footprint& print, Plane plane, float target, float share) {
    if (target != 0 || !canvas_.is_blank(plane)) {
        dab(print, plane,
            [=](float old, float paint, float) { return old + share * paint * (target - old); });
    }
}

void CanvasPainter::add(const Footprint& print, Plane plane, float amount) {
    dab(print, plane, [=](float old, float paint, float) { return old + amount * paint; });
}

void CanvasPainter::wipe(const Footprint& print, Plane first, Plane last, float share) {
    for (Plane plane = first; plane <= last; plane = plane_after(plane, 1)) {
        towards(print, plane, 0, share);
    }
}

// Black is sea, grey is land, and from light grey to white it rises into mountains.
void CanvasPainter::trace(const GreyPicture& sketch) {
    const CanvasBase& base = canvas_.base;
    const Size cells = base.cells;
    const Spread spread(sketch.levels, {cells, base.wrap}, {0, 0, cells.width, cells.height});
    for (int y = 0; y < cells.height; ++y) {
        const std::vector<float> levels = spread.row(y);
        std::ranges::transform(levels, writable(Plane::land).row(y), [](float level) {
            return std::clamp((level / white_level - 0.2F) * 8, -1.0F, 1.0F);
        });
        std::ranges::transform(levels, writable(Plane::relief).row(y), [](float level) {
            return std::clamp((level / white_level - 0.6F) * 2.5F, 0.0F, 1.0F);
        });
    }
    for (const Plane plane : {Plane::cover, Plane::reach, Plane::firm}) {
        std::ranges::fill(writable(plane).samples(), 1.0F);
    }
    // Hints are pushed around later, together with their strokes.
    if (base.model == DrawingModel::direct) {
        const auto& [east, south] = base.roughness->drifts;
        auto [cover, land, relief, valley] = CanvasWarp({cells.width, cells.height}, east, south)
                                                 .warped(canvas_, base.looseness, job_);
        writable(Plane::land) = std::move(land);
        writable(Plane::relief) = std::move(relief);
    }
}

} // namespace strata
