#pragma once

// The door: here an export's options are checked and parsed, once.

#include "export/output.hpp"
#include "export/planet_view.hpp"

namespace strata {

enum class CellShape { none, square, hex };

struct ExportRequest {
    /// Valid, and it must outlive the request and its files.
    const Recipe& recipe;
    const Output& output;
    /// Each is within its range, and has an effect on this output.
    ExportOptions options;
    /// None for a folder, which picks its own.
    std::vector<Map> maps{};
    std::filesystem::path out{};
    CellShape grid = CellShape::none;
    /// Nothing for the map as it is. A sheet of a planet always has one.
    std::optional<PlanetView> planet{};
    Carry carry = Carry::none;
    /// Knows bakes that need not be made again.
    Bakery bakery{};

    /// From the scale or the resolution, the region and the tiles.
    [[nodiscard]] Layout layout() const {
        return planet ? planet->lay_out(options) : lay_out(recipe.world, options);
    }
};

/// The row that a target names, or else the extension of `out`. Refuses one that is unknown.
const Output& output_for(const ExportOptions& options, const std::filesystem::path& out,
                         Outputs outputs);

/// Refuses a recipe or an option that is wrong, and any option that would have no effect.
ExportRequest parse_export(const Recipe& recipe, const ExportOptions& options,
                           const std::filesystem::path& out, Outputs outputs);

} // namespace strata
