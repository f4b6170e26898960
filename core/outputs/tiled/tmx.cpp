#include "outputs/tiled/tmx.hpp"

#include <algorithm>
#include <limits>
#include <new>

#include <fmt/format.h>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "outputs/tiled/tile_numbers.hpp"
#include "outputs/tiled/xml.hpp"

namespace strata {
namespace {

// Properties of the map. They hold ids, which last when a layer is renamed or moved into a group,
// and which a copy of the layer does not share.
constexpr const char* biomes_mark = "strata_biomes_layer";
constexpr const char* shores_mark = "strata_shores_layer";
constexpr const char* roads_mark = "strata_roads_layer";

/// A layer that holds objects of Strata's, which have a run of ids.
struct ObjectLayer {
    const char* name;
    const char* mark;
    const char* first_mark;
    const char* last_mark;
    pugi::xml_node node{};
    std::int64_t first = 0;
    std::int64_t last = -1;

    [[nodiscard]] bool has_id_of(pugi::xml_node object) const {
        return object.attribute("id").as_int() >= first && object.attribute("id").as_int() <= last;
    }
    /// Tiled puts a new object in whichever layer is selected, so not all in this one are its own.
    [[nodiscard]] bool owns(pugi::xml_node object) const {
        return object.parent() == node && has_id_of(object);
    }
};

std::int64_t id_of(pugi::xml_node node) {
    return node.attribute("id").as_int();
}

std::string spell_cells(const TileLayer& layer, Size cells, std::uint32_t first_gid) {
    std::string text;
    for (int y = 0; y < cells.height; ++y) {
        text += '\n';
        for (int x = 0; x < cells.width; ++x) {
            const std::uint32_t tile = layer(x, y);
            const fmt::format_int gid(tile == 0 ? 0 : tile - 1 + first_gid);
            text.append(gid.data(), gid.size());
            text += ',';
        }
    }
    text.back() = '\n';
    return text;
}

const char* orientation_of(const TileShape& shape) {
    return shape.hex_side > 0 ? "hexagonal" : shape.isometric ? "isometric" : "orthogonal";
}

/// A map's elements, told apart into Strata's and the user's.
class MapEditor {
public:
    MapEditor(Element map, const std::string& own_tileset)
        : map_(map), biomes_(marked("layer", biomes_mark)), shores_(marked("layer", shores_mark)),
          roads_(marked("layer", roads_mark)) {
        for (ObjectLayer* layer : {&objects_, &collision_}) {
            layer->node = marked("objectgroup", layer->mark);
            layer->first = map.property(layer->first_mark).as_int();
            layer->last = map.property(layer->last_mark).as_int(-1);
        }
        if (!map.property(biomes_mark) && !own_tileset.empty() && find_tileset(map, own_tileset)) {
            const pugi::xml_node first = with_id("layer", 1);
            if (first.attribute("name").value() == std::string_view("Biomes")) {
                biomes_ = first;
            }
        }
    }

    void check(Size cells, bool hex) const {
        const pugi::xml_node map = map_.node;
        if (hex ? orientation() != "hexagonal"
                : orientation() != "orthogonal" && orientation() != "isometric") {
            refuse_orientation(hex ? "hexagonal" : "orthogonal");
        }
        if (map.attribute("infinite").as_bool()) {
            refuse("is an infinite map");
        }
        if (const Size old{map.attribute("width").as_int(), map.attribute("height").as_int()};
            old != cells) {
            refuse("has {}x{} cells, but the export has {}x{}", old.width, old.height, cells.width,
                   cells.height);
        }
        if (std::min(shape().size.width, shape().size.height) < 1) {
            refuse("is damaged: it has no tile size");
        }
    }

    [[nodiscard]] TileShape shape() const {
        const auto number = [&](const char* name) {
            return std::clamp(map_.node.attribute(name).as_int(), 0, 1 << 20);
        };
        return {{number("tilewidth"), number("tileheight")},
                orientation() == "hexagonal" ? number("hexsidelength") : 0,
                orientation() == "isometric"};
    }

    [[nodiscard]] bool has_users_layers() const {
        return std::ranges::any_of(layers_of(map_),
                                   [&](pugi::xml_node layer) {
                                       return layer != biomes_ && layer != shores_ &&
                                              layer != roads_ && layer != objects_.node &&
                                              layer != collision_.node;
                                   }) ||
               std::ranges::any_of(objects_of(map_), [&](pugi::xml_node object) {
                   return !objects_.owns(object) && !collision_.owns(object);
               });
    }

    void start(const TileMap& fresh) {
        map_.set("orientation", orientation_of(fresh.shape))
            .set("renderorder", "right-down")
            .set("width", fresh.cells.width)
            .set("height", fresh.cells.height)
            .set("infinite", 0);
        set_shape(fresh.shape);
    }

    void replace(const TileMap& fresh) {
        const bool has_users = has_users_layers();
        if (fresh.shape.isometric != shape().isometric) {
            if (has_users) {
                refuse_orientation(orientation_of(fresh.shape));
            }
            map_.set("orientation", orientation_of(fresh.shape));
            set_shape(fresh.shape);
        }
        if (fresh.shape != shape() &&
            (fresh.insists_on_shape || !find_tileset(map_, fresh.tileset))) {
            if (has_users && fresh.shape.size != shape().size) {
                refuse("has layers of your own, made for tiles of {}x{} pixels, but the export's "
                       "are {}x{}",
                       shape().size.width, shape().size.height, fresh.shape.size.width,
                       fresh.shape.size.height);
            }
            set_shape(fresh.shape);
        }
        if (fresh.shape.hex_side > 0) {
            map_.set("staggeraxis", "y").set("staggerindex", fresh.starts_shifted ? "even" : "odd");
        }
        for (pugi::xml_node layer : {biomes_, shores_, roads_}) {
            while (layer.remove_child("data")) {
            }
        }
        const std::uint32_t first_gid =
            link_tileset(map_, fresh.tileset, fresh.tile_count, has_users);

        if (!biomes_) {
            const pugi::xml_node last_tileset = tilesets_of(map_).back();
            biomes_ = number(map_.node.insert_child_after("layer", last_tileset), "Biomes");
        }
        fill(biomes_, biomes_mark, fresh.cells, spell_cells(fresh.biomes, fresh.cells, first_gid));
        pugi::xml_node below = biomes_;
        const auto lay_over = [&](pugi::xml_node& layer, const char* name, const char* mark,
                                  const TileLayer& tiles) {
            if (!tiles) {
                drop(layer, mark);
                return;
            }
            if (!layer) {
                layer = number(below.parent().insert_child_after("layer", below), name);
            }
            fill(below = layer, mark, fresh.cells, spell_cells(tiles, fresh.cells, first_gid));
        };
        lay_over(shores_, "Shores", shores_mark, fresh.shores);
        lay_over(roads_, "Roads", roads_mark, fresh.roads);
        replace_objects(objects_, fresh.objects);
        replace_objects(collision_, fresh.collision);
    }

private:
    [[nodiscard]] std::string_view orientation() const {
        return map_.node.attribute("orientation").value();
    }

    [[noreturn]] void refuse_orientation(std::string_view wanted) const {
        refuse("has the orientation {}, but the export's is \"{}\"", quote(orientation()), wanted);
    }

    [[nodiscard]] pugi::xml_node with_id(std::string_view kind, int id) const {
        for (const pugi::xml_node layer : layers_of(map_)) {
            if (id > 0 && id_of(layer) == id && layer.name() == kind) {
                return layer;
            }
        }
        return {};
    }

    [[nodiscard]] pugi::xml_node marked(std::string_view kind, const char* mark) const {
        return with_id(kind, map_.property(mark).as_int());
    }

    /// The first of `count` ids that none of these elements has, or has had.
    std::int64_t take_ids(const char* counter, const std::vector<pugi::xml_node>& elements,
                          std::int64_t count) {
        std::int64_t next = std::max(map_.node.attribute(counter).as_int(), 1);
        for (const pugi::xml_node element : elements) {
            next = std::max(next, id_of(element) + 1);
        }
        if (next + count > std::numeric_limits<int>::max()) {
            refuse("has used up its ids");
        }
        map_.set(counter, next + count);
        return next;
    }

    pugi::xml_node number(pugi::xml_node layer, const char* name) {
        return Element{layer}
            .set("id", take_ids("nextlayerid", layers_of(map_), 1))
            .set("name", name)
            .node;
    }

    void set_shape(const TileShape& tile) {
        map_.set("tilewidth", tile.size.width).set("tileheight", tile.size.height);
        if (tile.hex_side > 0) {
            map_.set("hexsidelength", tile.hex_side);
        }
    }

    void fill(pugi::xml_node layer, const char* mark, Size cells, const std::string& csv) {
        map_.set_property(mark, id_of(layer));
        const Element data = Element{layer}
                                 .set("width", cells.width)
                                 .set("height", cells.height)
                                 .add("data")
                                 .set("encoding", "csv");
        if (!data.node.text().set(csv.c_str())) {
            throw std::bad_alloc();
        }
    }

    void drop(pugi::xml_node layer, const char* mark) {
        layer.parent().remove_child(layer);
        map_.remove_property(mark);
    }

    /// Takes the old ids again where it can, so that the same export gives the same file.
    std::int64_t take_object_ids(const ObjectLayer& layer, std::int64_t count) {
        const std::vector<pugi::xml_node> others = objects_of(map_);
        const bool are_free =
            layer.first > 0 && std::ranges::none_of(others, [&](pugi::xml_node object) {
                return layer.has_id_of(object);
            });
        if (are_free && map_.node.attribute("nextobjectid").as_int() == layer.last + 1) {
            map_.set("nextobjectid", layer.first);
        } else if (are_free && count > 0 && count <= layer.last - layer.first + 1) {
            return layer.first;
        }
        return take_ids("nextobjectid", others, count);
    }

    void replace_objects(ObjectLayer& layer, const std::vector<TileObject>& objects) {
        for (const pugi::xml_node object : objects_of(map_)) {
            if (layer.owns(object)) {
                layer.node.remove_child(object);
            }
        }
        std::int64_t id = take_object_ids(layer, std::ssize(objects));
        if (objects.empty()) {
            map_.remove_property(layer.first_mark);
            map_.remove_property(layer.last_mark);
            if (!layer.node.first_child()) {
                drop(layer.node, layer.mark);
            }
            return;
        }
        if (!layer.node) {
            layer.node = number(map_.node.append_child("objectgroup"), layer.name);
            // Tiled would bury the map under a mark and a name for each.
            Element{layer.node}.set("visible", 0);
        }
        map_.set_property(layer.mark, id_of(layer.node));
        map_.set_property(layer.first_mark, id);
        map_.set_property(layer.last_mark, id + std::ssize(objects) - 1);
        const TileShape tile = shape();
        for (const TileObject& object : objects) {
            describe(object, tile, Element{layer.node}.add("object").set("id", id++));
        }
    }

    static void describe(const TileObject& object, const TileShape& tile, Element element) {
        const double top = (tile.size.height - tile.row_step()) / 2.0;
        // On an isometric map, a cell is as long as a tile is high along both axes.
        const int width = tile.isometric ? tile.size.height : tile.size.width;
        const auto pixels = [&](double length) {
            return object.width > 0 ? fmt::to_string(length) : fmt::format("{:.2f}", length);
        };
        element.set("name", object.name)
            .set("type", object.name)
            .set("x", pixels(object.x * width))
            .set("y", pixels(top + object.y * tile.row_step()));
        if (object.width > 0) {
            element.set("width", pixels(object.width * width))
                .set("height", pixels(object.height * tile.row_step()));
            return;
        }
        element.set("rotation", fmt::format("{:.1f}", 0 - object.rotation))
            .add("properties")
            .add("property")
            .set("name", "scale")
            .set("type", "float")
            .set("value", fmt::format("{:.4g}", object.scale));
        element.node.append_child("point");
    }

    Element map_;
    pugi::xml_node biomes_;
    pugi::xml_node shores_;
    pugi::xml_node roads_;
    ObjectLayer objects_{"Objects", "strata_objects_layer", "strata_first_object",
                         "strata_last_object"};
    ObjectLayer collision_{"Collision", "strata_collision_layer", "strata_first_collision",
                           "strata_last_collision"};
};

} // namespace

Region TileShape::pixels_of(const Region& cells) const {
    if (!isometric) {
        return {cells.x * size.width, cells.y * row_step(), cells.width * size.width,
                cells.height * row_step()};
    }
    const int span = cells.width + cells.height;
    return {(cells.x - cells.y - cells.height) * size.width / 2,
            (cells.x + cells.y) * size.height / 2, span * size.width / 2, span * size.height / 2};
}

std::string merge_tile_map(std::string_view old_text, const TileMap& fresh) {
    const TiledFile file(old_text, "map");
    MapEditor editor(file.root(), fresh.own_tileset);
    if (old_text.empty()) {
        editor.start(fresh);
    }
    editor.check(fresh.cells, fresh.shape.hex_side > 0);
    editor.replace(fresh);
    return file.text();
}

OldTileMap inspect_tile_map(std::string_view text, Size cells, bool hex,
                            const std::string& own_tileset) {
    const TiledFile file(text, "map");
    const MapEditor editor(file.root(), own_tileset);
    editor.check(cells, hex);
    return {editor.shape().size.width, editor.has_users_layers()};
}

} // namespace strata
