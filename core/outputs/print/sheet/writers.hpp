#pragma once

// A composed sheet in each of its formats.

#include "export/raster.hpp"
#include "outputs/print/sheet/composition.hpp"

namespace strata::printing {

/// One page. The biome map is made of shapes, and any other is a picture under the sheet's marks.
void write_pdf(const Printout& printout, const Composition& sheet, const Plan& plan, Sink& file,
               const Job& job);

/// The biome map as shapes. Any other map is a picture, with those shapes hidden over it.
void write_svg(const Printout& printout, const Composition& sheet, const Plan& plan, Sink& file,
               const Job& job);

/// The whole page in RGB, which Cairo draws stripe by stripe.
Raster sheet_raster(const Composition& sheet, const Plan& plan, const Typesetter& typesetter);

} // namespace strata::printing
