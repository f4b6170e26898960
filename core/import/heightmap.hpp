#pragma once

#include <cmath>
#include <optional>

#include "import/scan.hpp"
#include "recipe/grey_picture.hpp"

namespace strata {

/// What a scan means as heights.
struct Heightmap {
    Shared<GreyPicture> picture;
    /// Those of black and of white, if they are known.
    std::optional<Range> metres;
    /// Whether the file or the user said so. Otherwise large numbers were taken for metres.
    bool counts_from_sea = false;
    /// Whether it is a survey of real land.
    bool surveyed = false;
    std::optional<Ground> ground;
    /// What was assumed or changed; nothing, if the heights are just as the file has them.
    std::vector<std::string> remarks;
};

/// The nearest level, or the lower of two. It may lie beyond black or white.
inline double level_of(double value, Range black_and_white) {
    const auto [black, white] = black_and_white;
    return std::ceil((value - black) / (white - black) * white_level - 0.500001);
}

/// Refuses a picture in colour, and heights that no ground has.
Heightmap heightmap_of(Scan scan, const Reading& reading);

constexpr Size finest_sketch{512, 512};

/// In colour, blue is sea too, and so is what is transparent.
Shared<GreyPicture> sketch_of(Scan scan);

} // namespace strata
