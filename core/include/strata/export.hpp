#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "strata/grid.hpp"
#include "strata/job.hpp"
#include "strata/recipe.hpp"

namespace strata {

/// The options of `strata export`; see docs/export.md.
struct ExportOptions {
    /// One name, or several with commas between them. The default is "biome".
    std::optional<std::string> map{};
    /// Of a grey PNG: 8 or 16. The default is 16 for "height" and "surface", and else 8.
    std::optional<int> bits{};
    /// Samples per map pixel. The default is the region's own scale, or 1.
    std::optional<double> scale{};
    /// In samples at the export's scale. The default is the whole map.
    std::optional<Region> region{};
    /// Samples across, the first and last on the map's edges. Replaces `scale`.
    std::optional<int> resolution{};
    /// Columns and rows of files. With a resolution, neighbours share their edge.
    std::optional<Size> tiles{};
    /// Writes only this tile: row · columns + column, from 0.
    std::optional<int> tile{};
    /// "unity", "unreal", "godot" or "tiled", which picks the maps and their formats.
    std::string target{};
    /// How far a biome's weight reaches past its border, in map pixels.
    double soft_borders = 0;

    // Meshes.
    /// As few triangles as keep every sample within this many metres. The default keeps them all.
    std::optional<double> max_error{};
    /// The map as a texture, in place of vertex colours.
    bool texture = false;
    /// Adds the surfaces of the sea, lakes and rivers.
    bool water = false;

    // Tile maps; see docs/tile-maps.md.
    /// "square", the default, or "hex".
    std::string grid{};
    /// In pixels. The default is that of the tileset which is there, or 16.
    std::optional<int> tile_size{};
    /// Tiles for shores and borders.
    bool transitions = false;
    /// Removes lone tiles, and joins water that meets only at a corner.
    bool clean = false;
    /// Ground that is steeper than this many degrees is a cliff, which blocks the way.
    std::optional<double> cliffs{};
    /// A .tsx or .tsj to use in place of Strata's own.
    std::filesystem::path tileset{};
    /// Each is "BIOME=TERRAIN", for a biome whose name the tileset does not have.
    std::vector<std::string> terrains{};

    // Sheets, which only the program writes; see docs/print.md. Any of the first three asks for
    // one, and `grid` draws a grid on it.
    /// Such as "A2", "letter-portrait" or "500x700mm". The default is "A4".
    std::string page{};
    /// The default is 300.
    std::optional<int> dpi{};
    std::string title{};
    /// Between the middles of neighbouring cells, in metres. The default is a round number.
    std::optional<double> grid_step{};
    /// "metric", the default, or "miles", which has heights in feet.
    std::string units{};

    /// Erosion and rivers are read from this file if it fits the recipe, and else made and written
    /// to it. It changes no result.
    std::filesystem::path bake{};

    // Planets; see docs/planets.md.
    /// "equirectangular", the default, "equal-earth", "mercator", "orthographic" or "cube".
    std::string projection{};
    /// In degrees east and north. Only "orthographic" takes a latitude.
    double centre_longitude = 0;
    double centre_latitude = 0;
    /// Draws meridians and parallels on a picture.
    bool graticule = false;

    /// How much of the recipe a PNG holds: "settings", "all" or "none". The default is "settings"
    /// for the whole map, and "none" for a part of it.
    std::string carry{};
    /// Also replaces or removes files in a target's folder that Strata did not write, or that were
    /// changed since.
    bool force = false;

    bool operator==(const ExportOptions&) const = default;
};

/// Writes the maps in the format that the extension of `out` names, or a target's files into the
/// folder `out`. No file is replaced until all are written, and none is ever left in part.
STRATA_API void export_map(const Recipe& recipe, const ExportOptions& options,
                           const std::filesystem::path& out, const Job& job = {});

/// The same. It adds a line to `warnings` for whatever it had to work around, such as tiles that a
/// tileset lacks.
STRATA_API void export_map(const Recipe& recipe, const ExportOptions& options,
                           const std::filesystem::path& out, const Job& job,
                           std::vector<std::string>& warnings);

} // namespace strata
