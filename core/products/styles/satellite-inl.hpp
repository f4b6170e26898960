// The land as from a high aircraft. The coarse map says roughly what grows where; slope, hollows
// and a fine grain decide each sample, so that woods, rock and snow have natural edges at any
// scale.

#include "products/styles/lanes-inl.hpp"
#include "products/styles/shadows.hpp"
#include "products/styles/shores.hpp"
#include "products/styles/styles.hpp"

HWY_BEFORE_NAMESPACE();
namespace strata::HWY_NAMESPACE {

/// What all blocks of a picture share.
struct Daylight {
    const Cover& cover;
    /// Null without erosion and rivers.
    const CellMap* flow;
    /// Null without shadows.
    const CellValues* ceiling;
    Heading sun;
    /// 0 for a view that has its own sun.
    float relief;
    /// 1 where water has shaped the land. Bare noise is as rough on its plains as on its peaks.
    float eroded;
    float sea_level;
    Fbm grain;
    Fbm crowns;
    /// From the shore to the deep.
    std::array<Tone, 8> sea;
};

class SatelliteBlock {
public:
    SatelliteBlock(const Block& block, const Daylight& day)
        : block_(block), day_(day), grain_(block.read(day.grain)),
          rivers_(river_distances(block, 1.1F, 0.4F)) {
        const Cover& cover = day.cover;
        const CellReader covering(cover.grid, block.region);
        snow_ = covering.read(cover.snow);
        if (!block.has_land()) {
            return;
        }
        red_ = covering.read(cover.red, cover.usual_land.red);
        green_ = covering.read(cover.green, cover.usual_land.green);
        blue_ = covering.read(cover.blue, cover.usual_land.blue);
        woods_ = covering.read(cover.woods);
        const CellReader coarse_reader(block.coarse.grid, block.region);
        local_ = coarse_reader.read(block.coarse.local, block.height);
        broad_ = coarse_reader.read(block.coarse.broad, block.height);
        crowns_ = block.read(day.crowns);
        if (day.flow != nullptr) {
            flow_ = CellReader(day.flow->grid, block.region).read(day.flow->values);
        }
        if (day.ceiling != nullptr) {
            ceiling_ = coarse_reader.read(*day.ceiling);
        }
    }

    /// White names need a darker ground than snow or sand.
    [[nodiscard]] HWY_INLINE Tones finish(Here at, const Tones& tones) const {
        return tones * (1 - 0.3F * at.cleared(block_) * ease(70, 190, tones.luma()));
    }

    [[nodiscard]] HWY_INLINE Tones water(Here at) const {
        const Lanes grain = 0.8F * (at(grain_) - 0.5F);
        const Lanes depth = root(at(block_.depth) * (1 / (day_.sea_level - block_.coarse.deepest)));
        const Lanes bed =
            at.lit(block_, at.rise(block_.depth)).along(day_.sun) * block_.steepness();
        Tones tone = tone_at(day_.sea, depth * (1 + 0.4F * grain)) *
                     (1 + 0.02F * day_.relief * limited(bed, -2, 2));
        tone = mix(tone, fresh_water, fill_cover(-at(rivers_)) * ease(0.25F, 0.05F, depth));
        const Lanes lake = ease(0, 2e-3F, at(block_.height) - day_.sea_level);
        tone = mix(tone, mix(Tone{70, 128, 136}, Tone{24, 70, 104}, saturate(3.5F * depth)), lake);
        // Ice breaks into floes towards its edge.
        const Lanes frost = at(snow_);
        const Lanes ice = ease(0.36F, 0.5F, frost + 5 * grain * saturate(5 * frost));
        return mix(tone, Tone{176, 200, 216} + Tone{42, 30, 24} * (frost + 2.5F * grain), ice);
    }

    [[nodiscard]] HWY_INLINE Tones land(Here at) const {
        const CoarseMap& coarse = block_.coarse;
        const Lanes height = at(block_.height);
        const Lanes altitude = (height - coarse.base) * (1 / (coarse.peak - coarse.base));
        const Lanes grain = 0.85F * (at(grain_) - 0.5F);
        const Lanes rugged = saturate(0.3F + altitude + day_.eroded);
        Rises slope = at.lit(block_, at.rise(block_.height)) * (block_.steepness() * rugged);
        const Lanes steep = slope.length();
        // Above 0 on crests, and below in gullies and valleys.
        const Lanes crest =
            limited((height - at(local_)) * (coarse.steepness * 0.4F) * rugged, -1, 1);
        const Lanes range = limited((height - at(broad_)) * (coarse.steepness * 0.1F), -1, 1);
        const Lanes stream = day_.flow != nullptr ? ease(0.12F, 0.5F, at(flow_)) : Lanes();

        Tones tone{at(red_), at(green_), at(blue_)};
        const Lanes lush = 0.5F * stream - 0.4F * crest - 0.3F * range - 2.6F * grain;
        tone = mix(tone, Tone{1.06F, 1, 0.78F} * tone.luma(), 0.25F) *
               Tones{0.85F - 0.22F * lush, 0.81F - 0.11F * lush, 0.76F - 0.17F * lush};

        const Lanes bare =
            ease(1.6F, 2.6F, steep * (0.5F + 0.75F * altitude) + 0.6F * crest + 5 * grain);
        tone = mix(tone, day_.cover.rock * (0.84F + 1.3F * grain), 0.9F * bare);

        const Lanes growth = at(woods_);
        const Lanes crown = at(crowns_) - 0.5F;
        const Lanes odds = 3.6F * grain + 0.25F * stream - 0.3F * crest + 0.45F * crown;
        const Lanes woods =
            ease(0.36F, 0.6F, 0.85F * growth + odds * saturate(6 * growth) - 0.7F * bare);
        const Tones canopy =
            mix(tone * Tone{0.56F, 0.68F, 0.56F}, Tone{40, 70, 44}, 0.15F + 0.4F * growth);
        const Lanes age = 0.7F * crown - 0.9F * grain + 0.2F * crest - 0.12F * stream;
        tone = mix(tone, canopy * Tones{1 + 1.3F * age, 1 + age, 1 + 0.5F * age}, woods);

        const Lanes snowfall = at(snow_);
        const Lanes lee = limited(slope.along(day_.sun), -2, 2);
        const Lanes drift = 2.8F * grain - 0.3F * crest + 0.05F * lee - 0.2F * (steep - 1.1F);
        const Lanes snow = ease(0.32F, 0.58F, snowfall + drift * saturate(5 * snowfall));
        tone = mix(tone, snow_white, snow);

        const Lanes river = fill_cover(-at(rivers_));
        tone = mix(tone, fresh_water, river);
        // Gentle slopes are steepened, so that the lowland has a shape too.
        slope = slope * (0.85F + 0.9F / (1 + 2 * steep));
        const Lanes rough = (2 + 9 * bare) * (1 - 0.7F * snow);
        slope = slope + at.lit(block_, at.rise(grain_) * rough +
                                           at.rise(crowns_) * (1.1F * woods * (1 - snow))) *
                            block_.sizes.unit;
        const Lanes sky = 1 + (0.26F * crest + 0.18F * range) * (1 - 0.6F * snow);
        return tone * light(at, slope * (1 - river), sky) + Tone{3, 5, 9};
    }

private:
    static constexpr Tone fresh_water{58, 112, 130};
    static constexpr Tone snow_white{204, 207, 216};

    /// Warm from the sun and cool from the sky; about 1 on level ground.
    [[nodiscard]] HWY_INLINE Tones light(Here at, const Rises& steepness, Lanes sky) const {
        const Rises slope = steepness * (0.4F * day_.relief);
        const Lanes up = slope.up();
        Lanes sun = limited((1 - 1.15F * slope.along(day_.sun)) * up, 0, 1.4F);
        if (day_.ceiling != nullptr) {
            const Lanes under = (at(ceiling_) - at(block_.height)) * block_.coarse.steepness;
            sun = sun * (1 - 0.75F * ease(-0.6F, 2.2F, under));
        }
        return Tone{0.46F, 0.52F, 0.6F} * (sky * (0.6F + 0.4F * up)) +
               Tone{0.62F, 0.58F, 0.47F} * sun;
    }

    const Block& block_;
    const Daylight& day_;
    PaddedGrid grain_;
    Grid<float> rivers_;
    PaddedGrid snow_;
    // These are empty on the open sea.
    PaddedGrid red_;
    PaddedGrid green_;
    PaddedGrid blue_;
    PaddedGrid woods_;
    PaddedGrid local_;
    PaddedGrid broad_;
    PaddedGrid crowns_;
    PaddedGrid flow_;
    PaddedGrid ceiling_;
};

inline std::array<Tone, 8> sea_tones(Tone own, bool far) {
    const auto at = [&](Tone usual, float gain) { return mix(usual, own * gain, 0.35F); };
    // From orbit no sand shows through the water, and a shelf is open sea.
    return {far ? Tone{70, 156, 168} : Tone{164, 206, 190},
            far ? Tone{40, 122, 152} : Tone{78, 168, 172},
            far ? at({28, 102, 138}, 0.86F) : at({36, 126, 150}, 0.95F),
            at({22, 90, 128}, 0.78F),
            at({16, 66, 108}, 0.66F),
            at({13, 52, 92}, 0.58F),
            at({11, 42, 80}, 0.52F),
            at({9, 34, 68}, 0.46F)};
}

inline void paint_satellite_by_lanes(const Map& map, const Sampling& piece, Picture& out) {
    const StyleSampling sampling(map, piece);
    const Plan& plan = sampling.plan;
    const Style& style = plan.recipe.style;
    const Cover& cover = cover_of(sampling);
    const Daylight day{.cover = cover,
                       .flow = flow_of(sampling),
                       .ceiling =
                           map.lit && style.shadows > 0 ? &shadow_ceiling_of(sampling) : nullptr,
                       .sun = Heading::of_bearing(style.sun),
                       .relief = map.lit ? static_cast<float>(plan.recipe.relief) : 0,
                       .eroded = plan.recipe.erosion.strength > 0 ? 1.0F : 0.0F,
                       .sea_level = plan.sea_level,
                       .grain = texture_noise(sampling, "grain", Noise::perlin, 0.9, 5, 0.9),
                       .crowns = texture_noise(sampling, "crowns", Noise::simplex, 0.95, 2, 1),
                       .sea = sea_tones(cover.sea, plan.frame.wrap == Wrap::sphere ||
                                                       plan.recipe.world.width_metres > 2e5)};
    paint_blocks(map, sampling, 1, out,
                 [&](Block& block) HWY_ATTR { shade_block(block, SatelliteBlock(block, day)); });
}

} // namespace strata::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
