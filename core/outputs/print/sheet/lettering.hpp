#pragma once

#include "outputs/print/sheet/composition.hpp"
#include "products/lettering/room.hpp"

namespace strata::printing {

/// Adds the layer of the labels and, on an atlas, that of its contours' figures, and clears their
/// ground in the extract, which may be null. Returns what they take.
Room letter_map(Composition& sheet, Extract* extract, const Plan& plan,
                const Typesetter& typesetter, const Job& job);

/// Heights on the atlas's contours and depths on its bands' borders, where those run straight and
/// `names` leave room. `name_size` is that of a town's name.
std::vector<Words> contour_figures(const Composition& sheet, const Extract& extract,
                                   const Plan& plan, double name_size, const Room& names,
                                   const Typesetter& typesetter, const Job& job);

} // namespace strata::printing
