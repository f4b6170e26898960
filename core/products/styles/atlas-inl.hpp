// A physical map in the Swiss manner: cool lowlands and warm heights, yellow light and violet
// shade, and a contrast that grows towards the peaks as if through thinner air.

#include "products/styles/atlas_scales.hpp"
#include "products/styles/lanes-inl.hpp"
#include "products/styles/shores.hpp"
#include "products/styles/styles.hpp"

HWY_BEFORE_NAMESPACE();
namespace strata::HWY_NAMESPACE {

constexpr Tone atlas_blue{44, 118, 178};
constexpr Tone atlas_lake{184, 220, 240};
constexpr Tone contour_brown{134, 86, 48};
constexpr float index_contour = 5;

class AtlasBlock {
public:
    AtlasBlock(const Block& block, const Plan& plan, const CellValues& depths, bool lit)
        : block_(block), tints_(height_tints(plan.recipe.style)), sea_level_(plan.sea_level),
          first_band_(first_depth_band(block.coarse, plan)),
          relief_(lit ? static_cast<float>(plan.recipe.relief) : 0),
          sun_(Heading::of_bearing(plan.recipe.style.sun)),
          left_(Heading::of_bearing(plan.recipe.style.sun - 60)),
          right_(Heading::of_bearing(plan.recipe.style.sun + 60)),
          rivers_(river_distances(block, 0.6F, 0.8F * block.sizes.line)) {
        if (const double metres = contour_metres(block.coarse, plan.recipe); metres > 0) {
            contours_ = static_cast<float>(plan.recipe.world.height_range_metres / metres);
        }
        const CellReader coarse_reader(block.coarse.grid, block.region);
        depths_ = coarse_reader.read(depths, block.depth);
        if (block.has_land()) {
            local_ = coarse_reader.read(block.coarse.local, block.height);
            broad_ = coarse_reader.read(block.coarse.broad, block.height);
        }
    }

    [[nodiscard]] HWY_INLINE Tones finish(Here at, const Tones& tone) const {
        const Lanes shore = at(block_.shore);
        const Lanes river = fill_cover(-at(rivers_)) * fill_cover(shore);
        return mix(tone, atlas_blue, most(line_cover(shore, 0.8F * block_.sizes.line), river));
    }

    [[nodiscard]] HWY_INLINE Tones water(Here at) const {
        const Lanes depth = most(at(depths_), 0);
        const Lanes border =
            rounded_down(limited(root(depth * (1 / first_band_)) + 0.5F, 1, depth_bands - 1));
        const Lanes past =
            (depth - border * border * first_band_) / (at.rise(depths_).length() + 1e-9F);
        const Tones band = mix(shallowest_tint, deepest_tint,
                               (border - 1 + fill_cover(past)) * (1.0F / (depth_bands - 1)));
        return mix(mix(band, atlas_blue, 0.2F * line_cover(past, 0.45F * block_.sizes.line)),
                   atlas_lake, ease(0, 1e-3F, at(block_.height) - sea_level_));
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
            (0.6F * lamp(slope, up, sun_) + 0.2F * sides - 1) * (0.72F + 0.28F * lofty);

        Tones tone = tone_at(tints_, lofty);
        const Tones shade = tone * Tone{0.26F, 0.3F, 0.3F} + Tone{26, 40, 78};
        tone = mix(tone, shade, saturate(-light));
        tone = mix(tone, Tone{255, 250, 222}, saturate(1.7F * light));
        return mix(tone, tone * (contour_brown * (1 / 225.0F)), contour(height, rise));
    }

private:
    static HWY_INLINE Lanes lamp(const Rises& slope, Lanes up, Heading from) {
        return limited((1 - slope.along(from)) * up, 0, 2);
    }

    [[nodiscard]] HWY_INLINE Lanes contour(Lanes height, const Rises& rise) const {
        const Lanes level = (height - sea_level_) * contours_;
        const Lanes number = rounded_down(most(level, 0) + 0.5F);
        const Lanes spacing = 1 / (rise.length() * contours_ + 1e-6F);
        const Lanes heavy = saturate(2 - 20 * off_whole(number * (1 / index_contour)));
        const float line = block_.sizes.line;
        // Where they would run together, the lesser lines give way first.
        const Lanes room = (1 + heavy * (index_contour - 1)) * spacing * (1 / std::max(line, 1.0F));
        return line_cover((level - number) * spacing, line * (0.45F + 0.4F * heavy)) *
               ease(1.2F, 3.5F, room) * (0.55F + 0.13F * heavy) * saturate(number);
    }

    const Block& block_;
    std::array<Tone, 9> tints_;
    float sea_level_;
    float first_band_;
    float relief_;
    Heading sun_;
    Heading left_;
    Heading right_;
    /// In the whole range of heights.
    float contours_ = 0;
    Grid<float> rivers_;
    PaddedGrid depths_;
    // These are empty on the open sea.
    PaddedGrid local_;
    PaddedGrid broad_;
};

inline void paint_atlas_by_lanes(const Map& map, const Sampling& sampling, Picture& out) {
    const CellValues& depths = smooth_depths_of(sampling);
    paint_blocks(map, sampling, 0.4F * MarkSizes(map, sampling).line + 0.6F, out,
                 [&](Block& block) HWY_ATTR {
                     shade_block(block, AtlasBlock(block, sampling.plan, depths, map.lit));
                 });
}

} // namespace strata::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
