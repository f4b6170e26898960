#pragma once

#include <memory>
#include <vector>

namespace strata {

/// Leaves new numbers as the memory has them. Other values are made as usual.
template <class T>
struct LeaveUnset : std::allocator<T> {
    void construct(T* place) { ::new (place) T; }
};

/// For a pass on all threads to fill. Zeroing it first would fall to one of them, and with that the
/// larger cost of touching fresh pages.
template <class T>
using UnsetVector = std::vector<T, LeaveUnset<T>>;

} // namespace strata
