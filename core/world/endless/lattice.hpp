#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>

#include "strata/grid.hpp"
#include "strata/recipe.hpp"

namespace strata {

/// A province's column and row, and the corner of the lattice at its north-west.
struct ProvinceId {
    int x = 0;
    int y = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the default comparison.
    auto operator<=>(const ProvinceId&) const = default;
};

/// The squares from which provinces start. Each province has a flat map of its own, as long as the
/// home map, with its square in the middle. The numbers count coarse cells, and are part of the
/// format.
struct ProvinceLattice {
    static constexpr int map_cells = 128;
    static constexpr int square = 92;
    static constexpr int margin = (map_cells - square) / 2;
    /// How far a border may stray from its square. The rest of the margin is for the rim.
    static constexpr int leeway = 12;

    /// Four provinces meet in the middle of the home map, and so cover it.
    explicit ProvinceLattice(Size home = {})
        : cell(std::max(std::max(home.width, home.height) - 1, 0) / map_cells + 1),
          home_x(home.width / 2 / cell), home_y(home.height / 2 / cell) {}

    /// In map pixels.
    int cell;
    int home_x;
    int home_y;

    [[nodiscard]] int map_pixels() const { return map_cells * cell; }
    /// The cells from (x, y) on, counted from a corner.
    [[nodiscard]] Region cells(ProvinceId corner, int x, int y, int width, int height) const {
        return {home_x + std::int64_t{corner.x} * square + x,
                home_y + std::int64_t{corner.y} * square + y, width, height, 1.0 / cell};
    }
    bool operator==(const ProvinceLattice&) const = default;
};

} // namespace strata
