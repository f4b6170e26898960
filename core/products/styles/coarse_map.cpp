#include "products/styles/coarse_map.hpp"

#include <functional>

#include "products/shapes/shapes.hpp"
#include "recipe/close_up.hpp"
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

/// It leaves out `rim` cells on each side.
void measure_heights(CoarseMap& coarse, const CellValues& ground, float sea_level, int rim) {
    std::vector<float> land;
    std::vector<float> sea;
    double squares = 0;
    const int step = std::max(std::min(ground.width(), ground.height()) / 100, rim > 0 ? 1 : 3);
    for (int y = rim; y < ground.height() - rim; y += step) {
        for (int x = rim; x < ground.width() - rim; x += step) {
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
    coarse.highest = std::max(quantile_of(land, 0.998, 0), coarse.base + 0.01F);
    coarse.upland = quantile_of(land, 0.75, 0);
    coarse.deepest = std::min(quantile_of(sea, 0.03, 0), sea_level - 0.01F);
}

/// How high the mountains of a land so many metres wide must be, in heights. A close-up's metres
/// are its parent's; another world may have been given a width for its scale bar alone.
float least_relief(double metres, const Recipe& recipe) {
    const double wanted = std::min((metres - 8000) / 40, 2400.0) / recipe.world.height_range_metres;
    return static_cast<float>(std::clamp(wanted, 0.03, is_close_up(recipe) ? 100 : 0.2));
}

double metres_across(const StyleSampling& sampling) {
    const WorldSettings& world = sampling.plan.recipe.world;
    const Extract* extract = sampling.extract;
    if (extract == nullptr) {
        return world.width_metres;
    }
    const double scale = extract->projector
                             ? extract->projector->radius / Sphere{world.size}.radius()
                             : extract->picture.scale;
    return extract->picture.width / scale * world.width_metres / world.size.width;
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

void list_rivers(CoarseMap& coarse, std::vector<Reach> all) {
    const std::vector<Reach>& reaches = coarse.rivers = std::move(all);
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
    // A view that holds only a great river has no springs.
    coarse.narrowest_river = std::min(coarse.narrowest_river, 0.5F * coarse.widest_river);
}

BakeGrid coarse_grid(const StyleSampling& sampling) {
    const Frame frame = sampling.frame();
    if (sampling.extract != nullptr) {
        return {frame, std::max(frame.size.width, frame.size.height) / 2};
    }
    // In a drag on a planet, it would cost more than the picture.
    const bool is_hurried = sampling.plan.draft == Draft::rough;
    return {frame, coarse_resolution(frame.size) / (is_hurried ? 3 : 1)};
}

std::shared_ptr<const CoarseMap> make_coarse_map(const StyleSampling& sampling,
                                                 const BakeGrid& grid,
                                                 const StyleSampling::Ground& ground,
                                                 float relief) {
    const Plan& plan = sampling.plan;
    const Job& job = sampling.job;
    const Extract* extract = sampling.extract;
    auto coarse = std::make_shared<CoarseMap>();
    coarse->grid = grid;
    coarse->unit = 0.5 / grid.x.scale;
    flood(*coarse, *ground.bed, ground.water, plan.sea_level, job);
    coarse->local = blurred(coarse->surface, 3, grid.frame.wrap, job);
    coarse->broad = blurred(coarse->local, 12, grid.frame.wrap, job);
    measure_heights(*coarse, *ground.bed, plan.sea_level,
                    extract != nullptr ? Extract::margin / 2 : 0);
    coarse->peak = std::max(coarse->highest, coarse->base + relief);
    // Nor is gentle land shaded as if it were steep.
    coarse->steepness *= std::sqrt(std::max(coarse->altitude(coarse->highest), 0.2F));
    list_rivers(*coarse, extract != nullptr ? extract->rivers(plan) : reaches_at_home(plan));
    if (extract != nullptr) {
        coarse->height_unit = extract->height_unit;
        static_cast<HeightSpan&>(*coarse) = extract->altitudes.value_or(*coarse);
    }
    return coarse;
}

/// The patch's last one, if the land and its light are as they were.
std::shared_ptr<const CoarseMap> shared_coarse_map(const StyleSampling& sampling) {
    const Plan& plan = sampling.plan;
    const BakeGrid grid = coarse_grid(sampling);
    const StyleSampling::Ground ground = sampling.ground(Aside::coarse_map, grid.region());
    const float relief = least_relief(metres_across(sampling), plan.recipe);
    if (sampling.extract != nullptr) {
        return make_coarse_map(sampling, grid, ground, relief);
    }
    return *sampling.patch.coarse_map.update(
        {ground.revision, grid.frame, plan.sea_level, relief, plan.recipe.style},
        [&](auto& made) { made = make_coarse_map(sampling, grid, ground, relief); });
}

} // namespace

Heading Heading::of_bearing(double degrees) {
    return {static_cast<float>(sin_degrees(degrees)), static_cast<float>(-cos_degrees(degrees))};
}

const CoarseParts& coarse_parts_of(const StyleSampling& sampling) {
    static Memo<Lazy<std::shared_ptr<const CoarseParts>>> of_plans;
    const auto& kept = sampling.extract != nullptr ? sampling.extract->coarse
                                                   : of_plans.of(sampling.plan.identity.token());
    return *kept.get([&] {
        return std::make_shared<const CoarseParts>(CoarseParts{shared_coarse_map(sampling)});
    });
}

const CoarseMap& coarse_map_of(const StyleSampling& sampling) {
    return *coarse_parts_of(sampling).map;
}

const CellMap* flow_of(const StyleSampling& sampling) {
    const Plan& plan = sampling.plan;
    if ((!plan.terrain && !plan.provinces) || sampling.extract == nullptr) {
        return plan.terrain ? &plan.ground.flow.get(sampling.job) : nullptr;
    }
    const CoarseMap& coarse = coarse_map_of(sampling);
    return &coarse_parts_of(sampling).flow.get([&] {
        const auto flow = [](const Sampling& world) -> StyleSampling::Planes {
            return {*world.patch.channel(world.plan, Channel::flow, world.region, world.job)};
        };
        return CellMap{coarse.grid, std::move(sampling.read(Aside::coarse_map, coarse.grid.region(),
                                                            1, flow)[0])};
    });
}

} // namespace strata
