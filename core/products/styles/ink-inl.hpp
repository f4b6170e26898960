// A map in pen and wash. Everything that it says, it says in lines, so the colour can be left out.

#include "products/styles/lanes-inl.hpp"
#include "products/styles/shores.hpp"
#include "products/styles/styles.hpp"
#include "products/styles/symbols.hpp"

HWY_BEFORE_NAMESPACE();
namespace strata::HWY_NAMESPACE {

constexpr Tone parchment{240, 226, 190};
constexpr Tone sea_wash{208, 212, 188};
constexpr Tone shore_wash{154, 184, 178};

struct InkSetup {
    const Cover& cover;
    const Drawings& drawings;
    Inks inks;
    float ripples;
    Fbm stains;
    /// How hard the hand presses.
    Fbm pressure;
};

class InkBlock {
public:
    InkBlock(const Block& block, const InkSetup& setup)
        : block_(block), setup_(setup), stains_(block.read(setup.stains)),
          pressure_(block.read(setup.pressure)),
          offshore_(CellReader(block.coarse.grid, block.region)
                        .read(setup.drawings.offshore, Drawings::open_sea)),
          rivers_(river_distances(block, 0.8F, 1.3F * block.sizes.line)) {
        const Cover& cover = setup.cover;
        const CellReader covering(cover.grid, block.region);
        snow_ = covering.read(cover.snow);
        if (block.has_land()) {
            red_ = covering.read(cover.red, cover.usual_land.red);
            green_ = covering.read(cover.green, cover.usual_land.green);
            blue_ = covering.read(cover.blue, cover.usual_land.blue);
            woods_ = covering.read(cover.woods);
        }
    }

    [[nodiscard]] HWY_INLINE Tones land(Here at) const {
        Tones tone = mix(parchment, Tones{at(red_) + 30, at(green_) + 18, at(blue_) + 30}, 0.24F);
        tone = mix(tone, Tone{184, 188, 132},
                   (0.6F - 0.5F * at.cleared(block_)) * ease(0.35F, 0.65F, at(woods_)));
        tone = mix(tone, Tone{246, 240, 222}, at(snow_));
        const Lanes open = open_river(at);
        return on_paper(at, mix(tone, shore_wash, open), fill_cover(-at(rivers_)) * (1 - open));
    }

    [[nodiscard]] HWY_INLINE Tones water(Here at) const {
        const Lanes out = limited(at(offshore_), 0, Drawings::open_sea);
        const Tones tone = mix(sea_wash, shore_wash, 11 / (11 + out));
        const Lanes on_ice = at.past(snow_, 0.5F);
        const Lanes ice = fill_cover(on_ice);
        const Lanes lines =
            most(ripple(at, out) * (1 - ice), line_cover(on_ice, 0.5F * block_.sizes.line));
        return on_paper(at, mix(tone, Tone{238, 238, 226}, ice), lines * (1 - at.cleared(block_)));
    }

    /// The coast, which leaves the mouths of rivers open.
    [[nodiscard]] HWY_INLINE Tones finish(Here at, const Tones& tone) const {
        const Lanes coast = block_.sizes.line * (1 + 0.7F * at(pressure_));
        return mix(tone, setup_.inks.ink(),
                   line_cover(at(block_.shore), coast) * (1 - open_river(at)));
    }

private:
    /// A river's two banks merge into one line where it is narrow. Without colour they are heavier,
    /// lest it look like a road.
    [[nodiscard]] HWY_INLINE Lanes open_river(Here at) const {
        return fill_cover(-at(rivers_) - (1.1F - 0.5F * setup_.inks.wash) * block_.sizes.line);
    }

    [[nodiscard]] HWY_INLINE Tones on_paper(Here at, const Tones& wash, Lanes water_ink) const {
        const Tones stain = Tone{1, 1, 1} + Tone{0.12F, 0.16F, 0.25F} * (at(stains_) - 0.5F);
        const Inks& inks = setup_.inks;
        return mix(mix(Inks::paper, wash * stain, inks.wash), inks.water_ink(), water_ink);
    }

    /// Ripple n lies 2.6 n + 0.9 n² units out, and each is fainter and more broken than the last.
    [[nodiscard]] HWY_INLINE Lanes ripple(Here at, Lanes out) const {
        const Lanes n = rounded_down((root(6.76F + 3.6F * out) - 1.7F) * (1 / 1.8F));
        const Lanes drawn = saturate(n) * saturate(setup_.ripples + 1 - n);
        const Lanes fading = saturate((n - 1) * (1 / (setup_.ripples + 1e-3F)));
        const Lanes away = (out - n * (2.6F + 0.9F * n)) / (at.rise(offshore_).length() + 1e-6F);
        // Neighbours break in turns.
        const Lanes pressure = 0.8F * (at(pressure_) - 0.5F) * (1 - 4 * off_whole(0.5F * n));
        const Lanes unbroken = ease(0, 0.1F, pressure + 0.3F - 0.34F * fading);
        return drawn * line_cover(away, block_.sizes.line * (0.55F - 0.25F * fading) * unbroken);
    }

    const Block& block_;
    const InkSetup& setup_;
    PaddedGrid stains_;
    PaddedGrid pressure_;
    PaddedGrid offshore_;
    Grid<float> rivers_;
    PaddedGrid snow_;
    // These are empty on the open sea.
    PaddedGrid red_;
    PaddedGrid green_;
    PaddedGrid blue_;
    PaddedGrid woods_;
};

inline void paint_ink_by_lanes(const Map& map, const Sampling& piece, Picture& out) {
    const StyleSampling sampling(map, piece);
    const Style& style = sampling.plan.recipe.style;
    const InkSetup setup{cover_of(sampling),
                         drawings_of(sampling),
                         {static_cast<float>(style.wash)},
                         static_cast<float>(style.ripples),
                         texture_noise(sampling, "stains", Noise::perlin, 2.2, 4, 0.75),
                         texture_noise(sampling, "pressure", Noise::perlin, 11, 1)};
    const MarkSizes sizes(map, sampling);
    paint_blocks(map, sampling, sizes.line + 0.6F, out, [&](Block& block) HWY_ATTR {
        shade_block(block, InkBlock(block, setup));
        // In a view that has its own sun, the land itself stands up.
        draw_symbols(setup.drawings, map.lit, setup.inks, block);
    });
}

} // namespace strata::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
