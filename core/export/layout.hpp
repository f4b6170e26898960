#pragma once

#include "strata/export.hpp"

namespace strata {

constexpr int most_tiles_a_side = 256;

/// Which samples an export takes, and how they are cut into files.
struct Layout {
    Region whole;
    Size tiles{1, 1};
    /// A tile's last row and column are its neighbours' first.
    bool shared_edges = false;
    /// Tiles start at multiples of this many samples.
    int block = 1;

    /// Where a column or row of tiles starts, in samples from the start of `whole`.
    [[nodiscard]] int left_of(int column) const;
    [[nodiscard]] int top_of(int row) const;
    /// Where the samples do not divide evenly, tiles differ by up to a block.
    [[nodiscard]] Region tile(int column, int row) const;
    [[nodiscard]] Size smallest_tile() const;
    [[nodiscard]] Size largest_tile() const;

    /// Refuses a region past the limits, and more tiles than it has samples.
    void check() const;
};

/// The options' columns and rows. Refuses a tile that is not among them.
Size tile_grid(const ExportOptions& options);

/// Samples per map pixel. Refuses a scale or a resolution that is wrong.
double export_scale(Size map, const ExportOptions& options);

/// From the options' scale or resolution, region and tiles.
Layout lay_out(const WorldSettings& world, const ExportOptions& options);

} // namespace strata
