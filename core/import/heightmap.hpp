#pragma once

#include <cmath>
#include <optional>

#include "import/scan.hpp"
#include "recipe/grey_picture.hpp"
#include "recipe/parameters/parameter.hpp"

namespace strata {

/// What a scan means as heights.
struct Heightmap {
    Shared<GreyPicture> picture;
    /// The metres of black and of white, if the file says.
    std::optional<Range> metres;
    std::optional<Spacing> spacing;
    /// How many were filled.
    std::int64_t voids = 0;
    bool from_terrain_rgb = false;
};

/// The nearest level, or the lower of two. It may lie beyond black or white.
inline double level_of(double value, Range black_and_white) {
    const auto [black, white] = black_and_white;
    return std::ceil((value - black) / (white - black) * white_level - 0.500001);
}

/// Refuses a picture in colour.
Heightmap heightmap_of(Scan scan);

/// In colour, blue is sea too, and so is what is transparent.
Shared<GreyPicture> sketch_of(Scan scan);

} // namespace strata
