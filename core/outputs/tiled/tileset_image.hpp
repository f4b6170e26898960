#pragma once

// The PNG of Strata's tileset, and whether someone has painted over it.

#include <filesystem>

#include "base/sink.hpp"
#include "outputs/tiled/own_tileset.hpp"

namespace strata {

void write_tileset_image(const OwnTileset& own, bool flat, const Plan& plan, Sink& file,
                         const Job& job);

/// Whether the file, which has these bytes, is still as `write_tileset_image` left it.
bool is_as_strata_drew_it(const std::filesystem::path& file, std::string_view bytes);

} // namespace strata
