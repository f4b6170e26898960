#include "platform/host.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace strata::platform {

const Page* page() {
    return nullptr;
}

std::string hand_over(const std::vector<Path>& files) {
    return files.size() == 1
               ? to_text(files.front())
               : fmt::format("{} files to {}", files.size(), to_text(files.at(0).parent_path()));
}

// A window is never reloaded.
void keep_for_reload(const std::string& /*link*/) {}

} // namespace strata::platform
