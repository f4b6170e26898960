#pragma once

#include "state/view/orbit.hpp"
#include "state/view/walker.hpp"

namespace strata {

/// The cameras of the 3-D views.
class Vantage {
public:
    Orbit orbit;
    /// None until a place to stand has been found.
    std::optional<Walker> walker;
    /// Whether this frame's picture is still to get better.
    bool unfinished = false;
};

} // namespace strata
