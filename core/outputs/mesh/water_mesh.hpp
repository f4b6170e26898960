#pragma once

#include "outputs/mesh/ground.hpp"

namespace strata {

/// Four corners: north-west, north-east, south-west and south-east.
using WaterQuad = std::array<Float3, 4>;

/// The surface of the sea, the lakes and the rivers over a mesh's ground.
class MeshWater {
public:
    MeshWater(const Raster& raster, const MeshGround& ground, const Job& job);

    /// Of a lake or a river, in metres; 0 elsewhere.
    [[nodiscard]] float depth(int x, int y) const { return depths_(x + 1, y + 1); }
    /// One level quad, which the land rises through; none if all is above the sea. If some land
    /// lies below the sea level, strips that leave it out.
    [[nodiscard]] std::vector<WaterQuad> sea() const;
    /// Lakes and rivers. They reach one sample into the bank, so that the ground draws the shore.
    [[nodiscard]] std::vector<WaterQuad> inland() const;

private:
    [[nodiscard]] float level(int x, int y) const;
    [[nodiscard]] bool is_sunken(int x, int y) const {
        return !sunken_.samples().empty() && sunken_(x, y) != 0;
    }
    [[nodiscard]] std::vector<WaterQuad> sea_in_strips() const;

    const MeshGround& ground_;
    Size size_;
    float sea_level_;
    // Both have a margin of one sample.
    Grid<float> depths_;
    Grid<float> levels_;
    /// As in `Water`.
    Grid<std::uint8_t> sunken_;
};

} // namespace strata
