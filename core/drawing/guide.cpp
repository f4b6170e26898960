#include "drawing/guide.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "base/wide_loops.hpp"
#include "drawing/planes.hpp"
#include "space/blur.hpp"
#include "space/spread.hpp"

namespace strata {
namespace {

// All numbers here were chosen by eye, and are part of the format: another number, another world.
/// How far inland a coast is at once, before any distance from the sea counts.
constexpr float first_rise = 0.04F;

/// Replaces each cell by `change(cell, around)`, where around is `blend(near blur, far blur)`.
void widen(Grid<float>& plane, Wrap wrap, const Job& job, auto blend, auto change) {
    const Size size = size_of(plane);
    const Grid<float> coarse = shrunk(plane, {(size.width + 3) / 4, (size.height + 3) / 4}, job);
    Grid<float> around = blurred(coarse, 4, wrap, job);
    const Grid<float> wide = blurred(coarse, 16, wrap, job);
    std::ranges::transform(around.samples(), wide.samples(), around.samples().begin(), blend);
    // A coarse cell is the mean of four, whose middle lies 1.5 cells on. A sphere allows for that.
    const int back = wrap == Wrap::sphere ? 0 : -1;
    const Spread spread(around, {size, wrap}, {back, back, size.width, size.height});
    for_each_wide_row(size.width, size.height, job, [&](int y) {
        float* row = plane.row(y);
        std::transform(row, row + size.width, spread.row(y).data(), row, change);
    });
}

/// Keeps each stroke within its reach, and gives small ones back what the blurs took.
void keep_in_place(Guide& guide, const Canvas& canvas, const Grid<float>& high, const Job& job) {
    for_each_wide_row(high.width(), high.height(), job, [&](int y) {
        const auto change = [&, width = high.width()](Grid<float>& grid, Plane plane, auto by) {
            std::transform(grid.row(y), grid.row(y) + width, canvas[plane].row(y), grid.row(y), by);
        };
        const float* reach = canvas[Plane::reach].row(y);
        const float* firm = canvas[Plane::firm].row(y);
        const float* heights = high.row(y);
        float* cover = guide.cover.row(y);
        for (int x = 0, width = high.width(); x < width; ++x) {
            cover[x] *= std::max(firm[x], reach[x] * (1 - heights[x]));
        }
        change(guide.relief, Plane::reach, std::multiplies());
        change(guide.relief, Plane::massif, [](float a, float b) { return std::max(a, b); });
        change(guide.inland, Plane::sure, [](float inland, float sure) {
            return std::min(std::max(inland + 0.6F * sure, -1.0F), 1.0F);
        });
    });
}

} // namespace

Altitudes altitudes_of(const Grid<float>& heights, float sea_level) {
    std::vector<float> sorted;
    for (std::size_t i = 0; i < heights.samples().size(); i += 31) {
        sorted.push_back(heights.samples()[i]);
    }
    std::ranges::sort(sorted);
    // On a world without a sea, a drawn one is the lowest ground.
    const float coast = sea_level > 0 ? sea_level : sorted.front();
    const std::span sea(sorted.begin(), std::ranges::lower_bound(sorted, coast));
    const std::span land = std::span(sorted).subspan(sea.size());
    const auto from_coast = [&](std::span<float> part, double share, float otherwise) {
        const auto rank = static_cast<std::size_t>(share * static_cast<double>(part.size()));
        return part.size() * 100 > sorted.size() ? std::abs(part[rank] - coast) : otherwise;
    };
    const float headroom = std::max(1 - coast, 0.001F);
    const float peak =
        std::clamp(from_coast(land, 0.998, 0.7F * headroom), 0.2F * headroom, 0.85F * headroom);
    return {coast, std::max(from_coast(sea, 0.2, 0.6F * coast), 0.3F * coast),
            std::clamp(from_coast(land, 0.5, peak), peak / 16, peak / 3), peak};
}

Guide make_guide(const Canvas& canvas, const Undrawn& undrawn, const Job& job) {
    // Direct strokes are uneven already.
    const bool direct = canvas.base.model == DrawingModel::direct;
    const float looseness = direct ? 0 : canvas.base.looseness;
    const Wrap wrap = canvas.base.wrap;
    auto [covered, landed, raised, cut] = undrawn.warp->warped(canvas, looseness, job);
    Guide guide{undrawn.altitudes, std::move(covered), std::move(landed), std::move(raised),
                std::move(cut)};
    // A shelf, or a slope to the new shore, reaches into the undrawn land.
    widen(
        guide.cover, wrap, job,
        [](float close, float wide) { return 1.6F * close + 0.6F * wide - 0.02F; },
        [](float cover, float around) {
            const float bare = 1 - std::min(std::max(around, 0.0F), 1.0F);
            return 1 - (1 - cover) * bare * bare;
        });
    // The blurs say only how far from a coast a place is, never on which side. Where they
    // disagree lies a thin spit or strait, which gets steep shores so that the noise leaves it be.
    widen(
        guide.inland, wrap, job,
        [](float close, float wide) {
            return 0.25F * close * close + 0.71F * std::max(close * wide, 0.0F) +
                   0.3F * wide * wide * (1 - close * close);
        },
        [](float land, float around) { return land * (first_rise + std::max(around, 0.0F)); });
    widen(
        guide.relief, wrap, job,
        [](float close, float wide) { return 0.55F * close + 0.4F * wide; },
        [](float relief, float around) { return std::max(0.2F * relief + around, 0.0F); });
    if (direct) {
        keep_in_place(guide, canvas, undrawn.high, job);
    }
    // Mountains come down steeply to the sea.
    const std::span inlands = guide.inland.samples();
    std::transform(inlands.begin(), inlands.end(), guide.relief.row(0), inlands.begin(),
                   [](float inland, float relief) {
                       return std::min(inland + 3 * relief * std::max(inland, 0.0F), 1.0F);
                   });
    return guide;
}

} // namespace strata
