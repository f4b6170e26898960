#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "strata/grid.hpp"
#include "strata/job.hpp"
#include "strata/recipe.hpp"

namespace strata {

/// The options of `strata export`; see docs/command-line.md.
struct ExportOptions {
    std::string map = "biome";
    int bits = 8;
    double scale = 1;
    /// In samples at `scale`, which replaces the region's own. The default is the whole map.
    std::optional<Region> region{};
};

/// Writes one map in the format that the file's extension names. If that fails or is cancelled,
/// an existing file stays as it was.
void export_map(const Recipe& recipe, const ExportOptions& options,
                const std::filesystem::path& file, const Job& job = {});

} // namespace strata
