#include "drawing/canvas.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "base/curves.hpp"
#include "base/mutex.hpp"
#include "base/wide_loops.hpp"
#include "drawing/footprint.hpp"
#include "recipe/grey_picture.hpp"
#include "space/spread.hpp"

namespace strata {
namespace {

// Like every number here, this is part of the format: another number, another world.
constexpr int canvas_side = 512;

class CanvasPainter {
public:
    CanvasPainter(Canvas start, const Job& job) : job_(job), canvas_(std::move(start)) {}

    CanvasPainter(const CanvasBase& base, const Job& job) : job_(job), canvas_{base} {
        canvas_.planes.fill(std::make_shared<Grid<float>>(base.cells.width, base.cells.height));
        if (base.sketch) {
            trace(base.sketch->levels);
        }
    }

    void paint(const Stroke& stroke) {
        const Footprint print(stroke, canvas_.base, job_);
        const auto strength = static_cast<float>(stroke.strength);
        const auto towards = [&](Plane plane, float target, float share = 1) {
            dab(print, plane, [=](float old, float paint, float) {
                return old + share * paint * (target - old);
            });
        };
        const auto add = [&](Plane plane, float most) {
            dab(print, plane,
                [=](float old, float paint, float) { return old + most * strength * paint; });
        };
        const auto wipe = [&](Plane first, Plane last) {
            for (auto index = static_cast<int>(first); index <= static_cast<int>(last); ++index) {
                if (!canvas_.is_blank(static_cast<Plane>(index))) {
                    towards(static_cast<Plane>(index), 0);
                }
            }
        };
        const auto ground = [&](float land, float peak) {
            towards(Plane::cover, 1);
            towards(Plane::land, land);
            wipe(peak > 0 ? Plane::valley : Plane::relief, Plane::smooth);
            if (peak > 0) {
                // Highest along the path, and never a moat through the range that it joins.
                dab(print, Plane::relief, [=](float old, float paint, float distance) {
                    const float crest = peak * (1 - 0.5F * distance);
                    return old + paint * (std::max(std::min(old, peak), crest) - old);
                });
            }
        };
        switch (stroke.brush) {
        case Brush::sea: ground(-0.2F - 0.8F * strength, 0); break;
        case Brush::land: ground(0.2F + 0.8F * strength, 0); break;
        case Brush::hills: ground(1, 0.06F + 0.17F * strength); break;
        case Brush::mountains: ground(1, 0.4F + 0.7F * strength); break;
        case Brush::valley:
            dab(print, Plane::valley, [=](float old, float paint, float distance) {
                const float depth = strength * paint * (1 - 0.3F * distance);
                return old + depth * (1 - old);
            });
            break;
        case Brush::raise: add(Plane::lift, 0.08F); break;
        case Brush::lower: add(Plane::lift, -0.08F); break;
        case Brush::flatten:
            towards(Plane::flat, 1, strength);
            towards(Plane::lift, static_cast<float>(stroke.level.value_or(0.5)), strength);
            towards(Plane::smooth, 0, strength);
            break;
        case Brush::smooth: towards(Plane::smooth, 1, strength); break;
        case Brush::warmer: add(Plane::warmth, 0.3F); break;
        case Brush::colder: add(Plane::warmth, -0.3F); break;
        case Brush::wetter: add(Plane::wetness, 0.3F); break;
        case Brush::drier: add(Plane::wetness, -0.3F); break;
        case Brush::eraser: wipe(Plane::cover, Plane::wetness); break;
        default: break;
        }
    }

    std::shared_ptr<const Canvas> share() {
        own_ = {};
        return std::make_shared<const Canvas>(canvas_);
    }

private:
    /// Black is sea, grey is land, and from light grey to white it rises into mountains.
    void trace(const Levels& sketch) {
        const Size cells = canvas_.base.cells;
        const Spread spread(sketch, {cells, canvas_.base.wrap}, {0, 0, cells.width, cells.height});
        std::ranges::fill(writable(Plane::cover).samples(), 1.0F);
        for (int y = 0; y < cells.height; ++y) {
            const std::vector<float> levels = spread.row(y);
            std::ranges::transform(levels, writable(Plane::land).row(y), [](float level) {
                return std::clamp((level / white_level - 0.2F) * 8, -1.0F, 1.0F);
            });
            std::ranges::transform(levels, writable(Plane::relief).row(y), [](float level) {
                return std::clamp((level / white_level - 0.6F) * 2.5F, 0.0F, 1.0F);
            });
        }
    }

    Grid<float>& writable(Plane plane) {
        const auto index = static_cast<std::size_t>(plane);
        if (own_[index] == nullptr) {
            auto copy = std::make_shared<Grid<float>>(canvas_[plane]);
            own_[index] = copy.get();
            canvas_.planes[index] = std::move(copy);
        }
        return *own_[index];
    }

    /// Replaces each cell by `change(old, paint from 0 to 1, distance in radii)`.
    void dab(const Footprint& print, Plane plane, auto change) {
        Grid<float>& cells = writable(plane);
        for_each_wide_row(print.distance.width(), print.distance.height(), job_, [&](int y) {
            const auto change_here = change;
            const float per_radius = 0.5F / print.feather;
            const float* distances = print.distance.row(y);
            float* row = &cells(print.left, print.top + y);
            for (int x = 0, width = print.distance.width(); x < width; ++x) {
                // A hair early, so that rounding leaves no paint at the footprint's edge.
                const float inside = 0.4999F + (1 - distances[x]) * per_radius;
                const float paint = smoothstep(inside);
                row[x] = change_here(row[x], paint, distances[x]);
            }
        });
    }

    const Job& job_;
    Canvas canvas_;
    /// The planes that no other canvas shares.
    std::array<Grid<float>*, std::tuple_size_v<decltype(Canvas::planes)>> own_{};
};

/// What the strokes up to each one have painted, for as long as someone holds that. Whoever does
/// holds those strokes too, so an address cannot be used again while its canvas lives.
class KnownCanvases {
public:
    std::shared_ptr<const Canvas> after(const Strokes* link, const CanvasBase& base) {
        const std::lock_guard lock(mutex_);
        const auto found = canvases_.find(link);
        auto canvas = found != canvases_.end() ? found->second.lock() : nullptr;
        return canvas && canvas->base == base ? canvas : nullptr;
    }

    void add(const Strokes* link, const std::shared_ptr<const Canvas>& canvas) {
        const std::lock_guard lock(mutex_);
        std::erase_if(canvases_, [](const auto& entry) { return entry.second.expired(); });
        canvases_[link] = canvas;
    }

private:
    Mutex mutex_;
    std::map<const Strokes*, std::weak_ptr<const Canvas>> canvases_;
};

} // namespace

Region canvas_region(Size map) {
    const double scale = static_cast<double>(canvas_side) / std::max(map.width, map.height);
    const auto cells = [&](int pixels) {
        return std::max(static_cast<int>(std::round(pixels * scale)), 1);
    };
    return {0, 0, cells(map.width), cells(map.height), scale};
}

Painted paint_strokes(const CanvasBase& base, const Strokes* strokes, const Job& job) {
    if (strokes == nullptr) {
        return {{CanvasPainter(base, job).share()}};
    }
    static KnownCanvases known;
    constexpr std::size_t milestone = 32;
    const auto is_kept = [&](const Strokes& link) {
        const std::size_t age = strokes->count - link.count;
        return age <= 1 || (link.count % milestone == 0 && age < 2 * milestone);
    };
    Painted painted;
    std::shared_ptr<const Canvas> start;
    std::vector<const Strokes*> unpainted;
    for (const Strokes* link = strokes;
         link != nullptr && (!start || strokes->count - link->count < 2 * milestone);
         link = link->earlier.content.get()) {
        const auto canvas = known.after(link, base);
        start = start ? start : canvas;
        if (!start) {
            unpainted.push_back(link);
        } else if (canvas && is_kept(*link)) {
            painted.kept.push_back(canvas);
        }
    }
    CanvasPainter painter = start ? CanvasPainter(*start, job) : CanvasPainter(base, job);
    std::for_each(unpainted.rbegin(), unpainted.rend(), [&](const Strokes* link) {
        painter.paint(link->last);
        if (is_kept(*link)) {
            known.add(link, *painted.kept.insert(painted.kept.begin(), painter.share()));
        }
    });
    return painted;
}

} // namespace strata
