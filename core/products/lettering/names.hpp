#pragma once

// Places the labels on a map, for a sheet and for the window alike. The highest in rank come first,
// and each takes the best position that is free, or gives way.

#include "products/lettering/land_for_names.hpp"
#include "products/lettering/look.hpp"
#include "products/lettering/room.hpp"

namespace strata::printing {

struct PlacedName {
    /// Among the labels.
    int index;
    Point place;
    /// Nothing if it found no room; then its marker is left out too.
    std::optional<Words> words{};
    /// An outline in which every corner can be seen from the place; empty if it has none.
    Line marker{};
    Color marker_color{};
    /// Of the words and the marker.
    std::vector<Capsule> footprint{};
};

/// The size of a town's name on a map of this size, but at least `least`.
double name_size(const Box& map, double least);

/// `size` is that of a town's name. Gives the labels whose places are in sight.
std::vector<PlacedName> place_names(const std::vector<Label>& labels, LandForNames& land,
                                    const MapFrame& frame, const Look& look, double size,
                                    const Measure& measure);

Line marker_at(Label::Kind kind, Point place, double height);

} // namespace strata::printing
