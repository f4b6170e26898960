#include "state/generator/quick_projection.hpp"

#include <numbers>

#include "base/parallel.hpp"

namespace strata {
namespace {

/// Near a pole, few samples of the picture take in many of the flat map.
constexpr double most_flat_samples_a_sample = 1;

/// On the map, without a jump at its edge. Nothing lies well beyond the outline.
Grid<std::optional<MapPoint>> places_in_sight(const Projector& projector, const Region& region,
                                              Size map, const Job& job) {
    Grid<std::optional<MapPoint>> places(region.width, region.height);
    for_each_row(region.width, region.height, job, [&](int y) {
        const auto plane = [&](int x) {
            return projector.to_plane(
                {static_cast<double>(region.x + x) + 0.5, static_cast<double>(region.y + y) + 0.5});
        };
        const ProjectedRow row(projector.projection, plane(0).y);
        for (int x = 0; x < region.width; ++x) {
            if (const Sight sight = row.at(plane(x).x); sight.inset * projector.radius > -2) {
                places(x, y) = Sphere{map}.point(sight.place);
            }
        }
    });
    return places;
}

QuickProjection::Table table_for(const Projector& projector, const Region& region, Size map,
                                 const Job& job) {
    const Grid<std::optional<MapPoint>> places = places_in_sight(projector, region, map, job);
    Extremes seen;
    for (const std::optional<MapPoint>& place : places.samples()) {
        if (place) {
            seen.add(*place);
        }
    }
    const MapPoint least = seen.least;
    const MapPoint most = seen.most;
    if (least.x > most.x) {
        return {{}, {region.width, region.height}};
    }
    const double samples = most_flat_samples_a_sample * region.width * region.height;
    const double scale =
        std::min(2 * std::numbers::pi * projector.radius / map.width,
                 std::sqrt(samples / ((most.x - least.x + 1e-9) * (most.y - least.y + 1e-9))));
    const auto sample = [=](double place) { return std::llround(place * scale); };
    QuickProjection::Table table{{sample(least.x), sample(least.y),
                                  static_cast<int>(sample(most.x) - sample(least.x)) + 1,
                                  static_cast<int>(sample(most.y) - sample(least.y)) + 1, scale},
                                 {region.width, region.height}};
    const Region& flat = table.flat;
    std::ranges::transform(
        places.samples(), table.indices.samples().begin(), [&](const auto& place) {
            return place ? static_cast<int>((sample(place->y) - flat.y) * flat.width +
                                            sample(place->x) - flat.x)
                         : 0;
        });
    return table;
}

} // namespace

void QuickProjection::paint(const Map& map, const Projector& projector, const Sampling& sampling,
                            Picture& out) {
    const Region& region = sampling.region;
    const Size size = sampling.plan.frame.size;
    const Table& table = *table_.update({projector, region, size}, [&](Table& made) {
        made = table_for(projector, region, size, sampling.job);
    });
    strata::paint(map, {sampling.patch, sampling.plan, table.flat, sampling.job}, flat_);
    out.resize(region.width, region.height);
    std::ranges::transform(table.indices.samples(), out.samples().begin(),
                           [pixels = flat_.row(0)](int index) { return pixels[index]; });
}

} // namespace strata
