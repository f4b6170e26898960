#pragma once

#include "export/output.hpp"

namespace strata {

/// The formats and the engines. The program adds print's rows; see print/print_table.hpp.
const std::vector<Output>& library_outputs();

/// By the file's extension.
const Output& format_of(const std::filesystem::path& file);

// Two rules of `Output::encoding` that print's rows share.
std::optional<Encoding> as_shown(const Map& map, int bits);
std::optional<Encoding> as_cells(const Map& map, int bits);

} // namespace strata
