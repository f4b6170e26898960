#pragma once

#include "export/raster.hpp"
#include "outputs/print/sheet/composition.hpp"

namespace strata::printing {

/// The whole page in RGB, which Cairo draws stripe by stripe.
Raster sheet_raster(const Composition& sheet, const Plan& plan, const Typesetter& typesetter);

} // namespace strata::printing
