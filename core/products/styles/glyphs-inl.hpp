// Each symbol is a function from points to what the pen leaves there. Points are in samples from
// the symbol's foot, x to the right and y up, and a vector of them shares its y. The light comes
// from the left.

#include "products/styles/lanes-inl.hpp"
#include "products/styles/symbols.hpp"

HWY_BEFORE_NAMESPACE();
namespace strata::HWY_NAMESPACE {

/// First `body` hides what lies behind it, in the colour `wash`; then comes the ink.
struct Dab {
    Lanes ink;
    Lanes body;
    Tones wash;
};

HWY_INLINE Dab only(Lanes ink) {
    return {ink, 0, Tone{}};
}

struct Glyph {
    float width;
    float height;
    float line;
    Stream luck;

    /// From −1 to 1.
    [[nodiscard]] float whim(int which) const { return 2 * draw_fraction(luck, 10 + which) - 1; }

    /// Parallel lines, `weight` of an ordinary one wide; an even grey where they are too fine.
    [[nodiscard]] HWY_INLINE Lanes hatching(Lanes across, Lanes weight) const {
        const float spacing = 1.8F * line;
        if (spacing < 2) {
            return weight * (1 / 1.8F);
        }
        return line_cover(off_whole(across * (1 / spacing)) * spacing, weight * line);
    }
};

class MountainGlyph : Glyph {
public:
    MountainGlyph(const Glyph& glyph, float snow) : Glyph(glyph), snow_(snow) {
        constexpr std::array<float, knots> across = {-1,    -0.72F, -0.47F, -0.33F, -0.15F, 0,
                                                     0.17F, 0.33F,  0.47F,  0.72F,  1};
        constexpr std::array<float, knots> up = {0,     0.17F, 0.45F, 0.54F, 0.84F, 1,
                                                 0.78F, 0.55F, 0.45F, 0.16F, 0};
        for (int i = 0; i < knots; ++i) {
            const float shake = i == 0 || i == summit || i == knots - 1 ? 0 : 1;
            outline_[i] = {width * (across[i] + 0.04F * shake * whim(i) + 0.1F * whim(40) * up[i]),
                           height * (up[i] + 0.045F * shake * whim(20 + i))};
        }
        // One flank or the other has a lesser peak.
        outline_[whim(41) < 0 ? 2 : 8].y += height * 0.17F * std::abs(whim(41));
        for (int i = 0; i < knots - 1; ++i) {
            const Heading way{outline_[i + 1].x - outline_[i].x, outline_[i + 1].y - outline_[i].y};
            sides_[i] = {way, way.y / way.x, 1 / (way.x * way.x + way.y * way.y + 1e-12F)};
            leans_[i] = 0.08F * whim(60 + i);
        }
        for (int i = 0; i < std::ssize(ridge_); ++i) {
            const float swing = (i % 2 == 0 ? 0.07F : -0.06F) + 0.045F * whim(50 + i);
            const float drift = (0.03F + 0.025F * whim(42)) * static_cast<float>(i);
            ridge_[i] = outline_[summit].x + (i == 0 ? 0 : width * (swing + drift));
        }
    }

    [[nodiscard]] HWY_INLINE Dab at(Lanes x, float y) const {
        const Lanes under = top(x) - y;
        const Lanes edge = to_outline(x, y);
        const Lanes out = x * (1 / width);
        const Lanes inside =
            choose(magnitude(out) < 1, fill_cover(choose(under < 0, -edge, edge)), 0);
        const Lanes outline =
            line_cover(edge, line * (0.2F + 1.1F * ease(1.02F, 0.35F, magnitude(out))));
        if (!any(inside > 0)) {
            return only(outline);
        }
        // The foot bulges towards the viewer, and melts into the ground.
        const Lanes above = y / height + 0.26F * (1 - out * out);

        const float down = saturate((height - y) / (1.26F * height));
        const float place = down * (static_cast<float>(ridge_.size()) - 1.001F);
        const auto bend = static_cast<int>(place);
        const Lanes past = x - (ridge_[bend] + (place - static_cast<float>(bend)) *
                                                   (ridge_[bend + 1] - ridge_[bend]));
        Lanes shade = fill_cover(past);
        Lanes ink = line_cover(0.9F * past, 1.05F * line * ease(0.95F, 0.35F, down));
        for (const int knot : {2, 4, 8}) {
            add_spur(knot, x, y, shade, ink);
        }
        const Lanes snow =
            snow_ * ease(0.5F, 0.4F, down + 0.12F * off_whole(3.5F * out + snow_line_));
        const Lanes weight =
            (0.8F - 0.5F * saturate(past * (1 / width))) * ease(0.03F, 0.5F, above);
        ink = most(ink, shade * hatching(0.8F * x + 0.6F * y, weight * (1 - 0.45F * snow)));
        return {most(ink * inside, outline), inside * ease(0, 0.3F, above),
                mix(mix(Tone{242, 228, 194}, Tone{190, 164, 128}, shade),
                    mix(Tone{253, 250, 240}, Tone{200, 204, 204}, shade), snow)};
    }

private:
    static constexpr int knots = 11;
    static constexpr int summit = 5;

    struct Side {
        Heading way;
        float rise;
        float per_length_squared;
    };

    [[nodiscard]] HWY_INLINE Lanes top(Lanes x) const {
        Lanes found;
        for (int i = 0; i < knots - 1; ++i) {
            const Lanes on_side = outline_[i].y + (x - outline_[i].x) * sides_[i].rise;
            found = i == 0 ? on_side : choose(x > outline_[i].x, on_side, found);
        }
        return found;
    }

    /// True as far as the line reaches.
    [[nodiscard]] HWY_INLINE Lanes to_outline(Lanes x, float y) const {
        const float reach = 0.7F * line + 0.5F;
        Lanes squared = reach * reach;
        for (int i = 0; i < knots - 1; ++i) {
            const Heading way = sides_[i].way;
            const float up = y - outline_[i].y;
            if (std::abs(2 * up - way.y) < std::abs(way.y) + 2 * reach) {
                const Lanes right = x - outline_[i].x;
                const Lanes along =
                    saturate((right * way.x + up * way.y) * sides_[i].per_length_squared);
                const Lanes off_x = right - along * way.x;
                const Lanes off_y = up - along * way.y;
                squared = least(squared, off_x * off_x + off_y * off_y);
            }
        }
        return root(squared);
    }

    /// A rib that runs down from the outline, with a wedge of shade or of light beside its crest.
    HWY_INLINE void add_spur(int knot, Lanes x, float y, Lanes& shade, Lanes& ink) const {
        const Heading start = outline_[knot];
        const float down = (start.y - y) / (0.52F * height);
        if (down <= 0 || down >= 1) {
            return;
        }
        const float way = knot < summit ? 1.0F : -1.0F;
        const float kink = std::min(1.5F * down, std::abs(1.5F * down - 1));
        const float lean = (leans_[knot] - 0.17F * way) * down * down + 0.12F * way * kink;
        const Lanes past = (x - (start.x + width * lean)) * way;
        const float room = width * (knot == 4 ? 0.22F : 0.55F) * down * (1 - down);
        const Lanes wedge = fill_cover(least(past, room - past)) * saturate(room);
        shade = knot < summit ? most(shade, wedge) : shade * (1 - 0.8F * wedge);
        ink = most(ink, line_cover(past, 0.85F * line * (1 - down)));
    }

    float snow_;
    float snow_line_ = whim(43);
    std::array<Heading, knots> outline_{};
    std::array<Side, knots - 1> sides_{};
    /// Of a spur from each knot.
    std::array<float, knots - 1> leans_{};
    /// Its place across, at even steps from the summit down.
    std::array<float, 7> ridge_{};
};

/// A dune is a hill that is not solid.
class HillGlyph : Glyph {
public:
    HillGlyph(const Glyph& glyph, bool solid)
        : Glyph(glyph), solid_(solid), skew_(0.8F * (solid ? 0.2F * whim(0) : 0.55F)) {}

    [[nodiscard]] HWY_INLINE Dab at(Lanes x, float y) const {
        const Lanes out = limited(x * (1 / width), -1, 1);
        const Lanes bent = out - skew_ * (1 - out * out);
        const Lanes dome = 1 - bent * bent;
        const Lanes top = height * dome * (0.35F + 0.65F * dome);
        const Lanes rise = height / width * 2 * bent * (0.35F + 1.3F * dome);
        const Lanes under = (top - y) * (1 / root(1 + rise * rise));
        const Lanes inside = fill_cover(under) * ease(-0.1F, 0.4F, y / height);
        const Lanes shade = ease(0, 0.45F, bent) * ease(0.95F, 0.3F, under * (1 / height));
        const Lanes outline =
            line_cover(under, line * (solid_ ? 1.15F : 0.75F) * ease(1, 0.4F, magnitude(out)));
        const Lanes hatch = hatching(0.85F * x - 0.53F * y, 0.8F * shade * inside);
        return {most(outline, hatch * fill_cover(under)), solid_ ? inside : Lanes(),
                mix(Tone{230, 216, 172}, Tone{190, 168, 126}, shade)};
    }

private:
    bool solid_;
    float skew_;
};

HWY_INLINE Lanes trunk_at(const Glyph& tree, Lanes x, float y) {
    return line_cover(x, 0.7F * tree.line) * fill_cover(std::min(y, tree.height / 2 - y));
}

class BroadleafGlyph : Glyph {
public:
    explicit BroadleafGlyph(const Glyph& glyph)
        : Glyph(glyph),
          leaves_(mix(Tone{164, 180, 114}, Tone{196, 196, 124}, 0.5F + 0.5F * whim(9))) {
        constexpr std::array<Heading, 5> around = {
            {{0, 0.46F}, {0.46F, 0.1F}, {0.3F, -0.33F}, {-0.3F, -0.33F}, {-0.46F, 0.1F}}};
        for (int i = 0; i < 5; ++i) {
            lobes_[i] = {width * (around[i].x + 0.07F * whim(i)),
                         height - width * (1.07F - around[i].y + 0.07F * whim(20 + i))};
        }
    }

    [[nodiscard]] HWY_INLINE Dab at(Lanes x, float y) const {
        Lanes squared = 1e12F;
        for (const Heading lobe : lobes_) {
            squared = least(squared, (x - lobe.x) * (x - lobe.x) + (y - lobe.y) * (y - lobe.y));
        }
        const Lanes within = most(0.54F * width - root(squared),
                                  0.7F * width - length_of(x, y - height + 1.07F * width));
        const Lanes inside = fill_cover(within);
        const Lanes shade =
            ease(0.78F, 1.05F, length_of(x * (1 / width) + 0.32F, (y - height) / width + 0.72F));
        const Lanes outline = line_cover(within, line * (0.48F + 0.35F * shade));
        const Lanes ink = most(trunk_at(*this, x, y) * (1 - inside),
                               inside * hatching(0.7F * (x - y), 0.4F * shade));
        return {most(outline, ink), inside, leaves_ * (1 - 0.24F * shade)};
    }

private:
    Tone leaves_;
    std::array<Heading, 5> lobes_{};
};

/// Three tiers, each a triangle that is wider than the one above.
class ConiferGlyph : Glyph {
public:
    explicit ConiferGlyph(const Glyph& glyph) : Glyph(glyph) {
        float place = 0;
        for (Tier& tier : tiers_) {
            tier.tip = height * (1 - 0.2F * place);
            tier.hem = height * (0.64F - 0.24F * place);
            const float half = width * (0.52F + 0.24F * place);
            const float flank = length_of(half, tier.tip - tier.hem);
            tier.inward = {(tier.tip - tier.hem) / flank, half / flank};
            ++place;
        }
    }

    [[nodiscard]] HWY_INLINE Dab at(Lanes x, float y) const {
        Lanes within = -height - line - 1;
        for (const Tier& tier : tiers_) {
            const Lanes flank = (tier.tip - y) * tier.inward.y - magnitude(x) * tier.inward.x;
            within = most(within, least(flank, y - tier.hem));
        }
        const Lanes inside = fill_cover(within);
        const Lanes shade = fill_cover(x - 0.05F * width);
        const Lanes outline = line_cover(within, line * (0.42F + 0.26F * shade));
        const Lanes ink = most(trunk_at(*this, x, y) * (1 - inside),
                               inside * shade * hatching(0.7F * (x + y), 0.3F));
        return {most(outline, ink), inside, Tone{152, 172, 126} * (brightness_ - 0.22F * shade)};
    }

private:
    struct Tier {
        float tip;
        float hem;
        Heading inward;
    };

    float brightness_ = 1 + 0.07F * whim(0);
    std::array<Tier, 3> tiers_{};
};

/// A row of little troughs that meet in points.
struct WaveGlyph : Glyph {
    [[nodiscard]] HWY_INLINE Dab at(Lanes x, float y) const {
        const Lanes out = 2 * off_whole(x / (3.6F * height));
        const Lanes away = (y - height * out * out) / length_of(1, out * (4 / 3.6F));
        return only(line_cover(away, 0.45F * line * ease(1, 0.5F, magnitude(x) / width)));
    }
};

/// It tapers from the foot to (`width`, `height`).
struct StrokeGlyph : Glyph {
    [[nodiscard]] HWY_INLINE Dab at(Lanes x, float y) const {
        const float per_length = 1 / (width * width + height * height + 1e-12F);
        const Lanes along = saturate((x * width + y * height) * per_length);
        return only(line_cover(length_of(x - along * width, y - along * height),
                               line * (1 - 0.8F * along)));
    }
};

class Stamper {
public:
    Stamper(Block& block, Inks inks) : block_(block), inks_(inks) {}

    void draw(const Symbol& symbol, Block::Anchor foot) const {
        const MarkSizes sizes = block_.sizes;
        // Seen from afar, a tree would be nothing but its outline.
        Glyph glyph{symbol.width * sizes.unit, symbol.height * sizes.unit,
                    std::min(sizes.line, 1.4F * sizes.unit * std::max(sizes.line, 1.0F)),
                    symbol.luck};
        const Block::Window window = block_.window(foot, box_of(symbol.kind, glyph));
        if (window.left == window.right || window.top == window.bottom) {
            return;
        }
        using enum Symbol::Kind;
        const Tone ink = symbol.kind == wave ? inks_.water_ink() : inks_.ink();
        switch (symbol.kind) {
        case mountain: return stamp(MountainGlyph(glyph, symbol.amount), foot, window, ink);
        case hill:
        case dune: return stamp(HillGlyph(glyph, symbol.kind == hill), foot, window, ink);
        case broadleaf: return stamp(BroadleafGlyph(glyph), foot, window, ink);
        case conifer: return stamp(ConiferGlyph(glyph), foot, window, ink);
        case wave: return stamp(WaveGlyph{glyph}, foot, window, ink);
        case stroke:
            glyph.line *= symbol.amount;
            return stamp(StrokeGlyph{glyph}, foot, window, ink);
        }
    }

private:
    static Block::Box box_of(Symbol::Kind kind, const Glyph& glyph) {
        using enum Symbol::Kind;
        const float spill = 0.7F * glyph.line + 0.5F;
        if (kind == stroke) {
            return {std::min(glyph.width, 0.0F) - spill, -std::max(glyph.height, 0.0F) - spill,
                    std::max(glyph.width, 0.0F) + spill, -std::min(glyph.height, 0.0F) + spill};
        }
        const float below = kind == mountain ? 0.27F : kind == hill || kind == dune ? 0.1F : 0;
        // A crown's lobes stand out past its width.
        const float half = (kind == broadleaf ? 1.08F : 1) * glyph.width + spill;
        return {-half, -glyph.height - spill, half, below * glyph.height + spill};
    }

    template <class Figure>
    HWY_INLINE void stamp(const Figure& figure, Block::Anchor foot, Block::Window window,
                          Tone ink) const {
        const Region& region = block_.region;
        // Whole samples and the rest apart, so that no lane depends on where its vector begins.
        const double column = std::floor(foot.x);
        const auto origin = static_cast<float>(column - static_cast<double>(region.x));
        const auto past = static_cast<float>(foot.x - column);
        for (int next = window.left; next < window.right; next += lane_count) {
            const int x = std::min(next, region.width - lane_count);
            const Lanes columns = Lanes(hn::Iota(LaneTag(), 0)) + static_cast<float>(x);
            const Which wanted = hn::And(columns > static_cast<float>(next - 1),
                                         columns < static_cast<float>(window.right));
            const Lanes across = (columns - origin) - past;
            for (int y = window.top; y < window.bottom; ++y) {
                const Dab dab = figure.at(
                    across, static_cast<float>(foot.y - static_cast<double>(region.y + y)));
                const Here at{x, y};
                const Lanes cleared = at.cleared(block_);
                const Tones wash = mix(dab.wash, Tone{240, 226, 192}, 0.7F * cleared);
                const Tones behind = mix(at.painted(block_), mix(Inks::paper, wash, inks_.wash),
                                         choose(wanted, dab.body, 0));
                at.paint(block_, mix(behind, ink, choose(wanted, dab.ink * (1 - cleared), 0)));
            }
        }
    }

    Block& block_;
    Inks inks_;
};

inline void draw_symbols_by_lanes(const Drawings& drawings, bool with_relief, Inks inks,
                                  Block& block) {
    const double extent = (drawings.extent * block.sizes.unit + block.sizes.line + 2) /
                          std::min(block.region.scale, block.region.rows_a_pixel());
    const Stamper stamper(block, inks);
    block.for_each_near(drawings.symbols, std::identity{}, extent,
                        [&](const Symbol& symbol, Block::Anchor foot) {
                            if (with_relief || symbol.kind > Symbol::Kind::hill) {
                                stamper.draw(symbol, foot);
                            }
                        });
}

} // namespace strata::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
