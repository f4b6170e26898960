// Each `transfer` serves both ways, and names every member of its result. So a new member does not
// compile until it is stored too.

#include "world/bake_contents.hpp"

#include <algorithm>
#include <span>

#include "base/fail.hpp"
#include "recipe/limits.hpp"
#include "recipe/parameters/parameter.hpp"
#include "world/bake_orders.hpp"

namespace strata {
namespace {

/// With room for rounding.
constexpr Range stored_share{0, 1.001};
constexpr Range stored_height{-4, 4};

class BakePacker {
public:
    void number(auto value, Range /*legal*/ = {}) { append(&value, sizeof value); }

    void cells(const BakeGrid& /*grid*/, const Grid<float>& values, Range /*legal*/,
               bool /*needed*/ = true) {
        number(std::uint64_t{values.samples().size()});
        append(values.samples().data(), values.samples().size_bytes());
    }

    void grid(const BakeGrid& grid, const Frame& /*frame*/) { number(grid.resolution); }

    void rivers(const BakeGrid& /*grid*/, const RiverIndex& rivers) {
        number(std::uint64_t{rivers.reaches().size()});
        append(rivers.reaches().data(), std::span(rivers.reaches()).size_bytes());
    }

    std::string bytes;

private:
    void append(const void* from, std::size_t length) {
        bytes.append(std::string_view(static_cast<const char*>(from), length));
    }
};

class BakeUnpacker {
public:
    explicit BakeUnpacker(std::string_view bytes) : rest_(bytes) {}

    void number(std::uint64_t& value) { take(&value, sizeof value); }
    void number(auto& value, Range legal) {
        take(&value, sizeof value);
        require(is_within(value, legal));
    }

    void cells(const BakeGrid& grid, Grid<float>& values, Range legal, bool needed = true) {
        const std::size_t count = count_of(sizeof(float));
        if (count > 0 || needed) {
            require(count == static_cast<std::size_t>(grid.cells()));
            values.resize(grid.x.count, grid.y.count);
            take(values.row(0), values.samples().size_bytes());
            require(std::ranges::all_of(values.samples(),
                                        [=](float value) { return is_within(value, legal); }));
        }
    }

    void grid(BakeGrid& grid, const Frame& frame) {
        int resolution = 0;
        number(resolution, {1, limits::bake_side});
        grid = {frame, resolution};
    }

    void rivers(const BakeGrid& grid, RiverIndex& rivers) {
        std::vector<Reach> reaches(count_of(sizeof(Reach)));
        take(reaches.data(), std::span(reaches).size_bytes());
        for (const Reach& reach : reaches) {
            require(fits(reach.from, grid) && fits(reach.to, grid));
        }
        rivers = {grid, std::move(reaches)};
    }

    void finish() const { require(rest_.empty()); }

private:
    static bool is_within(double value, Range legal) {
        return value >= legal.least && value <= legal.most;
    }

    static bool fits(const RiverPoint& point, const BakeGrid& grid) {
        const auto& [x, y, radius, level, size, depth] = point;
        const double reach = 4 * std::max(grid.x.length, grid.y.length) + 16;
        return is_within(x, {-reach, reach}) && is_within(y, {-reach, reach}) &&
               is_within(radius, {0.01, reach}) && is_within(level, stored_height) &&
               is_within(size, stored_share) && is_within(depth, {0, 1e9});
    }

    static void require(bool holds) {
        if (!holds) {
            refuse("these bytes are no bake of their recipe");
        }
    }

    std::size_t count_of(std::size_t item_bytes) {
        std::uint64_t count = 0;
        number(count);
        require(count <= rest_.size() / item_bytes);
        return static_cast<std::size_t>(count);
    }

    void take(void* to, std::size_t length) {
        require(length <= rest_.size());
        std::copy_n(rest_.data(), length, static_cast<char*>(to));
        rest_.remove_prefix(length);
    }

    std::string_view rest_;
};

// What an order decides by itself is not stored.
Terrain blank_result(const Erode& order) {
    return {.grid = order.grid(),
            .specks = order.specks,
            .inflows = order.conditions.rivers_entering()};
}

Waterways blank_result(const Drain& order) {
    return {.terrain = order.terrain, .model = order.settings.model};
}

Soils blank_result(const MapSoils& order) {
    return {{order.terrain->grid}, order.dunes.wind};
}

GulliedLand blank_result(const Refine& order) {
    return {order.terrain->grid};
}

void transfer(auto& file, const Erode& order, Terrain& result) {
    auto& [grid, stream, shore, carving, sea_level, ground, specks, tidying, knots, sediment,
           inflows] = result;
    file.number(stream);
    file.number(shore, stored_share);
    file.number(sea_level, stored_share);
    file.cells(grid, ground, stored_height);
    file.cells(grid, carving, stored_height, order.settings.strength > 0);
    file.cells(grid, tidying, stored_height, specks.any());
    file.cells(grid, knots, stored_height, order.settings.detail > 0);
    file.cells(grid, sediment, stored_height,
               order.settings.strength > 0 && order.settings.model == ErosionModel::sediment);
}

void transfer(auto& file, const Drain& /*order*/, Waterways& result) {
    auto& [terrain, silt, lake_levels, rivers, wetness_grid, wetness, model, closed, sunken] =
        result;
    file.cells(terrain->grid, silt, stored_height);
    file.cells(terrain->grid, lake_levels, stored_share);
    file.rivers(terrain->grid, rivers);
    file.grid(wetness_grid, terrain->grid.frame);
    file.cells(wetness_grid, wetness, stored_height);
    file.cells(terrain->grid, closed, stored_share, false);
    file.cells(terrain->grid, sunken, stored_share, false);
}

void transfer(auto& file, const auto& order, GulliedLand& result) {
    const bool needed = !order.terrain->knots.samples().empty();
    auto& [grid, stream, sea_level, usual_slope, knots, bareness, crests] = result;
    file.number(stream);
    file.number(sea_level, stored_share);
    file.number(usual_slope, {1e-8, 16});
    file.cells(grid, knots, stored_height, needed);
    file.cells(grid, bareness, stored_share, needed);
    file.cells(grid, crests, {-stored_share.most, stored_share.most}, needed);
}

void transfer(auto& file, const MapSoils& order, Soils& result) {
    auto& [land, wind, rock, soil, sand] = result;
    transfer(file, order, land);
    file.cells(land.grid, rock, stored_height);
    file.cells(land.grid, soil, stored_height);
    file.cells(land.grid, sand, stored_height, false);
}

/// Calls `visit` with the bake as its own type, if it is a costly one.
bool if_costly(Bake& bake, auto visit) {
    const auto visited = [&](auto* known) {
        if (known != nullptr) {
            visit(*known);
        }
        return known != nullptr;
    };
    return visited(dynamic_cast<BakeOf<Erode>*>(&bake)) ||
           visited(dynamic_cast<BakeOf<Drain>*>(&bake)) ||
           visited(dynamic_cast<BakeOf<MapSoils>*>(&bake)) ||
           visited(dynamic_cast<BakeOf<Refine>*>(&bake));
}

} // namespace

Bakes costly_among(Bakes bakes) {
    std::erase_if(bakes, [](const auto& bake) { return !if_costly(*bake, [](auto&) {}); });
    return bakes;
}

std::string contents_of(Bake& bake) {
    BakePacker file;
    if_costly(bake, [&](auto& known) { transfer(file, known.order, known.result); });
    return std::move(file.bytes);
}

void restore(Bake& bake, std::string_view contents) {
    if_costly(bake, [&](auto& known) {
        BakeUnpacker file(contents);
        auto result = blank_result(known.order);
        transfer(file, known.order, result);
        file.finish();
        known.adopt(std::move(result));
    });
}

} // namespace strata
