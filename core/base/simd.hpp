#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace strata {

/// The instruction sets that this processor and this build share, the best first, "scalar" last.
std::vector<std::string> simd_targets();

/// Makes the whole process use one of them, or "best". All give the same bits.
/// Call it while no other thread is sampling.
void use_simd(std::string_view name);

} // namespace strata
