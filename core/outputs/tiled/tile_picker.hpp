#pragma once

#include "outputs/tiled/tmx.hpp"
#include "outputs/tiled/wang_rules.hpp"

namespace strata {

/// For each meeting of terrains that the tileset cannot always show: in how many cells it could
/// not.
using LackingTiles = std::map<std::string, std::int64_t>;

/// Turns biomes into tiles. The layers cover `piece`, and may refer to the cells and to the picker.
class TilePicker {
public:
    /// How far a lacking tile can sway others.
    static constexpr int reach = 32;

    TilePicker(const Tileset& tileset, std::vector<int> terrain_of_biome, const Wetnesses& wetness,
               bool is_stratas);

    /// Whether `lay_transitions` puts a cell's sample at its north-west corner, not in its middle.
    [[nodiscard]] bool samples_at_corners() const { return joins_ == Tileset::Joins::corners; }

    [[nodiscard]] TileLayer whole_tiles(const Cells& cells, const Region& piece) const;
    /// Gives the map its biomes and, for tiles that are partly blank, its shores. Where the tileset
    /// cannot join two terrains, those that link them are put between. `lacks` is null for a
    /// tileset that was made for this map, which lacks tiles only beyond its edges.
    void lay_transitions(const Cells& cells, const Region& piece, LackingTiles* lacks, TileMap& map,
                         const Job& job) const;
    /// The rims of the wet hexagons.
    [[nodiscard]] TileLayer shores(const Cells& cells, const Region& piece,
                                   const CellGrid& grid) const;

private:
    [[nodiscard]] std::uint32_t whole_tile(int biome, MapCell cell) const;
    [[nodiscard]] int biome_under_blanks(const Cells& cells, MapCell cell) const;

    Tileset::Joins joins_;
    std::vector<int> terrain_of_biome_;
    Wetnesses wetness_;
    WangRules rules_;
    std::array<std::uint32_t, 64> shores_{};
};

} // namespace strata
