#include "world/feature_cache.hpp"

#include <set>

#include "drawing/planes.hpp"
#include "features/near.hpp"
#include "water/waterways.hpp"
#include "world/endless/province.hpp"

namespace strata {
namespace {

bool alike_but_for_features(const Plan& before, const Plan& after) {
    Recipe recipe = before.recipe;
    recipe.features = after.recipe.features;
    return recipe == after.recipe && before.draft == after.draft && before.chains == after.chains &&
           before.waterways == after.waterways && before.legend == after.legend &&
           before.classifier == after.classifier && before.steepness == after.steepness;
}

/// Those that are in one list alone, or all if the others have changed their order.
works::Works changed_works(const works::Works& before, const works::Works& after) {
    works::Works changed;
    const auto shared = [&](const works::Works& own, const works::Works& other) {
        const std::set others(other.begin(), other.end());
        works::Works kept;
        std::ranges::partition_copy(own, std::back_inserter(kept), std::back_inserter(changed),
                                    [&](const auto& work) { return others.contains(work); });
        return kept;
    };
    if (const works::Works kept = shared(before, after); kept != shared(after, before)) {
        changed.insert(changed.end(), kept.begin(), kept.end());
    }
    return changed;
}

/// Around the natural reaches that have gone or come back.
std::vector<works::Ball> changed_streams(const Earthworks& before, const Earthworks& after,
                                         const Plan& plan, const works::Space& space) {
    std::vector<int> changed;
    std::ranges::set_symmetric_difference(before.streams.gone, after.streams.gone,
                                          std::back_inserter(changed));
    std::vector<works::Ball> balls;
    for (const int index : changed) {
        const RiverIndex& rivers = plan.waterways->rivers;
        const auto& [from, to] = rivers.reaches()[index];
        const Vector3 start = space.position({from.x, from.y});
        balls.push_back(
            {start, (space.position({to.x, to.y}) - start).length() +
                        (std::max(from.radius, to.radius) + rivers.margin()) * space.pixel});
    }
    return balls;
}

/// The corners of the small squares, as far round the home map as paths may go, that works reach.
std::vector<Region> squares_reached(const works::Works& works) {
    constexpr int squares_a_map = 16;
    const works::Space& space = works.front()->space;
    const double half =
        0.5 * std::max(space.frame.size.width, space.frame.size.height) / squares_a_map;
    std::vector<works::Place> middles;
    for (int y = -3 * squares_a_map / 2; y < 5 * squares_a_map / 2; ++y) {
        for (int x = -3 * squares_a_map / 2; x < 5 * squares_a_map / 2; ++x) {
            middles.push_back(space.place({(2 * x + 1) * half, (2 * y + 1) * half}));
        }
    }
    const double radius = 1.5 * half * space.pixel;
    std::vector<Region> squares;
    const auto keep = [&](std::size_t, const works::Place& middle,
                          std::span<const works::Near> near) {
        const auto reaches = [&](const works::Near& one) {
            return one.work->touches(middle, radius);
        };
        if (std::ranges::any_of(near, reaches)) {
            squares.push_back(corners_round(middle.on_map - MapPoint{half, half},
                                            middle.on_map + MapPoint{half, half}));
        }
    };
    works::for_each_place_near(works, middles, {.metres = radius}, keep);
    return squares;
}

Baked<Earthworks> with_province_streams(Earthworks built, const Provinces& provinces,
                                        const Job& job) {
    for (const Region& square : squares_reached(built.works)) {
        for (const auto& province : provinces.over(square, job)) {
            const auto [place, is_new] =
                built.province_streams.try_emplace({province->id.x, province->id.y});
            if (is_new) {
                const Waterways& water = *province->waterways;
                place->second = works::NaturalStreams(water.terrain->grid, water.rivers.reaches(),
                                                      built.works.front()->space,
                                                      {1.0 * province->x, 1.0 * province->y})
                                    .left_by(built.works, built.works, {});
            }
        }
    }
    return std::make_shared<const Earthworks>(std::move(built));
}

} // namespace

void FeatureCache::lay_features(Plan& plan, const Plan& frozen,
                                std::shared_ptr<FeatureCache>& cache, const Job& job) {
    if (!plan.recipe.features) {
        cache = nullptr;
        return;
    }
    cache = cache ? cache : std::make_shared<FeatureCache>();
    const WorldSettings& world = plan.recipe.world;
    const works::Space space{plan.frame, metres_per_sample(world), world.height_range_metres,
                             plan.sea_level};
    const auto builder = cache->builder_.update(
        {frozen.chains.height, plan.waterways, plan.provinces, plan.recipe.rivers, space},
        [&](std::unique_ptr<works::Builder>& out) {
            const Waterways* water = plan.waterways.get();
            out = std::make_unique<works::Builder>(
                space, water != nullptr ? works::NaturalStreams(water->terrain->grid,
                                                                water->rivers.reaches(), space)
                                        : works::NaturalStreams());
        });
    if (std::exchange(cache->latest_, plan.chains.height) != plan.chains.height) {
        (*builder)->forget_latest();
    }
    const Job quiet{job.threads, job.cancel};
    const auto land_of = [&](const Plan& which) {
        return [&](const Region& region) -> const Water& {
            return *cache->patch_.water(which, region, quiet);
        };
    };
    plan.earthworks =
        (*builder)->build(features_of(plan.recipe), land_of(frozen), land_of(plan), quiet);
    if (plan.provinces && plan.recipe.rivers.density > 0) {
        plan.earthworks =
            *cache->in_provinces_.update(plan.earthworks, [&](Baked<Earthworks>& out) {
                out = with_province_streams(*plan.earthworks, *plan.provinces, quiet);
            });
    }
    plan.has_drawn_water = has_drawn_water(plan.recipe);
}

std::optional<Region> rebuilt_part(const Plan& before, const Plan& after, const Region& region) {
    // A stream of a province may dry up far from the edit.
    if (!before.earthworks || !after.earthworks || after.provinces ||
        !alike_but_for_features(before, after)) {
        return region;
    }
    const works::Works changed = changed_works(before.earthworks->works, after.earthworks->works);
    const works::Space& space = after.earthworks->works.front()->space;
    const std::vector<works::Ball> streams =
        changed_streams(*before.earthworks, *after.earthworks, after, space);
    // A slope reads two map pixels away, and a line is a few samples wide.
    const double spread = (3 + 4 / std::min(region.scale, region.rows_a_pixel())) * space.pixel;
    constexpr int side = 32;
    IndexRun columns;
    IndexRun rows;
    for (int top = 0; top < region.height; top += side) {
        for (int left = 0; left < region.width; left += side) {
            const Region tile = piece_of(region, left, top, side + 1, side + 1);
            const works::Place middle = space.place({tile.map_x(side / 2), tile.map_y(side / 2)});
            const double radius = space.around(tile).radius + spread;
            const auto by_work = [&](const auto& work) { return work->touches(middle, radius); };
            const auto by_stream = [&](const works::Ball& ball) {
                return space.within(middle.at, ball.middle, radius + ball.radius);
            };
            if (std::ranges::any_of(changed, by_work) || std::ranges::any_of(streams, by_stream)) {
                columns.add(left);
                columns.add(std::min(left + side, region.width) - 1);
                rows.add(top);
                rows.add(std::min(top + side, region.height) - 1);
            }
        }
    }
    if (rows.count() == 0) {
        return std::nullopt;
    }
    return piece_of(region, columns.first, rows.first, columns.count(), rows.count());
}

} // namespace strata
