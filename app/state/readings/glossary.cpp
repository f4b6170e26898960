#include "state/readings/glossary.hpp"

#include "base/embedded.hpp"
#include "base/text.hpp"

namespace strata {

EmbeddedFiles embedded_glossary();

namespace {

/// A link leaves its words.
std::string without_markdown(std::string cell) {
    for (auto link = cell.find("]("); link != std::string::npos; link = cell.find("](")) {
        cell.erase(link, cell.find(')', link) + 1 - link);
    }
    std::erase_if(cell,
                  [](char letter) { return letter == '[' || letter == '`' || letter == '*'; });
    return canonical(cell);
}

} // namespace

const std::vector<GlossaryEntry>& glossary() {
    static const std::vector<GlossaryEntry> entries = [] {
        const std::string_view page = embedded_glossary().front().bytes;
        std::vector<GlossaryEntry> all;
        for (const std::string& line : split(page.substr(page.find("---|\n") + 5), "\n")) {
            if (const std::vector<std::string> cells = split(line, "|"); cells.size() > 2) {
                all.push_back({without_markdown(cells[1]), without_markdown(cells[2])});
            }
        }
        return all;
    }();
    return entries;
}

} // namespace strata
