#include "world/close_up/parent_land.hpp"

#include <numbers>

#include "base/curves.hpp"
#include "drawing/marks.hpp"
#include "planet/climate/weather.hpp"
#include "recipe/close_up.hpp"
#include "recipe/limits.hpp"
#include "space/blur.hpp"
#include "space/plane.hpp"
#include "steps/inheritance.hpp"
#include "water/waterways.hpp"
#include "world/endless/mosaic.hpp"
#include "world/patch.hpp"

namespace strata::close_ups {
namespace {

/// A region of the parent that covers some cells of the plane, and where each cell lies in it.
class Cover {
public:
    Cover(const Frame& frame, const Placement& plane, const PlaneCells& cells, const Job& job)
        : cells_(cells), places_(cells.columns, cells.rows) {
        for_each_row(cells.columns, cells.rows, job, [&](int row) {
            for (int column = 0; column < cells.columns; ++column) {
                places_(column, row) = plane.on_map(cells.metres(column, row));
            }
        });
        Extremes ends;
        for (const MapPoint place : places_.samples()) {
            ends.add(place);
        }
        const auto [least, most] = ends;
        const auto scale = [](double samples, double pixels) {
            return samples / std::max(pixels, samples / limits::scale);
        };
        const MapPoint span = most - least;
        region.scale = scale(cells.columns, span.x);
        if (frame.wrap == Wrap::sphere) {
            // Near a pole, a row of the map runs round the cells.
            const double around = span.x > frame.size.width / 2.0 ? 3 : 1.25;
            region.scale = scale(around * cells.columns, span.x);
            region.scale_y = scale(1.25 * cells.rows, span.y);
        }
        region.x = std::llround(least.x * region.scale) - 2;
        region.y = std::llround(least.y * region.rows_a_pixel()) - 2;
        region.width = static_cast<int>(span.x * region.scale) + 6;
        region.height = static_cast<int>(span.y * region.rows_a_pixel()) + 6;
    }

    /// A grid of `value(spot)`, where the spot reads grids of the region, such as `like`.
    [[nodiscard]] Grid<float> read(const Grid<float>& like, const Job& job, auto value) const {
        return cells_.filled(job, [&](int column, int row) {
            const MapPoint place = places_(column, row);
            return value(
                Spot(like, {place.x * region.scale - static_cast<double>(region.x),
                            place.y * region.rows_a_pixel() - static_cast<double>(region.y)}));
        });
    }

    Region region;

private:
    PlaneCells cells_;
    Grid<MapPoint> places_;
};

/// The root mean square of the rise from cell to cell. The sea is level.
Grid<float> rises_of(const PlaneCells& cells, const Grid<float>& altitude, const Job& job) {
    const auto at = [&](int column, int row) {
        return std::max(
            altitude(std::min(column, cells.columns - 1), std::min(row, cells.rows - 1)), 0.0F);
    };
    const Grid<float> squares = cells.filled(job, [&](int column, int row) {
        const float east = at(column + 1, row) - at(column, row);
        const float south = at(column, row + 1) - at(column, row);
        return east * east + south * south;
    });
    Grid<float> rises = blurred(squares, 2, Wrap::none, job);
    std::ranges::transform(rises.samples(), rises.samples().begin(),
                           [](float square) { return std::sqrt(square); });
    return rises;
}

} // namespace

double grain_of(const Recipe& recipe) {
    const Size size = recipe.world.size;
    const double pixels = recipe.erosion.strength > 0 || is_close_up(recipe)
                              ? 1.0 * std::max(size.width, size.height) / recipe.erosion.resolution
                              : 1;
    return pixels * recipe.world.width_metres / size.width;
}

Grid<float> Ruggedness::missing(double width) const {
    Grid<float> hills = range;
    std::ranges::transform(range.samples(), slope.samples(), hills.samples().begin(),
                           [share = static_cast<float>(hill_height(width)),
                            run = static_cast<float>(width)](float whole, float rise) {
                               return std::max(share * whole - 0.12F * rise * run,
                                               0.02F * rise * run);
                           });
    return hills;
}

float ParentSurvey::altitude(float height) const {
    return (height - plan_.sea_level) * static_cast<float>(plan_.recipe.world.height_range_metres);
}

Grid<float> ParentSurvey::altitudes(const PlaneCells& cells, const Job& job) const {
    const Cover cover(plan_.frame, plane_, cells, job);
    const Grid<float> heights = run_once(plan_.chains.height, cover.region, job);
    return cover.read(heights, job, [&](Spot spot) { return altitude(spot.cubic(heights)); });
}

Ruggedness ParentSurvey::ruggedness(const PlaneCells& cells, const Job& job) const {
    constexpr int rim = 4;
    const double grain = grain_of(plan_.recipe);
    const double spacing = std::max(grain, cells.spacing);
    const auto count = [&](int fine) {
        return static_cast<int>(fine * cells.spacing / spacing) + 2 * rim + 2;
    };
    const PlaneCells coarse{count(cells.columns), count(cells.rows),
                            cells.corner - MapPoint{rim * spacing, rim * spacing}, spacing};
    const Grid<float> ground = altitudes(coarse, job);
    const Grid<float> rises = rises_of(coarse, ground, job);
    Grid<float> range;
    if (plan_.inheritance.bake) {
        const Cover cover(plan_.frame, plane_, coarse, job);
        const Grid<float> shares =
            run_once({FromParent{plan_.inheritance, Inherited::ruggedness}}, cover.region, job);
        range =
            cover.read(shares, job, [&](Spot spot) { return highest_hills * spot.linear(shares); });
    } else {
        // A map of whole countries shows a range as a swell. Its altitude and its slope tell how
        // deep the valleys are.
        const Grid<float> mean = blurred(ground, 1, Wrap::none, job);
        const auto share = static_cast<float>(smoothstep(grain / 2000));
        range = coarse.filled(job, [&](int column, int row) {
            const float rise = rises(column, row) * static_cast<float>(20'000 / spacing);
            const float high = std::max(mean(column, row), 0.0F) + 0.5F * rises(column, row);
            return share * std::min({0.75F * std::sqrt(rise * high), 0.23F * high, highest_hills});
        });
    }
    const auto spread = [&](const Grid<float>& values, double factor) {
        return cells.filled(job, [&](int column, int row) {
            const Spot spot(values, coarse.place(cells.metres(column, row)));
            return std::max(spot.cubic(values), 0.0F) * static_cast<float>(factor);
        });
    };
    return {spread(rises, 1 / spacing), spread(range, 1)};
}

ParentLand ParentSurvey::land(const PlaneCells& cells, const Job& job) const {
    const Cover cover(plan_.frame, plane_, cells, job);
    Patch patch;
    // Without river beds: the close-up cuts its own, which are far narrower than a parent's pixel.
    const Grid<float>& heights = *patch.height_of(plan_.chains.height, cover.region, job);
    const Water& water = *patch.water(plan_, cover.region, job);
    const Grid<float>& warmth = *patch.field(plan_, Field::temperature, cover.region, job);
    const Grid<float>& wetness = *patch.field(plan_, Field::moisture, cover.region, job);
    const Grid<std::uint8_t>& biomes = *patch.ground_biomes(plan_, cover.region, job);
    const auto read = [&](auto value) { return cover.read(heights, job, value); };
    const auto in_lake = [&](Spot spot) {
        return spot.nearest(water.surface) > spot.nearest(water.ground) &&
               spot.nearest(water.river) == 0;
    };
    return {read([&](Spot spot) { return altitude(spot.cubic(heights)); }),
            read([&](Spot spot) { return spot.linear(warmth); }),
            read([&](Spot spot) { return spot.linear(wetness); }),
            read([&](Spot spot) {
                const auto biome = static_cast<std::size_t>(spot.nearest(biomes));
                return is_sandy(plan_.legend[biome].color) && spot.linear(wetness) < 0.3F ? 1.0F
                                                                                          : 0.0F;
            }),
            read([&](Spot spot) { return in_lake(spot) ? 1.0F : 0.0F; }),
            read([&](Spot spot) {
                return in_lake(spot) ? altitude(spot.nearest(water.surface)) : 0.0F;
            })};
}

std::vector<Course> ParentSurvey::rivers(const PlaneCells& cells, double reach) const {
    const WorldSettings& world = plan_.recipe.world;
    const bool round = world.wrap == Wrap::sphere;
    const double pixel = metres_per_sample(world);
    const MapPoint least = cells.corner - MapPoint{reach, reach};
    const MapPoint most = cells.metres(cells.columns, cells.rows) + MapPoint{reach, reach};
    const std::vector<MapPoint> copies = plane_.copies();
    const double usual_depth =
        plan_.recipe.rivers.depth / world.height_range_metres * std::sqrt(10.0);
    std::vector<Course> courses;
    const auto add = [&](const Reach& piece, MapPoint origin, double area) {
        const auto& [upper, lower] = piece;
        const MapPoint start = plane_.on_plane(origin + MapPoint{upper.x, upper.y});
        const MapPoint way = round ? plane_.on_plane({lower.x, lower.y}) - start
                                   : MapPoint{lower.x - upper.x, lower.y - upper.y} * pixel;
        // On the far side of a sphere, a reach would be flung across the plane.
        if (round && start.dot(start) > 0.16 * world.width_metres * world.width_metres) {
            return;
        }
        // A size ends at 1, though a close-up's river may drain more than its map. Its depth goes
        // on.
        const double size = upper.size < 1 || usual_depth == 0
                                ? upper.size
                                : std::max(upper.depth / usual_depth, 1.0);
        const double share = size * size * size * size;
        for (const MapPoint copy : copies) {
            const MapPoint from = start + copy;
            const MapPoint to = from + way;
            if (std::max(from.x, to.x) > least.x && std::min(from.x, to.x) < most.x &&
                std::max(from.y, to.y) > least.y && std::min(from.y, to.y) < most.y) {
                courses.push_back(
                    {from, to, altitude(upper.level), altitude(lower.level), share * area});
            }
        }
    };
    if (plan_.waterways) {
        const double height =
            round ? world.width_metres / std::numbers::pi : world.size.height * pixel;
        for (const Reach& piece : plan_.waterways->rivers.reaches()) {
            add(piece, {}, world.width_metres * height);
        }
    } else if (plan_.provinces && plan_.recipe.rivers.density > 0) {
        const double side = plan_.provinces->source().recipe.world.width_metres;
        const Region seen = corners_round(plane_.on_map(least), plane_.on_map(most));
        for (const auto& province : plan_.provinces->over(seen, {})) {
            for (const Reach& piece : province->waterways->rivers.reaches()) {
                add(piece, {1.0 * province->x, 1.0 * province->y}, side * side);
            }
        }
    }
    return courses;
}

double ParentSurvey::lapse(const Job& job) const {
    if (plan_.weather) {
        return plan_.weather->lapse / 1000.0 / (hottest_field - coldest_field);
    }
    double in_heights = plan_.inheritance.bake ? plan_.inheritance.get(job).lapse : 0;
    for (const Step& step : plan_.chains.temperature) {
        if (const auto* cooling = std::get_if<Lapse>(&step)) {
            in_heights += cooling->amount / (1 - cooling->lowland);
        }
    }
    return in_heights / plan_.recipe.world.height_range_metres;
}

} // namespace strata::close_ups
