#include "strata/recipe.hpp"

namespace strata {

Recipe::Recipe()
    : banding{{{{"low", 0}, {"mid", 0.42}, {"high", 0.68}}},
              {{{"cold", 0}, {"mild", 0.38}, {"hot", 0.60}}},
              {{{"dry", 0}, {"damp", 0.40}, {"wet", 0.60}}}},
      biomes{{"Water", {0x2f, 0x6f, 0xb0}, {{"low"}, {"mild", "hot"}}},
             {"Ice", {0xc4, 0xdf, 0xee}, {{"low"}, {"cold"}}},
             {"Ice desert", {0xf1, 0xf4, 0xf4}, {{"mid", "high"}, {"cold"}}},
             {"Desert", {0xe2, 0xc8, 0x8a}, {{"mid"}, {"hot"}}},
             {"Meadow", {0x69, 0xa5, 0x4a}, {}}} {}

} // namespace strata
