#include "water/erosion/character.hpp"

#include <string>

#include "noise/sample.hpp"
#include "water/erosion/resample.hpp"
#include "water/erosion/stencil.hpp"

namespace strata {
namespace {

// All numbers in this folder were chosen beside real land, and are part of the format: another
// number, another world.
struct Traits {
    float depth;
    float runoff;
    float uplift;
    float soil;
    float layering;
};

// clang-format off
/// In the order of `Landform`.
constexpr std::array<Traits, landform_count> landform_traits = {{
    // depth runoff uplift soil  layering
    {  0.95F, 1.1F,  1,     0,     0},
    {  0.8F,  1.6F,  0.8F,  0.9F,  0},
    {  0.5F,  1,     0.2F,  1,     0},
    {  0.95F, 0.35F, 0,     0,     1},
    {  0.2F,  0.3F,  0,     1,     0}}};
// clang-format on

Traits own_traits(const Bedrock& bedrock) {
    const Erosion& settings = bedrock.settings;
    const auto strength = static_cast<float>(settings.strength);
    const auto slump = static_cast<float>(settings.slump);
    const float layering =
        settings.layers > 0 ? static_cast<float>(settings.hardness) * levelness(settings) : 0;
    return {.depth = std::min(1.1F * std::sqrt(strength), 0.98F),
            .runoff = (1.6F - 1.2F * slump) * (1 - 0.85F * layering) * (bedrock.mature ? 0.5F : 1),
            .uplift = bedrock.mature ? 0
                                     : ramp_between(0, 0.6F, strength) *
                                           (1 - ramp_between(0.2F, 0.7F, layering)),
            .soil = slump * slump * (1 - layering),
            .layering = layering};
}

/// One trait of the painted landforms, and the recipe's own where they leave room.
Grid<float> painted_trait(const Bedrock& bedrock, const BakeGrid& grid, float Traits::*trait) {
    const float own = own_traits(bedrock).*trait;
    Grid<float> out(grid.x.count, grid.y.count);
    for (int cell = 0; cell < grid.cells(); ++cell) {
        float sum = 0;
        float total = 0;
        for (std::size_t kind = 0; kind < landform_count; ++kind) {
            if (const auto weights = bedrock.landforms[kind].samples(); !weights.empty()) {
                sum += weights[cell] * landform_traits[kind].*trait;
                total += weights[cell];
            }
        }
        out.samples()[cell] = (sum + std::max(1 - total, 0.0F) * own) / std::max(total, 1.0F);
    }
    return out;
}

/// The rise in one cell of the steepest ground nearby.
Grid<float> steepest_near(const BakeGrid& grid, const Grid<float>& heights, const Job& job) {
    const FlowGrid cells(grid);
    Grid<float> rises;
    apply_rule(cells, cells.gathered(heights, job), rises, job,
               [](int, const Nearby& n) { return n.rise(); });
    return envelope(grid, cells.scattered(std::move(rises), FlowGrid::Reading::linear, job),
                    Extreme::most, 2, job);
}

} // namespace

Character::Character(const Bedrock& bedrock, const Job& job)
    : grid(bedrock.coarsest()), depth(painted_trait(bedrock, grid, &Traits::depth)),
      runoff(painted_trait(bedrock, grid, &Traits::runoff)),
      uplift(painted_trait(bedrock, grid, &Traits::uplift)),
      soil(painted_trait(bedrock, grid, &Traits::soil)),
      layering(painted_trait(bedrock, grid, &Traits::layering)) {
    // A draft has the same samples here, and so gets the same valleys.
    Grid<float> land = resampled(bedrock.grid, bedrock.heights, grid, Spline::through, job);
    for (float& height : land.samples()) {
        height = std::max(height, bedrock.sea_level);
    }
    base = envelope(grid, land, Extreme::least, 20, job);
    if (!bedrock.floor.samples().empty()) {
        const Grid<float> floor =
            envelope(grid, resampled(bedrock.grid, bedrock.floor, grid, Spline::through, job),
                     Extreme::least, 4, job);
        std::ranges::transform(
            base.samples(), floor.samples(), base.row(0), [&](float own, float given) {
                return own - 0.6F * std::max(own - std::max(given, bedrock.sea_level), 0.0F);
            });
    }
    summits = summits_of(land, job);
    stand = steepest_near(grid, land, job);
    // A plateau of level layers stands high above the rivers that leave it.
    const float entrenched = bedrock.mature ? 0
                                            : 0.65F * own_traits(bedrock).layering *
                                                  static_cast<float>(bedrock.settings.strength);
    const Grid<float> leaky = rock_noise(bedrock, grid, "runoff", 12, 2, 0.6, job);
    const Grid<float> deep = rock_noise(bedrock, grid, "soil", 8, 2, 0.7, job);
    for (int cell = 0; cell < grid.cells(); ++cell) {
        const auto at = [cell](auto& field) -> auto& {
            return field.samples()[cell];
        };
        at(base) -= entrenched * (at(base) - bedrock.sea_level);
        const float relief = std::max(at(summits) - at(base), least_relief);
        // A narrow range needs steeper sides than its height alone asks for.
        at(stand) = std::max(0.24F * relief, (0.85F + 0.45F * at(uplift)) * at(stand));
        at(runoff) *= gain_of(6 * (at(leaky) - 0.5F));
        at(soil) = within_unit(at(soil) + 1.3F * (at(deep) - 0.5F) * (1 - at(layering)));
    }
}

Grid<float> Character::summits_of(Grid<float> heights, const Job& job) const {
    return envelope(grid, std::move(heights), Extreme::most, 4, job);
}

Grid<float> rock_noise(const Bedrock& bedrock, const BakeGrid& grid, std::string_view name,
                       double largest, int layers, double persistence, const Job& job) {
    const WorldSettings world{.seed = std::to_string(bedrock.stream),
                              .size = grid.frame.size,
                              .depth = layers,
                              .depth_adds = DepthAdds::fine,
                              .wrap = grid.frame.wrap};
    // The coarsest layer has rank 8, and so a cell 128 times that of the settings.
    NoiseSettings settings{.noise = Noise::perlin,
                           .interpolation = Interpolation::quintic,
                           .cell = largest * bedrock.unit / bedrock.grid.x.scale / 128,
                           .growth = Growth::geometric,
                           .persistence = persistence,
                           .offset = 0.5};
    for (const double weight : layer_weights(settings, layers)) {
        settings.offset -= weight / 2;
    }
    Grid<float> out;
    sample(make_fbm(world, settings, name), grid.region(), out, job);
    return out;
}

float levelness(const Erosion& settings) {
    return static_cast<float>(1 / (1 + settings.tilt * settings.tilt / 25));
}

} // namespace strata
