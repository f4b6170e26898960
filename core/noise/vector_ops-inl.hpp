// The pieces of lattice.hpp and fade.hpp, for a vector of samples.
// Highway includes this file once for each instruction set; hence the toggling guard.
#if defined(STRATA_VECTOR_OPS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef STRATA_VECTOR_OPS_INL
#undef STRATA_VECTOR_OPS_INL
#else
#define STRATA_VECTOR_OPS_INL
#endif

#include <hwy/cache_control.h>
#include <hwy/highway.h>

#include "noise/fbm.hpp"
#include "noise/tile.hpp"

HWY_BEFORE_NAMESPACE();
namespace strata::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<float, 16> floats;
constexpr hn::RebindToSigned<decltype(floats)> ints;
constexpr hn::RebindToUnsigned<decltype(floats)> words;
constexpr int lanes = static_cast<int>(hn::MaxLanes(floats));

using Floats = hn::Vec<decltype(floats)>;
using Ints = hn::Vec<decltype(ints)>;
using Words = hn::Vec<decltype(words)>;

HWY_INLINE Floats all(float value) {
    return hn::Set(floats, value);
}

HWY_INLINE Words all(std::uint32_t value) {
    return hn::Set(words, value);
}

HWY_INLINE Floats faded(Interpolation interpolation, Floats a) {
    switch (interpolation) {
    case Interpolation::linear: return a;
    case Interpolation::cubic: return (a * a) * (all(3.0F) - (a + a));
    case Interpolation::quintic:
        return (a * a * a) * (a * (a * all(6.0F) - all(15.0F)) + all(10.0F));
    case Interpolation::cosine: break;
    }
    const Floats w = a * (all(1.0F) - a);
    const Floats series = all(1.0F) + w * (all(cosine_terms[0]) +
                                           w * (all(cosine_terms[1]) + w * all(cosine_terms[2])));
    return a + (w * ((a + a) - all(1.0F))) * series;
}

HWY_INLINE Words corner_hashes(Words column_keys, Words row_keys) {
    return hn::Xor(column_keys, row_keys) * all(hash_multiplier);
}

HWY_INLINE Floats negated_by_top_bit(Floats values, Words hashes) {
    return hn::Xor(values, hn::And(hn::BitCast(floats, hashes), hn::SignBit(floats)));
}

template <Noise Kind>
HWY_INLINE Floats corner_values(Words hashes, Floats gain) {
    if constexpr (Kind == Noise::binary) {
        return negated_by_top_bit(gain, hashes);
    } else {
        return hn::ConvertTo(floats, hn::ShiftRight<8>(hn::BitCast(ints, hashes))) * gain;
    }
}

/// Each lane takes the lane of `table` that the low bits of its index name.
HWY_INLINE Floats permuted(Floats table, Ints indices) {
#if HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_AVX3
    // These processors ignore the high bits by themselves.
    using Indices = decltype(hn::IndicesFromVec(floats, indices));
    return hn::TableLookupLanes(table, Indices{indices.raw});
#else
    const Ints low_bits = hn::And(indices, hn::Set(ints, lanes - 1));
    return hn::TableLookupLanes(table, hn::IndicesFromVec(floats, low_bits));
#endif
}

/// One component of the sixteen gradients, times a layer's gain.
class GradientTable {
public:
    GradientTable(const std::array<float, 16>& component, float gain) {
        for (int i = 0; i < 16; i += lanes) {
            hn::Store(hn::LoadU(floats, &component[i]) * all(gain), floats, &entries_[i]);
        }
    }

    HWY_INLINE Floats operator[](Words hashes) const {
        const Ints direction = hn::BitCast(ints, hn::ShiftRight<28>(hashes));
        // Where the table, or half of it, fits a register, a permute replaces the gather.
        if constexpr (lanes == 16) {
            return permuted(hn::Load(floats, entries_.data()), direction);
        } else if constexpr (lanes == 8) {
            return negated_by_top_bit(permuted(hn::Load(floats, entries_.data()), direction),
                                      hashes);
        } else {
            return hn::GatherIndex(floats, entries_.data(), direction);
        }
    }

private:
    alignas(64) std::array<float, 16> entries_{};
};

/// What a vector of lattice points holds: a gradient, or a value in `x`.
struct Points {
    Floats x;
    Floats y;
};

/// Turns hashes into what a layer's corners hold.
struct Corners {
    explicit Corners(const Layer& layer)
        : x(gradient_x, layer.gain()), y(gradient_y, layer.gain()), gain(layer.gain()) {}

    template <Noise Kind>
    [[nodiscard]] HWY_INLINE Points at(Words hashes) const {
        if constexpr (Kind == Noise::perlin || Kind == Noise::simplex) {
            return {x[hashes], y[hashes]};
        } else {
            return {corner_values<Kind>(hashes, all(gain)), hn::Zero(floats)};
        }
    }

    GradientTable x;
    GradientTable y;
    float gain;
};

/// The columns' or rows' share in the blend of a square cell; see `Stretch`.
struct Ends {
    Floats near_weight;
    Floats far_weight;
    Floats near_offset;
    Floats far_offset;
};

HWY_INLINE Ends ends_of(Floats fraction, Floats fade) {
    const Floats near = all(1.0F) - fade;
    return {near, fade, near * fraction, fade * (fraction - all(1.0F))};
}

/// A row of corners, blended along x.
struct BlendedRow {
    Floats level;
    Floats slope; ///< along y; gradient noise only
};

template <Noise Kind>
HWY_INLINE BlendedRow blend_along_x(const Points& near, const Points& far, const Ends& x) {
    if constexpr (Kind == Noise::perlin) {
        return {near.x * x.near_offset + far.x * x.far_offset,
                near.y * x.near_weight + far.y * x.far_weight};
    } else {
        return {near.x * x.near_weight + far.x * x.far_weight, hn::Zero(floats)};
    }
}

template <Noise Kind>
HWY_INLINE Floats blend_along_y(const BlendedRow& top, const BlendedRow& bottom, const Ends& y) {
    const Floats level = top.level + (bottom.level - top.level) * y.far_weight;
    if constexpr (Kind == Noise::perlin) {
        return level + (top.slope * y.near_offset + bottom.slope * y.far_offset);
    } else {
        return level;
    }
}

template <bool Folded>
HWY_INLINE void accumulate(Floats values, float fold, float* sums) {
    if constexpr (Folded) {
        values = hn::Abs(values) * all(fold);
    }
    hn::Store(hn::Load(floats, sums) + values, floats, sums);
}

HWY_INLINE void accumulate(Floats values, float fold, float* sums) {
    fold == 0 ? accumulate<false>(values, fold, sums) : accumulate<true>(values, fold, sums);
}

/// `Blend::finish`.
HWY_INLINE Floats finished(Floats sums, Floats bias, Floats contrast) {
    const Floats values = all(0.5F) + (sums + bias) * contrast;
    return hn::Min(hn::Max(values, hn::Zero(floats)), all(1.0F));
}

/// One layer's part in one tile.
struct LayerOnTile {
    const Layer& layer;
    const Stretch& columns;
    const Stretch& rows;
    int row_count;
    float fold;
    /// Somewhere in the first row of where the tile will be written.
    const float* out = nullptr;
    std::size_t pitch = 0;

    /// A tile's rows lie far apart in memory, where the processor does not look ahead by itself.
    /// Asking for one cache line per row and layer hides that wait behind the arithmetic.
    HWY_INLINE void prefetch(int y) const {
#if HWY_COMPILER_MSVC
        hwy::Prefetch(out + y * pitch);
#else
        // Only as far as the second cache: in the first, these lines would push the sums out.
        __builtin_prefetch(out + y * pitch, 0, 2);
#endif
    }
};

} // namespace strata::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
