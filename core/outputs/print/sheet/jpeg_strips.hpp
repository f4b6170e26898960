#pragma once

#include "outputs/print/sheet/composition.hpp"

namespace strata::printing {

/// The sheet's picture as JPEGs, from the top, each with its pixels and its place on the paper.
/// Each reaches under the next, which leaves no seam.
void for_each_strip(const Composition& sheet, const Plan& plan, const Job& job,
                    const std::function<void(const Bytes&, Size, const Box&)>& take);

} // namespace strata::printing
