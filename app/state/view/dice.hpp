#pragma once

#include <cstdint>
#include <string>

namespace strata {

/// A pronounceable seed, such as "tavoren", for each number.
std::string seed_word(std::uint64_t number);

/// Another one at every call.
std::string random_seed();

} // namespace strata
