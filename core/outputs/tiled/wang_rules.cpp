#include "outputs/tiled/wang_rules.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include <fmt/ranges.h>

#include "base/fail.hpp"
#include "base/text.hpp"

namespace strata {
namespace {

TilePattern pattern_of(const TileCorners& corners, const TileCorners& sides) {
    TilePattern pattern{};
    std::ranges::copy(sides, std::ranges::copy(corners, pattern.begin()).out);
    return pattern;
}

std::set<int> terrains_in(const TilePattern& pattern) {
    return {pattern.begin(), pattern.end()};
}

} // namespace

WangRules::WangRules(const Tileset& tileset, const std::vector<int>& terrain_of_biome,
                     const Wetnesses& wetness, bool is_stratas)
    : joins_(tileset.joins), blank_(static_cast<std::uint16_t>(tileset.terrains.size())),
      is_water_(blank_ + 1), wholes_(blank_ + 1) {
    for (const Tileset::Terrain& terrain : tileset.terrains) {
        names_.push_back(quote(terrain.name));
    }
    names_.emplace_back("no terrain");
    const bool needs_blanks = std::ranges::max(terrain_of_biome) >= tileset.wang_colors;
    for (const Tileset::Tile& tile : tileset.tiles) {
        TilePattern pattern = pattern_of(tile.corners, tile.sides);
        const bool is_partial = std::ranges::max(pattern) == no_terrain;
        if (tile.overlay != 0 || (is_partial && !needs_blanks)) {
            continue;
        }
        std::ranges::replace(pattern, no_terrain, blank_);
        Variants& alike = tiles_[pattern];
        alike.push_back(tile);
        if (tile.is_whole()) {
            wholes_[pattern[0]] = &alike;
        } else if (is_partial) {
            wholes_[blank_] = &tiles_[pattern_of(all_of_terrain(blank_), all_of_terrain(blank_))];
        }
    }
    for (const int terrain : terrain_of_biome) {
        const bool is_blank = has_blanks() && terrain >= tileset.wang_colors;
        terrain_of_biome_.push_back(is_blank ? blank_ : static_cast<std::uint16_t>(terrain));
    }
    // A terrain that stands for any land is land.
    for (const bool wet : {true, false}) {
        for (std::size_t biome = 0; biome < terrain_of_biome_.size(); ++biome) {
            if ((wetness[biome] != Wetness::land) == wet) {
                is_water_[terrain_of_biome_[biome]] = wet;
            }
        }
    }
    if (!is_stratas && std::ranges::none_of(tiles_, [](const auto& tile) {
            return terrains_in(tile.first).size() > 2;
        })) {
        open_rings();
    }
    find_partners();
    rank();
}

/// Links the terrains that the map has first, and of those the neighbours in the legend, such as
/// the sea and the beach.
void WangRules::open_rings() {
    const auto place = [&](int terrain) {
        return std::ranges::find(terrain_of_biome_, terrain) - terrain_of_biome_.begin();
    };
    const auto is_unused = [&](int terrain) {
        return place(terrain) == std::ssize(terrain_of_biome_) ? 1 : 0;
    };
    std::set<std::tuple<int, std::ptrdiff_t, int, int>> pairs;
    for (const auto& [pattern, variants] : tiles_) {
        if (const auto [a, b] = std::ranges::minmax(pattern); a != b) {
            pairs.emplace(is_unused(a) + is_unused(b), std::abs(place(a) - place(b)), a, b);
        }
    }
    std::vector<int> groups(names_.size());
    std::iota(groups.begin(), groups.end(), 0);
    for (const auto& [unused, distance, a, b] : pairs) {
        if (groups[a] == groups[b]) {
            unused_pairs_.insert({a, b});
        }
        std::ranges::replace(groups, int{groups[a]}, int{groups[b]});
    }
    std::erase_if(
        tiles_, [&](const auto& tile) { return unused_pairs_.contains(terrains_in(tile.first)); });
}

void WangRules::find_partners() {
    partners_.resize(names_.size());
    for (const auto& [pattern, variants] : tiles_) {
        for (const int terrain : terrains_in(pattern)) {
            partners_[terrain].insert(pattern.begin(), pattern.end());
        }
        for (int side = 0; side < 4 && joins_ == Tileset::Joins::both; ++side) {
            for (const int corner : side_ends[side]) {
                if (pattern[4 + side] != pattern[corner]) {
                    ++covers_[{pattern[4 + side], pattern[corner]}];
                }
            }
        }
    }
}

/// Outwards from a root, partner by partner. Among corners that is water, so that land gives way
/// and rivers stay whole. Among cells it is the ground that the others are drawn on.
void WangRules::rank() {
    const auto count = static_cast<int>(names_.size());
    const bool by_cells = joins_ != Tileset::Joins::corners;
    std::vector<int> on_top(count);
    for (const auto& [pair, times] : covers_) {
        on_top[pair.first] += times - covers(pair.second, pair.first) > 0 ? 1 : 0;
    }
    std::vector<int> candidates(count);
    std::iota(candidates.begin(), candidates.end(), 0);
    std::ranges::stable_sort(candidates, std::greater{}, [&](int terrain) {
        return std::tuple(-on_top[terrain], by_cells ? terrain == blank_ : bool{is_water_[terrain]},
                          partners_[terrain].size(), !is_water_[terrain],
                          std::ranges::count(terrain_of_biome_, terrain));
    });
    roots_.assign(count, -1);
    parents_ = ranks_ = roots_;
    std::vector<int> ranked;
    const auto add = [&](int terrain, int parent) {
        roots_[terrain] = terrain == parent ? terrain : roots_[parent];
        parents_[terrain] = parent;
        ranks_[terrain] = -static_cast<int>(ranked.size());
        ranked.push_back(terrain);
    };
    for (const int root : candidates) {
        std::size_t next = ranked.size();
        if (roots_[root] < 0) {
            add(root, root);
        }
        for (; next < ranked.size(); ++next) {
            for (const int terrain : candidates) {
                if (roots_[terrain] < 0 && partners_[ranked[next]].contains(terrain)) {
                    add(terrain, ranked[next]);
                }
            }
        }
    }
}

int WangRules::covers(int over, int under) const {
    const auto found = covers_.find({over, under});
    return found != covers_.end() ? found->second : 0;
}

std::uint16_t WangRules::under(std::uint16_t a, std::uint16_t b) const {
    const int lead = a == b ? 0 : covers(a, b) - covers(b, a);
    return (lead != 0 ? lead < 0 : outranks(a, b)) ? a : b;
}

const WangRules::Variants* WangRules::variants(const TilePattern& pattern) const {
    if (std::equal(pattern.begin() + 1, pattern.end(), pattern.begin())) {
        return wholes_[pattern[0]];
    }
    const auto found = tiles_.find(pattern);
    return found != tiles_.end() ? &found->second : nullptr;
}

bool WangRules::is_junction(const std::set<int>& terrains) const {
    return terrains.size() > 2 && std::ranges::all_of(terrains, [&](int terrain) {
               return std::ranges::includes(partners_[terrain], terrains);
           });
}

bool WangRules::are_linked(const std::set<int>& terrains) const {
    return std::ranges::all_of(
        terrains, [&](int terrain) { return roots_[terrain] == roots_[*terrains.begin()]; });
}

TilePattern WangRules::nearest_tile(const TilePattern& pattern, bool only_up) const {
    constexpr int forbidden = 1000;
    TilePattern best = pattern;
    int least = forbidden;
    for (const auto& [other, variants] : tiles_) {
        int cost = 0;
        for (int i = 0; i < 8; ++i) {
            if (const int old = pattern[i]; other[i] != old) {
                // Land gives way first, so that rivers stay whole.
                cost += is_water_[old] == is_water_[other[i]] ? 1 : is_water_[other[i]] ? 2 : 4;
                // To spread over a terrain that is no partner would only move the border.
                const bool rises = outranks(other[i], old) && partners_[old].contains(other[i]);
                cost += (only_up ? !rises : roots_[old] != roots_[other[i]]) ? forbidden : 0;
            }
        }
        if (cost < least) {
            least = cost;
            best = other;
        }
    }
    return best;
}

TilePattern WangRules::raised(const TilePattern& pattern) const {
    const std::set<int> terrains = terrains_in(pattern);
    // One of three that meet could only push their junction along.
    if (!are_linked(terrains) || is_junction(terrains)) {
        return pattern;
    }
    TilePattern better = nearest_tile(pattern, true);
    if (better == pattern) {
        const int lowest = std::ranges::min(terrains, {}, [&](int one) { return ranks_[one]; });
        std::ranges::replace(better, lowest, static_cast<std::uint16_t>(parents_[lowest]));
    }
    // Without a side or a corner of two partners, one would swallow the other.
    const bool is_crossing = pattern[0] == pattern[3] && pattern[1] == pattern[2];
    if (joins_ == Tileset::Joins::corners && terrains.size() == 2 && !is_crossing &&
        std::ranges::includes(terrains, terrains_in(better))) {
        refuse_without(pattern);
    }
    return better;
}

TilePattern WangRules::most_alike(TilePattern pattern, std::uint16_t own) const {
    if (const std::set<int> terrains = terrains_in(pattern);
        are_linked(terrains) && !is_junction(terrains)) {
        refuse_without(pattern);
    }
    std::ranges::replace_if(
        pattern, [&](int terrain) { return roots_[terrain] != roots_[own]; }, own);
    return nearest_tile(pattern, false);
}

void WangRules::refuse_without(const TilePattern& pattern) const {
    constexpr std::array places = {"top left", "top right", "bottom left", "bottom right",
                                   "top",      "left",      "right",       "bottom"};
    std::map<int, std::vector<const char*>> places_of;
    for (int i = joins_ == Tileset::Joins::sides ? 4 : 0;
         i < (joins_ == Tileset::Joins::corners ? 4 : 8); ++i) {
        places_of[pattern[i]].push_back(places[i]);
    }
    std::vector<std::string> parts;
    parts.reserve(places_of.size());
    for (const auto& [terrain, where] : places_of) {
        parts.push_back(fmt::format("{} at the {}", names_[terrain], fmt::join(where, ", ")));
    }
    refuse("the tileset has no tile with {}, and its borders cannot be laid without one; add it, "
           "allow flips or rotation in the tileset's properties, or leave out transitions",
           fmt::join(parts, " and "));
}

std::string WangRules::lack(const TilePattern& pattern) const {
    const std::set<int> terrains = terrains_in(pattern);
    std::vector<std::string_view> names;
    names.reserve(terrains.size());
    for (const int terrain : terrains) {
        names.emplace_back(names_[terrain]);
    }
    return fmt::format("{}{}", fmt::join(names, " + "),
                       unused_pairs_.contains(terrains) ? " beside a third terrain" : "");
}

} // namespace strata
