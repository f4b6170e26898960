// What each brush paints. All numbers here were chosen by eye, and are part of the format.

#include <cmath>

#include "drawing/painter.hpp"
#include "drawing/planes.hpp"
#include "drawing/retouch.hpp"
#include "space/blur.hpp"

namespace strata {
namespace {

/// In radii: how far past its paint a stroke slopes into the land around it.
constexpr float stroke_skirt = 0.6F;
constexpr float most_raised = 0.08F;
constexpr float most_climate = 0.3F;

bool is_stamp(const Stroke& stroke) {
    return stroke.brush == Brush::volcano || stroke.brush == Brush::crater;
}

void remove_stamps(CanvasPainter& painter, const Footprint& print) {
    std::erase_if(painter.stamps(), [&](const Stroke& stamp) {
        const CanvasCell cell = canvas_cell(stamp.path.front(), painter.canvas().base);
        return print.distance_at(cell) < 1;
    });
}

/// Raises a plane to at least `most`, fading between two distances in radii.
void at_least(CanvasPainter& painter, const Footprint& print, Plane plane, float most, Fade fade) {
    painter.dab(print, plane, [=](float old, float, float distance) {
        return std::max(old, most * fade(distance));
    });
}

struct DrawnGround {
    float land = 1;
    float peak = 0;
    /// What the relief loses from the path to the outline.
    float taper = 0.5F;
    /// Whether it takes the place of undrawn high ground, or stands on it.
    bool firm = true;
    float share = 1;
};

void lay_coast(CanvasPainter& painter, const Footprint& print, const DrawnGround& ground) {
    painter.towards(print, Plane::cover, 1, ground.share);
    painter.towards(print, Plane::land, ground.land, ground.share);
    const Fade slope(1 + print.feather, 1 + print.feather + stroke_skirt);
    at_least(painter, print, Plane::reach, 1, slope);
    if (ground.firm) {
        at_least(painter, print, Plane::firm, 1, slope);
    }
    const float smallness = std::max(1 - print.radius / 32, 0.0F);
    const float sure = smallness * ground.land * std::abs(ground.land);
    if (sure != 0 || !painter.canvas().is_blank(Plane::sure)) {
        painter.dab(
            print, Plane::sure, [=, core = Fade(0, 1.3F)](float old, float paint, float at) {
                const float wanted = sure * core(at);
                // Land on land makes no new shore.
                const bool alike = old * ground.land > 0 && std::abs(old) > std::abs(wanted);
                return alike ? old : old + ground.share * paint * (wanted - old);
            });
    }
}

void lay_ground(CanvasPainter& painter, const Footprint& print, const DrawnGround& ground) {
    lay_coast(painter, print, ground);
    painter.wipe(print, Plane::alps, Plane::dunes, ground.share);
    if (ground.peak == 0) {
        painter.wipe(print, Plane::relief, Plane::massif, ground.share);
        return;
    }
    painter.towards(print, Plane::valley, 0, ground.share);
    // Highest along the path, and never a moat through the range that it joins.
    painter.dab(print, Plane::relief, [=](float old, float paint, float distance) {
        const float crest = ground.peak * (1 - ground.taper * distance);
        return old + ground.share * paint * (std::max(std::min(old, ground.peak), crest) - old);
    });
    // No steeper than land can be, so a dab is a mountain on a planet and a knoll on an island.
    const CanvasBase& base = painter.canvas().base;
    const float room = 1.8F * base.flatness * print.radius / static_cast<float>(base.cells.width);
    const Fade bell(0, 1 + print.feather + stroke_skirt);
    painter.dab(print, Plane::massif, [=](float old, float paint, float distance) {
        return std::max(old + ground.share * paint * (std::min(old, ground.peak) - old),
                        ground.share * ground.peak * std::min(room, 1.0F) * bell(distance));
    });
}

void paint_landform(CanvasPainter& painter, Stroke stroke) {
    // A landform has no hard edge.
    stroke.softness = std::max(stroke.softness, 0.4);
    const Footprint print =
        rough_footprint(stroke, painter.canvas().base, stroke_skirt, painter.job());
    const auto share = static_cast<float>(stroke.strength);
    lay_ground(painter, print,
               stroke.landform == Landform::alps
                   ? DrawnGround{.peak = 1.1F, .taper = 0.2F, .firm = false, .share = share}
                   : DrawnGround{.share = share});
    painter.add(print, plane_of(stroke.landform), share);
}

void paint_stamp(CanvasPainter& painter, const Stroke& stroke) {
    painter.stamps().push_back(stroke);
    if (stroke.brush == Brush::volcano) {
        const Footprint print =
            rough_footprint(stroke, painter.canvas().base, stroke_skirt, painter.job());
        lay_coast(painter, print, {.firm = false});
        painter.wipe(print, Plane::alps, Plane::dunes);
    }
}

void paint_land(CanvasPainter& painter, const Stroke& stroke) {
    const CanvasBase& base = painter.canvas().base;
    const bool hints = base.model == DrawingModel::hints;
    const auto strength = static_cast<float>(stroke.strength);
    const Footprint print = hints || stroke.brush == Brush::eraser
                                ? Footprint(stroke, base, painter.job())
                                : rough_footprint(stroke, base, stroke_skirt, painter.job());
    if (stroke.brush == Brush::sea || stroke.brush == Brush::eraser) {
        remove_stamps(painter, print);
    }
    if (stroke.brush == Brush::eraser) {
        painter.wipe(print, Plane::cover, Plane::lift);
    } else if (stroke.brush == Brush::valley) {
        painter.dab(print, Plane::valley, [=](float old, float paint, float distance) {
            const float depth = strength * paint * (1 - 0.3F * distance);
            return old + depth * (1 - old);
        });
    } else if (hints) {
        paint_hint(painter, stroke, print);
    } else if (stroke.brush == Brush::sea || stroke.brush == Brush::land) {
        const float sign = stroke.brush == Brush::sea ? -1.0F : 1.0F;
        lay_ground(painter, print, {.land = sign * (0.2F + 0.8F * strength)});
    } else if (stroke.brush == Brush::hills) {
        lay_ground(painter, print, {.peak = 0.06F + 0.17F * strength, .firm = false});
    } else {
        lay_ground(painter, print, {.peak = 0.4F + 0.7F * strength, .firm = false});
    }
}

/// It first undoes what was raised.
void dig(CanvasPainter& painter, const Footprint& print, float amount) {
    painter.add(print, Plane::dug, amount);
    if (painter.canvas().is_blank(Plane::raised)) {
        return;
    }
    const Fade fade = print.fade();
    Grid<float>& dug = painter.writable(Plane::dug);
    Grid<float>& raised = painter.writable(Plane::raised);
    print.for_each_cell([&](int x, int y, float distance) {
        const float undone = std::min(raised(x, y), amount * fade(distance));
        raised(x, y) -= undone;
        dug(x, y) -= undone;
    });
}

void flatten(CanvasPainter& painter, const Stroke& stroke) {
    const Canvas& canvas = painter.canvas();
    // All within the outline is level, and the banks lie beyond it.
    Footprint print(stroke, canvas.base, painter.job(),
                    [](float feather) { return 1 + 2 * feather; });
    print.outline += print.feather;
    const auto own_level = [&] {
        const auto [x, y] = canvas_cell(stroke.path.front(), canvas.base);
        const float ground = (*canvas.base.ground)(x, y);
        return std::clamp(ground - canvas[Plane::flat](x, y) * ground + canvas[Plane::lift](x, y) -
                              canvas[Plane::dug](x, y) + canvas[Plane::raised](x, y),
                          0.0F, 1.0F);
    };
    const float level = stroke.level ? static_cast<float>(*stroke.level) : own_level();
    const auto strength = static_cast<float>(stroke.strength);
    painter.towards(print, Plane::flat, 1, strength);
    painter.towards(print, Plane::lift, level, strength);
    painter.wipe(print, Plane::dug, Plane::raised, strength);
}

/// The ground is blurred later. What was sculpted before this stroke is blurred here.
void smooth_out(CanvasPainter& painter, const Footprint& print, float strength) {
    const Canvas& canvas = painter.canvas();
    const Size cells = canvas.base.cells;
    painter.towards(print, Plane::smooth, 1, strength);
    int top = print.top - smoothing_reach;
    int rows = print.distance.height() + 2 * smoothing_reach;
    if (top < 0 || top + rows > cells.height || canvas.base.wrap == Wrap::sphere) {
        top = 0;
        rows = cells.height;
    }
    const Fade fade = print.fade();
    for (const Plane plane : {Plane::flat, Plane::lift, Plane::dug, Plane::raised}) {
        if (canvas.is_blank(plane)) {
            continue;
        }
        Grid<float>& values = painter.writable(plane);
        Grid<float> calm(cells.width, rows);
        std::copy_n(values.row(top), calm.samples().size(), calm.row(0));
        calm = blurred(calm, smoothing_reach, canvas.base.wrap, painter.job());
        print.for_each_cell([&](int x, int y, float distance) {
            values(x, y) += strength * fade(distance) * (calm(x, y - top) - values(x, y));
        });
    }
}

void sculpt(CanvasPainter& painter, const Stroke& stroke) {
    if (stroke.brush == Brush::flatten) {
        flatten(painter, stroke);
        return;
    }
    const Footprint print(stroke, painter.canvas().base, painter.job());
    const auto strength = static_cast<float>(stroke.strength);
    switch (stroke.brush) {
    case Brush::raise: painter.add(print, Plane::raised, most_raised * strength); break;
    case Brush::lower: dig(painter, print, most_raised * strength); break;
    case Brush::smooth: smooth_out(painter, print, strength); break;
    default: painter.wipe(print, Plane::smooth, Plane::raised);
    }
}

void paint_climate(CanvasPainter& painter, const Stroke& stroke, Plane plane) {
    const Footprint print(stroke, painter.canvas().base, painter.job());
    if (stroke.brush == Brush::eraser) {
        painter.towards(print, plane, 0);
        return;
    }
    const bool more = stroke.brush == Brush::warmer || stroke.brush == Brush::wetter;
    painter.add(print, plane,
                (more ? most_climate : -most_climate) * static_cast<float>(stroke.strength));
}

void paint_marks(CanvasPainter& painter, const Stroke& stroke) {
    const CanvasBase& base = painter.canvas().base;
    const Plane last = plane_after(Plane::cleared, base.biomes.size());
    const auto strength = static_cast<float>(stroke.strength);
    if (stroke.brush == Brush::eraser) {
        painter.wipe({stroke, base, painter.job()}, Plane::cleared, last);
    } else if (stroke.brush == Brush::clear) {
        painter.towards({stroke, base, painter.job()}, Plane::cleared, 1, strength);
    } else if (const auto found = std::ranges::find(base.biomes, stroke.biome);
               found != base.biomes.end()) {
        const Footprint print = rough_footprint(stroke, base, 0, painter.job());
        painter.wipe(print, Plane::biome, last, strength);
        painter.add(print, plane_after(Plane::biome, found - base.biomes.begin()), strength);
    }
}

} // namespace

void paint_stroke(CanvasPainter& painter, const Stroke& stroke) {
    const CanvasBase& base = painter.canvas().base;
    const bool is_hint = base.coat == Coat::land && base.model == DrawingModel::hints &&
                         paints_on(stroke.brush, Coat::sculpt);
    if (!is_hint && !paints_on(stroke.brush, base.coat)) {
        return;
    }
    if (const auto& only = base.only) {
        const Footprint print(stroke, base, painter.job(), [&](float) { return only->none; });
        at_least(painter, print, Plane::reach, 1, {only->full, only->none});
        return;
    }
    switch (base.coat) {
    case Coat::land:
        if (stroke.brush == Brush::landform) {
            paint_landform(painter, stroke);
        } else if (is_stamp(stroke)) {
            paint_stamp(painter, stroke);
        } else {
            paint_land(painter, stroke);
        }
        break;
    case Coat::sculpt: sculpt(painter, stroke); break;
    case Coat::temperature: paint_climate(painter, stroke, Plane::warmth); break;
    case Coat::moisture: paint_climate(painter, stroke, Plane::wetness); break;
    case Coat::marks: paint_marks(painter, stroke); break;
    }
}

} // namespace strata
