#pragma once

#include <filesystem>

#include "ui/dialogs/dialogs.hpp"

namespace strata::ui {

struct FileRequest {
    using Path = std::filesystem::path;

    std::string title;
    /// The main button's label.
    std::string verb;
    /// In lower case. A name typed without one of them gets the first; with none, it names a
    /// folder.
    std::vector<std::string> extensions;
    /// The folder to start in, and for saving the name to offer.
    Path start;
    /// For saving: the files that a choice would write. If any exists, the user is asked first.
    std::function<std::vector<Path>(const Path&)> would_write{};
    /// It must not throw.
    std::function<void(const Path&)> chosen{};
    /// If given, Ctrl and Shift add files to the choice.
    std::function<void(const std::vector<Path>&)> chosen_several{};
};

/// With the system's dialog where there is one, and else with Strata's own.
void browse(Dialogs& dialogs, FileRequest request);

} // namespace strata::ui
