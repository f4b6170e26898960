#include "outputs/tiled/river_courses.hpp"

#include <algorithm>
#include <cmath>

#include "features/earthworks.hpp"
#include "products/shapes/shapes.hpp"
#include "water/river_runs.hpp"
#include "water/waterways.hpp"
#include "world/endless/mosaic.hpp"
#include "world/patch.hpp"

namespace strata {
namespace {

using Course = RiverCourses::Course;

/// With every brook a cell wide, a coarse map would be more river than land.
constexpr double least_cells_drained = 16;

/// Ways through standing water on the bake's grid. Each wet cell leads to the next.
class StillWater {
public:
    /// The sea is open where it is more than `clearance` of the bake's cells from the shore.
    StillWater(const Waterways& waterways, int clearance, const Job& job)
        : grid_(waterways.terrain->grid), kinds_(grid_.cells()), next_(grid_.cells(), unreached),
          followed_(grid_.cells()) {
        std::vector<int> ring;
        for (int cell = 0; cell < grid_.cells(); ++cell) {
            kinds_[cell] = waterways.lake_levels.samples()[cell] > 0 ? Wetness::inland
                           : waterways.is_sea(cell)                  ? Wetness::sea
                                                                     : Wetness::land;
            if (kinds_[cell] == Wetness::sea) {
                next_[cell] = cell;
            } else {
                ring.push_back(cell);
            }
        }
        for (int distance = 0; distance < clearance && !ring.empty(); ++distance) {
            check_cancel(job);
            ring = spread(ring, [&](int /*from*/, int to) {
                return std::exchange(next_[to], unreached) != unreached;
            });
        }
        ring.clear();
        for (int cell = 0; cell < grid_.cells(); ++cell) {
            if (next_[cell] == cell) {
                ring.push_back(cell);
            }
        }
        lead_to(std::move(ring));
    }

    [[nodiscard]] int cell_at(const RiverPoint& point) const {
        return grid_.cell(static_cast<int>(std::lround(grid_.x.locate(point.x))),
                          static_cast<int>(std::lround(grid_.y.locate(point.y))));
    }
    [[nodiscard]] Region region_of(int cell) const {
        return piece_of(grid_.region(), cell % grid_.x.count, cell / grid_.x.count, 1, 1);
    }
    [[nodiscard]] Wetness kind(int cell) const { return kinds_[cell]; }

    /// Makes this cell the end of all ways in its water, unless that has an end already.
    bool end_at(int cell) {
        if (next_[cell] != unreached) {
            return false;
        }
        next_[cell] = cell;
        lead_to({cell});
        return true;
    }

    /// Adds the way from a point to its end, or to where it joins an earlier way.
    void follow(const RiverPoint& point, int biome, std::vector<Course>& courses) {
        MapPoint end{point.x, point.y};
        for (int cell = cell_at(point);; cell = next_[cell]) {
            const Region place = region_of(cell);
            const MapPoint from = end;
            end = from + MapPoint{grid_.x.shortest(static_cast<float>(place.map_x(0) - from.x)),
                                  grid_.y.shortest(static_cast<float>(place.map_y(0) - from.y))};
            courses.push_back({{from, end}, biome});
            if (followed_[cell] || next_[cell] == cell) {
                return;
            }
            followed_[cell] = true;
        }
    }

private:
    static constexpr int unreached = -1;

    /// The neighbours of a ring of cells that `take(from, to)` accepts.
    [[nodiscard]] std::vector<int> spread(const std::vector<int>& ring, auto take) const {
        std::vector<int> outer;
        for (const int from : ring) {
            grid_.for_each_beside(from, [&](int to) {
                if (take(from, to)) {
                    outer.push_back(to);
                }
            });
        }
        return outer;
    }

    void lead_to(std::vector<int> ring) {
        while (!ring.empty()) {
            ring = spread(ring, [&](int from, int to) {
                const bool fresh = next_[to] == unreached && kinds_[to] == kinds_[from];
                next_[to] = fresh ? from : next_[to];
                return fresh;
            });
        }
    }

    const BakeGrid& grid_;
    std::vector<Wetness> kinds_;
    std::vector<int> next_;
    std::vector<bool> followed_;
};

Course course_of(const Reach& reach, const Plan& plan) {
    const auto& [from, to] = reach;
    return {{{from.x, from.y}, {to.x, to.y}, (from.radius + to.radius) / 2}, plan.river_index()};
}

} // namespace

RiverCourses::RiverCourses(const Plan& plan, const CellGrid& grid, const Job& job)
    : plan_(plan), grid_(grid), wetness_(wetnesses_of(plan)) {
    const std::vector<Reach>& reaches = reaches_of(plan);
    // A drawn river is there however small it is.
    std::ranges::transform(
        std::span(reaches).last(plan.earthworks ? plan.earthworks->streams.drawn : 0),
        std::back_inserter(courses_), [&](const Reach& reach) { return course_of(reach, plan); });
    if (plan.waterways) {
        add(*plan.waterways, reaches, {}, job);
    }
}

RiverCourses::RiverCourses(const Plan& plan, const CellGrid& grid, const Province& province,
                           const Job& job)
    : plan_(plan), grid_(grid), wetness_(wetnesses_of(plan)) {
    const MapPoint origin{1.0 * province.x, 1.0 * province.y};
    add(*province.waterways, reaches_of(province, plan.earthworks.get()), origin, job);
    std::erase_if(courses_, [&](const Course& course) {
        return province.basin->inland_at(course.line.to.x, course.line.to.y) < -Basin::overlap;
    });
    for (std::vector<Course>* list : {&courses_, &pools_}) {
        for (Course& course : *list) {
            course.line = course.line.moved(origin);
        }
    }
}

void RiverCourses::add(const Waterways& waterways, const std::vector<Reach>& reaches,
                       MapPoint origin, const Job& job) {
    const Size map = waterways.terrain->grid.frame.size;
    const double cells = grid_.scale * grid_.scale * map.width * map.height;
    const double least_size = std::sqrt(std::sqrt(least_cells_drained / cells));
    const double clearance = std::min(waterways.terrain->grid.x.scale / grid_.scale, 1e6) + 2;
    StillWater water(waterways, static_cast<int>(clearance), job);

    std::vector<Course> rivers;
    std::vector<RiverPoint> afloat;
    // A river goes on to its end, though it shrinks by evaporation or forks over a delta.
    const std::vector<int> below = reaches_below(reaches, map);
    std::vector<bool> shown(reaches.size());
    for (int first = 0; first < std::ssize(reaches); ++first) {
        for (int i = first; reaches[first].to.size >= least_size && i >= 0 && !shown[i];
             i = below[i]) {
            shown[i] = true;
        }
    }
    for (std::size_t i = 0; i < reaches.size(); ++i) {
        if (const Reach& reach = reaches[i]; shown[i]) {
            rivers.push_back(course_of(reach, plan_));
            for (const RiverPoint& end : {reach.from, reach.to}) {
                if (water.kind(water.cell_at(end)) != Wetness::land) {
                    afloat.push_back(end);
                }
            }
        }
    }
    // The largest river at a lake is the one that leaves it.
    std::ranges::stable_sort(afloat, std::greater{}, &RiverPoint::size);
    Patch patch;
    for (const RiverPoint& point : afloat) {
        const int cell = water.cell_at(point);
        const bool is_end = water.end_at(cell);
        int biome = plan_.lake_index();
        if (water.kind(cell) == Wetness::sea) {
            Region place = water.region_of(cell);
            place.shift_x = static_cast<int>(origin.x);
            place.shift_y = static_cast<int>(origin.y);
            biome = (*patch.ground_biomes(plan_, place, job))(0, 0);
            biome = wetness_[biome] == Wetness::sea ? biome : plan_.river_index();
        }
        if (is_end && wetness_[biome] == Wetness::sea) {
            pools_.push_back({{{point.x, point.y}, {point.x, point.y}}, biome});
        }
        water.follow(point, biome, courses_);
    }
    courses_.insert(courses_.end(), rivers.begin(), rivers.end());
}

void RiverCourses::for_each_near(const std::vector<Course>& courses, const Cells& cells,
                                 const Job& job, auto visit) const {
    // Many courses meet on the bake's lattice, where rounding could put their ends in two cells.
    constexpr MapPoint off_the_borders{0.00371, 0.00371};
    const Frame& frame = plan_.frame;
    const MapCell last = cells.first + MapCell{cells.biomes.width() - 1, cells.biomes.height() - 1};
    const double width = frame.size.width * grid_.scale;
    const double height = frame.size.height * grid_.scale;
    /// The first and last whole number of periods that moves a course onto the cells.
    const auto shifts = [](double a, double b, double reach, double least, double most,
                           double period, bool wraps) {
        const double first = std::ceil((least - reach - std::max(a, b)) / period);
        const double final = std::floor((most + reach - std::min(a, b)) / period);
        return std::pair{static_cast<std::int64_t>(wraps ? first : std::max(first, 0.0)),
                         static_cast<std::int64_t>(wraps ? final : std::min(final, 0.0))};
    };
    for (const auto& [in_pixels, biome] : courses) {
        check_cancel(job);
        const Capsule line = Capsule{in_pixels.from * grid_.scale, in_pixels.to * grid_.scale,
                                     in_pixels.radius * grid_.scale}
                                 .moved(off_the_borders);
        const auto across =
            shifts(line.from.x, line.to.x, line.radius + 2, grid_.centre_x(cells.first),
                   grid_.centre_x(last), width, frame.wrap != Wrap::none);
        const auto down =
            shifts(line.from.y, line.to.y, line.radius + 2, grid_.centre_y(cells.first),
                   grid_.centre_y(last), height, frame.wrap == Wrap::both);
        for (std::int64_t j = down.first; j <= down.second; ++j) {
            for (std::int64_t i = across.first; i <= across.second; ++i) {
                visit(Course{
                    line.moved({static_cast<double>(i) * width, static_cast<double>(j) * height}),
                    biome});
            }
        }
    }
}

/// Two cells, since cleaning would take a lone one away.
void RiverCourses::widen_pool(const Course& pool, Cells& cells) const {
    const MapCell centre = grid_.nearest(pool.line.from.x, pool.line.from.y);
    if (!cells.holds(centre)) {
        return;
    }
    const auto sea = static_cast<std::uint8_t>(pool.biome);
    cells[centre] = wetness_[cells[centre]] == Wetness::sea ? cells[centre] : sea;
    for (const Wetness wanted : {Wetness::sea, Wetness::inland}) {
        for (const MapCell side : grid_.sides(centre.y)) {
            if (const MapCell cell = centre + side;
                cells.holds(cell) && wetness_[cells[cell]] == wanted) {
                cells[cell] = wanted == Wetness::sea ? cells[cell] : sea;
                return;
            }
        }
    }
}

void RiverCourses::draw_provinces(Cells& cells, const Job& job) const {
    const auto place = [&](int x, int y) {
        const MapCell cell = cells.first + MapCell{x, y};
        return MapPoint{grid_.centre_x(cell), grid_.centre_y(cell)} * (1 / grid_.scale);
    };
    const Region around =
        corners_round(place(-3, -3), place(cells.biomes.width() + 3, cells.biomes.height() + 3));
    for (const auto& province : plan_.provinces->over(around, job)) {
        std::unique_lock lock(mutex_);
        if (std::ssize(provinces_) > plan_.provinces->kept()) {
            provinces_.clear();
        }
        std::shared_ptr<const RiverCourses>& kept = provinces_[province->id];
        if (!kept && province->waterways) {
            kept.reset(new RiverCourses(plan_, grid_, *province, job));
        }
        if (const std::shared_ptr<const RiverCourses> courses = kept) {
            lock.unlock();
            courses->draw_own(cells, job);
        }
    }
}

void RiverCourses::draw(Cells& cells, const Job& job) const {
    if (plan_.provinces) {
        draw_provinces(cells, job);
    }
    draw_own(cells, job);
}

void RiverCourses::draw_own(Cells& cells, const Job& job) const {
    for_each_near(courses_, cells, job, [&](const Course& course) {
        grid_.for_each_cell_along(course.line, cells, [&](MapCell cell) {
            if (wetness_[cells[cell]] == Wetness::land) {
                cells[cell] = static_cast<std::uint8_t>(course.biome);
            }
        });
    });
    for_each_near(pools_, cells, job, [&](const Course& pool) { widen_pool(pool, cells); });
}

} // namespace strata
