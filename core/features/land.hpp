#pragma once

#include <array>
#include <map>

#include "features/reshape.hpp"

namespace strata::works {

/// The land before any feature, at any points. It is sampled in tiles, which are kept, since a
/// point by itself costs as much as a tile.
class Land {
public:
    using Sampler = std::function<const Water&(const Region&)>;

    explicit Land(const Space& in) : space(in) {}

    Space space;
    /// It must give the same land for as long as this lives.
    Sampler sample;

    /// With these works on it. The points are read between samples that lie about `step` map pixels
    /// apart, and never nearer than one.
    std::vector<Spot> at(std::span<const MapPoint> points, double step, const Works& works);

private:
    static constexpr int tile_side = 32;
    using Tile = std::array<Spot, (tile_side + 1) * (tile_side + 1)>;

    const Tile& tile(const Region& region);
    Spot bare(MapPoint point, double step);

    /// By their first sample and their scale.
    std::map<std::tuple<std::int64_t, std::int64_t, double>, Tile> tiles_;
};

} // namespace strata::works
