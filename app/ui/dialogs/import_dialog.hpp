#pragma once

#include <filesystem>

#include "state/document/document.hpp"
#include "state/tasks/tasks.hpp"
#include "ui/dialogs/dialogs.hpp"

namespace strata::ui {

/// Asks what the picture is, and reads it in the background. Taking it is one step of undo.
void show_import(Dialogs& dialogs, const std::filesystem::path& file, Document& document,
                 Tasks& tasks, Notices& notices);

} // namespace strata::ui
