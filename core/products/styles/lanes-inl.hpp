// Highway includes this file once for each instruction set; hence the toggling guard.
#if defined(STRATA_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef STRATA_LANES_INL
#undef STRATA_LANES_INL
#else
#define STRATA_LANES_INL
#endif

#include <hwy/highway.h>

#include "products/styles/block.hpp"

// The arithmetic of tone.hpp for a vector of samples, so that a painter reads as if it made one.
// A painter may skip work that no lane needs, but only where that changes no bit in any lane.

HWY_BEFORE_NAMESPACE();
namespace strata::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using LaneTag = hn::CappedTag<float, Block::widest_vector>;
constexpr int lane_count = static_cast<int>(hn::MaxLanes(LaneTag()));

struct Lanes {
    HWY_INLINE Lanes(float all = 0) : raw(hn::Set(LaneTag(), all)) {}
    HWY_INLINE explicit Lanes(hn::Vec<LaneTag> each) : raw(each) {}

    hn::Vec<LaneTag> raw;
};
using Which = hn::Mask<LaneTag>;

// clang-format off
HWY_INLINE Lanes operator+(Lanes a, Lanes b) { return Lanes(a.raw + b.raw); }
HWY_INLINE Lanes operator-(Lanes a, Lanes b) { return Lanes(a.raw - b.raw); }
HWY_INLINE Lanes operator*(Lanes a, Lanes b) { return Lanes(a.raw * b.raw); }
HWY_INLINE Lanes operator/(Lanes a, Lanes b) { return Lanes(a.raw / b.raw); }
HWY_INLINE Lanes operator-(Lanes a) { return Lanes(hn::Neg(a.raw)); }
HWY_INLINE Which operator<(Lanes a, Lanes b) { return a.raw < b.raw; }
HWY_INLINE Which operator>(Lanes a, Lanes b) { return b.raw < a.raw; }
HWY_INLINE Lanes least(Lanes a, Lanes b) { return Lanes(hn::Min(a.raw, b.raw)); }
HWY_INLINE Lanes most(Lanes a, Lanes b) { return Lanes(hn::Max(a.raw, b.raw)); }
HWY_INLINE Lanes magnitude(Lanes a) { return Lanes(hn::Abs(a.raw)); }
HWY_INLINE Lanes root(Lanes a) { return Lanes(hn::Sqrt(a.raw)); }
HWY_INLINE Lanes rounded_down(Lanes a) { return Lanes(hn::Floor(a.raw)); }
HWY_INLINE bool any(Which which) { return !hn::AllFalse(LaneTag(), which); }
// clang-format on

HWY_INLINE Lanes choose(Which which, Lanes yes, Lanes no) {
    return Lanes(hn::IfThenElse(which, yes.raw, no.raw));
}

using strata::ease, strata::length_of, strata::limited, strata::mix, strata::saturate;

HWY_INLINE Lanes limited(Lanes value, Lanes from, Lanes to) {
    return least(most(value, from), to);
}

HWY_INLINE Lanes saturate(Lanes value) {
    return limited(value, 0, 1);
}

HWY_INLINE Lanes ease(float from, float to, Lanes value) {
    const Lanes t = saturate((value - from) * (1 / (to - from)));
    return t * t * (3 - 2 * t);
}

HWY_INLINE Lanes length_of(Lanes x, Lanes y) {
    return root(x * x + y * y);
}

HWY_INLINE Lanes fill_cover(Lanes inside) {
    return saturate(0.5F + inside);
}

HWY_INLINE Lanes line_cover(Lanes distance, Lanes width) {
    return limited(0.5F + 0.5F * width - magnitude(distance), 0, saturate(width));
}

/// How far a number lies from the nearest whole one.
HWY_INLINE Lanes off_whole(Lanes number) {
    return magnitude(number - rounded_down(number + 0.5F));
}

struct Tones {
    HWY_INLINE Tones(Lanes r, Lanes g, Lanes b) : red(r), green(g), blue(b) {}
    HWY_INLINE Tones(Tone all) : red(all.red), green(all.green), blue(all.blue) {}

    [[nodiscard]] HWY_INLINE Lanes luma() const {
        return 0.3F * red + 0.59F * green + 0.11F * blue;
    }

    Lanes red;
    Lanes green;
    Lanes blue;
};

HWY_INLINE Tones operator+(const Tones& a, const Tones& b) {
    return {a.red + b.red, a.green + b.green, a.blue + b.blue};
}
HWY_INLINE Tones operator*(const Tones& a, const Tones& b) {
    return {a.red * b.red, a.green * b.green, a.blue * b.blue};
}
HWY_INLINE Tones operator*(const Tones& tones, Lanes gain) {
    return tones * Tones{gain, gain, gain};
}
/// Exactly `from` at 0, and `to` at 1.
HWY_INLINE Tones mix(const Tones& from, const Tones& to, Lanes share) {
    return from * (1 - share) + to * share;
}

/// The stops lie evenly from 0 to 1.
template <std::size_t count>
HWY_INLINE Tones tone_at(const std::array<Tone, count>& stops, Lanes value) {
    Tones sum = stops[0];
    for (std::size_t stop = 1; stop < count; ++stop) {
        const Lanes share = saturate(value * (count - 1.0F) - static_cast<float>(stop - 1));
        sum = sum + (stops[stop] + stops[stop - 1] * -1) * share;
    }
    return sum;
}

/// As `Rise`.
struct Rises {
    Lanes east;
    Lanes south;

    [[nodiscard]] HWY_INLINE Lanes length() const { return length_of(east, south); }
    [[nodiscard]] HWY_INLINE Lanes along(Heading way) const { return east * way.x + south * way.y; }
    /// The upward part of the ground's normal.
    [[nodiscard]] HWY_INLINE Lanes up() const { return 1 / root(1 + east * east + south * south); }
    HWY_INLINE Rises operator*(Lanes gain) const { return {east * gain, south * gain}; }
    HWY_INLINE Rises operator+(const Rises& more) const {
        return {east + more.east, south + more.south};
    }
};

/// A vector of a block's samples, from (x, y) on.
struct Here {
    int x;
    int y;

    HWY_INLINE Lanes operator()(const Grid<float>& grid) const { return load(&grid(x, y)); }
    HWY_INLINE Lanes operator()(const PaddedGrid& swatch) const { return load(swatch.row(y) + x); }
    [[nodiscard]] HWY_INLINE Rises rise(const PaddedGrid& swatch) const {
        const float* middle = swatch.row(y) + x;
        return {0.5F * (load(middle + 1) - load(middle - 1)),
                0.5F * (load(swatch.row(y + 1) + x) - load(swatch.row(y - 1) + x))};
    }

    /// About how many samples lie between here and where a smooth grid has this value.
    [[nodiscard]] HWY_INLINE Lanes past(const PaddedGrid& swatch, float value) const {
        return ((*this)(swatch)-value) / (rise(swatch).length() + 1e-6F);
    }
    [[nodiscard]] HWY_INLINE Lanes cleared(const Block& block) const {
        return block.cleared.width() > 0 ? (*this)(block.cleared) : Lanes();
    }

    /// A rise between samples, as the sun finds it in this row.
    [[nodiscard]] HWY_INLINE Rises lit(const Block& block, const Rises& between) const {
        return {between.east * block.squeezes[y].east, between.south * block.squeezes[y].south};
    }

    [[nodiscard]] HWY_INLINE Tones painted(const Block& block) const {
        const auto words = hn::LoadU(Words(), &block.colors(x, y));
        return {low_byte(words), low_byte(hn::ShiftRight<8>(words)),
                low_byte(hn::ShiftRight<16>(words))};
    }
    HWY_INLINE void paint(Block& block, const Tones& tones) const {
        hn::StoreU(level(tones.red) | hn::ShiftLeft<8>(level(tones.green)) |
                       hn::ShiftLeft<16>(level(tones.blue)),
                   Words(), &block.colors(x, y));
    }

private:
    using Words = hn::RebindToSigned<LaneTag>;

    static HWY_INLINE Lanes load(const float* values) {
        return Lanes(hn::LoadU(LaneTag(), values));
    }
    static HWY_INLINE Lanes low_byte(hn::Vec<Words> words) {
        return Lanes(hn::ConvertTo(LaneTag(), words & hn::Set(Words(), 255)));
    }
    static HWY_INLINE hn::Vec<Words> level(Lanes part) {
        return hn::ConvertTo(Words(), limited(part + 0.5F, 0, 255).raw);
    }
};

/// Paints a block with the painter's `land(at)` and `water(at)`, and its `finish(at, tones)` on
/// top. Each may be asked about a few samples on the wrong side of the shore.
template <class Painter>
HWY_INLINE void shade_block(Block& block, const Painter& painter) {
    for (int y = 0; y < block.region.height; ++y) {
        for (int x = 0; x < block.region.width; x += lane_count) {
            const Here at{x, y};
            const Lanes dry = fill_cover(at(block.shore));
            Tones tones = any(dry < 1) ? painter.water(at) : Tones(Tone{});
            if (any(dry > 0)) {
                tones = mix(tones, painter.land(at), dry);
            }
            at.paint(block, painter.finish(at, tones));
        }
    }
}

} // namespace strata::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
