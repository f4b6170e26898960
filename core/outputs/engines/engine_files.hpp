#pragma once

#include "export/files.hpp"
#include "outputs/engines/axes.hpp"

namespace strata {

/// The folder of a 3-D engine: the maps and texts of its `Target`, with objects and water.
ExportFiles engine_files(const ExportRequest& request, const Store& store);

/// Whether a series of objects has few enough to go into an engine's folder unasked.
bool objects_fit_a_target(const Recipe& recipe, const Series& objects);

/// One tile of a series of objects.
ExportFile objects_file(const ExportRequest& request, const Series& series, const SeriesTile& tile,
                        Axes axes);

/// The .import that keeps Godot from spoiling this file of the series, if it needs one.
std::optional<ExportFile> godot_import_file(const Series& series, const SeriesTile& tile,
                                            const Store& store);

/// Strata 0.2 left no list in a target's folder. This knows its files by their names, their first
/// bytes, and their being no newer than its import.txt.
bool is_from_version_0_2(const std::filesystem::path& file);

} // namespace strata
