#include "outputs/tiled/tile_numbers.hpp"

#include <algorithm>
#include <charconv>
#include <new>

#include "base/fail.hpp"
#include "base/text.hpp"

namespace strata {
namespace {

std::uint32_t first_gid_of(pugi::xml_node tileset) {
    const long long first = tileset.attribute("firstgid").as_llong();
    if (first < 1 || first > tile_number_bits / 2) {
        refuse("is damaged: a tileset's firstgid is {}",
               quote(tileset.attribute("firstgid").value()));
    }
    return static_cast<std::uint32_t>(first);
}

/// Moves every tile number from `first` on up by `shift`.
struct Renumbering {
    std::uint32_t first;
    std::uint32_t shift;

    [[nodiscard]] std::uint32_t of(std::uint32_t gid) const {
        return (gid & tile_number_bits) >= first ? gid + shift : gid;
    }

    [[nodiscard]] std::string of_csv(std::string_view csv) const {
        std::string text;
        const char* end = csv.data() + csv.size();
        for (const char* at = csv.data(); at < end;) {
            std::uint32_t gid = 0;
            const std::from_chars_result number = std::from_chars(at, end, gid);
            if (number.ec == std::errc{}) {
                text += std::to_string(of(gid));
                at = number.ptr;
            } else if (std::string_view(", \t\r\n").find(*at) != std::string_view::npos) {
                text += *at++;
            } else {
                refuse("is damaged: a layer holds something other than tile numbers");
            }
        }
        return text;
    }

    void apply_to_gid(pugi::xml_node node) const {
        node.attribute("gid") = of(node.attribute("gid").as_uint());
    }

    void apply_to_layer(pugi::xml_node layer) const {
        for (const pugi::xml_node data : layer.children("data")) {
            const std::string_view encoding = data.attribute("encoding").value();
            if (!encoding.empty() && encoding != "csv") {
                refuse("needs its tiles renumbered, since the tileset has grown, but the layer {} "
                       "is packed; in Tiled, set the map's Tile Layer Format to CSV",
                       quote(layer.attribute("name").value()));
            }
            if (encoding == "csv" && !data.text().set(of_csv(data.text().get()).c_str())) {
                throw std::bad_alloc();
            }
            for (const pugi::xml_node tile : data.children("tile")) {
                apply_to_gid(tile);
            }
        }
    }

    void apply(Element map) const {
        for (const pugi::xml_node layer : layers_of(map)) {
            apply_to_layer(layer);
        }
        for (const pugi::xml_node object : objects_of(map)) {
            apply_to_gid(object);
        }
        for (const pugi::xml_node tileset : tilesets_of(map)) {
            tileset.attribute("firstgid") = of(first_gid_of(tileset));
        }
    }
};

pugi::xml_node add_tileset(Element map, bool has_users_layers) {
    const std::vector<pugi::xml_node> old = tilesets_of(map);
    if (old.size() == 1 && old[0].attribute("source") && !has_users_layers) {
        return old[0];
    }
    if (old.empty()) {
        const pugi::xml_node properties = map.node.child("properties");
        return Element{properties ? map.node.insert_child_after("tileset", properties)
                                  : map.node.prepend_child("tileset")}
            .set("firstgid", 1)
            .node;
    }
    // How many tiles the last one has is in another file. Tiled closes the gap when it saves.
    constexpr std::int64_t ample = 100'000;
    const pugi::xml_node last = std::ranges::max(old, {}, first_gid_of);
    return Element{map.node.insert_child_after("tileset", old.back())}
        .set("firstgid", first_gid_of(last) + ample)
        .node;
}

} // namespace

std::vector<pugi::xml_node> layers_of(Element map) {
    std::vector<pugi::xml_node> layers;
    for (const pugi::xml_node child : map.node.children()) {
        const std::string_view kind = child.name();
        if (kind == "layer" || kind == "objectgroup" || kind == "imagelayer" || kind == "group") {
            layers.push_back(child);
        }
        if (kind == "group") {
            std::ranges::copy(layers_of({child}), std::back_inserter(layers));
        }
    }
    return layers;
}

std::vector<pugi::xml_node> objects_of(Element map) {
    std::vector<pugi::xml_node> objects;
    for (const pugi::xml_node layer : layers_of(map)) {
        const auto own = layer.children("object");
        objects.insert(objects.end(), own.begin(), own.end());
    }
    return objects;
}

std::vector<pugi::xml_node> tilesets_of(Element map) {
    const auto tilesets = map.node.children("tileset");
    return {tilesets.begin(), tilesets.end()};
}

pugi::xml_node find_tileset(Element map, const std::string& source) {
    for (const pugi::xml_node tileset : tilesets_of(map)) {
        const std::string_view old = tileset.attribute("source").value();
        if (old == source || old == "./" + source) {
            return tileset;
        }
    }
    return {};
}

std::uint32_t link_tileset(Element map, const std::string& source, int tile_count,
                           bool has_users_layers) {
    pugi::xml_node own = find_tileset(map, source);
    if (!own) {
        own = Element{add_tileset(map, has_users_layers)}.set("source", source).node;
    }
    const std::uint32_t first = first_gid_of(own);
    const std::uint32_t end = first + tile_count;
    std::uint32_t next = end;
    for (const pugi::xml_node tileset : tilesets_of(map)) {
        next = first_gid_of(tileset) > first ? std::min(next, first_gid_of(tileset)) : next;
    }
    if (next < end) {
        Renumbering{next, end - next}.apply(map);
    }
    return first;
}

} // namespace strata
