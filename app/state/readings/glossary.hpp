#pragma once

#include <string>
#include <vector>

namespace strata {

struct GlossaryEntry {
    std::string word;
    std::string meaning;
};

/// The table in docs/glossary.md, which is compiled in, as plain text.
const std::vector<GlossaryEntry>& glossary();

} // namespace strata
