#pragma once

#include <optional>

#include "outputs/tiled/river_courses.hpp"

namespace strata {

/// Gives the biomes of any piece of a tile map. Pieces agree where they overlap.
class CellSource {
public:
    struct Rules {
        /// Off, a cell is exactly the biome map's sample, unless a river is narrower than that.
        bool join_rivers = false;
        bool clean = false;
    };

    /// Cleaning looks no further than `whole`, unless the map wraps there.
    CellSource(const Plan& plan, const CellGrid& grid, const Region& whole, Rules rules,
               const Job& job);

    [[nodiscard]] const CellGrid& grid() const { return grid_; }
    [[nodiscard]] const Wetnesses& wetness() const { return wetness_; }

    /// At least the cells of `piece`, whose scale is not used, and `margin` more where the map
    /// goes on.
    [[nodiscard]] Cells around(const Region& piece, int margin, const Job& job) const;

private:
    void sample(Cells& cells, int top, int rows, const Job& job) const;

    const Plan& plan_;
    CellGrid grid_;
    Region whole_;
    bool clean_;
    Wetnesses wetness_;
    std::optional<RiverCourses> rivers_;
};

} // namespace strata
