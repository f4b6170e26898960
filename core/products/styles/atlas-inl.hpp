// A physical map in the Swiss manner: cool lowlands and warm heights, yellow light and violet
// shade, and a contrast that grows towards the peaks as if through thinner air.

#include "products/styles/atlas_scales.hpp"
#include "products/styles/lanes-inl.hpp"
#include "products/styles/shores.hpp"
#include "products/styles/styles.hpp"

HWY_BEFORE_NAMESPACE();
namespace strata::HWY_NAMESPACE {

constexpr Tone atlas_lake{184, 220, 240};

struct AtlasSetup {
    const Cover& cover;
    const CellValues& depths;
    /// A desert's dots lie on its peaks.
    Fbm stipple;
};

class AtlasBlock {
public:
    AtlasBlock(const Block& block, const Plan& plan, const AtlasSetup& setup, bool lit)
        : block_(block), tints_(height_tints(plan.recipe.style)), sea_level_(plan.sea_level),
          bands_(block.coarse, plan),
          tinted_(saturate(static_cast<float>(plan.recipe.style.tints))),
          relief_(lit ? static_cast<float>(plan.recipe.relief) : 0),
          sun_(Heading::of_bearing(plan.recipe.style.sun)),
          left_(Heading::of_bearing(plan.recipe.style.sun - 60)),
          right_(Heading::of_bearing(plan.recipe.style.sun + 60)),
          rivers_(river_distances(block, 0.6F, 0.8F * block.sizes.line)) {
        if (const double metres = contour_metres(block.coarse, plan.recipe); metres > 0) {
            contours_ = static_cast<float>(plan.recipe.world.height_range_metres / metres);
        }
        const CellReader coarse_reader(block.coarse.grid, block.region);
        depths_ = coarse_reader.read(setup.depths, block.depth);
        const CellReader covering(setup.cover.grid, block.region);
        snow_ = covering.read(setup.cover.snow);
        if (block.has_land()) {
            desert_ = covering.read(setup.cover.desert);
            woods_ = covering.read(setup.cover.woods, 0.5F);
            stipple_ = block.read(setup.stipple);
            local_ = coarse_reader.read(block.coarse.local, block.height);
            broad_ = coarse_reader.read(block.coarse.broad, block.height);
        }
    }

    [[nodiscard]] HWY_INLINE Tones finish(Here at, const Tones& tone) const {
        const Lanes shore = at(block_.shore);
        const Lanes river = fill_cover(-at(rivers_)) * fill_cover(shore);
        const Lanes open = fill_cover(-at(rivers_) - 2 * block_.sizes.line);
        return mix(mix(tone, atlas_blue, most(line_cover(shore, 0.8F * block_.sizes.line), river)),
                   atlas_lake, 0.6F * open * river);
    }

    [[nodiscard]] HWY_INLINE Tones water(Here at) const {
        const Lanes depth = most(at(depths_), 0);
        const auto shelf = static_cast<float>(bands_.shelf);
        const auto step = static_cast<float>(bands_.step);
        // Of the nearest border; the shelf's is 0.
        const Which inshore = depth < (shelf + step) / 2;
        const Lanes number = choose(
            inshore, 0, limited(rounded_down(depth * (1 / step) + 0.5F), 1, depth_bands - 2));
        const Lanes past =
            (depth - choose(inshore, shelf, number * step)) / (at.rise(depths_).length() + 1e-9F);
        Tones tone = mix(shallowest_tint, deepest_tint,
                         (number + fill_cover(past)) * (1.0F / (depth_bands - 1)));
        // A wide shelf would be blank without its shoals.
        tone = mix(tone, Tone{228, 243, 249}, ease(0.7F, 0.1F, root(depth * (1 / shelf))));
        tone = mix(tone, atlas_blue,
                   0.22F * line_cover(past, 0.45F * block_.sizes.line) * (1 - at.cleared(block_)));
        tone = mix(tone, atlas_lake, ease(0, 1e-4F, at(block_.height) - sea_level_));
        const Lanes on_ice = at.past(snow_, 0.5F);
        return mix(mix(tone, ice_tint, 0.85F * fill_cover(on_ice)), atlas_blue,
                   0.5F * line_cover(on_ice, 0.5F * block_.sizes.line));
    }

    [[nodiscard]] HWY_INLINE Tones land(Here at) const {
        const CoarseMap& coarse = block_.coarse;
        const Lanes height = at(block_.height);
        const Lanes lofty =
            root(saturate((height - coarse.base) * (1 / (coarse.peak - coarse.base))));
        const Rises rise = at.rise(block_.height);
        // Large forms count for more than they would in nature, so that a range reads as one.
        const Rises slope =
            at.lit(block_, rise * 0.7F + at.rise(local_) * 0.55F + at.rise(broad_) * 0.6F) *
            (0.5F * relief_ * block_.steepness());
        const Lanes up = slope.up();
        const Lanes sides = lamp(slope, up, left_) + lamp(slope, up, right_);
        const Lanes light =
            (0.6F * lamp(slope, up, sun_) + 0.2F * sides - 1) * (0.82F + 0.18F * lofty);

        // Ice reaches down the valleys, and crests stand out of it.
        const Lanes frost = at(snow_);
        const Lanes crest = limited((height - at(local_)) * (0.4F * coarse.steepness), -1, 1);
        const Lanes ice = ease(0.44F, 0.56F, frost - 0.35F * crest * saturate(4 * frost));
        const Lanes dry = at(desert_);
        const Lanes cleared = at.cleared(block_);

        Tones tone = tone_at(tints_, lofty);
        // Open land, such as tundra, is paler than wooded land of its height.
        tone = mix(tone, Tone{214, 216, 186},
                   0.45F * tinted_ * ease(0.14F, 0, at(woods_)) * ease(0.6F, 0.3F, lofty));
        tone = mix(tone, desert_tint, tinted_ * saturate(dry) * ease(0.85F, 0.4F, lofty));
        tone = mix(tone, Tone{176, 132, 76},
                   0.5F * ease(0.6F, 0.8F, dry) * ease(0.74F, 0.82F, at(stipple_)) * (1 - cleared));
        tone = mix(tone, ice_tint, ice);
        const Tones shade =
            mix(tone * Tone{0.26F, 0.3F, 0.3F} + Tone{26, 40, 78}, Tone{112, 146, 192}, ice);
        const Lanes dark = saturate(-light);
        tone = mix(tone, shade, dark * (1 - cleared * (0.3F + 0.45F * dark)));
        tone =
            mix(tone, mix(Tone{255, 250, 222}, Tone{255, 255, 255}, ice), saturate(1.7F * light));
        return mix(tone, tone * mix(contour_brown, Tone{96, 152, 200}, ice) * (1 / 225.0F),
                   contour(height, rise) * (1 - cleared));
    }

private:
    static HWY_INLINE Lanes lamp(const Rises& slope, Lanes up, Heading from) {
        return limited((1 - slope.along(from)) * up, 0, 2);
    }

    [[nodiscard]] HWY_INLINE Lanes contour(Lanes height, const Rises& rise) const {
        const Lanes level = (height - sea_level_) * contours_;
        const Lanes number = rounded_down(most(level, 0) + 0.5F);
        const Lanes spacing = 1 / (rise.length() * contours_ + 1e-6F);
        const Lanes heavy = saturate(2 - 20 * off_whole(number * (1.0F / index_contour)));
        const float line = block_.sizes.line;
        // Where they would run together, the lesser lines give way first.
        const Lanes room = (1 + heavy * (index_contour - 1)) * spacing * (1 / std::max(line, 1.0F));
        // Level ground has no line, even at a contour's own height.
        return choose(spacing < 5e5F, 1, 0) *
               line_cover((level - number) * spacing, line * (0.45F + 0.4F * heavy)) *
               ease(1.2F, 3.5F, room) * (0.55F + 0.13F * heavy) * saturate(number);
    }

    const Block& block_;
    std::array<Tone, 9> tints_;
    float sea_level_;
    DepthBands bands_;
    float tinted_;
    float relief_;
    Heading sun_;
    Heading left_;
    Heading right_;
    /// In the whole range of heights.
    float contours_ = 0;
    Grid<float> rivers_;
    PaddedGrid depths_;
    PaddedGrid snow_;
    // These are empty on the open sea.
    PaddedGrid woods_;
    PaddedGrid desert_;
    PaddedGrid stipple_;
    PaddedGrid local_;
    PaddedGrid broad_;
};

inline void paint_atlas_by_lanes(const Map& map, const Sampling& piece, Picture& out) {
    const StyleSampling sampling(map, piece);
    const AtlasSetup setup{cover_of(sampling), smooth_depths_of(sampling),
                           texture_noise(sampling, "stipple", Noise::simplex, 2, 1)};
    paint_blocks(map, sampling, 0.4F * MarkSizes(map, sampling).line + 0.6F, out,
                 [&](Block& block) HWY_ATTR {
                     shade_block(block, AtlasBlock(block, sampling.plan, setup, map.lit));
                 });
}

} // namespace strata::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
