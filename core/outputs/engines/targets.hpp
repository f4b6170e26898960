#pragma once

// The engines: which sizes each takes, and which files it wants.

#include "export/layout.hpp"
#include "outputs/engines/target_texts.hpp"
#include "products/map.hpp"
#include "recipe/limits.hpp"

namespace strata {

/// One map in one format, before it is cut into tiles.
struct Series {
    /// Its extension names the format.
    std::filesystem::path file;
    Map map;
    Layout layout;
    int bits = 8;
    // As in a `Raster`.
    bool bottom_up = false;
    bool in_metres = false;
    /// For objects.
    Axes axes{};
};

/// A text that is the same for all tiles.
struct TargetText {
    std::string file;
    std::string (*text)(const EngineLevel&);
};

struct Target {
    std::string name;
    std::string title;
    /// What the folder gets, in words.
    std::string summary;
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

    /// What `--resolution` may be, if there are `sides`.
    [[nodiscard]] std::vector<int> resolutions(Size map, Size tiles) const;
    [[nodiscard]] int nearest(int resolution, Size map, Size tiles) const;
    /// Picks a resolution if the options have none. Refuses one that the engine cannot take.
    [[nodiscard]] Layout lay_out(const WorldSettings& world, ExportOptions options) const;
};

const std::vector<Target>& targets();

/// In any letter case. Refuses a name that is unknown.
const Target& target_named(std::string_view name);

} // namespace strata
