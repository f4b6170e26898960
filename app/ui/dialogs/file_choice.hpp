#pragma once

// What takes the place of Strata's own file browser. Each returns false where it cannot.

#include "ui/dialogs/file_browser.hpp"

namespace strata::ui {

/// A page saves by downloading, and needs only a name.
bool ask_for_download(Dialogs& dialogs, const FileRequest& request);

bool ask_the_system(Dialogs& dialogs, const FileRequest& request);

} // namespace strata::ui
