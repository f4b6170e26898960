#pragma once

// Brings picture files into a recipe. A refusal names the file, and leaves the recipe as it was.

#include <filesystem>
#include <functional>

#include "import/heightmap.hpp"

namespace strata {

const std::vector<std::string>& picture_extensions();

/// Whether it is named like a picture, and carries no recipe.
bool is_plain_picture(const std::filesystem::path& file);
/// Whether it is named like bare numbers with no header.
bool is_raw(const std::filesystem::path& file);

/// Several files are tiles of one map.
Heightmap read_heightmap(const std::vector<std::filesystem::path>& files,
                         const Reading& reading = {});
Shared<GreyPicture> read_sketch(const std::filesystem::path& file, Reading reading = {});

/// Makes it the height, as it is and at its own size, and then makes the `later` changes. If it is
/// the height that the recipe has with those changes, its coast stays where it is.
void take_heightmap(
    Recipe& recipe, const Heightmap& map, const Job& job = {},
    const std::function<void(Recipe&)>& later = [](Recipe&) {});

/// Also switches erosion on, which makes a rough sketch look like land.
void take_sketch(Recipe& recipe, Shared<GreyPicture> sketch);

/// Sets the height range, and the sea level to 0 m. The other height bands keep their shares of the
/// land and of the sea.
void set_metres(Recipe& recipe, Range black_and_white);

} // namespace strata
