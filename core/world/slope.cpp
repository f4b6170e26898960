#include "world/slope.hpp"

#include <cmath>
#include <vector>

#include "base/parallel.hpp"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "world/slope.cpp"
#include <hwy/foreach_target.h>
// clang-format on

#include "base/each_vector-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace strata::HWY_NAMESPACE {
namespace {

struct RowOfAngles {
    Sides<float> sides;
    float gain;
    Squeeze squeeze;
    float* out;

    template <class D>
    HWY_INLINE void operator()(D floats, int x) const {
        const auto east = (hn::LoadU(floats, sides.east + x) - hn::LoadU(floats, sides.west + x)) *
                          hn::Set(floats, squeeze.east);
        const auto south =
            (hn::LoadU(floats, sides.south + x) - hn::LoadU(floats, sides.north + x)) *
            hn::Set(floats, squeeze.south);
        const auto tangent = hn::Sqrt(east * east + south * south) * hn::Set(floats, gain);
        const auto one = hn::Set(floats, 1.0F);

        // The arc tangent up to 45°, as a polynomial that errs by less than 0.001°.
        const auto t = hn::Min(tangent, one) / hn::Max(tangent, one);
        auto sum = hn::Set(floats, 0.0208351F);
        for (const float term : {-0.0851330F, 0.1801410F, -0.3302995F, 0.9998660F}) {
            sum = sum * (t * t) + hn::Set(floats, term);
        }
        const auto angle = sum * t * hn::Set(floats, 0.63661977F);
        hn::StoreU(hn::IfThenElse(one < tangent, one - angle, angle), floats, out + x);
    }
};

void angles_of_row(const Sides<float>& sides, float gain, Squeeze squeeze, int width, float* out) {
    each_vector(width, RowOfAngles{sides, gain, squeeze, out});
}

} // namespace
} // namespace strata::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace strata {

HWY_EXPORT(angles_of_row);

namespace {

void row_of_angles(const Sides<float>& sides, const SlopeGain& gain, double y, int width,
                   float* out) {
    HWY_DYNAMIC_DISPATCH(angles_of_row)(sides, gain.rise, gain.frame.squeeze(y), width, out);
}

/// Where a sample lies among whole pixels that start at `origin`.
struct PastPixel {
    PastPixel(double place, std::int64_t origin)
        : pixel(static_cast<int>(static_cast<std::int64_t>(std::floor(place)) - origin)),
          share(static_cast<float>(place - std::floor(place))) {}

    [[nodiscard]] float mix(float here, float next) const { return here + (next - here) * share; }

    int pixel;
    float share;
};

} // namespace

void slope_from(const Sides<Grid<float>>& sides, const SlopeGain& gain, Grid<float>& out,
                const Job& job) {
    out.resize_for_overwrite(sides.west->width(), sides.west->height());
    for_each_row(out.width(), out.height(), job, [&](int y) {
        row_of_angles(
            {sides.west->row(y), sides.east->row(y), sides.north->row(y), sides.south->row(y)},
            gain, gain.region.map_y(y), out.width(), out.row(y));
    });
}

void slope_within(const Grid<float>& heights, const Sides<Grid<float>>& rim, const SlopeGain& gain,
                  Grid<float>& out, const Job& job) {
    const int last = heights.width() - 1;
    out.resize_for_overwrite(heights.width(), heights.height());
    for_each_row(out.width(), out.height(), job, [&](int y) {
        const float* row = heights.row(y);
        const float* north = y > 0 ? heights.row(y - 1) : rim.north->row(0);
        const float* south = y + 1 < heights.height() ? heights.row(y + 1) : rim.south->row(0);
        const auto run = [&](int x, int count) {
            row_of_angles({x > 0 ? row + x - 1 : rim.west->row(y),
                           x < last ? row + x + 1 : rim.east->row(y), north + x, south + x},
                          gain, gain.region.map_y(y), count, out.row(y) + x);
        };
        run(0, 1);
        if (last > 0) {
            run(1, last - 1);
            run(last, 1);
        }
    });
}

void slope_between_pixels(const Grid<float>& heights, const Region& pixels, const SlopeGain& gain,
                          Grid<float>& out, const Job& job) {
    const Region& region = gain.region;
    Grid<float> slopes(pixels.width, pixels.height);
    for_each_row(pixels.width, pixels.height, job, [&](int y) {
        row_of_angles({&heights(0, y + 1), &heights(2, y + 1), &heights(1, y), &heights(1, y + 2)},
                      gain, pixels.map_y(y), pixels.width, slopes.row(y));
    });
    std::vector<PastPixel> columns;
    columns.reserve(region.width);
    for (int i = 0; i < region.width; ++i) {
        columns.emplace_back(region.map_x(i), pixels.x);
    }
    out.resize_for_overwrite(region.width, region.height);
    for_each_row(region.width, region.height, job, [&](int j) {
        const PastPixel down(region.map_y(j), pixels.y);
        std::vector<float> blended(pixels.width);
        std::transform(slopes.row(down.pixel), slopes.row(down.pixel + 1),
                       slopes.row(down.pixel + 1), blended.begin(),
                       [=](float upper, float lower) { return down.mix(upper, lower); });
        std::ranges::transform(columns, out.row(j), [&](const PastPixel& across) {
            return across.mix(blended[across.pixel], blended[across.pixel + 1]);
        });
    });
}

} // namespace strata
#endif
