#include "outputs/tiled/tileset.hpp"

#include <algorithm>
#include <charconv>
#include <optional>

#include <fmt/ranges.h>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "outputs/tiled/tile_numbers.hpp"

namespace strata {
namespace {

bool same_terrain_name(std::string_view a, std::string_view b) {
    return lowercase(a) == lowercase(b);
}

std::pair<std::string, std::string> biome_and_terrain(const std::string& choice) {
    const std::size_t equals = choice.rfind('=');
    if (equals == std::string::npos) {
        refuse("was given the terrain {}, which must be BIOME=TERRAIN", quote(choice));
    }
    return {canonical(choice.substr(0, equals)), canonical(choice.substr(equals + 1))};
}

std::string what_it_has(const Tileset& tileset) {
    constexpr std::size_t most_listed = 30;
    std::vector<std::string> names;
    for (const Tileset::Terrain& terrain : tileset.terrains) {
        if (std::ranges::count(names, quote(terrain.name)) == 0 && names.size() < most_listed) {
            names.push_back(quote(terrain.name));
        }
    }
    return fmt::format("{}a tile's id from 0 to {}",
                       names.empty() ? "" : fmt::format("{} or ", fmt::join(names, ", ")),
                       std::max(tileset.count - 1, 0));
}

int terrain_named(Tileset& tileset, const std::string& name) {
    if (const int terrain = tileset.find(name); terrain >= 0) {
        return terrain;
    }
    int id = -1;
    const char* end = name.data() + name.size();
    if (std::from_chars(name.data(), end, id).ptr != end || id < 0 || id >= tileset.count) {
        refuse("has no terrain {}; use {}", quote(name), what_it_has(tileset));
    }
    if (!tileset.collection.empty() && !tileset.collection.contains(id)) {
        refuse("is a collection of images, and none of them has the id {}", id);
    }
    tileset.terrains.push_back({name});
    const int terrain = static_cast<int>(tileset.terrains.size()) - 1;
    tileset.tiles.push_back({static_cast<std::uint32_t>(id), all_of_terrain(terrain)});
    return terrain;
}

/// Each tile that names a biome or a type is a terrain, since two biomes may share a name. Those
/// that no biome took become variants of the first of that name.
void gather_variants(Tileset& tileset, const std::vector<int>& taken) {
    for (Tileset::Tile& tile : tileset.tiles) {
        const int own = tile.corners[0];
        if (!tile.is_whole() || !tileset.terrains[own].full_name.empty() ||
            std::ranges::count(taken, own) > 0) {
            continue;
        }
        const int first = tileset.find(tileset.terrains[own].name);
        if (first >= tileset.wang_colors) {
            tile.corners = tile.sides = all_of_terrain(first);
        }
    }
}

} // namespace

bool Tileset::has_transitions() const {
    return std::ranges::any_of(
        tiles, [](const Tile& tile) { return tile.overlay == 0 && !tile.is_whole(); });
}

bool Tileset::has_shores() const {
    return std::ranges::any_of(
        tiles, [](const Tile& tile) { return tile.overlay != 0 && tile.overlay <= all_hex_sides; });
}

int Tileset::find(std::string_view name, int skip) const {
    for (int i = 0; i < std::ssize(terrains) && !name.empty(); ++i) {
        if ((same_terrain_name(terrains[i].name, name) ||
             same_terrain_name(terrains[i].biome, name) ||
             same_terrain_name(terrains[i].full_name, name)) &&
            skip-- == 0) {
            return i;
        }
    }
    return -1;
}

int Tileset::find(const std::vector<LegendEntry>& legend, int index) const {
    const std::string& biome = legend[index].name;
    const auto namesakes =
        std::count_if(legend.begin(), legend.begin() + index, [&](const LegendEntry& entry) {
            return same_terrain_name(entry.name, biome);
        });
    return find(biome, static_cast<int>(namesakes));
}

std::vector<std::string> wanted_terrains(const std::vector<LegendEntry>& legend,
                                         const std::vector<std::string>& choices) {
    std::vector<std::string> names;
    std::ranges::transform(legend, std::back_inserter(names), &LegendEntry::name);
    for (const std::string& choice : choices) {
        names.push_back(biome_and_terrain(choice).second);
    }
    return names;
}

std::vector<int> match_terrains(Tileset& tileset, const std::vector<LegendEntry>& legend,
                                const std::vector<std::string>& choices) {
    const auto count = static_cast<int>(legend.size());
    std::vector<int> terrains(count);
    for (int i = 0; i < count; ++i) {
        const int namesake = tileset.find(legend, i);
        terrains[i] = namesake >= 0 ? namesake : tileset.find(legend[i].name);
    }
    int for_the_rest = -1;
    for (const std::string& choice : choices) {
        const auto [biome, name] = biome_and_terrain(choice);
        const int terrain = terrain_named(tileset, name);
        bool used = biome == "*";
        for_the_rest = used ? terrain : for_the_rest;
        for (int i = 0; i < count; ++i) {
            if (same_terrain_name(legend[i].name, biome)) {
                terrains[i] = terrain;
                used = true;
            }
        }
        if (!used) {
            refuse("was given a terrain for {}, but there is no such biome; did you mean {}?",
                   quote(biome), quote(nearest(biome, wanted_terrains(legend, {}))));
        }
    }
    std::ranges::replace(terrains, -1, for_the_rest);

    std::vector<std::string> without;
    for (int i = 0; i < count; ++i) {
        if (terrains[i] < 0) {
            without.push_back(quote(legend[i].name));
        } else if (std::ranges::none_of(tileset.tiles, [&](const Tileset::Tile& tile) {
                       return tile.is_whole() && tile.corners[0] == terrains[i];
                   })) {
            refuse("has no tile that is all {}", quote(tileset.terrains[terrains[i]].name));
        }
    }
    if (!without.empty()) {
        refuse("has no terrain for {}; with --terrain BIOME=TERRAIN, or '*=TERRAIN' for all the "
               "rest, choose {}",
               one_of(without), what_it_has(tileset));
    }
    gather_variants(tileset, terrains);
    return terrains;
}

Size cell_size(const Tileset& tileset, const std::vector<int>& terrains) {
    std::optional<Size> cell;
    for (const Tileset::Tile& tile : tileset.tiles) {
        const auto image = tileset.collection.find(static_cast<int>(tile.id & tile_number_bits));
        if (tileset.isometric || image == tileset.collection.end() || !tile.is_whole() ||
            std::ranges::count(terrains, tile.corners[0]) == 0) {
            continue;
        }
        const Size size = image->second;
        if (cell && cell->width != size.width) {
            refuse("is a collection whose tiles for these terrains are {} and {} pixels wide; "
                   "a map needs one width",
                   cell->width, size.width);
        }
        // A taller tile, such as a mountain, stands up over the row behind it.
        cell = Size{size.width, std::min(size.height, cell.value_or(size).height)};
    }
    return cell.value_or(tileset.tile_size);
}

} // namespace strata
