// Reads a tileset as any version of Tiled has saved it.

#include <algorithm>
#include <charconv>
#include <set>

#include <fmt/format.h>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "outputs/tiled/json_tileset.hpp"
#include "outputs/tiled/tile_numbers.hpp"
#include "outputs/tiled/tileset.hpp"

namespace strata {
namespace {

int overlay_of(Element tile) {
    for (int kind = 0; kind < std::ssize(overlay_properties); ++kind) {
        if (const pugi::xml_attribute sides = tile.property(overlay_properties[kind])) {
            return kind * road_overlay | (sides.as_int() & all_hex_sides);
        }
    }
    return 0;
}

using Joins = Tileset::Joins;

constexpr std::size_t most_terrains = 4096;

int tile_id(pugi::xml_attribute attribute) {
    const int id = attribute.as_int(-1);
    if (id < 0 || id > static_cast<int>(tile_number_bits / 4)) {
        refuse("is damaged: a tile's id is {}", quote(attribute.value()));
    }
    return id;
}

Size tile_size_in(pugi::xml_attribute width, pugi::xml_attribute height) {
    const Size size{width.as_int(), height.as_int()};
    if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > 1 << 16) {
        refuse("is damaged: it has no sound tile size");
    }
    return size;
}

/// A list with commas. What is no number becomes -1.
std::vector<int> numbers_listed(std::string_view list) {
    std::vector<int> numbers;
    for (const std::string& word : split(list, ",")) {
        std::from_chars(word.data(), word.data() + word.size(), numbers.emplace_back(-1));
    }
    return numbers;
}

struct WangTile {
    std::uint32_t id;
    TilePattern pattern;

    [[nodiscard]] Tileset::Tile joining_by(Joins joins) const {
        const TileCorners corners{pattern[0], pattern[1], pattern[2], pattern[3]};
        const TileCorners sides{pattern[4], pattern[5], pattern[6], pattern[7]};
        return {id, joins == Joins::sides ? sides : corners,
                joins == Joins::corners ? corners : sides};
    }
};

struct WangSet {
    std::string name;
    std::vector<Tileset::Terrain> colors{};
    std::vector<WangTile> tiles{};

    std::uint16_t add_color(pugi::xml_node node) {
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

    void add_tile(int id, const TilePattern& pattern) {
        if (std::ranges::min(pattern) != no_terrain) {
            tiles.push_back({static_cast<std::uint32_t>(id), pattern});
        }
    }

    /// By the tiles, and not by the set's type: a mixed set whose sides all follow from their
    /// corners has nothing that a corner set lacks.
    [[nodiscard]] Joins joins() const {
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
            return Joins::sides;
        }
        return sides_follow ? Joins::corners : Joins::both;
    }
};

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

/// What took the place of a corner set before Tiled 1.5.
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

/// Tiled flips the picture: over its diagonal first, then across, then down. On an isometric map
/// the picture's axes are the grid's diagonals.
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

class TilesetReader {
public:
    explicit TilesetReader(pugi::xml_node root) : root_(root) {
        const pugi::xml_node grid = root.child("grid");
        set_.isometric = grid.attribute("orientation").value() == std::string_view("isometric");
        set_.tile_size =
            set_.isometric
                ? tile_size_in(grid.attribute("width"), grid.attribute("height"))
                : tile_size_in(root.attribute("tilewidth"), root.attribute("tileheight"));
        set_.image = root.child("image").attribute("source").value();
        set_.count =
            root.attribute("tilecount") ? tile_id(root.attribute("tilecount")) : tiles_in_image();
        for (const pugi::xml_node tile : root.children("tile")) {
            describe(tile);
        }
        for (const pugi::xml_node node : root.child("wangsets").children("wangset")) {
            wang_sets_.push_back(read_wang_set(node));
        }
        wang_sets_.push_back(read_terrain_types(root));
    }

    Tileset read_own(std::string_view name) && {
        const auto own = std::ranges::find(wang_sets_, name, &WangSet::name);
        if (own != wang_sets_.end()) {
            use(*own, Joins::corners);
            std::erase_if(set_.tiles, [](const Tileset::Tile& tile) {
                return std::ranges::max(tile.corners) == no_terrain;
            });
        }
        add_named_tiles(false);
        return std::move(set_);
    }

    Tileset read_for(const std::vector<std::string>& wanted) && {
        WangSet& best = *std::ranges::max_element(wang_sets_, {}, [&](const WangSet& one) {
            const Tileset colors{.terrains = one.colors};
            const auto has = [&](const std::string& name) { return colors.find(name) >= 0; };
            return std::tuple(std::ranges::count_if(wanted, has), !one.tiles.empty(),
                              one.joins() != Joins::sides);
        });
        // Tiled never lays these by itself.
        std::erase_if(best.tiles, [&, joins = best.joins()](const WangTile& tile) {
            return probability(tile.id) == 0 && !tile.joining_by(joins).is_whole();
        });
        add_flips(best);
        use(best, best.joins());
        add_named_tiles(true);
        for (const WangSet& other : wang_sets_) {
            if (&other != &best) {
                add_whole_tiles(other);
            }
        }
        return std::move(set_);
    }

private:
    /// Tiled did not count them before 0.13.
    [[nodiscard]] int tiles_in_image() const {
        const auto number = [](pugi::xml_attribute attribute) {
            return std::clamp(attribute.as_int(), 0, 1 << 16);
        };
        const auto along = [&](const char* image_side, const char* tile_side) {
            const int spacing = number(root_.attribute("spacing"));
            const int room = number(root_.child("image").attribute(image_side)) -
                             number(root_.attribute("margin")) + spacing;
            return std::clamp(room / std::max(number(root_.attribute(tile_side)) + spacing, 1), 0,
                              1 << 12);
        };
        return along("width", "tilewidth") * along("height", "tileheight");
    }

    void describe(pugi::xml_node tile) {
        const int id = tile_id(tile.attribute("id"));
        described_[id] = tile;
        set_.count = std::max(set_.count, id + 1);
        if (const pugi::xml_node image = tile.child("image")) {
            // A tile may be a part of its image, or be scaled to the map's cells.
            const pugi::xml_node sized = tile.attribute("width") ? tile : image;
            const bool is_scaled =
                root_.attribute("tilerendersize").value() == std::string_view("grid");
            set_.collection[id] =
                is_scaled || !sized.attribute("width")
                    ? set_.tile_size
                    : tile_size_in(sized.attribute("width"), sized.attribute("height"));
        }
    }

    [[nodiscard]] double probability(std::uint32_t id) const {
        const auto tile = described_.find(static_cast<int>(id & tile_number_bits));
        const char* text =
            tile == described_.end() ? "" : tile->second.attribute("probability").value();
        const double number = parse_number(text).value_or(1);
        return number > 0 ? std::min(number, 1e9) : 0;
    }

    /// Turned and mirrored tiles, as far as the tileset allows them.
    void add_flips(WangSet& wang_set) const {
        const pugi::xml_node allowed = root_.child("transformations");
        const auto allows = [&](const char* name) { return allowed.attribute(name).as_bool(); };
        // Only a square fits its cell when it is turned by a quarter.
        const bool is_square = !set_.isometric && set_.tile_size.width == set_.tile_size.height;
        const std::vector<WangTile> drawn = wang_set.tiles;
        std::set<TilePattern> had;
        for (const WangTile& tile : drawn) {
            had.insert(tile.pattern);
        }
        for (std::uint32_t way = 1; way < 8; ++way) {
            const std::uint32_t flips = way * flipped_diagonally;
            const bool across = (flips & flipped_across) != 0;
            const bool down = (flips & flipped_down) != 0;
            const bool diagonal = (flips & flipped_diagonally) != 0;
            const bool mirrors = (across != down) != diagonal;
            const bool is_allowed =
                allows("rotate")
                    ? !mirrors || allows("hflip") || allows("vflip")
                    : !diagonal && (!across || allows("hflip")) && (!down || allows("vflip"));
            if (!is_allowed || (diagonal && !is_square)) {
                continue;
            }
            for (const WangTile& tile : drawn) {
                const WangTile shown = flipped(tile, flips, set_.isometric);
                if (!allows("preferuntransformed") || !had.contains(shown.pattern)) {
                    wang_set.tiles.push_back(shown);
                }
            }
        }
    }

    void add_tile(Tileset::Tile tile) {
        tile.probability = probability(tile.id);
        set_.count = std::max(set_.count, static_cast<int>(tile.id & tile_number_bits) + 1);
        set_.tiles.push_back(tile);
    }

    int add_terrain(Tileset::Terrain terrain) {
        if (set_.terrains.size() == most_terrains) {
            refuse("has more than {} terrains", most_terrains);
        }
        set_.terrains.push_back(std::move(terrain));
        return static_cast<int>(set_.terrains.size()) - 1;
    }

    void use(const WangSet& wang_set, Joins joins) {
        set_.joins = joins;
        set_.terrains = wang_set.colors;
        set_.wang_colors = static_cast<int>(wang_set.colors.size());
        for (const WangTile& one : wang_set.tiles) {
            if (const Tileset::Tile tile = one.joining_by(joins);
                !tile.is_whole() || tile.corners[0] != no_terrain) {
                add_tile(tile);
            }
        }
    }

    /// Terrains of different sets have no tiles between them.
    void add_whole_tiles(const WangSet& other) {
        const auto first = static_cast<int>(set_.terrains.size());
        for (const Tileset::Terrain& color : other.colors) {
            add_terrain(color);
        }
        const Joins joins = other.joins();
        for (const WangTile& one : other.tiles) {
            if (const Tileset::Tile tile = one.joining_by(joins);
                tile.is_whole() && tile.corners[0] != no_terrain) {
                add_tile({tile.id, all_of_terrain(first + tile.corners[0])});
            }
        }
    }

    void add_named_tiles(bool types_too) {
        // A transition has a biome too, but does not stand for it.
        std::set<std::uint32_t> transitions;
        for (const WangSet& wang_set : wang_sets_) {
            const Joins joins = wang_set.joins();
            for (const WangTile& tile : wang_set.tiles) {
                if (!tile.joining_by(joins).is_whole()) {
                    transitions.insert(tile.id);
                }
            }
        }
        std::map<std::uint32_t, int> whole;
        for (const Tileset::Tile& tile : set_.tiles) {
            if (tile.is_whole()) {
                whole[tile.id] = tile.corners[0];
            }
        }
        for (const auto& [number, tile] : described_) {
            const auto id = static_cast<std::uint32_t>(number);
            const std::string biome = canonical(Element{tile}.property("biome").value());
            const std::string type =
                canonical(tile.attribute("type").as_string(tile.attribute("class").value()));
            if (whole.contains(id)) {
                std::string& known = set_.terrains[whole[id]].biome;
                known = biome.empty() ? known : biome;
            } else if (const int overlay = overlay_of({tile})) {
                set_.tiles.push_back({.id = id, .overlay = overlay});
            } else if (!biome.empty() && !transitions.contains(id)) {
                add_tile({id, all_of_terrain(add_terrain({biome, biome}))});
            } else if (!type.empty() && types_too) {
                add_tile({id, all_of_terrain(add_terrain({type}))});
            }
        }
    }

    pugi::xml_node root_;
    Tileset set_;
    std::map<int, pugi::xml_node> described_;
    std::vector<WangSet> wang_sets_;
};

std::string_view some_text(std::string_view text) {
    if (text.empty()) {
        refuse("is missing or empty");
    }
    return text;
}

} // namespace

Tileset read_tileset(std::string_view text, const std::vector<std::string>& wanted) {
    return TilesetReader(TiledFile(some_text(text), "tileset").root().node).read_for(wanted);
}

Tileset read_json_tileset(std::string_view text, const std::vector<std::string>& wanted) {
    const TiledFile file("", "tileset");
    copy_json_tileset(some_text(text), file.root());
    return TilesetReader(file.root().node).read_for(wanted);
}

Tileset read_own_tileset(std::string_view text, std::string_view wang_set) {
    return TilesetReader(TiledFile(some_text(text), "tileset").root().node).read_own(wang_set);
}

} // namespace strata
