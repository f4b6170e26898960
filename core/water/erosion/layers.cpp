// Where a slope wears back evenly, it is as steep as its rock is hard. So level layers are a
// stretch of the heights. Tilted ones steer the streams, and are part of the hardness that those
// meet.

#include "water/erosion/stages.hpp"
#include "water/erosion/stencil.hpp"

namespace strata {
namespace {

/// Of a hard layer and the soft one under it, in heights. Painted mesas have layers in any recipe.
float layer_thickness(const Bedrock& bedrock) {
    const int layers = bedrock.settings.layers > 0 ? bedrock.settings.layers : 4;
    return std::max(0.45F * (1 - bedrock.sea_level), least_relief) / static_cast<float>(layers);
}

/// In heights a unit. On land that is all but flat, steeper layers would look no different.
float dip_of(const Bedrock& bedrock) {
    const double tilt = bedrock.settings.tilt;
    return std::min(static_cast<float>(sin_degrees(tilt) / cos_degrees(tilt)) / bedrock.steepness,
                    0.25F);
}

/// How far the layers lie above their mean height: folds so long that they read as a tilt.
Grid<float> folds(const ErodingLand& land) {
    constexpr float length = 60;
    const float dip = dip_of(land.bedrock);
    Grid<float> heights = land.noise("folds", length, 2, 0.2);
    for (float& height : heights.samples()) {
        height = (height - 0.5F) * 3 * length * dip;
    }
    return heights;
}

/// From the foot of a bench, at 0, to the brink of the cliff above it, at 1. `cliff` is the share
/// of the height that the hard layer takes.
float bench_and_cliff(float way, float cliff) {
    const float scree = within_unit((way - 0.1F) / 0.85F);
    return 0.1F * way + (0.9F - cliff) * scree * scree * scree * (4 - 3 * scree) +
           cliff * ramp_between(0.86F, 1, way);
}

} // namespace

Grid<float> outcrops(const ErodingLand& land) {
    const Erosion& settings = land.bedrock.settings;
    if (settings.layers == 0 || settings.tilt == 0) {
        return land.cells.zeros(land.job);
    }
    Grid<float> beds = folds(land);
    const float tilted = 1 - levelness(settings);
    // Steep layers are thicker, or their outcrops would be finer than a hillside.
    const float thickness =
        std::max(layer_thickness(land.bedrock),
                 20 * dip_of(land.bedrock) / static_cast<float>(settings.layers));
    for_cells(beds, land.job, [=, bed = beds.row(0), ground = land.ground.row(0)](int cell) {
        const float place = (ground[cell] - bed[cell]) / thickness;
        bed[cell] =
            tilted * (1 - 2 * ramp_between(0.1F, 0.3F, std::abs(place - std::floor(place) - 0.5F)));
    });
    return beds;
}

void expose_layers(ErodingLand& land) {
    if (std::ranges::max(land.character.layering.samples()) == 0) {
        return;
    }
    const Bedrock& bedrock = land.bedrock;
    const Grid<float> layerings = land.spread(land.character.layering);
    const float* layering = layerings.row(0);
    const float sea = bedrock.sea_level;
    // Cliffs break back faster than rills can notch them, which keeps a scarp long and clean.
    Grid<float> smooth = land.ground;
    repeat_rule(land.cells, smooth, land.scratch,
                static_cast<int>(0.04F * land.fineness * land.fineness), land.job,
                [](int, const Nearby& n) { return n.here + n.hollowness(); });
    const Grid<float> heights = folds(land);
    const Grid<float> breaks = land.noise("breaks", 1.5, 4, 0.55);
    const float thickness = layer_thickness(bedrock);
    const Stream stream = draw(bedrock.stream, -2);
    const float amount = 0.75F * std::min(3 * static_cast<float>(bedrock.settings.strength), 1.0F);
    float* ground = land.ground.row(0);
    for_each_row(land.cells.bake.x.count, land.cells.bake.y.count, land.job, [&](int row) {
        const int first = land.cells.row_start(row);
        for (int cell = first; cell < first + land.cells.row_length(row); ++cell) {
            const float above =
                (std::min(smooth.samples()[cell], ground[cell] + thickness) - sea) / thickness;
            const float place = above - heights.samples()[cell] / thickness +
                                0.06F * (breaks.samples()[cell] - 0.5F);
            // Each brink lies a little off its even place.
            const auto brink = [&](float index) {
                return index + 0.5F * draw_fraction(stream, static_cast<std::int64_t>(index));
            };
            float index = std::floor(place);
            index -= brink(index) > place ? 1.0F : 0.0F;
            const float span = std::max(brink(index + 1) - brink(index), 0.5F);
            const float way = (place - brink(index)) / span;
            const float cliff =
                0.3F + 0.35F * draw_fraction(stream, static_cast<std::int64_t>(index) + 1000);
            ground[cell] += amount * layering[cell] *
                            within_unit(2 * (ground[cell] - sea) / thickness) * thickness * span *
                            (bench_and_cliff(way, cliff) - way);
        }
    });
}

} // namespace strata
