#pragma once

#include "export/files.hpp"

namespace strata {

/// A .tmx for each tile, and their tileset. Refuses old files that cannot be merged.
ExportFiles tile_map_files(const ExportRequest& request, const Store& store);

/// The target `tiled`: those, with heights, normals, colours and texts.
ExportFiles tiled_folder_files(const ExportRequest& request, const Store& store);

} // namespace strata
