#pragma once

#include <memory>

namespace strata::printing {

template <auto release>
struct Release {
    void operator()(auto* object) const { release(object); }
};

/// An object of a C library, with the function that frees it.
template <class T, auto release>
using Owned = std::unique_ptr<T, Release<release>>;

} // namespace strata::printing
