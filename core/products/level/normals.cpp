#include "products/level/normals.hpp"

#include <span>

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "products/level/normals.cpp"
#include <hwy/foreach_target.h>
// clang-format on

#include "base/each_vector-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace strata::HWY_NAMESPACE {
namespace {

/// The arithmetic of `Normals::at`.
struct RowOfNormals {
    const float* heights;
    std::ptrdiff_t row_length;
    double east_gain;
    double green_gain;
    std::int32_t* out;

    template <class D>
    HWY_INLINE void operator()(D doubles, int x) const {
        const hn::Rebind<float, D> floats;
        const hn::Rebind<std::int32_t, D> words;
        const float* here = heights + x;
        const auto red = (hn::PromoteTo(doubles, hn::LoadU(floats, here - 1)) -
                          hn::PromoteTo(doubles, hn::LoadU(floats, here + 1))) *
                         hn::Set(doubles, east_gain);
        const auto green = (hn::PromoteTo(doubles, hn::LoadU(floats, here - row_length)) -
                            hn::PromoteTo(doubles, hn::LoadU(floats, here + row_length))) *
                           hn::Set(doubles, green_gain);
        const auto one = hn::Set(doubles, 1.0);
        const auto shrink = one / hn::Sqrt(red * red + green * green + one);
        hn::StoreU(level(doubles, red * shrink) | hn::ShiftLeft<8>(level(doubles, green * shrink)) |
                       hn::ShiftLeft<16>(level(doubles, shrink)),
                   words, out + x);
    }

    template <class D>
    static HWY_INLINE hn::Vec<hn::Rebind<std::int32_t, D>> level(D doubles, hn::Vec<D> part) {
        return hn::DemoteTo(hn::Rebind<std::int32_t, D>(),
                            part * hn::Set(doubles, 127.5) + hn::Set(doubles, 128.0));
    }
};

void paint_facing_row(const float* heights, std::ptrdiff_t row_length, double east_gain,
                      double green_gain, std::span<Pixel> out) {
    const RowOfNormals row{heights, row_length, east_gain, green_gain,
                           reinterpret_cast<std::int32_t*>(out.data())};
    const hn::ScalableTag<double> doubles;
    const auto step = static_cast<int>(hn::Lanes(doubles));
    int x = 0;
    for (; x + step <= std::ssize(out); x += step) {
        row(doubles, x);
    }
    for (; x < std::ssize(out); ++x) {
        row(hn::CappedTag<double, 1>(), x);
    }
}

} // namespace
} // namespace strata::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace strata {

HWY_EXPORT(paint_facing_row);

namespace {

void paint_facing(const Sampling& sampling, bool directx, Picture& out) {
    const auto& [patch, plan, region, job] = sampling;
    out.resize(region.width, region.height);
    const Grid<float>& heights = *patch.field(plan, Field::height, grown(region, 1), job);
    const Normals normals(plan.recipe.world, region);
    for (int y = 0; y < region.height; ++y) {
        const auto [east, south] = normals.gains(plan.frame.squeeze(region.map_y(y)));
        HWY_DYNAMIC_DISPATCH(paint_facing_row)
        (&heights(1, y + 1), heights.width(), east, directx ? south : -south,
         std::span(out.row(y), region.width));
    }
}

} // namespace

void paint_normals(const Map& /*map*/, const Sampling& sampling, Picture& out) {
    paint_facing(sampling, false, out);
}

void paint_directx_normals(const Map& /*map*/, const Sampling& sampling, Picture& out) {
    paint_facing(sampling, true, out);
}

} // namespace strata
#endif
