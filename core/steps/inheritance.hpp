#pragma once

#include <array>
#include <vector>

#include "space/bake_grid.hpp"
#include "water/inflow.hpp"

namespace strata {

enum class Inherited {
    /// The parent's land, with new hills and with valleys for its rivers.
    ground,
    /// The parent's own height, to which its temperature belongs.
    parent_ground,
    /// How deep new valleys may go.
    floor,
    /// How high the hills of a whole range would be here, as a share of `highest_hills`.
    ruggedness,
    temperature,
    moisture,
    // As in `Conditions`.
    held,
    lakes,
    alps,
    dunes
};

/// In metres, as a root mean square.
constexpr float highest_hills = 1000;

/// All that a close-up takes from its parent. Heights are the close-up's own.
struct Inheritance {
    struct Cells {
        /// Of a map that is larger by `margin` pixels on every side.
        BakeGrid grid;
        Grid<float> values;
    };

    std::array<Cells, static_cast<std::size_t>(Inherited::dunes) + 1> maps;
    int margin = 0;
    float sea_level = 0;
    /// How much the temperature falls from height 0 to height 1.
    float lapse = 0;
    std::vector<Inflow> inflows;

    Cells& operator[](Inherited what) { return maps[static_cast<std::size_t>(what)]; }
    const Cells& operator[](Inherited what) const { return maps[static_cast<std::size_t>(what)]; }
};

} // namespace strata
