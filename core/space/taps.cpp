#include "space/taps.hpp"

#include <memory>

#include "space/bake_grid.hpp"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "space/taps.cpp"
#include <hwy/foreach_target.h>
// clang-format on

#include "base/each_vector-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace strata::HWY_NAMESPACE {
namespace {

/// Four rows of cells become one line.
template <class T>
struct DownTaps {
    std::array<const T*, 4> rows;
    std::array<float, 4> weights;
    float* line;

    template <class D>
    HWY_INLINE hn::Vec<D> part(D floats, int tap, int x) const {
        const auto weight = hn::Set(floats, weights[tap]);
        const auto cells = hn::LoadU(hn::Rebind<T, D>(), rows[tap] + x);
        if constexpr (std::is_same_v<T, float>) {
            return weight * cells;
        } else {
            return weight * hn::ConvertTo(floats, hn::PromoteTo(hn::RebindToSigned<D>(), cells));
        }
    }

    template <class D>
    HWY_INLINE hn::Vec<D> at(D floats, int x) const {
        return part(floats, 0, x) + part(floats, 1, x) + part(floats, 2, x) + part(floats, 3, x);
    }

    template <class D>
    HWY_INLINE void operator()(D floats, int x) const {
        hn::StoreU(at(floats, x), floats, line + x);
    }
};

struct AcrossTaps {
    const std::int32_t* firsts;
    const float* weights;
    int width;
    /// It starts at column `leftmost`, and has a vector to spare.
    const float* line;
    int leftmost;
    float* out;

    template <class D>
    HWY_INLINE void operator()(D floats, int x) const {
        const hn::RebindToSigned<D> ints;
        const auto offsets = hn::LoadU(ints, firsts + x) - hn::Set(ints, firsts[x]);
        const auto beyond = hn::Set(ints, -static_cast<std::int32_t>(hn::Lanes(ints)));
        const float* cells = line + (firsts[x] - leftmost);
        auto sum = hn::Zero(floats);
        // Where cells are no finer than samples, one vector of them serves all lanes.
        if (hn::AllTrue(ints, (offsets & beyond) == hn::Zero(ints))) {
            const auto lanes = hn::IndicesFromVec(floats, offsets);
            for (int tap = 0; tap < 4; ++tap) {
                const auto part = hn::LoadU(floats, weights + tap * width + x) *
                                  hn::TableLookupLanes(hn::LoadU(floats, cells + tap), lanes);
                sum = tap == 0 ? part : sum + part;
            }
        } else {
            // Offsets may be negative, which Highway does not allow of a gather's indices.
            const auto columns = offsets + hn::Set(ints, firsts[x] - leftmost);
            for (int tap = 0; tap < 4; ++tap) {
                const auto part = hn::LoadU(floats, weights + tap * width + x) *
                                  hn::GatherIndex(floats, line + tap, columns);
                sum = tap == 0 ? part : sum + part;
            }
        }
        hn::StoreU(sum, floats, out + x);
    }
};

template <class T>
HWY_INLINE void read_taps(const RowTaps& taps, const BakeAxis& axis, std::array<const T*, 4> rows,
                          std::array<float, 4> weights, float* out) {
    constexpr int spare = 16;
    const int length = taps.end - taps.leftmost;
    const auto line = std::make_unique_for_overwrite<float[]>(length + spare);
    std::fill_n(&line[length], spare, 0.0F);
    const int from = std::max(taps.leftmost, 0);
    const int to = std::min(taps.end, axis.count);
    each_vector(to - from,
                DownTaps<T>{{rows[0] + from, rows[1] + from, rows[2] + from, rows[3] + from},
                            weights,
                            &line[from - taps.leftmost]});
    const DownTaps<T> outside{rows, weights, nullptr};
    for (const auto& [first, end] : {std::pair(taps.leftmost, from), std::pair(to, taps.end)}) {
        for (int x = first; x < end; ++x) {
            line[x - taps.leftmost] =
                hn::GetLane(outside.at(hn::CappedTag<float, 1>(), axis.at(x)));
        }
    }
    const int width = taps.weights.width();
    each_vector(width, AcrossTaps{taps.firsts.data(), taps.weights.row(0), width, line.get(),
                                  taps.leftmost, out});
}

void read_float_taps(const RowTaps& taps, const BakeAxis& axis, std::array<const float*, 4> rows,
                     std::array<float, 4> weights, float* out) {
    read_taps(taps, axis, rows, weights, out);
}

void read_level_taps(const RowTaps& taps, const BakeAxis& axis,
                     std::array<const std::uint16_t*, 4> rows, std::array<float, 4> weights,
                     float* out) {
    read_taps(taps, axis, rows, weights, out);
}

} // namespace
} // namespace strata::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace strata {

HWY_EXPORT(read_float_taps);
HWY_EXPORT(read_level_taps);

template <class T>
void RowTaps::read(const Grid<T>& cells, const BakeAxis& across, const BakeAxis& down,
                   const Taps& rows, float* out) const {
    const auto row = [&](int tap) { return cells.row(down.at(rows.first + tap)); };
    const std::array lines = {row(0), row(1), row(2), row(3)};
    if constexpr (std::is_same_v<T, float>) {
        HWY_DYNAMIC_DISPATCH(read_float_taps)(*this, across, lines, rows.weights, out);
    } else {
        HWY_DYNAMIC_DISPATCH(read_level_taps)(*this, across, lines, rows.weights, out);
    }
}

template void RowTaps::read(const Grid<float>&, const BakeAxis&, const BakeAxis&, const Taps&,
                            float*) const;
template void RowTaps::read(const Grid<std::uint16_t>&, const BakeAxis&, const BakeAxis&,
                            const Taps&, float*) const;

} // namespace strata
#endif
