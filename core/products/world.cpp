#include "strata/world.hpp"

#include <algorithm>
#include <array>

#include "base/fail.hpp"
#include "products/level/objects.hpp"
#include "products/level/splat.hpp"
#include "products/sampler.hpp"
#include "recipe/validate.hpp"

namespace strata {
namespace {

MapInfo::Kind kind_of(const Map& map) {
    using enum MapInfo::Kind;
    return map.has_values()    ? values
           : map.has_indices() ? indices
           : map.has_weights() ? weights
                               : colors;
}

/// Refuses a map that is not of one of these kinds.
Map one_map(const Sampler& sampler, std::string_view name,
            std::initializer_list<MapInfo::Kind> kinds) {
    constexpr std::array members = {"values", "indices", "colors", "weights"};
    Map map = sampler.map_named(name);
    if (std::ranges::count(kinds, kind_of(map)) == 0) {
        refuse("the map {0} holds {1}; use World::{1}", map.name(),
               members.at(static_cast<std::size_t>(kind_of(map))));
    }
    return map;
}

} // namespace

World::World(const Recipe& recipe, const Job& job)
    : sampler_(std::make_shared<Sampler>(recipe, Bakery(), job)) {}

World World::edited(const Recipe& recipe, const Job& job) const {
    World world = *this;
    world.sampler_ = std::make_shared<Sampler>(recipe, sampler_->bakery(), job);
    return world;
}

const Recipe& World::recipe() const {
    return sampler_->plan().recipe;
}

const std::vector<LegendEntry>& World::legend() const {
    return sampler_->plan().legend;
}

float World::sea_level() const {
    return sampler_->plan().sea_level;
}

Grid<float> World::field(Field field, const Region& region, const Job& job) const {
    return values(Map::of(field).name(), region, job);
}

Grid<float> World::surface(const Region& region, const Job& job) const {
    return values("surface", region, job);
}

Grid<std::uint8_t> World::biomes(const Region& region, const Job& job) const {
    return indices("biome", region, job);
}

std::vector<MapInfo> World::maps() const {
    std::vector<MapInfo> all;
    for (const Map& map : sampler_->maps()) {
        all.push_back({map.name(), kind_of(map)});
        if (const auto* product = map.as<Product::Indices>()) {
            all.back().legend = product->legend(sampler_->plan());
        }
    }
    return all;
}

Grid<float> World::values(std::string_view name, const Region& region, const Job& job) const {
    const Map map = one_map(*sampler_, name, {MapInfo::Kind::values});
    Grid<float> grid;
    sampler_->sample(region, 0, job, [&](const Sampling& at) { grid = *map_values(map, at); });
    return grid;
}

Grid<std::uint8_t> World::indices(std::string_view name, const Region& region,
                                  const Job& job) const {
    const Map map = one_map(*sampler_, name, {MapInfo::Kind::indices});
    Grid<std::uint8_t> grid;
    sampler_->sample(region, sampler_->margin_of(map, region), job,
                     [&](const Sampling& at) { grid = *map.as<Product::Indices>()->make(at); });
    return grid;
}

Grid<Color> World::colors(std::string_view name, const Region& region, const Job& job) const {
    using Kind = MapInfo::Kind;
    const Map map = one_map(*sampler_, name, {Kind::values, Kind::indices, Kind::colors});
    Picture picture;
    sampler_->sample(region, sampler_->margin_of(map, region), job,
                     [&](const Sampling& at) { paint(map, at, picture); });
    Grid<Color> painted(region.width, region.height);
    std::ranges::transform(picture.samples(), painted.samples().begin(), &Pixel::color);
    return painted;
}

std::vector<Grid<std::uint8_t>> World::weights(std::string_view name, const Region& region,
                                               double soft_borders, const Job& job) const {
    validate(region);
    validate_soft_borders(soft_borders, region.scale);
    Map map = one_map(*sampler_, name, {MapInfo::Kind::weights});
    map.soft_borders = soft_borders;
    const Product::Weights& product = *map.as<Product::Weights>();
    std::vector channels(product.channels, Grid<std::uint8_t>(region.width, region.height));
    std::vector<std::uint8_t> interleaved(channels.front().samples().size() * channels.size());
    sampler_->sample(region, sampler_->margin_of(map, region), job,
                     [&](const Sampling& at) { product.make(map, at, interleaved.data()); });
    for (std::size_t channel = 0; channel < channels.size(); ++channel) {
        std::size_t index = channel;
        for (std::uint8_t& weight : channels[channel].samples()) {
            weight = interleaved[std::exchange(index, index + channels.size())];
        }
    }
    return channels;
}

std::vector<PlacedObject> World::objects(const Region& region, const Job& job) const {
    validate(region);
    return objects_in(sampler_->plan(), ground_under(region), job);
}

bool World::prepare(const Region& region) const {
    return sampler_->prepare(region);
}

} // namespace strata
