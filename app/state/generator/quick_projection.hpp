#pragma once

#include "base/stage.hpp"
#include "products/map.hpp"
#include "space/projector.hpp"

namespace strata {

/// A planet in a projection, for a drag. It paints one piece of the flat map, whose noise the patch
/// keeps, and looks each sample up in that by a table which it keeps too.
class QuickProjection {
public:
    /// The sampling's region counts samples of the projector's picture.
    void paint(const Map& map, const Projector& projector, const Sampling& sampling, Picture& out);

    struct Table {
        Region flat;
        /// Into the samples of `flat`.
        Grid<int> indices;
    };

private:
    Stage<std::tuple<Projector, Region, Size>, Table> table_;
    Picture flat_;
};

} // namespace strata
