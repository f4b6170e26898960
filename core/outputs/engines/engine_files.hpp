#pragma once

#include "export/export_order.hpp"

namespace strata {

/// Whether a series of objects has few enough to go into an engine's folder unasked.
bool objects_fit_a_target(const Recipe& recipe, const Series& objects);

/// One tile of a series of objects.
ExportFile objects_file(const Recipe& recipe, const Series& series, int tile,
                        const ExportOptions& options);

/// The files of an engine's folder that all tiles share: its water and its texts.
std::vector<ExportFile> shared_engine_files(const Target& target, const Recipe& recipe,
                                            const Layout& layout, const ExportOptions& options,
                                            const std::filesystem::path& folder, bool has_objects);

/// The .import that keeps Godot from spoiling this file of the series, if it needs one.
std::optional<ExportFile> godot_import_file(const Series& series,
                                            const std::filesystem::path& file);

} // namespace strata
