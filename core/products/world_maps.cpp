// The members of `World` that list and sample the table of products.

#include <algorithm>
#include <array>
#include <optional>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "products/level/objects.hpp"
#include "products/level/splat.hpp"
#include "products/map.hpp"
#include "recipe/validate.hpp"
#include "strata/world.hpp"

namespace strata {
namespace {

/// Nothing for a product that is not a grid of samples.
std::optional<MapInfo> info_of(const Map& map, const Plan& plan) {
    if (map.has_values()) {
        return MapInfo{map.name(), MapInfo::Kind::values};
    }
    if (const auto* indices = map.as<Product::Indices>()) {
        return MapInfo{map.name(), MapInfo::Kind::indices, indices->legend(plan)};
    }
    if (map.as<Product::Colors>() != nullptr) {
        return MapInfo{map.name(), MapInfo::Kind::colors};
    }
    if (map.has_weights()) {
        return MapInfo{map.name(), MapInfo::Kind::weights};
    }
    return std::nullopt;
}

/// Refuses a name that is not that of one map, of one of these kinds.
Map one_map(std::string_view name, const Plan& plan, std::initializer_list<MapInfo::Kind> kinds) {
    constexpr std::array samplers = {"values", "indices", "colors", "weights"};
    const Map map(name);
    if (const std::vector<Map> all = map.each(plan.recipe); all != std::vector{map}) {
        refuse("{0} stands for {1} maps; name one, such as {0}.1", map.name(), all.size());
    }
    const std::optional<MapInfo> info = info_of(map, plan);
    if (!info) {
        refuse("the map {} has no samples; use World::objects or export_map", map.name());
    }
    if (std::ranges::count(kinds, info->kind) == 0) {
        refuse("the map {0} holds {1}; use World::{1}", map.name(),
               samplers.at(static_cast<std::size_t>(info->kind)));
    }
    return map;
}

} // namespace

std::vector<MapInfo> World::maps() const {
    std::vector<MapInfo> all;
    for (const Product& row : products()) {
        if (!row.is_in(plan_->recipe)) {
            continue;
        }
        for (const Map& map : Map(row.name).each(plan_->recipe)) {
            if (std::optional<MapInfo> info = info_of(map, *plan_)) {
                all.push_back(std::move(*info));
            }
        }
    }
    return all;
}

Grid<float> World::values(std::string_view name, const Region& region, const Job& job) const {
    validate(region);
    const Map map = one_map(name, *plan_, {MapInfo::Kind::values});
    MapPatch patch;
    return *map_values(map, {patch, *plan_, region, job});
}

Grid<std::uint8_t> World::indices(std::string_view name, const Region& region,
                                  const Job& job) const {
    validate(region);
    const Map map = one_map(name, *plan_, {MapInfo::Kind::indices});
    MapPatch patch;
    return *map.as<Product::Indices>()->make({patch, *plan_, region, job});
}

Grid<Color> World::colors(std::string_view name, const Region& region, const Job& job) const {
    using Kind = MapInfo::Kind;
    validate(region);
    const Map map = one_map(name, *plan_, {Kind::values, Kind::indices, Kind::colors});
    MapPatch patch;
    Picture picture;
    paint(map, {patch, *plan_, region, job}, picture);
    Grid<Color> painted(region.width, region.height);
    std::ranges::transform(picture.samples(), painted.samples().begin(), &Pixel::color);
    return painted;
}

std::vector<Grid<std::uint8_t>> World::weights(std::string_view name, const Region& region,
                                               double soft_borders, const Job& job) const {
    validate(region);
    validate_soft_borders(soft_borders, region.scale);
    Map map = one_map(name, *plan_, {MapInfo::Kind::weights});
    map.soft_borders = soft_borders;
    const Product::Weights& product = *map.as<Product::Weights>();
    std::vector channels(product.channels, Grid<std::uint8_t>(region.width, region.height));
    std::vector<std::uint8_t> interleaved(channels.front().samples().size() * channels.size());
    MapPatch patch;
    product.make(map, {patch, *plan_, region, job}, interleaved.data());
    for (std::size_t index = 0; index < interleaved.size(); ++index) {
        channels[index % channels.size()].samples()[index / channels.size()] = interleaved[index];
    }
    return channels;
}

std::vector<PlacedObject> World::objects(const Region& region, const Job& job) const {
    validate(region);
    return objects_in(*plan_, ground_under(region), job);
}

} // namespace strata
