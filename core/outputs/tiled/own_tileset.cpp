#include "outputs/tiled/own_tileset.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "base/fail.hpp"
#include "outputs/tiled/xml.hpp"
#include "recipe/biome_table.hpp"

namespace strata {
namespace {

// Sides of the image in pixels: what every graphics card takes, and what most do.
constexpr int comfortable_image = 4096;
constexpr int largest_image = 8192;
/// More would slow Tiled's brush down.
constexpr std::size_t comfortable_tile_count = 8192;

/// The one at most corners, and of equals the first.
int main_terrain(const TileCorners& corners) {
    return std::ranges::max(corners, {},
                            [&](int terrain) { return std::ranges::count(corners, terrain); });
}

/// The <tile> elements, which stand before the Wang sets, sorted by their ids.
void describe_tiles(const Tileset& set, Element root) {
    std::map<std::uint32_t, pugi::xml_node> described;
    for (const pugi::xml_node tile : root.node.children("tile")) {
        described[tile.attribute("id").as_uint()] = tile;
    }
    const pugi::xml_node wang_sets = root.node.child("wangsets");
    for (const Tileset::Tile& tile : set.tiles) {
        const std::string& name = set.terrains[main_terrain(tile.corners)].name;
        const auto next = described.lower_bound(tile.id);
        const pugi::xml_node after = next != described.end() ? next->second : wang_sets;
        Element element{after};
        if (next == described.end() || next->first != tile.id) {
            element = {after ? root.node.insert_child_before("tile", after)
                             : root.node.append_child("tile")};
            element.set("id", tile.id);
            described[tile.id] = element.node;
            if (tile.is_whole()) {
                element.set("type", name);
            }
        }
        if (tile.overlay != 0) {
            element.set_property(overlay_properties.at(tile.overlay / road_overlay),
                                 tile.overlay & all_hex_sides);
        } else if (!element.property("biome")) {
            element.set_property("biome", name);
        }
    }
}

void describe_wang_set(const Tileset& set, Element root) {
    Element all =
        root.node.child("wangsets") ? Element{root.node.child("wangsets")} : root.add("wangsets");
    Element own{all.node.find_child_by_attribute("wangset", "name", own_wang_set)};
    if (!own.node) {
        own = all.add("wangset").set("name", own_wang_set).set("type", "corner").set("tile", -1);
    }
    const pugi::xml_node first_tile = own.node.child("wangtile");
    const auto colors = own.node.children("wangcolor");
    for (auto i = std::distance(colors.begin(), colors.end()); i < std::ssize(set.terrains); ++i) {
        const auto whole = std::ranges::find(set.tiles, all_of_terrain(static_cast<int>(i)),
                                             &Tileset::Tile::corners);
        Element{first_tile ? own.node.insert_child_before("wangcolor", first_tile)
                           : own.node.append_child("wangcolor")}
            .set("name", set.terrains[i].name)
            .set("color", to_text(set.terrains[i].color))
            .set("tile", whole != set.tiles.end() ? std::int64_t{whole->id} : -1)
            .set("probability", 1);
    }
    std::set<std::uint32_t> described;
    for (const pugi::xml_node tile : own.node.children("wangtile")) {
        described.insert(tile.attribute("tileid").as_uint());
    }
    for (const Tileset::Tile& tile : set.tiles) {
        if (tile.overlay == 0 && !described.contains(tile.id)) {
            const TileCorners& at = tile.corners;
            own.add("wangtile")
                .set("tileid", tile.id)
                .set("wangid", fmt::format("0,{},0,{},0,{},0,{}", at[1] + 1, at[3] + 1, at[2] + 1,
                                           at[0] + 1));
        }
    }
}

} // namespace

TileShape shape_of_width(int width, bool hex) {
    if (!hex) {
        return {{width, width}};
    }
    // Tiled rounds a hexagon's height down to an even number.
    const double ideal_step = width * std::sqrt(3.0) / 2;
    const auto step = static_cast<int>(std::lround(ideal_step));
    const int cap = 2 * static_cast<int>(std::lround((ideal_step / 3 - step % 2) / 2)) + step % 2;
    return {{width, step + cap}, step - cap};
}

OwnTileset::OwnTileset(Tileset old, TileShape shape, const std::vector<LegendEntry>& legend,
                       const Wetnesses& wetness)
    : set_(std::move(old)), shape_(shape) {
    set_.tile_size = shape.size;
    for (const Tileset::Tile& tile : set_.tiles) {
        present_.emplace(tile.corners, tile.overlay);
    }
    for (int biome = 0; biome < std::ssize(legend); ++biome) {
        int terrain = set_.find(legend, biome);
        if (terrain < 0) {
            terrain = static_cast<int>(set_.terrains.size());
            set_.terrains.push_back({legend[biome].name});
        }
        set_.terrains[terrain].color = legend[biome].color;
        terrain_of_biome_.push_back(terrain);
        if (wetness[biome] != Wetness::land) {
            water_.insert(terrain);
        }
        add(all_of_terrain(terrain));
    }
    check_room();
}

void OwnTileset::add(const TileCorners& corners, int overlay) {
    if (present_.emplace(corners, overlay).second) {
        set_.tiles.push_back({.id = static_cast<std::uint32_t>(set_.count++),
                              .corners = corners,
                              .overlay = overlay});
    }
}

std::size_t OwnTileset::room(int side) const {
    return static_cast<std::size_t>(side / shape_.size.width) * (side / shape_.size.height);
}

void OwnTileset::check_room() const {
    if (static_cast<std::size_t>(set_.count) > room(largest_image)) {
        refuse(
            "the tileset needs {0} tiles, but an image of {1}x{1} pixels holds {2} of this size; "
            "use a smaller tile size or fewer biomes",
            set_.count, largest_image, room(largest_image));
    }
}

void OwnTileset::add_if_room(const std::set<std::set<int>>& groups) {
    const std::size_t most = std::min(room(comfortable_image), comfortable_tile_count);
    std::vector<TileCorners> wanted;
    for (const std::set<int>& group : groups) {
        const std::vector<std::uint16_t> members(group.begin(), group.end());
        const std::size_t n = members.size();
        for (std::size_t way = 0; way < n * n * n * n; ++way) {
            const TileCorners corners{members[way % n], members[way / n % n],
                                      members[way / n / n % n], members[way / n / n / n]};
            if (std::set<int>(corners.begin(), corners.end()) == group &&
                !present_.contains({corners, 0})) {
                wanted.push_back(corners);
            }
        }
        if (set_.count + wanted.size() > most) {
            return;
        }
    }
    for (const TileCorners& corners : wanted) {
        add(corners);
    }
}

void OwnTileset::add_transitions(const std::set<TileCorners>& needed) {
    std::set<std::set<int>> all_pairs;
    for (const int first : terrain_of_biome_) {
        for (const int second : terrain_of_biome_) {
            all_pairs.insert({first, second});
        }
    }
    std::vector<TileCorners> on_the_map;
    std::map<std::size_t, std::set<std::set<int>>> meetings;
    for (TileCorners corners : needed) {
        for (std::uint16_t& corner : corners) {
            corner = static_cast<std::uint16_t>(terrain_of_biome_[corner]);
        }
        on_the_map.push_back(corners);
        const std::set<int> group(corners.begin(), corners.end());
        meetings[group.size()].insert(group);
    }
    add_if_room(all_pairs);
    add_if_room(meetings[2]);
    add_if_room(meetings[3]);
    for (const TileCorners& corners : on_the_map) {
        add(corners);
    }
    check_room();
}

void OwnTileset::add_shores() {
    for (int sides = 1; sides < 64; ++sides) {
        add({}, sides);
    }
    check_room();
}

void OwnTileset::add_roads() {
    for (const int kind : {road_overlay, bridge_overlay}) {
        for (int sides = 0; sides < (shape_.hex_side > 0 ? 64 : 16); ++sides) {
            add({}, kind | sides);
        }
    }
    check_room();
}

bool OwnTileset::is_just_the_legend() const {
    const auto is_in_place = [&](const Tileset::Tile& tile) {
        return tile.is_whole() && tile.corners[0] == terrain_of_biome_[tile.id];
    };
    return set_.count == std::ssize(terrain_of_biome_) &&
           std::ranges::all_of(set_.tiles, is_in_place);
}

int OwnTileset::columns() const {
    const int widest = largest_image / shape_.size.width;
    if (set_.count == std::ssize(set_.terrains)) {
        return std::clamp(set_.count, 1, widest);
    }
    int columns = 16;
    while (columns * columns * shape_.size.width < set_.count * shape_.size.height) {
        columns += 16;
    }
    return std::min(columns, widest);
}

Size OwnTileset::image_size() const {
    return {columns() * shape_.size.width,
            (set_.count + columns() - 1) / columns() * shape_.size.height};
}

std::string OwnTileset::tsx(std::string_view old_text, const std::string& image) const {
    const TiledFile file(old_text, "tileset");
    const std::string before = file.text();
    Element root =
        file.root().set("tilewidth", shape_.size.width).set("tileheight", shape_.size.height);
    if (old_text.empty()) {
        root.set("name", "Biomes").add("image").set("source", image);
    }
    root.set("tilecount", set_.count).set("columns", columns());
    Element{root.node.child("image")}
        .set("width", image_size().width)
        .set("height", image_size().height);
    describe_tiles(set_, root);
    if (set_.has_transitions()) {
        describe_wang_set(set_, root);
    }
    std::string after = file.text();
    return after == before ? std::string(old_text) : std::move(after);
}

} // namespace strata
