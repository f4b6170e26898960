#pragma once

#include "export/export_order.hpp"

namespace strata {

/// Whether any option that only a tile map takes is given.
bool has_tile_map_options(const ExportOptions& options);

/// The cells for these samples: as they are for squares, and more rows for hexagons. Refuses tile
/// map options that are wrong.
Layout tile_map_layout(const WorldSettings& world, Layout samples, const ExportOptions& options);

/// The maps of a .tmx series, their tileset and, for the target, its texts. What is on the disk is
/// read when a file is first asked about, and merged when it is written.
std::vector<ExportFile> tile_map_files(const Series& series, const ExportOptions& options);

} // namespace strata
