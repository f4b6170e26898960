// Erosion noise. Each corner of a lattice sends out a wave whose crests run straight down the
// slope, and the blend of four gives ribs and furrows that fork and merge. Each finer octave
// follows the slope that the coarser ones leave, so its furrows branch off theirs. Depth is in
// proportion to slope, which keeps flats smooth and lets the furrows drain.

#include "water/gullies.hpp"

#include <array>
#include <cmath>
#include <type_traits>

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "water/gullies.cpp"
#include <hwy/foreach_target.h>
// clang-format on

#include "base/each_vector-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace strata::HWY_NAMESPACE {
namespace {

// These numbers were chosen by eye, and are part of the format: another number, another world.
/// Waves in a lattice cell.
constexpr float waves = 0.7F;
/// At full amount, as a share of the land's rise across a lattice cell.
constexpr float deepest_gully = 0.35F;
/// What each octave keeps of that share.
constexpr float octave_gain = 0.85F;
/// How far a furrow's flanks turn the next octave.
constexpr float steering = 5;
/// In usual slopes: gullies fade on ground gentler than the first, and stop growing at the second.
constexpr float gentle_slope = 0.3F;
constexpr float cliff_slope = 2;

/// Where a vector of samples lies between two corners on one row of a lattice.
template <class D>
struct BetweenCorners {
    hn::Vec<D> past;
    std::array<hn::Vec<hn::RebindToUnsigned<D>>, 2> keys;
};

template <bool OnSphere>
struct GullyCutter {
    const GulliedLand& land;
    std::span<const Gullies::Octave> octaves;
    float amount;
    int y;
    const float* heights;
    const float* east;
    const float* south;
    const float* bareness;
    const float* crests;
    const std::uint32_t* turns;
    float* out;

    template <class D>
    HWY_INLINE void operator()(D d, int x) const {
        using Floats = hn::Vec<D>;
        const auto all = [d](float value) HWY_ATTR { return hn::Set(d, value); };
        const Floats one = all(1);
        const Floats height = hn::LoadU(d, heights + x);
        const Floats room = hn::Min(height - all(land.sea_level), one - height);
        if (hn::AllTrue(d, room <= all(0))) {
            hn::StoreU(height, d, out + x);
            return;
        }
        // From here on, heights are in units of the usual rise in a cell.
        const Floats per_unit = all(1 / land.usual_slope);
        Floats rise_x = hn::LoadU(d, east + x) * per_unit;
        Floats rise_y = hn::LoadU(d, south + x) * per_unit;
        const Floats squared = rise_x * rise_x + rise_y * rise_y;
        const Floats slope =
            hn::Sqrt(squared / (one + squared * all(1 / (cliff_slope * cliff_slope))));
        const Floats steep = squared / (squared + all(gentle_slope * gentle_slope));
        const Floats crest = hn::LoadU(d, crests + x);
        const Floats ridge = hn::Max(crest, all(0)) * crest;
        const Floats above_valley = one - hn::Min(crest, all(0)) * crest;
        Floats depth = all(deepest_gully * amount) * slope * hn::LoadU(d, bareness + x) *
                       above_valley * above_valley * (steep + (one - steep) * ridge);
        // The coast stays where it is, and no peak is cut flat.
        const Floats spare = hn::Max(room, all(0)) * per_unit;
        depth = depth * spare / (spare + all(8) * depth + all(1e-9F));

        // On a ridge the first wave gives way to a cut that grows with the slope, and sharpens it.
        Floats sum = hn::Neg(ridge * depth * all(octaves[0].size));
        Floats openness = one - ridge;
        for (const Gullies::Octave& octave : octaves) {
            const Floats shrink = one / hn::Sqrt(rise_x * rise_x + rise_y * rise_y + all(1e-4F));
            const Floats across_x = rise_y * shrink;
            const Floats across_y = hn::Neg(rise_x * shrink);
            const auto [cosine, sine] =
                wave(d, octave, x, across_x * all(waves), across_y * all(waves));
            // Where the four waves cancel, a furrow forks; it grows shallow there.
            const Floats length = hn::Sqrt(cosine * cosine + sine * sine);
            const Floats even = one / hn::Sqrt(length * length + all(0.15F));
            // 1 − 2 |cos(phase / 2)|, less its mean: round furrows between sharp ribs.
            const Floats half_cosine = hn::Sqrt(all(2) * length * hn::Max(length + cosine, all(0)));
            const Floats rib = (length - half_cosine) * even + all(0.27F);
            sum = sum + openness * depth * rib * all(octave.size);

            // Finer furrows run down the flanks, and mostly spare the ribs and floors.
            const Floats flank = sine * even;
            const Floats turn = openness * depth * flank * all(steering);
            rise_x = rise_x + across_x * turn;
            rise_y = rise_y + across_y * turn;
            openness = all(0.4F) + all(0.6F) * flank * flank;
            depth = depth * all(octave_gain);
        }
        hn::StoreU(height + sum * all(land.usual_slope), d, out + x);
    }

    /// `side` is 0 for the lattice's row before the samples, and 1 for that after them.
    template <class D>
    HWY_INLINE BetweenCorners<D> between(D d, const Gullies::Octave& octave, int x,
                                         int side) const {
        const hn::RebindToUnsigned<D> words;
        if constexpr (OnSphere) {
            const hn::RebindToSigned<D> ints;
            const auto share = [&](auto bits) HWY_ATTR {
                return hn::ConvertTo(d, hn::BitCast(ints, hn::ShiftRight<8>(bits))) *
                       hn::Set(d, 0x1p-24F);
            };
            const Gullies::Ring ring = octave.rings[y][side];
            const auto cells = hn::Set(words, ring.cells);
            const auto turn = hn::LoadU(words, turns + x) - hn::Set(words, ring.start);
            const auto past = share(turn * cells);
            const auto near = hn::BitCast(
                words,
                hn::NearestInt(share(turn) * hn::Set(d, static_cast<float>(ring.cells)) - past));
            const auto far = near + hn::Set(words, 1);
            const auto stride = hn::Set(words, 0x85ebca77U);
            return {past, {near * stride, hn::IfThenZeroElse(far == cells, far) * stride}};
        } else {
            return {hn::LoadU(d, &octave.columns.past[x]),
                    {hn::LoadU(words, &octave.columns.near_keys[x]),
                     hn::LoadU(words, &octave.columns.far_keys[x])}};
        }
    }

    /// The blend of four corners' waves, as a cosine and a sine. The wave vector is in turns a
    /// cell.
    template <class D>
    HWY_INLINE std::array<hn::Vec<D>, 2> wave(D d, const Gullies::Octave& octave, int x,
                                              hn::Vec<D> turns_x, hn::Vec<D> turns_y) const {
        const hn::RebindToUnsigned<D> words;
        const hn::RebindToSigned<D> ints;
        const auto all = [d](float value) HWY_ATTR { return hn::Set(d, value); };
        const std::array sides = {between(d, octave, x, 0), between(d, octave, x, 1)};
        const float past_y = octave.rows.past[y];
        const float lower = past_y * past_y * (3 - past_y - past_y);
        // Two parabolas stand in for a sine; `phase` is from −½ to ½.
        const auto sine_of = [&](auto phase)
                                 HWY_ATTR { return phase * (all(8) - all(16) * hn::Abs(phase)); };
        std::array sums = {all(0), all(0)};
        for (int corner = 0; corner < 4; ++corner) {
            const bool far_x = corner % 2 == 1;
            const bool far_y = corner >= 2;
            const auto past_x = sides[corner / 2].past;
            const auto right = past_x * past_x * (all(3) - past_x - past_x);
            const auto keys =
                sides[corner / 2].keys[corner % 2] ^
                hn::Set(words, (far_y ? octave.rows.far_keys : octave.rows.near_keys)[y]);
            const auto hash = hn::BitCast(ints, keys * hn::Set(words, 0x9e3779b1U));
            auto phase = hn::ConvertTo(d, hn::ShiftRight<8>(hash)) * all(0x1p-24F) +
                         turns_x * (past_x - all(far_x ? 1 : 0)) +
                         turns_y * all(past_y - (far_y ? 1.0F : 0.0F));
            phase = phase - hn::Round(phase);
            const auto weight = (far_x ? right : all(1) - right) * all(far_y ? lower : 1 - lower);
            sums[0] = sums[0] + weight * sine_of(all(0.25F) - hn::Abs(phase));
            sums[1] = sums[1] + weight * sine_of(phase);
        }
        return sums;
    }
};

/// `smooth` has the heights, the bareness, the crests and the rises to the south.
void cut_gullies(const GulliedLand& land, std::span<const Gullies::Octave> octaves, float amount,
                 int y, const ScratchRows& smooth, const float* east,
                 const std::vector<std::uint32_t>& turns, std::span<float> out) {
    const auto cut = [&](auto on_sphere) HWY_ATTR {
        each_vector(static_cast<int>(out.size()),
                    GullyCutter<decltype(on_sphere)::value>{land, octaves, amount, y, smooth[0],
                                                            east, smooth[3], smooth[1], smooth[2],
                                                            turns.data(), out.data()});
    };
    turns.empty() ? cut(std::false_type{}) : cut(std::true_type{});
}

} // namespace
} // namespace strata::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace strata {
namespace {

/// A whole number of lattice cells spans the map, so that a wrapped one tiles.
Gullies::Crossings lattice_crossings(const BakeAxis& axis, float size, Stream stream, int count,
                                     const std::function<double(int)>& position_of) {
    const double cells = std::max(std::round(axis.length * axis.scale / size), 1.0);
    const double shift = draw_fraction(stream, -1);
    const auto key = [&](double index) {
        const auto whole = static_cast<std::int64_t>(index);
        return static_cast<std::uint32_t>(
            draw(stream, axis.wraps ? whole % static_cast<std::int64_t>(cells) : whole));
    };
    Gullies::Crossings out;
    for (int i = 0; i < count; ++i) {
        const double position = axis.on_map(position_of(i));
        const double place = std::clamp(position / axis.length, -1.0, 2.0) * cells + shift;
        const double index = std::floor(place);
        out.near_keys.push_back(key(index));
        out.far_keys.push_back(key(index + 1));
        out.past.push_back(static_cast<float>(place - index));
    }
    return out;
}

Gullies::Octave octave_on_sphere(const BakeGrid& grid, float size, Stream stream,
                                 const Region& region) {
    const Sphere sphere{grid.frame.size};
    const double rings = std::max(std::round(grid.y.count / double{size}), 1.0);
    const auto ring = [&](int index) {
        const double cells = std::round(2 * rings * sin_degrees(180 * index / rings));
        return Gullies::Ring{static_cast<std::uint32_t>(std::max(cells, 1.0)),
                             static_cast<std::uint32_t>(draw(stream, index) >> 32)};
    };
    Gullies::Octave octave{size, {}, {}};
    for (int j = 0; j < region.height; ++j) {
        const double place = (90 - sphere.lon_lat({0, region.map_y(j)}).latitude) / 180 * rings;
        const auto index = static_cast<int>(place);
        octave.rows.near_keys.push_back(static_cast<std::uint32_t>(draw(stream, index)));
        octave.rows.far_keys.push_back(static_cast<std::uint32_t>(draw(stream, index + 1)));
        octave.rows.past.push_back(static_cast<float>(place - index));
        octave.rings.push_back({ring(index), ring(index + 1)});
    }
    return octave;
}

/// Empty on a flat map.
std::vector<std::uint32_t> turns_of(const BakeGrid& grid, const Region& region, double turn) {
    std::vector<std::uint32_t> turns(grid.y.polar ? region.width : 0);
    for (int i = 0; i < std::ssize(turns); ++i) {
        const double share = grid.x.on_map(region.map_x(i) + turn) / grid.x.length;
        turns[i] = static_cast<std::uint32_t>(static_cast<std::int64_t>(share * 0x1p32));
    }
    return turns;
}

} // namespace

HWY_EXPORT(cut_gullies);

Gullies::Gullies(const GulliedLand& land, const Region& region, float amount,
                 std::initializer_list<float> sizes)
    : land_(land), region_(region), amount_(amount),
      turns_(land.grid.frame, region,
             [&](double turn) { return turns_of(land.grid, region, turn); }),
      smooth_(land.grid, region), eastward_(land.grid, region, Spline::slope) {
    for (const float size : sizes) {
        const Stream stream = draw(land.stream, std::ssize(octaves_));
        if (land.grid.y.polar) {
            octaves_.push_back(octave_on_sphere(land.grid, size, stream, region));
            continue;
        }
        octaves_.push_back({size,
                            lattice_crossings(land.grid.x, size, draw(stream, 0), region.width,
                                              [&](int i) { return region.map_x(i); }),
                            lattice_crossings(land.grid.y, size, draw(stream, 1), region.height,
                                              [&](int j) { return region.map_y(j); })});
    }
}

void Gullies::write_row(int y, float* out) const {
    const ScratchRows smooth = smooth_.rows(
        y, {{land_.knots}, {land_.bareness}, {land_.crests}, {land_.knots, Spline::slope}});
    const ScratchRows east = eastward_.rows(y, {{land_.knots}});
    const double row = region_.map_y(y);
    if (const float squeeze = land_.grid.frame.squeeze(row).east; squeeze != 1) {
        for (float& rise : std::span(east[0], region_.width)) {
            rise *= squeeze;
        }
    }
    const auto amount = static_cast<float>(amount_ * land_.grid.clear_of_poles(row));
    HWY_DYNAMIC_DISPATCH(cut_gullies)
    (land_, octaves_, amount, y, smooth, east[0], turns_.of_row(row),
     std::span(out, region_.width));
}

} // namespace strata
#endif
