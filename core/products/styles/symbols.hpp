#pragma once

// The ink map's mountains, hills, trees and strokes: where they stand, and how they are drawn.

#include <vector>

#include "noise/seed.hpp"
#include "products/styles/block.hpp"

namespace strata {

struct Symbol {
    enum class Kind { mountain, hill, dune, broadleaf, conifer, stroke, wave };

    Kind kind;
    /// Its foot, in map pixels.
    float x;
    float y;
    /// In units: half its width and its height, or a stroke's way to the east and north.
    float width;
    float height;
    /// Makes each one a little different.
    Stream luck = 0;
    /// A mountain's snow or a stroke's weight, from 0 to 1.
    float amount = 0;
};

/// No mountain stands below this altitude.
constexpr float lowest_foothills = 0.34F;

/// What the ink map knows of the whole map.
struct Drawings {
    /// Far enough from land for no ripple, in units.
    static constexpr float open_sea = 200;

    /// From north to south, so that the nearer hide the farther.
    std::vector<Symbol> symbols;
    /// How far any of them extends from its foot, in units.
    float extent = 0;
    /// Units from the nearest land, up to `open_sea`.
    CellValues offshore;
};

const Drawings& drawings_of(const StyleSampling& sampling);

struct Inks {
    static constexpr Tone paper{255, 255, 255};

    /// From 0 for black on white to 1.
    float wash;

    [[nodiscard]] Tone ink() const { return Tone{50, 36, 28} * wash; }
    [[nodiscard]] Tone water_ink() const { return Tone{40, 72, 94} * wash; }
};

/// Mountains and hills are the relief.
void draw_symbols(const Drawings& drawings, bool with_relief, Inks inks, Block& block);

} // namespace strata
