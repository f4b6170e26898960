#pragma once

#include <string>

#include "state/document/settings.hpp"
#include "strata/export.hpp"

namespace strata {

/// What is picked in the export dialog for a sheet.
struct SheetChoices {
    bool wanted = false;
    std::string page = "A3";
    int dpi = 300;
    std::string title{};
    /// "square", "hex", or empty.
    std::string grid{};

    void shape(ExportOptions& options) const;

    bool operator==(const SheetChoices&) const = default;
};

/// What is missing or damaged under `name` takes its default.
SheetChoices recall_sheet(const Settings& settings, const std::string& name);
void remember_sheet(Settings& settings, const std::string& name, const SheetChoices& choices);

} // namespace strata
