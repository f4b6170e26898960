// How format 1 painted. Every number here is part of it: another number, another world.

#include "drawing/painter.hpp"

namespace strata {

void paint_hint(CanvasPainter& painter, const Stroke& stroke, const Footprint& print) {
    const auto strength = static_cast<float>(stroke.strength);
    const auto ground = [&](float land, float peak) {
        painter.towards(print, Plane::cover, 1);
        painter.towards(print, Plane::land, land);
        painter.wipe(print, peak > 0 ? Plane::valley : Plane::relief, Plane::lift);
        if (peak > 0) {
            painter.dab(print, Plane::relief, [=](float old, float paint, float distance) {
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
    case Brush::raise: painter.add(print, Plane::lift, 0.08F * strength); break;
    case Brush::lower: painter.add(print, Plane::lift, -0.08F * strength); break;
    case Brush::flatten:
        painter.towards(print, Plane::flat, 1, strength);
        painter.towards(print, Plane::lift, static_cast<float>(stroke.level.value_or(0.5)),
                        strength);
        painter.towards(print, Plane::smooth, 0, strength);
        break;
    case Brush::smooth: painter.towards(print, Plane::smooth, 1, strength); break;
    default: break;
    }
}

} // namespace strata
