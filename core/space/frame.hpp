#pragma once

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include "space/sphere.hpp"
#include "strata/grid.hpp"
#include "strata/recipe.hpp"

namespace strata {

/// How much steeper the ground is than it looks on the map, along each axis.
struct Squeeze {
    float east = 1;
    float south = 1;
};

/// The map's own rectangle, which the island and the latitude belong to whatever piece is sampled.
struct Frame {
    Frame() = default;
    /// That of an endless world is its home map, whose edges join nowhere.
    Frame(Size pixels, Wrap joins)
        : size(pixels), wrap(joins == Wrap::endless ? Wrap::none : joins) {}
    explicit Frame(const WorldSettings& world) : Frame(world.size, world.wrap) {}

    Size size;
    Wrap wrap = Wrap::none;

    /// −1 at the left edge, 1 at the right. Beyond an edge it repeats or stays.
    [[nodiscard]] float across(double x) const {
        return centred(x, size.width, wrap != Wrap::none);
    }
    /// −1 at the top edge, 1 at the bottom.
    [[nodiscard]] float down(double y) const {
        return wrap == Wrap::sphere
                   ? static_cast<float>(Sphere{size}.lon_lat({0, y}).latitude / -90)
                   : centred(y, size.height, wrap == Wrap::both);
    }

    [[nodiscard]] bool passes_a_pole(const Region& region) const {
        return wrap == Wrap::sphere &&
               (region.map_y(0) < -0.5 || region.map_y(region.height - 1) > size.height - 0.5);
    }
    /// 1 on a flat map. Within a degree of a pole it stops growing, or rounding would show.
    [[nodiscard]] Squeeze squeeze(double y) const {
        if (wrap != Wrap::sphere) {
            return {};
        }
        const Sphere sphere{size};
        return {static_cast<float>(1 / std::max(sphere.column_spacing(y), 0.01)),
                static_cast<float>(1 / sphere.row_spacing())};
    }
    /// How much ground a sample in this row stands for, in square map pixels of a flat map.
    [[nodiscard]] double pixel_area(double y) const {
        const Sphere sphere{size};
        return wrap == Wrap::sphere ? sphere.column_spacing(y) * sphere.row_spacing() : 1;
    }

    /// The scale that sets the size of marks and the steepness of slopes. A projection samples a
    /// sphere more sparsely across than down, or the other way round.
    [[nodiscard]] double fineness(const Region& region) const {
        return wrap == Wrap::sphere ? std::max(region.scale, region.rows_a_pixel()) : region.scale;
    }

    bool operator==(const Frame&) const = default;

private:
    static float centred(double position, int length, bool wraps) {
        if (wraps) {
            position -= length * std::floor(position / length);
        }
        return static_cast<float>(std::clamp(2 * position / length - 1, -1.0, 1.0));
    }
};

/// At scale 1, that is the width of a map pixel.
inline double metres_per_sample(const WorldSettings& world, double scale = 1) {
    return world.width_metres / (world.size.width * scale);
}

/// What a painter multiplies the rises between samples by, in each row of a region, to light a
/// sphere as it lights a flat map. No sun stands in the north-west all round a pole, so the light
/// fades to nothing there.
inline std::vector<Squeeze> lit_squeezes(const Frame& frame, const Region& region) {
    std::vector<Squeeze> rows(region.height);
    for (int j = 0; frame.wrap == Wrap::sphere && j < region.height; ++j) {
        const auto [east, south] = frame.squeeze(region.map_y(j));
        const double light =
            std::min(Sphere{frame.size}.column_spacing(region.map_y(j)) / 0.04, 1.0) /
            std::max(region.scale, region.rows_a_pixel());
        rows[j] = {static_cast<float>(east * region.scale * light),
                   static_cast<float>(south * region.rows_a_pixel() * light)};
    }
    return rows;
}

/// Every pixel of the map or, if there are more than `most_samples`, those of a regular sub-grid.
inline Region survey_region(Size size, std::int64_t most_samples) {
    for (int step = 1;; ++step) {
        // A step that shares a factor with a cell's size would meet only some places in that cell.
        if (std::gcd(step, 2 * 3 * 5 * 7) != 1) {
            continue;
        }
        const Region region{0, 0, (size.width + step - 1) / step, (size.height + step - 1) / step,
                            1.0 / step};
        if (std::int64_t{region.width} * region.height <= most_samples) {
            return region;
        }
    }
}

/// The samples from the region's (i, j) on. They may lie outside it.
inline Region piece_of(Region region, int i, int j, int width, int height) {
    region.x += i;
    region.y += j;
    region.width = width;
    region.height = height;
    return region;
}

/// The region with `margin` more samples on every side.
inline Region grown(const Region& region, int margin) {
    return piece_of(region, -margin, -margin, region.width + 2 * margin,
                    region.height + 2 * margin);
}

} // namespace strata
