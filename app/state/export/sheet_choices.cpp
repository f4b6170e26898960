#include "state/export/sheet_choices.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "export/page.hpp"

namespace strata {

void SheetChoices::shape(ExportOptions& options) const {
    options.page = page;
    options.dpi = dpi;
    options.title = title;
    options.grid = grid;
}

SheetChoices recall_sheet(const Settings& settings, const std::string& name) {
    const auto word = [&](const char* key) {
        const auto found = settings.choices.find(name + "_sheet_" + key);
        return found != settings.choices.end() ? found->second : "";
    };
    SheetChoices choices{.wanted = word("wanted") == "yes", .title = word("title")};
    if (std::ranges::count(papers(), word("page"), &Paper::name) > 0) {
        choices.page = word("page");
    }
    if (const double dpi = parse_number(word("dpi")).value_or(0);
        dpi >= least_dpi && dpi <= most_dpi) {
        choices.dpi = static_cast<int>(dpi);
    }
    choices.grid = word("grid") == "square" || word("grid") == "hex" ? word("grid") : "";
    return choices;
}

void remember_sheet(Settings& settings, const std::string& name, const SheetChoices& choices) {
    const std::string start = name + "_sheet_";
    settings.choices[start + "wanted"] = choices.wanted ? "yes" : "no";
    settings.choices[start + "page"] = choices.page;
    settings.choices[start + "dpi"] = std::to_string(choices.dpi);
    settings.choices[start + "title"] = choices.title;
    settings.choices[start + "grid"] = choices.grid;
}

} // namespace strata
