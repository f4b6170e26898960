#pragma once

#include <string>
#include <string_view>

#include <fmt/format.h>

namespace strata {

/// UTF-8 text as a JSON string, with its quotes.
inline std::string json_string(std::string_view text) {
    std::string json = "\"";
    for (const char letter : text) {
        if (static_cast<unsigned char>(letter) < ' ') {
            json += fmt::format("\\u{:04x}", static_cast<int>(letter));
        } else {
            json += letter == '"' || letter == '\\' ? "\\" : "";
            json += letter;
        }
    }
    return json + '"';
}

} // namespace strata
