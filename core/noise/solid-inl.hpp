// The pieces of solid.cpp, for a vector of samples.
#if defined(STRATA_SOLID_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef STRATA_SOLID_INL
#undef STRATA_SOLID_INL
#else
#define STRATA_SOLID_INL
#endif

#include <limits>

#include "noise/solid.hpp"
#include "noise/vector_ops-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace strata::HWY_NAMESPACE {

struct SolidPoints {
    Floats x;
    Floats y;
    Floats z;

    [[nodiscard]] HWY_INLINE Floats dot(const SolidPoints& other) const {
        return (x * other.x + y * other.y) + z * other.z;
    }
};

/// Where a vector of samples lies on a layer's lattice.
struct SolidSpots {
    /// The cubes' indices, plus `solid_rounder`.
    SolidPoints lifted;
    SolidPoints fractions;

    [[nodiscard]] HWY_INLINE SolidPoints faded_by(Interpolation interpolation) const {
        return {faded(interpolation, fractions.x), faded(interpolation, fractions.y),
                faded(interpolation, fractions.z)};
    }
};

HWY_INLINE void locate_on_axis(const SolidLayer& layer, int k, const SolidPoints& points,
                               Floats& lifted, Floats& fraction) {
    const SolidPoint& axis = layer.axes[k];
    const Floats place = (all(axis[0]) * points.x + all(axis[1]) * points.y) +
                         (all(axis[2]) * points.z + all(layer.shifts[k]));
    lifted = place + all(solid_rounder);
    fraction = (place - (lifted - all(solid_rounder))) + all(0.5F);
}

HWY_INLINE void locate(const SolidLayer& layer, const SolidPoints& points, SolidSpots& spots) {
    locate_on_axis(layer, 0, points, spots.lifted.x, spots.fractions.x);
    locate_on_axis(layer, 1, points, spots.lifted.y, spots.fractions.y);
    locate_on_axis(layer, 2, points, spots.lifted.z, spots.fractions.z);
}

/// The keys of the samples' cubes along one axis, and the way into them.
template <int K>
struct CubeAxis {
    HWY_INLINE CubeAxis(const SolidLayer& layer, Floats lifted, Floats way)
        : fraction(way),
          first_key(hn::BitCast(words, lifted) * all(solid_strides[K]) + all(layer.salts[K])) {}

    [[nodiscard]] HWY_INLINE Words key(int steps) const {
        return steps == 0 ? first_key : first_key + all(steps * solid_strides[K]);
    }
    [[nodiscard]] HWY_INLINE Floats way_from(int steps) const {
        return steps == 0 ? fraction : fraction - all(static_cast<float>(steps));
    }

    Floats fraction;
    Words first_key;
};

struct Cubes {
    HWY_INLINE Cubes(const SolidLayer& layer, const SolidSpots& spots)
        : a(layer, spots.lifted.x, spots.fractions.x), b(layer, spots.lifted.y, spots.fractions.y),
          c(layer, spots.lifted.z, spots.fractions.z) {}

    [[nodiscard]] HWY_INLINE Words hash(int i, int j, int k) const {
        return corner_hashes(a.key(i), hn::Xor(b.key(j), c.key(k)));
    }

    CubeAxis<0> a;
    CubeAxis<1> b;
    CubeAxis<2> c;
};

template <int K>
HWY_INLINE Floats hash_part(Words hashes) {
    return hn::ConvertTo(floats, hn::BitCast(ints, hn::ShiftLeft<solid_shifts[K]>(hashes)));
}

HWY_INLINE SolidPoints hash_parts(Words hashes) {
    return {hash_part<0>(hashes), hash_part<1>(hashes), hash_part<2>(hashes)};
}

HWY_INLINE Floats part_way(Floats near, Floats far, Floats share) {
    return near + (far - near) * share;
}

/// What the corners of each lane's cube hold: a vector, or a value in `x`.
template <Noise Kind>
class CubeCorners {
public:
    HWY_INLINE void hash(const Cubes& cubes) {
        HWY_UNROLL(8)
        for (int n = 0; n < 8; ++n) {
            const Words hashes = cubes.hash(n % 2, n / 2 % 2, n / 4);
            if constexpr (Kind == Noise::binary) {
                held_[n].x = negated_by_top_bit(all(solid_amplitude(Kind)), hashes);
            } else {
                held_[n] = hash_parts(hashes);
            }
        }
    }

    /// Value noise blends one `part` of the corners' vectors.
    [[nodiscard]] HWY_INLINE Floats blend(const SolidPoints& way, const SolidPoints& fades,
                                          Floats SolidPoints::*part = &SolidPoints::x) const {
        std::array<Floats, 8> at;
        HWY_UNROLL(8)
        for (int n = 0; n < 8; ++n) {
            at[n] = Kind == Noise::perlin ? held_[n].dot(way_from(n, way)) : held_[n].*part;
        }
        return part_way(
            part_way(part_way(at[0], at[1], fades.x), part_way(at[2], at[3], fades.x), fades.y),
            part_way(part_way(at[4], at[5], fades.x), part_way(at[6], at[7], fades.x), fades.y),
            fades.z);
    }

private:
    static HWY_INLINE SolidPoints way_from(int n, const SolidPoints& way) {
        const Floats one = all(1.0F);
        return {n % 2 == 0 ? way.x : way.x - one, n / 2 % 2 == 0 ? way.y : way.y - one,
                n / 4 == 0 ? way.z : way.z - one};
    }

    std::array<SolidPoints, 8> held_{};
};

HWY_INLINE Floats tails_eased(Floats values) {
    const Floats t = hn::Min(hn::Max(values, all(-1.0F)), all(1.0F));
    // A quarter is exact, so fusing changes nothing.
    return t * hn::NegMulAdd(all(0.25F), t * t, all(0.75F));
}

HWY_INLINE Floats from_vertex(Words hashes, const SolidPoints& skewed, Floats lean) {
    const SolidPoints way{skewed.x - lean, skewed.y - lean, skewed.z - lean};
    const Floats closeness =
        hn::Max(all(tetrahedron_reach_squared) - way.dot(way), hn::Zero(floats));
    const Floats squared = closeness * closeness;
    return (squared * squared) * way.dot(hash_parts(hashes));
}

/// The vertex that lies one step on along the axes whose mask is set.
template <class Mask>
HWY_INLINE Floats from_middle_vertex(const Cubes& cubes, Mask i, Mask j, Mask k, Floats lean) {
    const auto& [a, b, c] = cubes;
    const Words hashes =
        corner_hashes(hn::IfThenElse(hn::RebindMask(words, i), a.key(1), a.key(0)),
                      hn::Xor(hn::IfThenElse(hn::RebindMask(words, j), b.key(1), b.key(0)),
                              hn::IfThenElse(hn::RebindMask(words, k), c.key(1), c.key(0))));
    return from_vertex(hashes,
                       {hn::IfThenElse(i, a.way_from(1), a.fraction),
                        hn::IfThenElse(j, b.way_from(1), b.fraction),
                        hn::IfThenElse(k, c.way_from(1), c.fraction)},
                       lean);
}

HWY_INLINE Floats tetrahedra(const Cubes& cubes) {
    const auto& [a, b, c] = cubes;
    const auto ba = a.fraction < b.fraction;
    const auto cb = b.fraction < c.fraction;
    const auto ca = a.fraction < c.fraction;
    const auto ab = hn::Not(ba);
    const auto bc = hn::Not(cb);
    const auto ac = hn::Not(ca);
    const Floats lean = ((a.fraction + b.fraction) + c.fraction) * all(1.0F / 6);
    return from_vertex(cubes.hash(0, 0, 0), {a.fraction, b.fraction, c.fraction}, lean) +
           from_middle_vertex(cubes, hn::And(ab, ac), hn::And(ba, bc), hn::And(ca, cb),
                              lean - all(1.0F / 6)) +
           from_middle_vertex(cubes, hn::Or(ab, ac), hn::Or(ba, bc), hn::Or(ca, cb),
                              lean - all(2.0F / 6)) +
           from_vertex(cubes.hash(1, 1, 1), {a.way_from(1), b.way_from(1), c.way_from(1)},
                       lean - all(0.5F));
}

template <int K>
HWY_INLINE Floats squared_gap(Words hashes, Floats way) {
    const Words bits = hn::And(hn::ShiftRight<22 - 10 * K>(hashes), all(1023U));
    const Floats gap = hn::ConvertTo(floats, hn::BitCast(ints, bits)) * all(solid_feature_step) -
                       (way - all(feature_margin));
    return gap * gap;
}

template <Noise Kind>
HWY_INLINE Floats solid_cells(const Cubes& cubes) {
    Floats nearest = all(Kind == Noise::cellular_value ? std::numeric_limits<float>::max()
                                                       : feature_reach * feature_reach);
    Floats second = nearest;
    Words owner = hn::Zero(words);
    for (int k = -1; k <= 1; ++k) {
        for (int j = -1; j <= 1; ++j) {
            for (int i = -1; i <= 1; ++i) {
                const Words rough = cubes.hash(i, j, k);
                const Words hashes = corner_hashes(rough, hn::ShiftRight<15>(rough));
                const Floats distance = squared_gap<0>(hashes, cubes.a.way_from(i)) +
                                        squared_gap<1>(hashes, cubes.b.way_from(j)) +
                                        squared_gap<2>(hashes, cubes.c.way_from(k));
                owner = hn::IfThenElse(hn::RebindMask(words, distance < nearest), hashes, owner);
                second = hn::Min(second, hn::Max(nearest, distance));
                nearest = hn::Min(nearest, distance);
            }
        }
    }
    const Floats gain = all(solid_amplitude(Kind));
    if constexpr (Kind == Noise::cellular_value) {
        return corner_values<Noise::value>(owner * all(hash_multiplier), gain);
    } else if constexpr (Kind == Noise::cellular) {
        return hn::Sqrt(nearest) * gain - all(0.5F);
    } else {
        return (hn::Sqrt(second) - hn::Sqrt(nearest)) * gain - all(0.5F);
    }
}

/// Brings a blend of corners, or a sum over vertices, into −½ to ½.
template <Noise Kind>
HWY_INLINE Floats in_range(Floats values) {
    if constexpr (Kind == Noise::perlin || Kind == Noise::simplex) {
        return tails_eased(all(solid_amplitude(Kind)) * values);
    } else if constexpr (Kind == Noise::value) {
        return values * all(0x1p-32F);
    } else {
        return values;
    }
}

} // namespace strata::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
