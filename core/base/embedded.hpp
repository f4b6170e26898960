#pragma once

#include <span>
#include <string_view>

namespace strata {

/// A file that cmake/embed.cmake put into the program.
struct EmbeddedFile {
    std::string_view name;
    std::string_view bytes;
};

using EmbeddedFiles = std::span<const EmbeddedFile>;

} // namespace strata
