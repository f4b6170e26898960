#pragma once

#include <filesystem>

#include "strata/job.hpp"
#include "strata/recipe.hpp"
#include "ui/dialogs/dialogs.hpp"

namespace strata::ui {

/// Reads the files into a recipe, and returns the news of it. It is too slow for a frame.
using ImportWork = std::function<std::string(Recipe&, const Job&)>;

/// Asks what the picture is. Several files are tiles of one heightmap.
void show_import(Dialogs& dialogs, std::vector<std::filesystem::path> files,
                 std::function<void(ImportWork)> start);

} // namespace strata::ui
