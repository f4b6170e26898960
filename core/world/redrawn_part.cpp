#include "world/redrawn_part.hpp"

#include <algorithm>
#include <vector>

#include "drawing/marks.hpp"
#include "drawing/retouch.hpp"
#include "recipe/fields.hpp"
#include "space/bake_grid.hpp"

namespace strata {
namespace {

/// What a step reads on the canvas's cells; nothing else in it changes with the strokes.
struct PlanesRead {
    using Planes = std::vector<const Grid<float>*>;

    Planes operator()(const DrawnLand& step) const {
        return {&step.guide->cover, &step.guide->inland};
    }
    Planes operator()(const DrawnRanges& step) const { return {&step.guide->relief}; }
    Planes operator()(const DrawnValleys& step) const { return {&step.guide->valley}; }
    Planes operator()(const Sculpted& step) const {
        return {&(*step.canvas)[Plane::flat], &(*step.canvas)[Plane::lift]};
    }
    Planes operator()(const Smoothed& step) const {
        return {&(*step.canvas)[Plane::smooth], step.blurred.get()};
    }
    Planes operator()(const DrawnClimate& step) const {
        return {&(*step.canvas)[step.field == Field::temperature ? Plane::warmth : Plane::wetness]};
    }
    Planes operator()(const Reshaped& step) const {
        return {&step.reshape->flat, &step.reshape->lift};
    }
    Planes operator()(const Retouched& step) const {
        const Retouch& parts = *step.retouch;
        Planes planes;
        if (parts.unbaked) {
            planes = {&parts.unbaked->flat, &parts.unbaked->lift};
        }
        for (Plane plane = Plane::smooth; parts.sculpted && plane <= Plane::raised;
             plane = plane_after(plane, 1)) {
            planes.push_back(&(*parts.sculpted)[plane]);
        }
        return planes;
    }
    Planes operator()(const auto& /*step*/) const { return {}; }
};

bool differ_only_in_planes(Retouch before, const Retouch& after) {
    before.sculpted = before.sculpted && after.sculpted ? after.sculpted : before.sculpted;
    before.unbaked = before.unbaked && after.unbaked ? after.unbaked : before.unbaked;
    return before == after;
}

/// Whether one step would equal the other, if it had the same planes.
bool alike_but_for_planes(const Step& before, const Step& after) {
    return before.index() == after.index() &&
           std::visit(
               [&]<class T>(T old) {
                   const T& now = std::get<T>(after);
                   if constexpr (requires { old.guide; }) {
                       old.guide =
                           old.guide->altitudes == now.guide->altitudes ? now.guide : old.guide;
                   }
                   if constexpr (requires { old.canvas; }) {
                       old.canvas = now.canvas;
                   }
                   if constexpr (requires { old.blurred; }) {
                       old.blurred = now.blurred;
                   }
                   if constexpr (requires { old.reshape; }) {
                       old.reshape = now.reshape;
                   }
                   if constexpr (requires { old.retouch; }) {
                       old.retouch = differ_only_in_planes(*old.retouch, *now.retouch)
                                         ? now.retouch
                                         : old.retouch;
                   }
                   return old == now;
               },
               before);
}

/// False if the chains differ in more than their planes.
bool compare_planes(const Chain& before, const Chain& after, ChangedCells& changed) {
    if (!std::ranges::equal(before, after, alike_but_for_planes)) {
        return false;
    }
    for (std::size_t step = 0; step < before.size(); ++step) {
        const auto olds = std::visit(PlanesRead(), before[step]);
        const auto news = std::visit(PlanesRead(), after[step]);
        for (std::size_t plane = 0; plane < olds.size(); ++plane) {
            changed.compare(*olds[plane], *news[plane]);
        }
    }
    return true;
}

bool compare_marks(const Baked<Marks>& before, const Baked<Marks>& after, ChangedCells& changed) {
    if (!before || !after) {
        return before == after;
    }
    const Canvas& old = before->painted->finished();
    const Canvas& now = after->painted->finished();
    if (old.base != now.base) {
        return false;
    }
    for (auto plane = static_cast<std::size_t>(Plane::cleared); plane < old.planes.size();
         ++plane) {
        changed.compare(*old.planes[plane], *now.planes[plane]);
    }
    return true;
}

/// Those of `count` samples that read any of the cells: over two cells for the interpolation, then
/// over two map pixels for a slope, and then from the next sample for the light.
IndexRun samples_reading(IndexRun cells, int cell_count, int pixels, bool wraps, int count,
                         auto place) {
    const BakeAxis axis(pixels, 1, wraps);
    const double cell = static_cast<double>(pixels) / cell_count;
    const double from = (cells.first - 2) * cell - 2;
    const double to = (cells.last + 2) * cell + 2;
    // Beyond an edge lie either its own cells or those of the other edge.
    const bool at_start = from <= 0;
    const bool at_end = to >= pixels - 1;
    IndexRun samples;
    for (int i = -1; i <= count; ++i) {
        const double position = axis.on_map(place(i));
        if (((position >= from || at_start) && (position <= to || at_end)) ||
            (wraps && (at_start || at_end))) {
            samples.add(std::max(i - 1, 0));
            samples.add(std::min(i + 1, count - 1));
        }
    }
    return samples;
}

std::optional<Region> part_reading(ChangedCells changed, const Frame& frame, const Region& region) {
    if (changed.rows.count() == 0) {
        return std::nullopt;
    }
    if (frame.passes_a_pole(region)) {
        return region;
    }
    if (frame.wrap == Wrap::sphere) {
        // Its cells lie half a cell farther on.
        ++changed.columns.last;
        ++changed.rows.last;
        --changed.columns.first;
        --changed.rows.first;
    }
    const Region cells = canvas_region(frame.size);
    const IndexRun columns =
        samples_reading(changed.columns, cells.width, frame.size.width, frame.wrap != Wrap::none,
                        region.width, [&](int i) { return region.map_x(i); });
    const IndexRun rows =
        samples_reading(changed.rows, cells.height, frame.size.height, frame.wrap == Wrap::both,
                        region.height, [&](int j) { return region.map_y(j); });
    if (columns.count() == 0 || rows.count() == 0) {
        return std::nullopt;
    }
    return piece_of(region, columns.first, rows.first, columns.count(), rows.count());
}

} // namespace

bool alike_but_for_strokes(Recipe a, const Recipe& b) {
    a.drawing.strokes = b.drawing.strokes;
    return a == b;
}

std::optional<Region> redrawn_part(const Plan& before, const Plan& after, const Region& region) {
    ChangedCells changed;
    const auto comparable = [&](Field field) {
        return compare_planes(before.chains[field], after.chains[field], changed);
    };
    if (before.waterways == after.waterways && before.classifier == after.classifier &&
        before.steepness == after.steepness && alike_but_for_strokes(before.recipe, after.recipe) &&
        std::ranges::all_of(all_fields, comparable) &&
        compare_marks(before.marks, after.marks, changed)) {
        return part_reading(changed, after.frame, region);
    }
    return region;
}

std::optional<Region> redrawn_part(const Chain& before, const Chain& after, const Frame& frame,
                                   const Region& region) {
    if (ChangedCells changed; compare_planes(before, after, changed)) {
        return part_reading(changed, frame, region);
    }
    return region;
}

} // namespace strata
