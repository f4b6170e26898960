#pragma once

#include "outputs/print/sheet/composition.hpp"

namespace strata::printing {

/// One page. The biome map is made of shapes, and any other is a picture under the sheet's marks.
void write_pdf(const Printout& printout, const Composition& sheet, const Plan& plan, Sink& file,
               const Job& job);

} // namespace strata::printing
