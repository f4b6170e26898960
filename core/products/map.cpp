#include "products/map.hpp"

#include <charconv>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "recipe/fields.hpp"

namespace strata {

MapPatch& MapPatch::aside(Aside work) {
    std::unique_ptr<MapPatch>& patch = asides_[static_cast<std::size_t>(work)];
    if (!patch) {
        patch = std::make_unique<MapPatch>();
    }
    return *patch;
}

Map::Map(std::string_view name) {
    const std::string wanted = lowercase(name);
    const char* end = wanted.data() + wanted.size();
    std::from_chars(wanted.data() + (wanted.rfind('.') + 1), end, number);
    std::vector<std::string> names;
    for (const Product& row : products()) {
        product = &row;
        if (number >= 0 && (number == 0 || row.count != nullptr) && this->name() == wanted) {
            return;
        }
        if (!is_layer()) {
            names.push_back(row.name);
        }
    }
    names.emplace_back("FIELD.layer.M");
    refuse("there is no map {}; use {}", quote(name), one_of(names));
}

Map Map::of(Field field) {
    return Map(field_names[field]);
}

Map Map::of(Field field, int layer) {
    return Map(fmt::format("{}.layer.{}", field_names[field], layer));
}

std::string Map::name() const {
    return number == 0 ? product->name : fmt::format("{}.{}", product->name, number);
}

std::vector<Map> Map::each(const Recipe& recipe) const {
    if (!product->is_in(recipe)) {
        refuse("the map {} needs {}, as in the preset planet", name(), product->needs.words);
    }
    const int count = product->count != nullptr ? product->count(recipe) : 0;
    if (number > count) {
        refuse("there is no map {}; this recipe has {}.M with M from 1 to {}", quote(name()),
               product->name, count);
    }
    if (number > 0 || product->count == nullptr) {
        return {*this};
    }
    std::vector<Map> all;
    for (Map one = *this; ++one.number <= count;) {
        all.push_back(one);
    }
    return all;
}

std::vector<Map> listed_maps() {
    std::vector<Map> maps;
    for (const Product& row : products()) {
        maps.emplace_back().product = &row;
    }
    std::erase_if(maps, [](const Map& map) { return map.is_layer(); });
    return maps;
}

std::vector<Map> parse_maps(std::string_view names) {
    std::vector<Map> maps;
    for (const std::string& name : split(names, ",")) {
        if (const Map map(name); std::ranges::count(maps, map) == 0) {
            maps.push_back(map);
        }
    }
    return maps;
}

Made<Grid<float>> map_values(const Map& map, const Sampling& sampling) {
    return std::get<Product::Values>(map.product->kind).make(map, sampling);
}

} // namespace strata
