#pragma once

#include "outputs/print/sheet/composition.hpp"

namespace strata::printing {

/// The biome map as shapes. Any other map is a picture, with those shapes hidden over it.
void write_svg(const Printout& printout, const Composition& sheet, const Plan& plan, Sink& file,
               const Job& job);

} // namespace strata::printing
