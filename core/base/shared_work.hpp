#pragma once

#include <functional>

namespace strata {

/// Calls `work` once no other thread is doing so for this `key`. Until then it helps with that
/// thread's loops, which use all threads even if they lie inside another loop.
void take_turn(const void* key, const std::function<void()>& work);

} // namespace strata
