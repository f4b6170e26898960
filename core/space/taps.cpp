#include "space/taps.hpp"

#include <memory>

#include <hwy/cache_control.h>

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
    /// The row after them, which is fetched from memory meanwhile.
    const T* coming;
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
        hwy::Prefetch(coming + x);
        hn::StoreU(at(floats, x), floats, line + x);
    }
};

template <class T>
struct AcrossTaps {
    const std::int32_t* firsts;
    const float* weights;
    int width;
    /// One for each wanted row, `pitch` apart. They start at column `leftmost`, and have a vector
    /// to spare.
    const float* lines;
    int pitch;
    int leftmost;
    std::span<const WantedRow<T>> wanted;

    template <class D>
    HWY_INLINE void operator()(D floats, int x) const {
        const hn::RebindToSigned<D> ints;
        const auto weigh = [&](auto cells_at) HWY_ATTR {
            const auto weight = [&](int tap) HWY_ATTR {
                return hn::LoadU(floats, weights + tap * width + x);
            };
            const std::array all = {weight(0), weight(1), weight(2), weight(3)};
            const float* line = lines;
            for (const WantedRow<T>& row : wanted) {
                hn::StoreU(all[0] * cells_at(line) + all[1] * cells_at(line + 1) +
                               all[2] * cells_at(line + 2) + all[3] * cells_at(line + 3),
                           floats, row.out + x);
                line += pitch;
            }
        };
        const int start = firsts[x] - leftmost;
        const auto offsets = hn::LoadU(ints, firsts + x) - hn::Set(ints, firsts[x]);
        const auto beyond = hn::Set(ints, -static_cast<std::int32_t>(hn::Lanes(ints)));
        // Where cells are no finer than samples, one vector of them serves all lanes.
        if (hn::AllTrue(ints, (offsets & beyond) == hn::Zero(ints))) {
            const auto lanes = hn::IndicesFromVec(floats, offsets);
            weigh([&](const float* line) HWY_ATTR {
                return hn::TableLookupLanes(hn::LoadU(floats, line + start), lanes);
            });
        } else {
            // Offsets may be negative, which Highway does not allow of a gather's indices.
            const auto columns = offsets + hn::Set(ints, start);
            weigh([&](const float* line)
                      HWY_ATTR { return hn::GatherIndex(floats, line, columns); });
        }
    }
};

/// Writes the columns that the taps read, from their leftmost.
template <class T>
HWY_INLINE void make_line(const RowTaps& taps, const WantedRow<T>& wanted, const BakeAxis& across,
                          const BakeAxis& down, float* line) {
    const auto from_column = [&](int column, float* out) {
        const auto row = [&](int tap) {
            return wanted.cells->row(down.at(wanted.rows.first + tap)) + column;
        };
        return DownTaps<T>{{row(0), row(1), row(2), row(3)}, wanted.rows.weights, row(4), out};
    };
    const int from = std::max(taps.leftmost, 0);
    const int to = std::min(taps.end, across.count);
    each_vector(to - from, from_column(from, line + (from - taps.leftmost)));
    const DownTaps<T> outside = from_column(0, nullptr);
    for (const auto& [first, end] : {std::pair(taps.leftmost, from), std::pair(to, taps.end)}) {
        for (int x = first; x < end; ++x) {
            line[x - taps.leftmost] =
                hn::GetLane(outside.at(hn::CappedTag<float, 1>(), across.at(x)));
        }
    }
}

template <class T>
HWY_INLINE void read_taps(const RowTaps& taps, std::span<const WantedRow<T>> wanted,
                          const BakeAxis& across, const BakeAxis& down) {
    constexpr int spare = 16;
    const int pitch = taps.end - taps.leftmost + spare;
    const auto lines = std::make_unique_for_overwrite<float[]>(pitch * wanted.size());
    float* line = lines.get();
    for (const WantedRow<T>& row : wanted) {
        make_line(taps, row, across, down, line);
        line += pitch;
        std::fill_n(line - spare, spare, 0.0F);
    }
    const int width = taps.weights.width();
    each_vector(width, AcrossTaps<T>{taps.firsts.data(), taps.weights.row(0), width, lines.get(),
                                     pitch, taps.leftmost, wanted});
}

void read_float_taps(const RowTaps& taps, std::span<const WantedRow<float>> wanted,
                     const BakeAxis& across, const BakeAxis& down) {
    read_taps(taps, wanted, across, down);
}

void read_level_taps(const RowTaps& taps, const WantedRow<std::uint16_t>& wanted,
                     const BakeAxis& across, const BakeAxis& down) {
    read_taps(taps, std::span(&wanted, 1), across, down);
}

} // namespace
} // namespace strata::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace strata {

HWY_EXPORT(read_float_taps);
HWY_EXPORT(read_level_taps);

void RowTaps::read(std::span<const WantedRow<float>> wanted, const BakeAxis& across,
                   const BakeAxis& down) const {
    HWY_DYNAMIC_DISPATCH(read_float_taps)(*this, wanted, across, down);
}

template <class T>
void RowTaps::read(const Grid<T>& cells, const BakeAxis& across, const BakeAxis& down,
                   const Taps& rows, float* out) const {
    const WantedRow<T> wanted{&cells, rows, out};
    if constexpr (std::is_same_v<T, float>) {
        read(std::span(&wanted, 1), across, down);
    } else {
        HWY_DYNAMIC_DISPATCH(read_level_taps)(*this, wanted, across, down);
    }
}

template void RowTaps::read(const Grid<float>&, const BakeAxis&, const BakeAxis&, const Taps&,
                            float*) const;
template void RowTaps::read(const Grid<std::uint16_t>&, const BakeAxis&, const BakeAxis&,
                            const Taps&, float*) const;

} // namespace strata
#endif
