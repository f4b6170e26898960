#pragma once

#include "state/view/walker.hpp"

namespace strata {

/// Where a walk begins: on open, gentle ground that faces the highest peak, over water if it can.
Walker lookout_on(const Landscape& landscape);

} // namespace strata
