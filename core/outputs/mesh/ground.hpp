#pragma once

#include "export/raster.hpp"
#include "outputs/mesh/glb_file.hpp"
#include "products/level/normals.hpp"

namespace strata {

/// Two triangles, counter-clockwise from above.
inline std::array<std::uint32_t, 6> quad_indices(std::size_t north_west, int row_length) {
    const auto north = static_cast<std::uint32_t>(north_west);
    const std::uint32_t south = north + row_length;
    return {north, south, north + 1, north + 1, south, south + 1};
}

/// A grey map of a raster's samples, and of one more on every side.
class PaddedValues {
public:
    PaddedValues(const Raster& raster, const Map& map, const Job& job)
        : bytes_(gather({.plan = raster.plan,
                         .map = map,
                         .region = grown(raster.region, 1),
                         .encoding = Encoding::float32,
                         .patch = raster.patch},
                        job)),
          row_length_(raster.region.width + 2) {}

    [[nodiscard]] const float& operator()(int x, int y) const {
        return as_floats(bytes_)[(y + 1) * row_length_ + x + 1];
    }
    [[nodiscard]] std::ptrdiff_t row_length() const { return row_length_; }

private:
    Bytes bytes_;
    std::ptrdiff_t row_length_;
};

/// A raster's ground in metres from the export's north-west corner: x east, y up and z south.
class MeshGround {
public:
    MeshGround(const Raster& raster, const Job& job)
        : raster_(raster), heights_(raster, Map::of(Field::height), job),
          spacing_(metres_per_sample(raster.plan.recipe.world, raster.region.scale)),
          normals_(raster.plan.recipe.world, raster.region.scale) {}

    [[nodiscard]] float metres(float value) const {
        return static_cast<float>(value * raster_.plan.recipe.world.height_range_metres);
    }
    [[nodiscard]] float height(int x, int y) const { return metres(heights_(x, y)); }
    [[nodiscard]] Float3 place(int x, int y, float up) const {
        return {static_cast<float>((raster_.left + x) * spacing_), up,
                static_cast<float>((raster_.top + y) * spacing_)};
    }
    [[nodiscard]] Float3 normal(int x, int y) const {
        const Normal way = normals_.at(&heights_(x, y), heights_.row_length());
        return {static_cast<float>(way.east), static_cast<float>(way.up),
                static_cast<float>(way.south)};
    }

private:
    const Raster& raster_;
    PaddedValues heights_;
    double spacing_;
    Normals normals_;
};

} // namespace strata
