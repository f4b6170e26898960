#pragma once

// The PNG of Strata's tileset, and whether someone has painted over it.

#include <filesystem>

#include "base/sink.hpp"
#include "outputs/tiled/sheet.hpp"

namespace strata {

void write_sheet_image(const TileSheet& sheet, bool flat, const Plan& plan, Sink& file,
                       const Job& job);

/// Whether the file, which has these bytes, is still as `write_sheet_image` left it.
bool is_as_strata_drew_it(const std::filesystem::path& file, std::string_view bytes);

} // namespace strata
