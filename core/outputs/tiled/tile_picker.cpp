#include "outputs/tiled/tile_picker.hpp"

#include <algorithm>

#include "base/parallel.hpp"
#include "noise/seed.hpp"

namespace strata {
namespace {

/// By the tiles' probabilities, and the same for a cell in whichever piece it is.
std::uint32_t pick_variant(const WangRules::Variants& variants, MapCell cell) {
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
    return variants.empty() ? 0 : variants.front().id + 1;
}

/// The terrain at each corner and side of some tiles. Neighbours share these, so they agree as long
/// as there is a tile for each pattern. The cells' last row and column have no tiles.
class WangLattice {
public:
    WangLattice(const Cells& cells, const WangRules& rules, Tileset::Joins joins)
        : rules_(rules), tiles_{cells.biomes.width() - 1, cells.biomes.height() - 1},
          step_(joins == Tileset::Joins::corners ? 1 : 2),
          points_(step_ * tiles_.width + 1, step_ * tiles_.height + 1) {
        for (int i = 0; i < 8; ++i) {
            const int part = joins == Tileset::Joins::both ? i : i % 4 + 4 * (step_ - 1);
            offsets_[i] = {pattern_places[part][0] * step_ / 2,
                           pattern_places[part][1] * step_ / 2};
        }
        const auto terrain = [&](int x, int y) { return rules.terrain_of(cells.biomes(x, y)); };
        for (int y = 0; y < points_.height(); ++y) {
            const auto shared = [&](int x) {
                return rules.under(terrain(x, (y - 1) / 2), terrain(x, y / 2));
            };
            for (int x = 0; x < points_.width(); ++x) {
                points_(x, y) =
                    step_ == 1 ? terrain(x, y) : rules.under(shared((x - 1) / 2), shared(x / 2));
            }
        }
    }

    [[nodiscard]] TilePattern at(int x, int y) const {
        TilePattern pattern{};
        for (int i = 0; i < 8; ++i) {
            pattern[i] = points_(step_ * x + offsets_[i][0], step_ * y + offsets_[i][1]);
        }
        return pattern;
    }

    /// Each pass reads the patterns as they were before it, so it does not matter where they start.
    void mend(int passes, const Job& job) {
        std::map<std::array<int, 2>, TilePattern> open;
        const auto look_at = [&](int left, int top, int right, int bottom) {
            for (int y = std::max(top, 0); y < std::min(bottom, tiles_.height); ++y) {
                for (int x = std::max(left, 0); x < std::min(right, tiles_.width); ++x) {
                    if (const TilePattern pattern = at(x, y); rules_.variants(pattern) == nullptr) {
                        open.insert({{x, y}, pattern});
                    }
                }
            }
        };
        look_at(0, 0, tiles_.width, tiles_.height);
        std::map<TilePattern, TilePattern> raised;
        for (int pass = 0; pass < passes; ++pass) {
            check_cancel(job);
            std::vector<std::array<int, 2>> changed;
            for (const auto& [tile, pattern] : std::exchange(open, {})) {
                if (!raised.contains(pattern)) {
                    raised[pattern] = rules_.raised(pattern);
                }
                if (const TilePattern& better = raised[pattern]; better != pattern) {
                    raise(tile[0], tile[1], better);
                    changed.push_back(tile);
                }
            }
            for (const auto [x, y] : changed) {
                look_at(x - 1, y - 1, x + 2, y + 2);
            }
        }
    }

private:
    void raise(int x, int y, const TilePattern& better) {
        for (int i = 0; i < 8; ++i) {
            std::uint16_t& point = points_(step_ * x + offsets_[i][0], step_ * y + offsets_[i][1]);
            point = rules_.outranks(better[i], point) ? better[i] : point;
        }
    }

    const WangRules& rules_;
    Size tiles_;
    /// Points to a tile's width.
    int step_;
    Grid<std::uint16_t> points_;
    std::array<std::array<int, 2>, 8> offsets_{};
};

void count_lacks(const WangLattice& lattice, const WangRules& rules, const Region& tiles,
                 LackingTiles& lacks) {
    std::map<TilePattern, std::int64_t> counts;
    for (auto y = static_cast<int>(tiles.y); y < tiles.y + tiles.height; ++y) {
        for (auto x = static_cast<int>(tiles.x); x < tiles.x + tiles.width; ++x) {
            if (const TilePattern pattern = lattice.at(x, y); rules.variants(pattern) == nullptr) {
                ++counts[pattern];
            }
        }
    }
    for (const auto& [pattern, count] : counts) {
        lacks[rules.lack(pattern)] += count;
    }
}

} // namespace

TilePicker::TilePicker(const Tileset& tileset, std::vector<int> terrain_of_biome,
                       const Wetnesses& wetness, bool is_stratas)
    : joins_(tileset.joins), terrain_of_biome_(std::move(terrain_of_biome)), wetness_(wetness),
      rules_(tileset, terrain_of_biome_, wetness, is_stratas) {
    for (const Tileset::Tile& tile : tileset.tiles) {
        if (tile.overlay != 0 && tile.overlay <= all_hex_sides) {
            shores_[tile.overlay] = tile.id + 1;
        }
    }
}

std::uint32_t TilePicker::whole_tile(int biome, MapCell cell) const {
    return pick_variant(rules_.whole_tiles(terrain_of_biome_[biome]), cell);
}

TileLayer TilePicker::whole_tiles(const Cells& cells, const Region& piece) const {
    return [this, &cells, piece](int x, int y) {
        const MapCell cell{piece.x + x, piece.y + y};
        return whole_tile(cells[cell], cell);
    };
}

/// The nearest that is outside the Wang set, or else the cell's own.
int TilePicker::biome_under_blanks(const Cells& cells, MapCell cell) const {
    static constexpr MapCell steps[] = {{0, 0},  {1, 0},   {0, 1},  {1, 1}, {-1, 0},
                                        {0, -1}, {-1, -1}, {1, -1}, {-1, 1}};
    for (const MapCell step : steps) {
        if (cells.holds(cell + step) && rules_.terrain_of(cells[cell + step]) == rules_.blank()) {
            return cells[cell + step];
        }
    }
    return cells[cell];
}

void TilePicker::lay_transitions(const Cells& cells, const Region& piece, LackingTiles* lacks,
                                 TileMap& map, const Job& job) const {
    WangLattice lattice(cells, rules_, joins_);
    const auto left = static_cast<int>(piece.x - cells.first.x);
    const auto top = static_cast<int>(piece.y - cells.first.y);
    if (lacks != nullptr) {
        count_lacks(lattice, rules_, {left, top, piece.width, piece.height}, *lacks);
        lattice.mend(reach, job);
    }
    Grid<std::uint32_t> ground(piece.width, piece.height);
    Grid<std::uint32_t> over = rules_.has_blanks() ? ground : Grid<std::uint32_t>();
    std::map<std::pair<TilePattern, std::uint16_t>, TilePattern> stand_ins;
    for (int y = 0; y < piece.height; ++y) {
        check_cancel(job);
        for (int x = 0; x < piece.width; ++x) {
            const MapCell cell{piece.x + x, piece.y + y};
            TilePattern pattern = lattice.at(left + x, top + y);
            const WangRules::Variants* variants = rules_.variants(pattern);
            if (variants == nullptr) {
                const std::pair key{pattern, rules_.terrain_of(cells[cell])};
                if (!stand_ins.contains(key)) {
                    stand_ins[key] = rules_.most_alike(pattern, key.second);
                }
                pattern = stand_ins[key];
                variants = rules_.variants(pattern);
            }
            ground(x, y) = pick_variant(*variants, cell);
            if (std::ranges::max(pattern) == rules_.blank()) {
                over(x, y) =
                    std::exchange(ground(x, y), whole_tile(biome_under_blanks(cells, cell), cell));
            }
        }
    }
    const auto layer = [](Grid<std::uint32_t>& tiles) -> TileLayer {
        return [tiles = std::move(tiles)](int x, int y) { return tiles(x, y); };
    };
    map.biomes = layer(ground);
    map.shores = rules_.has_blanks() ? layer(over) : nullptr;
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
