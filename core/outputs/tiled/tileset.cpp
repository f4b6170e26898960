#include "outputs/tiled/tileset.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <optional>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "outputs/tiled/tile_numbers.hpp"

namespace strata {
namespace {

constexpr std::size_t most_terrains = 4096;

bool same_terrain_name(std::string_view a, std::string_view b) {
    return lowercase(a) == lowercase(b);
}

int tile_id(pugi::xml_attribute attribute) {
    const int id = attribute.as_int(-1);
    if (id < 0 || id > static_cast<int>(tile_number_bits / 4)) {
        refuse("is damaged: a tile's id is {}", quote(attribute.value()));
    }
    return id;
}

/// From a list with commas, in which terrains count from `first`. Nothing if a corner has none.
std::optional<TileCorners> corners_in(std::string_view list, std::array<std::size_t, 4> places,
                                      int first, std::size_t terrains) {
    const std::vector<std::string> numbers = split(list, ",");
    TileCorners corners{};
    for (int i = 0; i < 4; ++i) {
        const std::string number = places[i] < numbers.size() ? numbers[places[i]] : "";
        int terrain = first - 1;
        std::from_chars(number.data(), number.data() + number.size(), terrain);
        if (terrain < first || terrain - first >= static_cast<int>(terrains)) {
            return std::nullopt;
        }
        corners[i] = static_cast<std::uint16_t>(terrain - first);
    }
    return corners;
}

pugi::xml_node best_wang_set(pugi::xml_node root, const std::vector<std::string>& wanted) {
    pugi::xml_node best;
    std::ptrdiff_t most = -1;
    for (const pugi::xml_node set : root.child("wangsets").children("wangset")) {
        const auto colors = set.children("wangcolor");
        const auto matches = std::ranges::count_if(wanted, [&](const std::string& name) {
            return std::any_of(colors.begin(), colors.end(), [&](pugi::xml_node color) {
                return same_terrain_name(color.attribute("name").value(), name);
            });
        });
        if (matches > most && set.attribute("type").value() != std::string_view("edge")) {
            most = matches;
            best = set;
        }
    }
    return best;
}

class TilesetReader {
public:
    explicit TilesetReader(pugi::xml_node root) : root_(root) {
        set_.tile_size = {root.attribute("tilewidth").as_int(),
                          root.attribute("tileheight").as_int()};
        if (std::min(set_.tile_size.width, set_.tile_size.height) < 1 ||
            std::max(set_.tile_size.width, set_.tile_size.height) > 1 << 16) {
            refuse("is damaged: it has no sound tile size");
        }
        set_.image = root.child("image").attribute("source").value();
        set_.count = root.attribute("tilecount") ? tile_id(root.attribute("tilecount")) : 0;
        for (const pugi::xml_node tile : root.children("tile")) {
            described_[tile_id(tile.attribute("id"))] = tile;
        }
    }

    void read_wang_set(pugi::xml_node wang_set) {
        for (const pugi::xml_node color : wang_set.children("wangcolor")) {
            Tileset::Terrain& terrain = add_terrain(color.attribute("name").value());
            const std::string_view hex = color.attribute("color").value();
            if (std::uint32_t rgb = 0; hex.size() == 7) {
                std::from_chars(hex.data() + 1, hex.data() + 7, rgb, 16);
                const auto byte = [&](int shift) {
                    return static_cast<std::uint8_t>(rgb >> shift);
                };
                terrain.color = {byte(16), byte(8), byte(0)};
            }
        }
        for (const pugi::xml_node tile : wang_set.children("wangtile")) {
            // Clockwise from the top edge, with edges and corners in turn.
            add_tile(tile_id(tile.attribute("tileid")),
                     corners_in(tile.attribute("wangid").value(), {7, 1, 5, 3}, 1,
                                set_.terrains.size()));
        }
    }

    /// As Tiled wrote them before 1.5.
    void read_terrain_types() {
        for (const pugi::xml_node terrain : root_.child("terraintypes").children("terrain")) {
            add_terrain(terrain.attribute("name").value());
        }
        for (const auto& [id, tile] : described_) {
            add_tile(id, corners_in(tile.attribute("terrain").value(), {0, 1, 2, 3}, 0,
                                    set_.terrains.size()));
        }
    }

    void read_named_tiles(bool types_too) {
        for (const auto& [id, tile] : described_) {
            set_.count = std::max(set_.count, id + 1);
            const std::string biome = Element{tile}.property("biome").value();
            const std::string type =
                types_too ? tile.attribute("type").as_string(tile.attribute("class").value()) : "";
            if (const auto known = corners_.find(id); known != corners_.end()) {
                if (known->second == all_of_terrain(known->second[0]) && !biome.empty()) {
                    set_.terrains[known->second[0]].biome = biome;
                }
            } else if (const int shore = Element{tile}.property("shore").as_int() & 63) {
                set_.tiles.push_back({.id = static_cast<std::uint32_t>(id), .shore = shore});
            } else if (!biome.empty() || !type.empty()) {
                add_terrain(biome.empty() ? type : biome).biome = biome;
                add_tile(id, all_of_terrain(static_cast<int>(set_.terrains.size()) - 1));
            }
        }
    }

    /// Adds turned and mirrored tiles for the corners that no tile has as it is.
    void add_transformations() {
        const pugi::xml_node allowed = root_.child("transformations");
        const bool across = allowed.attribute("hflip").as_bool();
        const bool down = allowed.attribute("vflip").as_bool();
        const bool turns = allowed.attribute("rotate").as_bool();
        std::map<TileCorners, bool> had;
        for (const auto& [id, corners] : corners_) {
            had[corners] = true;
        }
        for (std::uint32_t flips = 1; flips < 8; ++flips) {
            const bool horizontal = (flips & 4) != 0;
            const bool vertical = (flips & 2) != 0;
            const bool diagonal = (flips & 1) != 0;
            const bool mirrors = (horizontal != vertical) != diagonal;
            if (turns ? mirrors && !across && !down
                      : diagonal || (horizontal && !across) || (vertical && !down)) {
                continue;
            }
            for (const auto& [id, corners] : corners_) {
                TileCorners shown{};
                for (int i = 0; i < 4; ++i) {
                    const int x = i % 2 ^ (horizontal ? 1 : 0);
                    const int y = i / 2 ^ (vertical ? 1 : 0);
                    shown[i] = corners[diagonal ? 2 * x + y : 2 * y + x];
                }
                if (!std::exchange(had[shown], true)) {
                    set_.tiles.push_back({static_cast<std::uint32_t>(id) | flips << 29, shown});
                }
            }
        }
    }

    Tileset take() { return std::move(set_); }

private:
    Tileset::Terrain& add_terrain(const std::string& name) {
        if (set_.terrains.size() == most_terrains) {
            refuse("has more than {} terrains", most_terrains);
        }
        set_.terrains.push_back({canonical(name)});
        return set_.terrains.back();
    }

    void add_tile(int id, const std::optional<TileCorners>& corners) {
        if (!corners || !corners_.emplace(id, *corners).second) {
            return;
        }
        const auto tile = described_.find(id);
        const char* text =
            tile == described_.end() ? "" : tile->second.attribute("probability").value();
        set_.tiles.push_back({static_cast<std::uint32_t>(id), *corners,
                              std::clamp(parse_number(text).value_or(1), 0.0, 1e9)});
        set_.count = std::max(set_.count, id + 1);
    }

    pugi::xml_node root_;
    Tileset set_;
    std::map<int, pugi::xml_node> described_;
    std::map<int, TileCorners> corners_;
};

} // namespace

bool Tileset::has_transitions() const {
    return std::ranges::any_of(
        tiles, [](const Tile& tile) { return tile.corners != all_of_terrain(tile.corners[0]); });
}

bool Tileset::has_shores() const {
    return std::ranges::any_of(tiles, [](const Tile& tile) { return tile.shore != 0; });
}

int Tileset::find(std::string_view name, int skip) const {
    for (int i = 0; i < std::ssize(terrains) && !name.empty(); ++i) {
        if ((same_terrain_name(terrains[i].name, name) ||
             same_terrain_name(terrains[i].biome, name)) &&
            skip-- == 0) {
            return i;
        }
    }
    return -1;
}

int Tileset::find(const std::vector<LegendEntry>& legend, int index) const {
    const std::string& name = legend[index].name;
    const auto namesakes =
        std::count_if(legend.begin(), legend.begin() + index, [&](const LegendEntry& entry) {
            return same_terrain_name(entry.name, name);
        });
    return find(name, static_cast<int>(namesakes));
}

Tileset read_tileset(std::string_view text, const std::vector<std::string>& wanted,
                     const char* only_set) {
    if (text.empty()) {
        refuse("is missing or empty");
    }
    const TiledFile file(text, "tileset");
    const pugi::xml_node root = file.root().node;
    TilesetReader reader(root);
    if (only_set != nullptr) {
        reader.read_wang_set(
            root.child("wangsets").find_child_by_attribute("wangset", "name", only_set));
    } else if (const pugi::xml_node set = best_wang_set(root, wanted)) {
        reader.read_wang_set(set);
    } else {
        reader.read_terrain_types();
    }
    reader.read_named_tiles(only_set == nullptr);
    if (only_set == nullptr) {
        reader.add_transformations();
    }
    return reader.take();
}

} // namespace strata
