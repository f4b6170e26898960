#pragma once

#include <map>
#include <set>

#include "outputs/tiled/cell_grid.hpp"
#include "outputs/tiled/tileset.hpp"

namespace strata {

/// Which patterns of terrains a tileset has tiles for, and what gives way to what where it has
/// none. Terrains have ranks, and give way only to a higher one, so that mending comes to an end.
class WangRules {
public:
    using Variants = std::vector<Tileset::Tile>;

    /// A set that Strata made has the junctions that its map needs. In another with no junctions
    /// at all, tiles that close a ring of terrains go unused: three could then meet.
    WangRules(const Tileset& tileset, const std::vector<int>& terrain_of_biome,
              const Wetnesses& wetness, bool is_stratas);

    /// The terrain in a pattern for the places that tiles leave blank. If there are such tiles, it
    /// stands for all biomes whose terrains are outside the Wang set.
    [[nodiscard]] std::uint16_t blank() const { return blank_; }
    [[nodiscard]] bool has_blanks() const { return wholes_[blank_] != nullptr; }
    [[nodiscard]] std::uint16_t terrain_of(int biome) const { return terrain_of_biome_[biome]; }
    /// The terrain of a side or corner that two cells share: the one that the other lies on.
    [[nodiscard]] std::uint16_t under(std::uint16_t a, std::uint16_t b) const;
    [[nodiscard]] bool outranks(int a, int b) const { return ranks_[a] > ranks_[b]; }

    /// Null if there is no such tile, and empty for a pattern that is all blank.
    [[nodiscard]] const Variants* variants(const TilePattern& pattern) const;
    [[nodiscard]] const Variants& whole_tiles(int terrain) const { return *wholes_[terrain]; }

    // For a pattern that has no tile. Both refuse if the tileset cannot do without it.

    /// A step towards one that has.
    [[nodiscard]] TilePattern raised(const TilePattern& pattern) const;
    /// The most alike, where no steps lead to one. `own` is the terrain of the cell's sample.
    [[nodiscard]] TilePattern most_alike(TilePattern pattern, std::uint16_t own) const;

    /// What is lacking, for a warning.
    [[nodiscard]] std::string lack(const TilePattern& pattern) const;

private:
    void find_partners();
    void open_rings();
    void rank();
    [[nodiscard]] int covers(int over, int under) const;
    /// Whether three or more meet that all have tiles with each other.
    [[nodiscard]] bool is_junction(const std::set<int>& terrains) const;
    [[nodiscard]] bool are_linked(const std::set<int>& terrains) const;
    /// The pattern itself if no tile will do.
    [[nodiscard]] TilePattern nearest_tile(const TilePattern& pattern, bool only_up) const;
    [[noreturn]] void refuse_without(const TilePattern& pattern) const;

    Tileset::Joins joins_;
    std::uint16_t blank_;
    std::vector<std::string> names_;
    std::vector<std::uint16_t> terrain_of_biome_;
    std::vector<bool> is_water_;
    std::map<TilePattern, Variants> tiles_;
    std::vector<const Variants*> wholes_;
    /// The terrains that each shares a tile with.
    std::vector<std::set<int>> partners_;
    std::set<std::set<int>> unused_pairs_;
    /// How often the first has a side, and the second a corner at its end.
    std::map<std::pair<int, int>, int> covers_;
    std::vector<int> ranks_;
    /// The highest of all that each is linked to by tiles, and its partner on the way there.
    std::vector<int> roots_;
    std::vector<int> parents_;
};

} // namespace strata
