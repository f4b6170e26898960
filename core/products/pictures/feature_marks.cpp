#include "products/pictures/feature_marks.hpp"

#include "features/earthworks.hpp"
#include "features/near.hpp"
#include "products/styles/block.hpp"
#include "products/styles/tone.hpp"

namespace strata {
namespace {

// clang-format off
constexpr std::array<FeatureLook, 4> feature_looks = {{
    {"shaded",    {226, 208, 168}, {84, 66, 44},  {200, 184, 146}, {150, 36, 80}, 0.55F, 0.8F,  0.9F,  1.3F},
    {"satellite", {196, 180, 150}, {70, 62, 46},  {168, 154, 124}, {250, 232, 150}, 0.25F, 0.75F, 0.7F,  0.8F},
    {"atlas",     {214, 74, 48},   {110, 36, 24}, {226, 204, 190}, {134, 52, 140}, 0.6F,  0.9F,  0.9F,  1.5F},
    {"ink",       {236, 222, 188}, {54, 39, 26},  {226, 208, 170}, {140, 44, 30}, 0.9F,  1.0F,  0.9F,  1.6F}}};
// clang-format on

/// How much of each mark lies on one sample. All roads are one, so no casing crosses a junction.
struct FeatureCover {
    float pad = 0;
    float pad_edge = 0;
    float road = 0;
    float casing = 0;
    float bridge = 0;
    float border = 0;
};

/// Lengths are in samples.
class FeaturePen {
public:
    FeaturePen(const FeatureLook& look, float line, double metres_a_sample)
        : look_(look), line_(line), metres_(metres_a_sample) {}

    /// In metres beyond a work's edge.
    [[nodiscard]] double reach() const {
        return (1 + (look_.least_road / 2 + 1) * line_) * metres_;
    }

    void add(const works::Work& work, const works::Edge& edge, FeatureCover& cover) const {
        const auto raise = [](float& part, float to) { part = std::max(part, to); };
        const auto out = static_cast<float>(edge.distance / metres_);
        const auto radius = static_cast<float>(edge.radius / metres_);
        if (work.kind() == Feature::Kind::pad) {
            raise(cover.pad, fill_cover(-out));
            raise(cover.pad_edge, fill_cover(0.7F * line_ - out));
        } else if (work.kind() == Feature::Kind::road) {
            const float width = std::max(2 * radius, look_.least_road * line_);
            raise(cover.road, line_cover(out + radius, width));
            raise(cover.casing, line_cover(out + radius, width + 1.2F * line_));
            raise(cover.bridge, edge.over_water ? line_cover(out + radius, width + 2 * line_) : 0);
        } else {
            // A dash and a dot.
            const double turns = edge.along / (metres_ * 14 * line_);
            const auto place = static_cast<float>(14 * line_ * (turns - std::floor(turns)));
            const float dash = std::max(line_cover(place - 4.5F * line_, 7.5F * line_),
                                        line_cover(place - 11.5F * line_, 1.8F * line_));
            raise(cover.border, dash * line_cover(out, 1.5F * line_));
        }
    }

    [[nodiscard]] Color over(Color ground, const FeatureCover& cover) const {
        Tone tone = Tone::of(ground);
        const auto lay = [&](Color color, float share) {
            tone = mix(tone, Tone::of(color), share);
        };
        lay(look_.casing, (cover.pad_edge - cover.pad) * look_.casing_opacity);
        lay(look_.pad, cover.pad * look_.pad_opacity);
        lay(look_.casing, std::max(cover.casing * look_.casing_opacity, 0.9F * cover.bridge));
        lay(look_.road, cover.road);
        lay(look_.border, cover.border * look_.border_opacity);
        return tone.color();
    }

private:
    const FeatureLook& look_;
    float line_;
    double metres_;
};

} // namespace

const FeatureLook* feature_look(const Map& map) {
    const auto found = std::ranges::find(feature_looks, map.product->name, &FeatureLook::map);
    return found != feature_looks.end() ? &*found : nullptr;
}

void draw_features(const Map& map, const Sampling& sampling, Picture& picture) {
    const Plan& plan = sampling.plan;
    const FeatureLook* look = feature_look(map);
    // A sheet draws them as lines of its own.
    if (!plan.earthworks || look == nullptr || map.extract) {
        return;
    }
    using enum Feature::Kind;
    const FeaturePen pen(*look, map.is_style() ? MarkSizes(map, sampling).line : 1,
                         plan.earthworks->works[0]->space.pixel /
                             plan.frame.fineness(sampling.region));
    const auto draw = [&, pixels = picture.row(0)](std::size_t i, const works::Place& place,
                                                   std::span<const works::Near> near) {
        FeatureCover cover;
        for (const auto& [work, pieces] : near) {
            if (const works::Edge edge = work->edge(place, pieces, pen.reach());
                edge.distance < works::nowhere_near) {
                pen.add(*work, edge, cover);
            }
        }
        pixels[i].color = pen.over(pixels[i].color, cover);
    };
    works::for_each_sample_near(plan.earthworks->of_kinds({pad, road, border}), sampling.region,
                                {false, pen.reach()}, sampling.job, draw);
}

} // namespace strata
