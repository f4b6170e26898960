#include "platform/host.hpp"

namespace strata::platform {

std::future<std::vector<Path>> choose_files(const FileChoice& /*choice*/) {
    return {};
}

} // namespace strata::platform
