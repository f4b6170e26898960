#include "products/styles/coarse_map.hpp"

#include <functional>

#include "products/shapes/shapes.hpp"
#include "space/blur.hpp"

namespace strata {
namespace {

/// A larger map shows more land, but is also seen from farther away; the coarse map meets it
/// halfway.
int coarse_resolution(Size map) {
    const double side = std::max(map.width, map.height);
    return static_cast<int>(std::clamp(16 * std::sqrt(side), 64.0, 1024.0));
}

float quantile_of(std::vector<float>& values, double share, float otherwise) {
    if (values.empty()) {
        return otherwise;
    }
    const auto place = values.begin() + std::lround(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, place);
    return *place;
}

void measure_heights(CoarseMap& coarse, const CellValues& ground, float sea_level) {
    std::vector<float> land;
    std::vector<float> sea;
    double squares = 0;
    const int step = std::max(std::min(ground.width(), ground.height()) / 100, 3);
    for (int y = 0; y < ground.height(); y += step) {
        for (int x = 0; x < ground.width(); x += step) {
            const float height = ground(x, y);
            (height < sea_level ? sea : land).push_back(height);
            const float east = coarse.surface(coarse.grid.x.at(x + 1), y) - coarse.surface(x, y);
            const float south = coarse.surface(x, coarse.grid.y.at(y + 1)) - coarse.surface(x, y);
            squares += height < sea_level ? 0 : east * east + south * south;
        }
    }
    const double rise = std::sqrt(squares / static_cast<double>(land.size() + 1)) / 2;
    coarse.steepness = static_cast<float>(1 / std::max(rise, 4e-4));
    coarse.has_sea = !sea.empty();
    coarse.base = sea.empty() ? quantile_of(land, 0.002, 0) : sea_level;
    coarse.peak = std::max(quantile_of(land, 0.998, 0), coarse.base + 0.03F);
    coarse.upland = quantile_of(land, 0.75, 0);
    coarse.deepest = std::min(quantile_of(sea, 0.03, 0), sea_level - 0.03F);
}

/// `water` is null without rivers.
void flood(CoarseMap& coarse, const CellValues& ground, const Water* water, float sea_level,
           const Job& job) {
    const int width = ground.width();
    coarse.surface.resize(width, ground.height());
    coarse.wet.resize(width, ground.height());
    for_each_row(width, ground.height(), job, [&](int y) {
        const float* levels = water != nullptr ? water->surface.row(y) : ground.row(y);
        float* surface = coarse.surface.row(y);
        std::uint8_t* wet = coarse.wet.row(y);
        std::transform(levels, levels + width, surface,
                       [=](float level) { return level > sea_level ? level : sea_level; });
        for (int x = 0; water != nullptr && x < width; ++x) {
            surface[x] = water->is_sunken(x, y) ? levels[x] : surface[x];
        }
        std::transform(surface, surface + width, ground.row(y), wet, std::greater());
        if (water != nullptr) {
            std::transform(
                wet, wet + width, water->river.row(y), wet,
                [](std::uint8_t flooded, float river) { return river == 0 ? flooded : 0; });
        }
    });
}

void list_rivers(CoarseMap& coarse, const std::vector<Reach>& reaches) {
    coarse.rivers = reaches;
    std::ranges::sort(coarse.rivers, {}, [](const Reach& reach) { return reach.from.y; });
    coarse.narrowest_river = reaches.empty() ? 0 : reaches.front().from.radius;
    for (const Reach& reach : reaches) {
        coarse.narrowest_river =
            std::min({coarse.narrowest_river, reach.from.radius, reach.to.radius});
        coarse.widest_river = std::max({coarse.widest_river, reach.from.radius, reach.to.radius});
        coarse.river_extent = std::max(
            coarse.river_extent, length_of(reach.to.x - reach.from.x, reach.to.y - reach.from.y) +
                                     std::max(reach.from.radius, reach.to.radius));
    }
}

} // namespace

Heading Heading::of_bearing(double degrees) {
    return {static_cast<float>(sin_degrees(degrees)), static_cast<float>(-cos_degrees(degrees))};
}

const CoarseMap& coarse_map_of(const Sampling& sampling) {
    const Plan& plan = sampling.plan;
    const Job& job = sampling.job;
    static Memo<Lazy<std::shared_ptr<const CoarseMap>>> coarse_maps;
    return *coarse_maps.of(plan.identity.token()).get([&] {
        auto coarse = std::make_shared<CoarseMap>();
        coarse->grid = {plan.frame, coarse_resolution(plan.frame.size)};
        coarse->unit = 0.5 / coarse->grid.x.scale;
        MapPatch& patch = sampling.patch.aside(Aside::coarse_map);
        const Region cells = coarse->grid.region();
        const CellValues& ground = *patch.field(plan, Field::height, cells, job);
        flood(*coarse, ground, plan.has_rivers() ? patch.water(plan, cells, job).result : nullptr,
              plan.sea_level, job);
        coarse->local = blurred(coarse->surface, 3, plan.frame.wrap, job);
        coarse->broad = blurred(coarse->local, 12, plan.frame.wrap, job);
        measure_heights(*coarse, ground, plan.sea_level);
        list_rivers(*coarse, reaches_of(plan));
        return coarse;
    });
}

} // namespace strata
