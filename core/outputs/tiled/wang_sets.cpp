#include "outputs/tiled/wang_sets.hpp"

#include <algorithm>
#include <charconv>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "outputs/tiled/tile_numbers.hpp"

namespace strata {
namespace {

/// A list with commas. What is no number becomes -1.
std::vector<int> numbers_listed(std::string_view list) {
    std::vector<int> numbers;
    for (const std::string& word : split(list, ",")) {
        std::from_chars(word.data(), word.data() + word.size(), numbers.emplace_back(-1));
    }
    return numbers;
}

/// Its colours count from 1, clockwise from the top side, with sides and corners in turn. Before
/// Tiled 1.5 they were the digits of a hexadecimal number, from the last.
std::vector<int> wang_id(pugi::xml_node tile) {
    const pugi::xml_attribute text = tile.attribute("wangid");
    std::vector<int> colors = numbers_listed(text.value());
    if (std::string_view(text.value()).starts_with("0x")) {
        colors.clear();
        for (int i = 0; i < 8; ++i) {
            colors.push_back(static_cast<int>(text.as_uint() >> 4 * i & 15));
        }
    }
    if (colors.size() != 8 || std::ranges::min(colors) < 0) {
        refuse("is damaged: a tile's wangid is {}", quote(text.value()));
    }
    return colors;
}

} // namespace

int tile_id(pugi::xml_attribute attribute) {
    const int id = attribute.as_int(-1);
    if (id < 0 || id > static_cast<int>(tile_number_bits / 4)) {
        refuse("is damaged: a tile's id is {}", quote(attribute.value()));
    }
    return id;
}

std::uint16_t WangSet::add_color(pugi::xml_node node) {
    if (colors.size() == most_terrains) {
        refuse("has more than {} terrains", most_terrains);
    }
    Tileset::Terrain terrain{canonical(node.attribute("name").value())};
    if (terrain.name.empty()) {
        terrain.name = canonical(fmt::format("{} colour {}", name, colors.size() + 1));
    }
    terrain.full_name = name + "/" + terrain.name;
    const std::string_view hex = node.attribute("color").value();
    if (std::uint32_t rgb = 0; hex.size() == 7) {
        std::from_chars(hex.data() + 1, hex.data() + 7, rgb, 16);
        const auto byte = [&](int shift) { return static_cast<std::uint8_t>(rgb >> shift); };
        terrain.color = {byte(16), byte(8), byte(0)};
    }
    colors.push_back(std::move(terrain));
    return static_cast<std::uint16_t>(colors.size() - 1);
}

void WangSet::add_tile(int id, const TilePattern& pattern) {
    if (std::ranges::min(pattern) != no_terrain) {
        tiles.push_back({static_cast<std::uint32_t>(id), pattern});
    }
}

Tileset::Joins WangSet::joins() const {
    std::map<std::array<int, 3>, int> side_between;
    bool has_corners = false;
    bool sides_follow = true;
    for (const WangTile& tile : tiles) {
        for (int side = 0; side < 4; ++side) {
            const auto [from, to] = side_ends[side];
            const int terrain = tile.pattern[4 + side];
            const std::array ends{to - from, int{tile.pattern[from]}, int{tile.pattern[to]}};
            sides_follow &= side_between.emplace(ends, terrain).first->second == terrain;
            has_corners |= tile.pattern[side] != no_terrain;
        }
    }
    if (!has_corners && !tiles.empty()) {
        return Tileset::Joins::sides;
    }
    return sides_follow ? Tileset::Joins::corners : Tileset::Joins::both;
}

WangSet read_wang_set(pugi::xml_node node) {
    WangSet set{canonical(node.attribute("name").value())};
    const std::string_view type = node.attribute("type").value();
    // Before Tiled 1.5, corners and sides had colours of their own.
    std::vector<std::uint16_t> of_corners{no_terrain};
    std::vector<std::uint16_t> of_sides{no_terrain};
    for (const pugi::xml_node child : node.children()) {
        const std::string_view kind = child.name();
        if (kind == "wangcolor" || kind == "wangcornercolor" || kind == "wangedgecolor") {
            const std::uint16_t color = set.add_color(child);
            if (kind != "wangedgecolor") {
                of_corners.push_back(type == "edge" ? no_terrain : color);
            }
            if (kind != "wangcornercolor") {
                of_sides.push_back(type == "corner" ? no_terrain : color);
            }
        }
    }
    for (const pugi::xml_node tile : node.children("wangtile")) {
        constexpr std::array<int, 8> place_in_id{7, 1, 5, 3, 0, 6, 2, 4};
        const std::vector<int> id = wang_id(tile);
        TilePattern pattern{};
        for (int i = 0; i < 8; ++i) {
            const std::vector<std::uint16_t>& colors = i < 4 ? of_corners : of_sides;
            if (id[place_in_id[i]] >= std::ssize(colors)) {
                refuse("is damaged: the wangid {} has a colour that its set lacks",
                       quote(tile.attribute("wangid").value()));
            }
            pattern[i] = colors[id[place_in_id[i]]];
        }
        const auto flips = [&](const char* name) { return tile.attribute(name).as_bool(); };
        if (!flips("hflip") && !flips("vflip") && !flips("dflip")) {
            set.add_tile(tile_id(tile.attribute("tileid")), pattern);
        }
    }
    return set;
}

WangSet read_terrain_types(pugi::xml_node root) {
    WangSet set{"Terrains"};
    for (const pugi::xml_node terrain : root.child("terraintypes").children("terrain")) {
        set.add_color(terrain);
    }
    for (const pugi::xml_node tile : root.children("tile")) {
        const std::vector<int> corners = numbers_listed(tile.attribute("terrain").value());
        TilePattern pattern{};
        pattern.fill(no_terrain);
        for (std::size_t i = 0; i < 4 && i < corners.size(); ++i) {
            if (corners[i] >= 0 && corners[i] < std::ssize(set.colors)) {
                pattern[i] = static_cast<std::uint16_t>(corners[i]);
            }
        }
        set.add_tile(tile_id(tile.attribute("id")), pattern);
    }
    return set;
}

WangTile flipped(const WangTile& tile, std::uint32_t flips, bool isometric) {
    const bool across = (flips & flipped_across) != 0;
    const bool down = (flips & flipped_down) != 0;
    const bool swaps = isometric ? across != down : (flips & flipped_diagonally) != 0;
    WangTile shown{tile.id | flips, {}};
    for (int i = 0; i < 8; ++i) {
        auto [x, y] = pattern_places[i];
        x = (isometric ? down : across) ? 2 - x : x;
        y = down ? 2 - y : y;
        const std::array from = swaps ? std::array{y, x} : std::array{x, y};
        shown.pattern[i] =
            tile.pattern[std::ranges::find(pattern_places, from) - pattern_places.begin()];
    }
    return shown;
}

} // namespace strata
