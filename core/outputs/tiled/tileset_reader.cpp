// Reads a tileset as any version of Tiled has saved it.

#include <algorithm>
#include <set>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "outputs/tiled/tile_numbers.hpp"
#include "outputs/tiled/wang_sets.hpp"
#include "outputs/tiled/xml.hpp"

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

Size tile_size_in(pugi::xml_attribute width, pugi::xml_attribute height) {
    const Size size{width.as_int(), height.as_int()};
    if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > 1 << 16) {
        refuse("is damaged: it has no sound tile size");
    }
    return size;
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
