// A pixel costs one look-up, of water at its depth or of land, and a veil of shadow or sunlight.
// A row takes a few short passes while it is in the cache. In one long pass, each look-up would
// wait for a square root and a division.

#include "products/pictures/shade.hpp"

#include <bit>
#include <cstring>
#include <memory>
#include <span>

#include <hwy/aligned_allocator.h>
#include <hwy/cache_control.h>

#include "base/parallel.hpp"
#include "recipe/fields.hpp"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "products/pictures/shade.cpp"
#include <hwy/foreach_target.h>
// clang-format on

#include "base/each_vector-inl.hpp"
#include "base/look_up-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace strata::HWY_NAMESPACE {
namespace {

static_assert(std::endian::native == std::endian::little, "a pixel is stored as one word");

constexpr std::int32_t cool_shadow = packed({18, 28, 58});
constexpr std::int32_t warm_sunlight = packed({255, 246, 214});

/// Where a row of the picture starts in a grid that has a margin.
const float* row_start(const Grid<float>& grid, int y) {
    return &grid(1, y + 1);
}

/// What the passes over one row read, and leave for each other. They hold it by value, so that it
/// is known not to change when a pixel is stored.
struct ReliefRow {
    const Relief& relief;
    Squeeze squeeze;
    const float* height;
    /// Below the sea level only in the sea.
    const float* banded;
    /// Null unless soils are mixed.
    const float* soil;
    /// Without rivers and lakes.
    const std::uint8_t* biomes;
    /// Into the colours.
    std::int32_t* indices;
    /// Only beside land: below 0 in shadow, and above in sunlight.
    float* veils;
    /// How much of the next class of slope is mixed in; null if none ever is.
    float* steeper;
    Pixel* out;

    int pitch = relief.fields.height->width();
    std::span<const std::int32_t> colors = relief.colors;
    std::int32_t first_land = relief.first_land;
    float east_gain = relief.gain * squeeze.east;
    float south_gain = relief.gain * squeeze.south;
    float sea_level = relief.sea_level;
    float per_depth = 1 / HWY_MAX(relief.sea_level, 1e-6F);
    // Null without rivers.
    const float* surface = nullptr;
    const float* river = nullptr;
    const float* bank = nullptr;
    // Null unless biomes are painted.
    const float* paint = nullptr;
    const std::int32_t* paint_colors = nullptr;
};

/// The indices of land with soft edges, as if all the row were dry.
struct SoftIndices {
    ReliefRow row;
    int y;

    template <int count, class D>
    HWY_INLINE void run(D floats, int x) const {
        constexpr int lanes = hn::MaxLanes(floats);
        const LandColors& soft = *row.relief.soft;
        hn::Vec<D> indices[count];
        hn::Vec<D> passed[count];
        for (auto& index : indices) {
            index = hn::Set(floats, static_cast<float>(row.first_land));
        }
        for (const LandColors::Axis& axis : soft.axes) {
            pass(floats, row_start(*row.relief.fields[axis.field], y) + x, axis.ramps, passed);
            for (int i = 0; i < count; ++i) {
                const auto step =
                    hn::Floor(passed[i] * hn::Set(floats, static_cast<float>(soft.swatches.steps)) +
                              hn::Set(floats, 0.5F));
                indices[i] = indices[i] + step * hn::Set(floats, static_cast<float>(axis.stride));
            }
        }
        if (row.steeper != nullptr) {
            pass(floats, row_start(*row.relief.slope, y) + x, soft.slope_ramps, passed);
            const auto last = hn::Set(floats, static_cast<float>(soft.slope_ramps.size() - 1));
            const auto stride = hn::Set(floats, static_cast<float>(soft.slope_stride));
            for (int i = 0; i < count; ++i) {
                const auto flatter = hn::Min(hn::Floor(passed[i]), last);
                hn::StoreU(passed[i] - flatter, floats, row.steeper + x + i * lanes);
                indices[i] = indices[i] + flatter * stride;
            }
        }
        const hn::RebindToSigned<D> ints;
        for (int i = 0; i < count; ++i) {
            hn::StoreU(hn::ConvertTo(ints, indices[i]), ints, row.indices + x + i * lanes);
        }
    }

    /// How many ramps each value has climbed. Meanwhile the next row is fetched from memory.
    template <int count, class D>
    HWY_INLINE void pass(D floats, const float* values, const std::vector<LandColors::Ramp>& ramps,
                         hn::Vec<D> (&passed)[count]) const {
        constexpr int lanes = hn::MaxLanes(floats);
        for (int i = 0; i < count; ++i) {
            hwy::Prefetch(values + row.pitch + i * lanes);
            passed[i] = hn::Zero(floats);
        }
        for (const LandColors::Ramp& ramp : ramps) {
            for (int i = 0; i < count; ++i) {
                const auto past =
                    hn::LoadU(floats, values + i * lanes) - hn::Set(floats, ramp.start);
                const auto share = hn::Max(past * hn::Set(floats, ramp.slope), hn::Zero(floats));
                passed[i] = passed[i] + hn::Min(share, hn::Set(floats, 1.0F));
            }
        }
    }
};

/// One vector of pixels, from column x on. It skips the work that none of them needs.
template <class D, bool rivers>
class Shader {
public:
    HWY_INLINE Shader(const ReliefRow& row, int x) : row_(row), relief_(row.relief), x_(x) {}

    /// Finds the veils, and the indices of water.
    HWY_INLINE void light() const {
        const float* height = row_.height;
        const Floats east = (at(height + 1) - at(height - 1)) * all(row_.east_gain);
        const Floats south =
            (at(height + row_.pitch) - at(height - row_.pitch)) * all(row_.south_gain);
        const Floats to_sun = east + south;
        const Floats altitude = at(height) - all(row_.sea_level);
        const auto sea = at(row_.banded) < all(row_.sea_level);
        const auto wet = rivers ? hn::Or(sea, in_lake()) : sea;

        // Land and sea each need one square root, so they share it.
        const Floats sunk = altitude * all(-row_.per_depth);
        // Soft light goes on growing with the slope, so that a face in full sun keeps its shape.
        const Floats leaning = relief_.soft_light
                                   ? all(1.0F) + all(0.45F) * (east * east + south * south)
                                   : all(1.0F) + east * east + south * south;
        const Floats root = hn::Sqrt(hn::IfThenElse(sea, sunk, leaning));
        if (!hn::AllFalse(floats, wet)) {
            submerge(wet, root * (all(1.0F) - all(0.05F) * within(to_sun, -2, 2)));
        }
        if (!hn::AllTrue(floats, wet)) {
            const Floats facing = (all(1.0F) + all(0.8F) * to_sun) / root;
            const Floats veil = veil_of(facing + all(0.25F) * altitude - all(1.02F));
            hn::StoreU(hn::IfThenZeroElse(wet, veil), floats, row_.veils + x_);
        }
    }

    HWY_INLINE void paint() const {
        const Ints index = hn::LoadU(ints, row_.indices + x_);
        Ints color = look_up(ints, row_.colors, index);
        if (!hn::AllTrue(ints, index < all(row_.first_land))) {
            color = steepened(color, index);
            if (row_.soil != nullptr) {
                color = with_soil(color, index);
            }
            if (row_.paint != nullptr) {
                color =
                    choose(hn::RebindMask(floats, index < all(row_.first_land)), color,
                           mixed(color, hn::LoadU(ints, row_.paint_colors + x_), at(row_.paint)));
            }
            const Floats veil = at(row_.veils);
            color =
                relief_.soft_light
                    ? brightened(mixed(color, all(cool_shadow), hn::Max(hn::Neg(veil), all(0.0F))),
                                 hn::Max(veil, all(0.0F)))
                    : mixed(color, choose(veil < all(0.0F), all(cool_shadow), all(warm_sunlight)),
                            hn::Abs(veil));
        }
        Ints shown = biome();
        if constexpr (rivers) {
            const Floats bank = at(row_.bank);
            const Floats river = within(all(0.4F) - bank * all(relief_.sharpness), 0, 1);
            if (!hn::AllFalse(floats, river > all(0.0F))) {
                color = mixed(color, river_color(at(row_.height) - all(row_.sea_level)), river);
                shown = choose(bank < all(0.0F), all(relief_.river), shown);
            }
        }
        std::array<std::int32_t, hn::MaxLanes(ints)> words;
        hn::StoreU(color | hn::ShiftLeft<24>(shown), ints, words.data());
        std::memcpy(static_cast<void*>(row_.out + x_), words.data(), sizeof words);
    }

private:
    static constexpr D floats{};
    static constexpr hn::RebindToSigned<D> ints{};
    using Floats = hn::Vec<D>;
    using Ints = hn::Vec<hn::RebindToSigned<D>>;

    static HWY_INLINE Floats all(float value) { return hn::Set(floats, value); }
    static HWY_INLINE Ints all(std::int32_t value) { return hn::Set(ints, value); }
    static HWY_INLINE Ints whole(Floats value) { return hn::ConvertTo(ints, value); }
    static HWY_INLINE Floats within(Floats value, float least, float most) {
        return hn::Min(hn::Max(value, all(least)), all(most));
    }
    static HWY_INLINE Ints choose(hn::Mask<D> mask, Ints yes, Ints no) {
        return hn::IfThenElse(hn::RebindMask(ints, mask), yes, no);
    }

    /// Red and blue lie far enough apart in a word to share one multiplication.
    static HWY_INLINE Ints mixed(Ints from, Ints to, Floats share) {
        const hn::RebindToUnsigned<D> words;
        const auto parts = hn::BitCast(words, whole(share * all(256.0F)));
        const auto kept = hn::Set(words, 256) - parts;
        const auto a = hn::BitCast(words, from);
        const auto b = hn::BitCast(words, to);
        const auto outer = hn::Set(words, 0xff00ff);
        const auto green = hn::Set(words, 0x00ff00);
        return hn::BitCast(
            ints, (hn::ShiftRight<8>((a & outer) * kept + (b & outer) * parts) & outer) |
                      (hn::ShiftRight<8>((a & green) * kept + (b & green) * parts) & green));
    }

    [[nodiscard]] HWY_INLINE Floats at(const float* row) const {
        return hn::LoadU(floats, row + x_);
    }
    [[nodiscard]] HWY_INLINE Floats flood() const { return at(row_.surface) - at(row_.height); }
    [[nodiscard]] HWY_INLINE hn::Mask<D> in_lake() const {
        return hn::And(flood() > all(0.0F), at(row_.river) == all(0.0F));
    }

    /// `light` is 0 on level ground.
    [[nodiscard]] HWY_INLINE Floats veil_of(Floats light) const {
        if (relief_.soft_light) {
            const Floats easing = hn::Max(light * all(-0.8F), light * all(1.3F));
            return hn::Min(light * all(0.85F), light * all(0.6F)) / (all(1.0F) + easing);
        }
        light = within(light, -1, 0.5F);
        return hn::Min(light * all(0.7F), light * all(0.55F));
    }

    /// Sunlight as a gain, which gives even snow a shape.
    static HWY_INLINE Ints brightened(Ints color, Floats sun) {
        const auto channel = [&](Ints bits, float warmth) HWY_ATTR {
            const Floats value = hn::ConvertTo(floats, bits & all(255));
            const Floats room =
                hn::Min(value * all(0.6F) + all(45.0F), (all(255.0F) - value) * all(3.3F));
            return whole(hn::Min(value + sun * all(warmth) * room, all(255.0F)));
        };
        return channel(color, 1) | hn::ShiftLeft<8>(channel(hn::ShiftRight<8>(color), 0.88F)) |
               hn::ShiftLeft<16>(channel(hn::ShiftRight<16>(color), 0.7F));
    }

    /// `color` is that of `index`.
    [[nodiscard]] HWY_INLINE Ints steepened(Ints color, Ints index) const {
        if (row_.steeper == nullptr || hn::AllFalse(floats, at(row_.steeper) > all(0.0F))) {
            return color;
        }
        const Ints next = index + all(relief_.soft->slope_stride);
        return mixed(color, look_up(ints, row_.colors, next), at(row_.steeper));
    }

    /// Lays the colours of sediment, and then of salt, over those of rock.
    [[nodiscard]] HWY_INLINE Ints with_soil(Ints color, Ints index) const {
        const auto wet = index < all(row_.first_land);
        for (const float below : {0.0F, 1.0F}) {
            const Floats share = within(at(row_.soil) * all(2.0F) - all(below), 0, 1);
            if (hn::AllFalse(floats, share > all(0.0F))) {
                break;
            }
            index = index + hn::IfThenZeroElse(wet, all(relief_.soft->soil_stride));
            color = mixed(color, steepened(look_up(ints, row_.colors, index), index), share);
        }
        return color;
    }

    [[nodiscard]] HWY_INLINE Ints biome() const {
        const Ints ground =
            hn::PromoteTo(ints, hn::LoadU(hn::Rebind<std::uint8_t, D>(), row_.biomes + x_));
        return rivers ? choose(in_lake(), all(relief_.lake), ground) : ground;
    }

    HWY_INLINE void submerge(hn::Mask<D> wet, Floats depth) const {
        if (rivers && !hn::AllFalse(floats, in_lake())) {
            depth = hn::IfThenElse(in_lake(), all(0.3F) + all(1.3F) * hn::Sqrt(flood()), depth);
        }
        const Ints index = biome() * all(Relief::depths) +
                           whole(within(depth, 0, 0.999F) * all(1.0F * Relief::depths));
        hn::StoreU(choose(wet, index, hn::LoadU(ints, row_.indices + x_)), ints, row_.indices + x_);
        if (row_.steeper != nullptr) {
            hn::StoreU(hn::IfThenZeroElse(wet, at(row_.steeper)), floats, row_.steeper + x_);
        }
    }

    /// A river with a bed is paler in its shallows, and takes the sea's colour towards its mouth.
    [[nodiscard]] HWY_INLINE Ints river_color(Floats altitude) const {
        const int first = relief_.river * Relief::depths;
        if (!relief_.river_beds) {
            return all(relief_.colors[first + Relief::depths * 3 / 8]);
        }
        const Floats deep = flood();
        const Floats as_sea = hn::Sqrt(deep * all(row_.per_depth));
        const Floats as_river = all(0.3F) + all(2.2F) * hn::Sqrt(deep);
        const Floats inland =
            relief_.sea_level > 0
                ? within((altitude + deep) * all(relief_.soft_light ? 220.0F : 1200.0F), 0, 1)
                : all(1.0F);
        const Floats depth = within(as_sea * (all(1.0F) - inland) + as_river * inland, 0, 0.999F);
        return hn::GatherIndex(ints, relief_.colors.data(),
                               all(first) + whole(depth * all(1.0F * Relief::depths)));
    }

    const ReliefRow& row_;
    const Relief& relief_;
    int x_;
};

template <bool rivers>
struct LightPass {
    ReliefRow row;

    template <class D>
    HWY_INLINE void operator()(D /*floats*/, int x) const {
        hwy::Prefetch(row.out + x);
        if constexpr (rivers) {
            for (const float* values : {row.surface, row.river, row.bank}) {
                hwy::Prefetch(values + row.pitch + x);
            }
        }
        Shader<D, rivers>(row, x).light();
    }
};

template <bool rivers>
struct PaintPass {
    ReliefRow row;
    /// The heights that the next row's light is the first to read.
    const float* coming;

    template <class D>
    HWY_INLINE void operator()(D /*floats*/, int x) const {
        hwy::Prefetch(coming + x);
        if (row.soil != nullptr) {
            hwy::Prefetch(row.soil + row.pitch + x);
        }
        Shader<D, rivers>(row, x).paint();
    }
};

template <bool rivers>
HWY_INLINE void light_and_paint(const ReliefRow& row, int y, int width) {
    const Grid<float>& heights = *row.relief.ground;
    each_vector(width, LightPass<rivers>{row});
    each_vector(width, PaintPass<rivers>{row, heights.row(std::min(y + 3, heights.height() - 1))});
}

void shade_vectors(const Relief& relief, int top, int bottom, Picture& out) {
    const int width = out.width();
    const auto biomes = std::make_unique_for_overwrite<std::uint8_t[]>(width + 2);
    const auto indices = hwy::AllocateAligned<std::int32_t>(width);
    const auto veils = hwy::AllocateAligned<float>(width);
    const bool slopes = relief.soft != nullptr && relief.slope != nullptr;
    const auto steeper = slopes ? hwy::AllocateAligned<float>(width) : nullptr;
    std::vector<std::int32_t> paint_colors(relief.painted != nullptr ? width : 0);
    for (int y = top; y < bottom; ++y) {
        relief.classifier->classify(relief.fields, y + 1, std::span(biomes.get(), width + 2),
                                    relief.slope, relief.soil);
        const bool soils = relief.soft != nullptr && relief.soil != nullptr;
        ReliefRow row{relief,
                      relief.squeezes[y],
                      row_start(*relief.ground, y),
                      row_start(*relief.fields.height, y),
                      soils ? row_start(*relief.soil, y) : nullptr,
                      &biomes[1],
                      indices.get(),
                      veils.get(),
                      steeper.get(),
                      out.row(y)};
        if (relief.soft != nullptr) {
            each_group(width, SoftIndices{row, y});
        } else {
            for (int x = 0; x < width; ++x) {
                row.indices[x] = row.first_land + row.biomes[x];
            }
        }
        if (const PaintedLand* painted = relief.painted) {
            row.paint = painted->shares.row(y);
            row.paint_colors = paint_colors.data();
            for (int x = 0; x < width; ++x) {
                const std::uint8_t biome = painted->biomes(x, y);
                paint_colors[x] = painted->colors[biome];
                biomes[x + 1] = row.paint[x] >= 0.5F ? biome : biomes[x + 1];
            }
        }
        if (relief.water == nullptr) {
            light_and_paint<false>(row, y, width);
            continue;
        }
        row.surface = row_start(relief.water->surface, y);
        row.river = row_start(relief.water->river, y);
        row.bank = row_start(relief.water->bank, y);
        light_and_paint<true>(row, y, width);
    }
}

} // namespace
} // namespace strata::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace strata {

HWY_EXPORT(shade_vectors);

void shade(const Relief& relief, Picture& out, const Job& job) {
    const int rows = std::max(1, 32768 / out.width());
    parallel_for((out.height() + rows - 1) / rows, job, [&](int band) {
        const int top = band * rows;
        HWY_DYNAMIC_DISPATCH(shade_vectors)(relief, top, std::min(top + rows, out.height()), out);
    });
}

} // namespace strata
#endif
