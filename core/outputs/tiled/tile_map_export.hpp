#pragma once

#include <mutex>
#include <optional>

#include "export/store.hpp"
#include "outputs/tiled/cell_source.hpp"
#include "outputs/tiled/old_tiles.hpp"
#include "outputs/tiled/road_cells.hpp"
#include "outputs/tiled/tile_picker.hpp"
#include "outputs/tiled/tileset_image.hpp"

namespace strata {

/// What the files of one tile map export share: the cells, and the tileset. Any thread may call.
class TileMapExport {
public:
    using Path = std::filesystem::path;

    TileMapExport(Series series, TileOptions options, const Store& store);

    [[nodiscard]] const Layout& layout() const { return series_.layout; }
    [[nodiscard]] const TileOptions& options() const { return options_; }
    /// The pieces that this run writes, counted along the rows.
    [[nodiscard]] std::vector<int> pieces() const;
    [[nodiscard]] Region piece(int index) const;
    [[nodiscard]] Path map_file(int index) const;
    [[nodiscard]] Path tileset_file() const;
    [[nodiscard]] Path image_file() const;

    /// Reads the old files once.
    const OldTiles& on_disk(const Recipe& recipe);

    void write_map(int index, const Plan& plan, Sink& file, const Job& job);
    void write_tileset(const Plan& plan, Sink& file, const Job& job);
    void write_image(const Plan& plan, Sink& file, const Job& job);

    /// What the maps that have been written lack.
    [[nodiscard]] std::vector<std::string> warnings();

private:
    void prepare(const Plan& plan, const Job& job);
    [[nodiscard]] std::set<TileCorners> corners_on_the_map(const Job& job) const;
    [[nodiscard]] bool has_wang_tiles() const { return options_.transitions && !options_.hex; }

    Series series_;
    TileOptions options_;
    const Store& store_;

    std::recursive_mutex mutex_;
    std::optional<OldTiles> on_disk_;
    std::optional<CellSource> source_;
    std::optional<RoadCells> roads_;
    std::optional<OwnTileset> own_;
    std::optional<TilePicker> picker_;
    LackingTiles lacks_;
    std::set<std::string> left_out_;
};

} // namespace strata
