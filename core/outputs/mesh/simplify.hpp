#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

#include "strata/job.hpp"
#include "strata/recipe.hpp"

namespace strata {

/// Triangles over some samples of a grid, counter-clockwise from above.
struct SparseMesh {
    /// The sample of each vertex: y · width + x.
    std::vector<std::uint32_t> samples;
    std::vector<std::array<std::uint32_t, 3>> triangles;
};

struct HeightToKeep {
    float height;
    /// How far the mesh may pass below it, and above it.
    float below;
    float above;
};

/// Few triangles that keep every sample within its tolerance, by greedy insertion (Garland and
/// Heckbert 1995). The vertices on a side depend only on that side's samples, so two grids that
/// share a side meet without a crack. `sample_at` is called from any thread.
SparseMesh simplify(Size size, const std::function<HeightToKeep(int x, int y)>& sample_at,
                    const Job& job);

} // namespace strata
