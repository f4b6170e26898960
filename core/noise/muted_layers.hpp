#pragma once

#include <cstdint>

#include "noise/fbm.hpp"

namespace strata {

/// The noise with some layers flat at their means. Bit M − 1 of `muted` stands for layer M.
Fbm without_layers(Fbm noise, std::uint32_t muted);

} // namespace strata
