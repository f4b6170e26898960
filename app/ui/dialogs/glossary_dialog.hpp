#pragma once

#include "ui/dialogs/dialogs.hpp"

namespace strata::ui {

void show_glossary(Dialogs& dialogs);

} // namespace strata::ui
