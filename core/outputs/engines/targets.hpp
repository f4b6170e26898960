#pragma once

// The targets, which are the engines and Tiled: which sizes each takes, and which files it wants.

#include "export/files.hpp"
#include "outputs/engines/target_texts.hpp"

namespace strata {

/// A text that is the same for all tiles.
struct TargetText {
    std::string file;
    /// Null for the asset of that name.
    std::string (*text)(const EngineLevel&) = nullptr;
    /// For the user to add to, so it is written only where it is missing.
    bool is_a_start = false;
};

struct Target {
    /// That of its row in the table of outputs.
    std::string name;
    /// The sides that a terrain may have. With none, any up to `longest_side` will do.
    std::vector<int> sides{};
    int longest_side = 0;
    /// Of all tiles together, if there is a limit to that too.
    int longest_whole = limits::side;
    /// For a target with `sides`, from the cells along the longer side of a tile.
    Layout (*fit)(Size map, Size tiles, int cells) = nullptr;
    /// For one without, if it has rules of its own for cutting tiles.
    Layout (*recut)(Layout) = nullptr;
    /// Null for a target that is no 3-D engine.
    Axes (*axes)(const WorldSettings&, const Layout&) = nullptr;
    /// Whether a sample is a cell of a tile map, not a terrain's vertex.
    bool cells = false;
    /// The first has the layout that is given.
    std::vector<Series> (*series)(const Layout&);
    std::vector<TargetText> texts{};
    /// A file of settings that the engine needs beside one of a series, if any.
    std::optional<ExportFile> (*settings_beside)(const Series&, const SeriesTile&,
                                                 const Store&) = nullptr;

    /// What `--resolution` may be, if there are `sides`.
    [[nodiscard]] std::vector<int> resolutions(Size map, Size tiles) const;
    [[nodiscard]] int nearest(int resolution, Size map, Size tiles) const;
    /// Picks a resolution if the options have none. Refuses one that the engine cannot take.
    [[nodiscard]] Layout lay_out(const WorldSettings& world, ExportOptions options) const;
};

/// The options' region takes the place of the map.
WorldSettings part_for_target(WorldSettings world, const ExportOptions& options);

const Target& target_named(std::string_view name);

/// What the request's folder gets of each map, with the files' names and formats.
std::vector<Series> target_series(const ExportRequest& request);

} // namespace strata
