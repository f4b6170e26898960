#include "outputs/tiled/tile_picker.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/ranges.h>

#include "base/fail.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "noise/seed.hpp"

namespace strata {
namespace {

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
    tileset.terrains.push_back({name});
    const int terrain = static_cast<int>(tileset.terrains.size()) - 1;
    tileset.tiles.push_back({static_cast<std::uint32_t>(id), all_of_terrain(terrain)});
    return terrain;
}

/// By the tiles' probabilities, and the same for a cell in whichever piece it is.
std::uint32_t pick_variant(const std::vector<Tileset::Tile>& variants, MapCell cell) {
    double total = 0;
    for (const Tileset::Tile& tile : variants) {
        total += tile.probability;
    }
    double left = variants.size() > 1 ? total * draw_fraction(draw(1, cell.y), cell.x) : 0;
    for (const Tileset::Tile& tile : variants) {
        if ((left -= tile.probability) < 0) {
            return tile.id + 1;
        }
    }
    return variants.front().id + 1;
}

TileCorners corners_at(const Grid<std::uint16_t>& terrains, int x, int y) {
    return {terrains(x, y), terrains(x + 1, y), terrains(x, y + 1), terrains(x + 1, y + 1)};
}

} // namespace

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
            if (lowercase(legend[i].name) == lowercase(biome)) {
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
                       return tile.shore == 0 && tile.corners == all_of_terrain(terrains[i]);
                   })) {
            refuse("has no tile that is all {}", quote(tileset.terrains[terrains[i]].name));
        }
    }
    if (!without.empty()) {
        refuse("has no terrain for {}; with --terrain BIOME=TERRAIN, or '*=TERRAIN' for all the "
               "rest, choose {}",
               one_of(without), what_it_has(tileset));
    }
    return terrains;
}

TilePicker::TilePicker(const Tileset& tileset, std::vector<int> terrain_of_biome,
                       const Wetnesses& wetness)
    : terrain_of_biome_(std::move(terrain_of_biome)), wetness_(wetness),
      is_water_(tileset.terrains.size()) {
    const auto count = static_cast<int>(tileset.terrains.size());
    partners_.resize(count);
    for (const Tileset::Tile& tile : tileset.tiles) {
        if (tile.shore != 0) {
            shores_[tile.shore] = tile.id + 1;
            continue;
        }
        tiles_[tile.corners].push_back(tile);
        for (const int terrain : tile.corners) {
            partners_[terrain].insert(tile.corners.begin(), tile.corners.end());
        }
    }
    for (int terrain = 0; terrain < count; ++terrain) {
        const auto whole = tiles_.find(all_of_terrain(terrain));
        whole_.push_back(whole != tiles_.end() ? &whole->second : nullptr);
        ranks_.push_back(static_cast<int>(partners_[terrain].size()) * count - terrain);
    }
    // A terrain that stands for any land is land.
    for (const bool wet : {true, false}) {
        for (std::size_t biome = 0; biome < terrain_of_biome_.size(); ++biome) {
            if ((wetness[biome] != Wetness::land) == wet) {
                is_water_[terrain_of_biome_[biome]] = wet;
            }
        }
    }
}

const TilePicker::Variants* TilePicker::variants(const TileCorners& corners) const {
    if (corners == all_of_terrain(corners[0])) {
        return whole_[corners[0]];
    }
    const auto found = tiles_.find(corners);
    return found != tiles_.end() ? &found->second : nullptr;
}

TileCorners TilePicker::stand_in(const TileCorners& corners, bool only_up) const {
    constexpr int forbidden = 1000;
    // A terrain that spreads over one that it cannot join only moves the border. So does one that
    // spreads over its equal, where three meet that all join in pairs.
    const std::set<int> group(corners.begin(), corners.end());
    const bool is_junction = group.size() > 2 && std::ranges::all_of(group, [&](int terrain) {
                                 return std::ranges::includes(partners_[terrain], group);
                             });
    const auto may_replace = [&](int old, int other) {
        return partners_[old].contains(other) &&
               (is_junction ? partners_[other].size() > partners_[old].size()
                            : ranks_[other] > ranks_[old]);
    };
    TileCorners best = corners;
    int least = forbidden;
    for (const auto& [other, unused] : tiles_) {
        int cost = 0;
        for (int i = 0; i < 4; ++i) {
            if (other[i] != corners[i]) {
                // Land gives way first, so that rivers stay whole.
                cost += is_water_[corners[i]] == is_water_[other[i]] ? 1
                        : is_water_[other[i]]                        ? 2
                                                                     : 4;
                cost += only_up && !may_replace(corners[i], other[i]) ? forbidden : 0;
            }
        }
        if (cost < least) {
            least = cost;
            best = other;
        }
    }
    return best;
}

/// Terrains only ever rise in rank, so mending comes to an end.
bool TilePicker::mend(Terrains& terrains, std::map<TileCorners, TileCorners>& stand_ins) const {
    const Terrains before = terrains;
    for (int y = 0; y + 1 < before.height(); ++y) {
        for (int x = 0; x + 1 < before.width(); ++x) {
            const TileCorners corners = corners_at(before, x, y);
            if (variants(corners) != nullptr) {
                continue;
            }
            if (!stand_ins.contains(corners)) {
                stand_ins[corners] = stand_in(corners, true);
            }
            const TileCorners& better = stand_ins[corners];
            for (int i = 0; i < 4; ++i) {
                std::uint16_t& terrain = terrains(x + i % 2, y + i / 2);
                terrain = ranks_[better[i]] > ranks_[terrain] ? better[i] : terrain;
            }
        }
    }
    return terrains != before;
}

TileLayer TilePicker::whole_tiles(const Cells& cells, const Region& piece) const {
    return [this, &cells, piece](int x, int y) {
        const MapCell cell{piece.x + x, piece.y + y};
        return pick_variant(*whole_[terrain_of_biome_[cells[cell]]], cell);
    };
}

TileLayer TilePicker::transitions(const Cells& cells, const Region& piece, LackingTiles* lacks,
                                  const Job& job) const {
    Terrains terrains(cells.biomes.width(), cells.biomes.height());
    std::ranges::transform(cells.biomes.samples(), terrains.samples().begin(), [&](int biome) {
        return static_cast<std::uint16_t>(terrain_of_biome_[biome]);
    });
    const auto left = static_cast<int>(piece.x - cells.first.x);
    const auto top = static_cast<int>(piece.y - cells.first.y);
    for (int y = top; lacks != nullptr && y < top + piece.height; ++y) {
        for (int x = left; x < left + piece.width; ++x) {
            if (const TileCorners corners = corners_at(terrains, x, y);
                variants(corners) == nullptr) {
                ++(*lacks)[{corners.begin(), corners.end()}];
            }
        }
    }
    std::map<TileCorners, TileCorners> stand_ins;
    for (int pass = 0; lacks != nullptr && pass < reach && mend(terrains, stand_ins); ++pass) {
        check_cancel(job);
    }
    stand_ins.clear();
    return [this, mended = std::move(terrains), stand_ins, left, top, piece](int x, int y) mutable {
        const TileCorners corners = corners_at(mended, left + x, top + y);
        const Variants* found = variants(corners);
        if (found == nullptr && !stand_ins.contains(corners)) {
            stand_ins[corners] = stand_in(corners, false);
        }
        return pick_variant(found != nullptr ? *found : tiles_.at(stand_ins[corners]),
                            {piece.x + x, piece.y + y});
    };
}

TileLayer TilePicker::shores(const Cells& cells, const Region& piece, const CellGrid& grid) const {
    return [this, &cells, &grid, piece](int x, int y) {
        const auto is_land = [&](MapCell at) {
            return cells.holds(at) && wetness_[cells[at]] == Wetness::land;
        };
        const MapCell cell{piece.x + x, piece.y + y};
        int sides = 0;
        for (int side = 0; side < 6 && !is_land(cell); ++side) {
            sides |= is_land(cell + grid.sides(cell.y)[side]) ? 1 << side : 0;
        }
        return shores_[sides];
    };
}

} // namespace strata
