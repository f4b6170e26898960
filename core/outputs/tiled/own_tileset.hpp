#pragma once

// Strata's own tileset: which tiles it has, and its .tsx.

#include <set>

#include "outputs/tiled/cell_grid.hpp"
#include "outputs/tiled/tileset.hpp"
#include "outputs/tiled/tmx.hpp"

namespace strata {

constexpr const char* own_wang_set = "Biomes";
constexpr int usual_tile_pixels = 16;
constexpr int least_tile_pixels = 4;
constexpr int most_tile_pixels = 256;

/// A square, or as regular a hexagon as whole pixels allow.
TileShape shape_of_width(int width, bool hex);

/// Tiles are only ever added, so that their ids last.
class OwnTileset {
public:
    /// Starts from an old tileset, which may be empty, and adds a whole tile for each new biome.
    OwnTileset(Tileset old, TileShape shape, const std::vector<LegendEntry>& legend,
               const Wetnesses& wetness);

    /// Adds the tiles with these biomes at their corners and, while there is room, the others that
    /// Tiled's terrain brush will ask for. Refuses if the image would be too large.
    void add_transitions(const std::set<TileCorners>& needed);
    void add_shores();
    void add_roads();

    [[nodiscard]] const Tileset& tileset() const { return set_; }
    [[nodiscard]] const TileShape& shape() const { return shape_; }
    [[nodiscard]] const std::vector<int>& terrain_of_biome() const { return terrain_of_biome_; }
    [[nodiscard]] bool is_water(int terrain) const { return water_.contains(terrain); }
    /// Whether tile N is all biome N, and there are no others.
    [[nodiscard]] bool is_just_the_legend() const;
    [[nodiscard]] int columns() const;
    [[nodiscard]] Size image_size() const;

    /// The old .tsx with what it lacks, or a new one if `old_text` is empty.
    [[nodiscard]] std::string tsx(std::string_view old_text, const std::string& image) const;

private:
    void add(const TileCorners& corners, int overlay = 0);
    /// Adds every way to put exactly these terrains at the corners, for all groups or for none.
    void add_if_room(const std::set<std::set<int>>& groups);
    [[nodiscard]] std::size_t room(int side) const;
    void check_room() const;

    Tileset set_;
    TileShape shape_;
    std::vector<int> terrain_of_biome_;
    std::set<int> water_;
    std::set<std::pair<TileCorners, int>> present_;
};

} // namespace strata
