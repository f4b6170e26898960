#pragma once

#include "water/drainage.hpp"
#include "water/erosion/character.hpp"

namespace strata {

/// The land on one of the bake's grids. Its values lie on the cells that water runs over.
class ErodingLand {
public:
    ErodingLand(const Bedrock& from, const Character& broad, const BakeGrid& grid, const Job& work);

    /// The bedrock's heights.
    [[nodiscard]] const float* rock() const;
    /// A field of the character.
    void spread(const Grid<float>& field, Grid<float>& out) const;
    [[nodiscard]] Grid<float> spread(const Grid<float>& field) const;
    /// One of the bedrock's weights. An empty one gives zeros.
    [[nodiscard]] Grid<float> weights(const Grid<float>& field) const;
    /// Values of these cells, on a coarser grid.
    [[nodiscard]] Grid<float> coarsened(const Grid<float>& values, const BakeGrid& grid,
                                        Spline spline) const;
    /// See `rock_noise`.
    [[nodiscard]] Grid<float> noise(std::string_view name, double largest, int layers,
                                    double persistence) const;

    /// Finds where the water goes.
    void route();
    /// Turns the rain on each cell into all that passes it, in the rain on a square unit.
    void gather(Grid<float>& rain) const;
    /// That of the character's runoff, and of the rivers that flow in.
    void find_flow(Grid<float>& flow) const;

    const Bedrock& bedrock;
    const Character& character;
    const Job& job;
    FlowGrid cells;
    /// Cells in a unit.
    float fineness;
    Grid<float> ground;
    Grid<float> scratch;
    Drainage drainage;

private:
    /// Empty where the bedrock's own cells serve.
    Grid<float> rock_;
};

} // namespace strata
