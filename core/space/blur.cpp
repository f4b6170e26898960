#include "space/blur.hpp"

#include <vector>

#include "base/parallel.hpp"
#include "space/bake_grid.hpp"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "space/blur.cpp"
#include <hwy/foreach_target.h>
// clang-format on

#include "base/each_vector-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace strata::HWY_NAMESPACE {
namespace {

struct Tent {
    /// From −`reach` to `reach`.
    const float* const* lines;
    int reach;
    float* out;

    /// A tent is the sum of ever wider boxes.
    template <class D>
    HWY_INLINE void operator()(D floats, int x) const {
        auto box = hn::LoadU(floats, lines[0] + x);
        auto tent = box;
        for (int tap = 1; tap <= reach; ++tap) {
            box = box + (hn::LoadU(floats, lines[-tap] + x) + hn::LoadU(floats, lines[tap] + x));
            tent = tent + box;
        }
        const auto area = static_cast<float>((reach + 1) * (reach + 1));
        hn::StoreU(tent * hn::Set(floats, 1 / area), floats, out + x);
    }
};

void tent_of_lines(const float* const* lines, int reach, int width, float* out) {
    each_vector(width, Tent{lines, reach, out});
}

} // namespace
} // namespace strata::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace strata {

HWY_EXPORT(tent_of_lines);

Grid<float> blurred(const Grid<float>& cells, int reach, Wrap wrap, const Job& job) {
    if (wrap == Wrap::sphere) {
        return blurred_over_sphere(cells, reach, job);
    }
    const int width = cells.width();
    const BakeAxis across(width, 1, wrap != Wrap::none);
    const BakeAxis down(cells.height(), 1, wrap == Wrap::both);
    Grid<float> out;
    out.resize_for_overwrite(width, cells.height());
    for_each_row(width, cells.height(), job, [&](int y) {
        std::vector<const float*> lines(2 * reach + 1);
        const auto filter = [&](auto line_at, float* to) {
            for (int tap = -reach; tap <= reach; ++tap) {
                lines[reach + tap] = line_at(tap);
            }
            HWY_DYNAMIC_DISPATCH(tent_of_lines)(&lines[reach], reach, width, to);
        };
        std::vector<float> padded(width + 2 * reach);
        float* row = &padded[reach];
        filter([&](int tap) { return cells.row(down.at(y + tap)); }, row);
        for (int x = 1; x <= reach; ++x) {
            row[-x] = row[across.at(-x)];
            row[width - 1 + x] = row[across.at(width - 1 + x)];
        }
        filter([&](int tap) { return row + tap; }, out.row(y));
    });
    return out;
}

} // namespace strata
#endif
