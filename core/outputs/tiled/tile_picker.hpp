#pragma once

#include <map>
#include <set>

#include "outputs/tiled/cell_grid.hpp"
#include "outputs/tiled/tileset.hpp"
#include "outputs/tiled/tmx.hpp"

namespace strata {

/// The terrain of each biome: the one that a `BIOME=TERRAIN` in `choices` gives it, else the one of
/// its own name, else that of `*=TERRAIN`. A terrain may be a tile's id, which is then added to the
/// tileset's. Refuses, with words that follow the tileset's name, if any biome is left without.
std::vector<int> match_terrains(Tileset& tileset, const std::vector<LegendEntry>& legend,
                                const std::vector<std::string>& choices);

/// The names in the legend and on the right of the choices.
std::vector<std::string> wanted_terrains(const std::vector<LegendEntry>& legend,
                                         const std::vector<std::string>& choices);

/// For each set of terrains that the tileset cannot always join: in how many cells it could not.
using LackingTiles = std::map<std::set<int>, std::int64_t>;

/// Turns biomes into tiles. The layers cover `piece`, and refer to the cells and to the picker.
class TilePicker {
public:
    /// How far a lacking tile can sway others.
    static constexpr int reach = 8;

    TilePicker(const Tileset& tileset, std::vector<int> terrain_of_biome, const Wetnesses& wetness);

    [[nodiscard]] TileLayer whole_tiles(const Cells& cells, const Region& piece) const;
    /// A cell's biome is at its tile's north-west corner. Where the tileset cannot join two
    /// terrains, one that it can join to both is put between them. `lacks` is null for a tileset
    /// that was made for this map, which lacks tiles only beyond its edges.
    [[nodiscard]] TileLayer transitions(const Cells& cells, const Region& piece,
                                        LackingTiles* lacks, const Job& job) const;
    /// The rims of the wet hexagons.
    [[nodiscard]] TileLayer shores(const Cells& cells, const Region& piece,
                                   const CellGrid& grid) const;

private:
    using Variants = std::vector<Tileset::Tile>;
    using Terrains = Grid<std::uint16_t>;

    [[nodiscard]] const Variants* variants(const TileCorners& corners) const;
    /// The most alike corners that have a tile. With `only_up`, a terrain gives way only to a
    /// partner of higher rank; the corners come back as they are if there is no such tile.
    [[nodiscard]] TileCorners stand_in(const TileCorners& corners, bool only_up) const;
    bool mend(Terrains& terrains, std::map<TileCorners, TileCorners>& stand_ins) const;

    std::vector<int> terrain_of_biome_;
    Wetnesses wetness_;
    std::map<TileCorners, Variants> tiles_;
    std::vector<const Variants*> whole_;
    std::array<std::uint32_t, 64> shores_{};
    /// The terrains that each shares a tile with.
    std::vector<std::set<int>> partners_;
    /// Higher for a terrain that has tiles with more others.
    std::vector<int> ranks_;
    std::vector<bool> is_water_;
};

} // namespace strata
