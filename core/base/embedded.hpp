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

/// Empty if there is no such file.
constexpr std::string_view embedded_file(EmbeddedFiles files, std::string_view name) {
    for (const EmbeddedFile& file : files) {
        if (file.name == name) {
            return file.bytes;
        }
    }
    return {};
}

} // namespace strata
