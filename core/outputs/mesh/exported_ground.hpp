#pragma once

#include <optional>
#include <span>

#include "outputs/mesh/ground.hpp"
#include "outputs/mesh/simplify.hpp"
#include "space/sphere.hpp"
#include "strata/world.hpp"

namespace strata {

/// The ground as an export has it, between its samples too.
class ExportedGround {
public:
    /// An engine cuts a cell into triangles in its own way, so its ground is taken as bilinear.
    enum class Cells { bilinear, as_in_a_mesh };

    /// With a `max_error` in the raster's options, it is that simplified mesh.
    ExportedGround(const Raster& raster, Cells cells, const Job& job);

    /// Sets each one's height. Any thread may call it.
    void stand(std::span<PlacedObject> objects, const Job& job) const;

private:
    /// In samples from the raster's first.
    [[nodiscard]] MapPoint place_of(const PlacedObject& object) const;
    [[nodiscard]] Float3 corner(std::uint32_t vertex) const;
    /// Nothing beyond the mesh's edges.
    [[nodiscard]] std::optional<double> on_mesh(MapPoint place) const;
    void stand_on_samples(std::span<PlacedObject* const> objects, const Job& job) const;

    const Plan& plan_;
    Region region_;
    Cells cells_;
    std::optional<MeshGround> ground_;
    SparseMesh mesh_;
    /// The triangles that may reach into each square of a few samples.
    Grid<std::vector<int>> bins_;
};

} // namespace strata
