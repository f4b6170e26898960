#include "products/pictures/relief.hpp"

#include <memory>
#include <optional>
#include <tuple>

#include "base/mutex.hpp"
#include "base/stage.hpp"
#include "drawing/marks.hpp"
#include "products/pictures/ramp.hpp"
#include "products/pictures/shade.hpp"
#include "recipe/fields.hpp"
#include "recipe/grey_picture.hpp"

namespace strata {
namespace {

/// Pale at the shore and dark in the deep. Bright colours are ice, which hides the depth.
Color submerged(Color color, float depth) {
    constexpr Color surf{206, 238, 232};
    constexpr Color shoal{98, 196, 204};
    constexpr Color abyss{10, 28, 62};
    const float brightness = static_cast<float>(color.red + color.green + color.blue) / 765;
    const float clarity = std::clamp(2.6F - 3 * brightness, 0.15F, 1.0F);
    const auto within = [=](float limit) {
        const float near = std::max(1 - depth / limit, 0.0F);
        return clarity * near * near;
    };
    color = mix(color, abyss, 0.7F * clarity * depth * depth);
    return mix(mix(color, shoal, 0.95F * within(0.62F)), surf, 0.6F * within(0.16F));
}

/// Turns a difference between neighbouring heights into a slope. It allows for how rough the
/// noise, or the land, is at this scale, so that speckles and continents both get a readable
/// relief.
float slope_gain(const Plan& plan, double scale) {
    if (const auto& picture = plan.recipe.imported.picture) {
        const double pixels = picture->levels.width() / (plan.frame.size.width * scale);
        // From afar, the slopes between two samples partly cancel.
        const double step = std::min(pixels, std::sqrt(pixels * std::sqrt(pixels)));
        return static_cast<float>(plan.recipe.relief * 0.14 /
                                  std::max(picture->roughness * step, 1e-7));
    }
    if (plan.recipe.shape.relief_by == ReliefBy::land) {
        // From afar, the slopes between two samples partly cancel.
        const double zoom = std::max(scale, std::sqrt(scale * std::sqrt(scale)));
        return static_cast<float>(plan.recipe.relief * 0.2 * zoom /
                                  std::max(plan.steepness, 1e-7F));
    }
    const Blend& blend = plan.noise.height.blend;
    double roughness = 0;
    for (const Layer& layer : blend.layers) {
        const double step = layer.weight * std::min(1 / (layer.x.cell * scale), 0.5);
        roughness += step * step;
    }
    roughness = std::sqrt(roughness) * blend.contrast * (blend.fold == 0 ? 1 : 2);
    return static_cast<float>(plan.recipe.relief * 0.42 / std::max(roughness, 1e-7));
}

using ColorTable = std::vector<std::int32_t>;
using SoftSwatches = std::optional<LandColors::Swatches>;

ColorTable color_table(const std::vector<LegendEntry>& legend, const SoftSwatches& soft,
                       Wrap wrap) {
    // From orbit no surf shows, and a shelf is open sea.
    const float offshore = wrap == Wrap::sphere ? 0.09F : 0;
    ColorTable colors;
    for (const LegendEntry& entry : legend) {
        for (int level = 0; level < Relief::depths; ++level) {
            const float depth = (static_cast<float>(level) + 0.5F) / Relief::depths;
            colors.push_back(packed(submerged(entry.color, depth + offshore * (1 - depth) *
                                                                       (1 - depth) * (1 - depth))));
        }
    }
    if (soft) {
        std::ranges::transform(soft->mixed(), std::back_inserter(colors), packed);
    } else {
        std::ranges::transform(legend, std::back_inserter(colors), packed, &LegendEntry::color);
    }
    return colors;
}

/// The last table is kept, since a globe is painted in a hundred pieces.
std::shared_ptr<const ColorTable> shared_color_table(const Plan& plan, const LandColors* soft) {
    static Mutex mutex;
    static Stage<std::tuple<std::vector<LegendEntry>, SoftSwatches, Wrap>,
                 std::shared_ptr<const ColorTable>>
        last;
    SoftSwatches swatches;
    if (soft != nullptr) {
        swatches = soft->swatches;
    }
    const std::lock_guard lock(mutex);
    return *last.update({plan.legend, swatches, plan.frame.wrap}, [&](auto& table) {
        table =
            std::make_shared<const ColorTable>(color_table(plan.legend, swatches, plan.frame.wrap));
    });
}

/// `height` has a margin of one sample.
PaintedLand painted_land(const Sampling& sampling, const Grid<float>& height) {
    const Plan& plan = sampling.plan;
    auto [biomes, shares] = plan.marks->biomes(sampling.region, sampling.job);
    const float sharpness = 1 / std::max(0.6F * static_cast<float>(plan.recipe.blend), 1e-6F);
    for (int y = 0; y < shares.height(); ++y) {
        for (int x = 0; x < shares.width(); ++x) {
            const float share = std::clamp((shares(x, y) - 0.5F) * sharpness + 0.5F, 0.0F, 1.0F);
            shares(x, y) = height(x + 1, y + 1) < plan.sea_level ? 0 : share;
        }
    }
    PaintedLand painted{std::move(shares), std::move(biomes), {}};
    std::ranges::transform(plan.legend, std::back_inserter(painted.colors), packed,
                           &LegendEntry::color);
    return painted;
}

} // namespace

void paint_relief(const Map& map, const Sampling& sampling, Picture& out) {
    const auto& [patch, plan, region, job] = sampling;
    const Region with_margin = grown(region, 1);
    const auto soft = plan.recipe.blend > 0 ? std::optional<LandColors>(plan) : std::nullopt;
    Relief relief{
        .ground = patch.field(plan, Field::height, with_margin, job).result,
        .classifier = &plan.classifier,
        .water = plan.has_rivers() ? patch.water(plan, with_margin, job).result : nullptr,
        .soft = soft ? &*soft : nullptr,
        .first_land = static_cast<int>(plan.legend.size()) * Relief::depths,
        .river = plan.river_index(),
        .lake = plan.lake_index(),
        .river_beds = plan.recipe.rivers.depth > 0,
        .soft_light = plan.recipe.shape.soft_light,
        .sea_level = plan.sea_level,
        .gain = map.lit ? slope_gain(plan, plan.frame.fineness(region)) : 0,
        // From afar a river stays a faint line, where its samples would be scattered dots.
        .sharpness = static_cast<float>(std::max(plan.frame.fineness(region), 0.5))};
    const auto colors = shared_color_table(plan, relief.soft);
    relief.colors = *colors;
    relief.fields.height = patch.channel(plan, Channel::banded_height, with_margin, job).result;
    for (const Field field : {Field::temperature, Field::moisture}) {
        if (plan.classifier.strides[field] != 0) {
            relief.fields[field] = patch.field(plan, field, with_margin, job).result;
        }
    }
    if (plan.classifier.slope_stride != 0) {
        relief.slope = patch.channel(plan, Channel::banded_slope, with_margin, job).result;
    }
    if (plan.classifier.soil_stride != 0) {
        relief.soil = patch.channel(plan, Channel::soil, with_margin, job).result;
    }
    std::optional<PaintedLand> painted;
    if (plan.marks && plan.marks->has_biomes()) {
        relief.painted = &painted.emplace(painted_land(sampling, *relief.fields.height));
    }
    out.resize(region.width, region.height);
    relief.squeezes = lit_squeezes(plan.frame, region);
    shade(relief, out, job);
}

} // namespace strata
