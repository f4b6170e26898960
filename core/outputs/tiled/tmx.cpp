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
constexpr const char* objects_mark = "strata_objects_layer";
constexpr const char* first_object_mark = "strata_first_object";
constexpr const char* last_object_mark = "strata_last_object";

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
          objects_(marked("objectgroup", objects_mark)),
          first_object_(map.property(first_object_mark).as_int()),
          last_object_(map.property(last_object_mark).as_int(-1)) {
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
                                              layer != objects_;
                                   }) ||
               std::ranges::any_of(objects_of(map_),
                                   [&](pugi::xml_node object) { return !is_own_object(object); });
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
        for (pugi::xml_node layer : {biomes_, shores_}) {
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
        if (fresh.shores) {
            if (!shores_) {
                shores_ = number(biomes_.parent().insert_child_after("layer", biomes_), "Shores");
            }
            fill(shores_, shores_mark, fresh.cells,
                 spell_cells(fresh.shores, fresh.cells, first_gid));
        } else {
            drop(shores_, shores_mark);
        }
        replace_objects(fresh.objects);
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

    /// Tiled puts a new object in whichever layer is selected, so not all in Strata's are its own.
    [[nodiscard]] bool is_own_object(pugi::xml_node object) const {
        return object.parent() == objects_ && id_of(object) >= first_object_ &&
               id_of(object) <= last_object_;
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
    std::int64_t take_object_ids(std::int64_t count) {
        const std::vector<pugi::xml_node> others = objects_of(map_);
        const bool are_free =
            first_object_ > 0 && std::ranges::none_of(others, [&](pugi::xml_node object) {
                return id_of(object) >= first_object_ && id_of(object) <= last_object_;
            });
        if (are_free && count > 0 && count <= last_object_ - first_object_ + 1) {
            return first_object_;
        }
        return take_ids("nextobjectid", others, count);
    }

    void replace_objects(const std::vector<TileObject>& objects) {
        for (const pugi::xml_node object : objects_of(map_)) {
            if (is_own_object(object)) {
                objects_.remove_child(object);
            }
        }
        std::int64_t id = take_object_ids(std::ssize(objects));
        if (objects.empty()) {
            map_.remove_property(first_object_mark);
            map_.remove_property(last_object_mark);
            if (!objects_.first_child()) {
                drop(objects_, objects_mark);
            }
            return;
        }
        if (!objects_) {
            objects_ = number(map_.node.append_child("objectgroup"), "Objects");
            // Tiled would bury the map under a pin and a name for each.
            Element{objects_}.set("visible", 0);
        }
        map_.set_property(objects_mark, id_of(objects_));
        map_.set_property(first_object_mark, id);
        map_.set_property(last_object_mark, id + std::ssize(objects) - 1);
        const TileShape tile = shape();
        const double top = (tile.size.height - tile.row_step()) / 2.0;
        // On an isometric map, a cell is as long as a tile is high along both axes.
        const int width = tile.isometric ? tile.size.height : tile.size.width;
        for (const TileObject& object : objects) {
            Element point = Element{objects_}
                                .add("object")
                                .set("id", id++)
                                .set("name", object.name)
                                .set("type", object.name)
                                .set("x", fmt::format("{:.2f}", object.x * width))
                                .set("y", fmt::format("{:.2f}", top + object.y * tile.row_step()))
                                .set("rotation", fmt::format("{:.1f}", 0 - object.rotation));
            point.add("properties")
                .add("property")
                .set("name", "scale")
                .set("type", "float")
                .set("value", fmt::format("{:.4g}", object.scale));
            point.node.append_child("point");
        }
    }

    Element map_;
    pugi::xml_node biomes_;
    pugi::xml_node shores_;
    pugi::xml_node objects_;
    std::int64_t first_object_;
    std::int64_t last_object_;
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
