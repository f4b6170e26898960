#pragma once

// Endless random points with a least spacing. Whether a point is there depends only on its
// surroundings, so the points of any area are those of a larger one.

#include <cstdint>
#include <vector>

#include "noise/seed.hpp"
#include "space/frame.hpp"

namespace strata {

/// In map pixels. It holds its left and top edges, but not the other two.
struct MapArea {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;
};

/// Cells of at least some size, a whole number of which go round a wrapped map.
class CellLattice {
public:
    CellLattice(const Frame& frame, double least_pixels, Stream stream);

    /// A cell's own random numbers.
    [[nodiscard]] Stream at(std::int64_t column, std::int64_t row) const {
        return draw(draw(stream_, wrapped(row, rows_)), wrapped(column, columns_));
    }
    /// From 0 to 1, with a hill or a hollow about every cell.
    [[nodiscard]] float smooth_noise(double x, double y) const;

    double width;
    double height;

private:
    static std::int64_t wrapped(std::int64_t index, std::int64_t period) {
        return period == 0 ? index : (index % period + period) % period;
    }

    Stream stream_;
    /// 0 unless the map wraps that way.
    std::int64_t columns_ = 0;
    std::int64_t rows_ = 0;
};

struct BluePoint {
    double x;
    double y;
    /// Its own random numbers.
    Stream stream;
};

/// About half a point for each square of `spacing` pixels.
std::vector<BluePoint> blue_noise(const Frame& frame, double spacing, Stream stream,
                                  const MapArea& area);

} // namespace strata
