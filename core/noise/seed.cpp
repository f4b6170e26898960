#include "noise/seed.hpp"

#include <xxhash.h>

#include "base/text.hpp"

namespace strata {

Stream stream_of(std::string_view seed, std::string_view purpose) {
    const std::string text = canonical(seed);
    return XXH64(text.data(), text.size(), XXH64(purpose.data(), purpose.size(), 0));
}

} // namespace strata
