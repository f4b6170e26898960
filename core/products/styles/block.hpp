#pragma once

// A style is painted block by block, each small enough to stay in the cache. Nothing that a sample
// gets depends on where its block begins.

#include <cstdint>
#include <functional>
#include <string_view>

#include "noise/fbm.hpp"
#include "products/styles/cell_reader.hpp"
#include "products/styles/coarse_map.hpp"

namespace strata {

/// The sizes of a picture's marks, in samples.
struct MarkSizes {
    MarkSizes(const Map& map, const StyleSampling& sampling);

    /// The line weight for a map that gives none.
    static double usual_weight(float unit);

    /// One unit of the coarse map.
    float unit;
    /// The width of an ordinary line.
    float line;
};

/// How fast a value grows to the east and to the south, per sample.
struct Rise {
    float east;
    float south;

    [[nodiscard]] float length() const { return length_of(east, south); }
    [[nodiscard]] float along(Heading heading) const {
        return east * heading.x + south * heading.y;
    }
    Rise operator*(float gain) const { return {east * gain, south * gain}; }
    Rise operator+(Rise other) const { return {east + other.east, south + other.south}; }
};

struct Block {
    /// Its width is a multiple of this, so no painter meets the end of a row within a vector.
    static constexpr int widest_vector = 16;

    const CoarseMap& coarse;
    Region region;
    MarkSizes sizes;
    /// Of the ground, or of a lake or river over it.
    PaddedGrid height;
    /// Of the sea or a lake; 0 elsewhere.
    PaddedGrid depth;
    /// Is true to this many samples from the shore, and stays level from there on.
    float shore_reach;
    /// How many samples lie between here and the sea or a lake; negative in them.
    Grid<float> shore{};
    /// 1 under an extract's names, and 0 away from them. Empty if none is near.
    Grid<float> cleared{};
    /// As 0xBBGGRR.
    Grid<std::int32_t> colors{region.width, region.height};
    std::vector<Squeeze> squeezes = lit_squeezes(coarse.grid.frame, region);

    /// With a margin of 1.
    [[nodiscard]] PaddedGrid read(const Fbm& noise) const;

    /// From a rise of the height to a steepness.
    [[nodiscard]] float steepness() const { return coarse.steepness * sizes.unit; }

    /// Whether any sample shows land.
    [[nodiscard]] bool has_land() const;

    /// A point, in samples from the map's corner.
    struct Anchor {
        double x;
        double y;
    };
    /// In samples from an anchor.
    struct Box {
        float left;
        float top;
        float right;
        float bottom;
    };

    /// Some of the block's samples, without the right and the bottom ones.
    struct Window {
        int left;
        int top;
        int right;
        int bottom;
    };

    [[nodiscard]] Window window(Anchor anchor, Box box) const {
        const auto index = [](double place, std::int64_t first, int count) {
            return static_cast<int>(
                std::clamp(std::ceil(place) - static_cast<double>(first), 0.0, 1.0 * count));
        };
        return {index(anchor.x + box.left, region.x, region.width),
                index(anchor.y + box.top, region.y, region.height),
                index(anchor.x + box.right, region.x, region.width),
                index(anchor.y + box.bottom, region.y, region.height)};
    }

    /// Calls `visit(x, y, right, down)` for the block's samples in a box, with their way from the
    /// anchor.
    void for_each_in(Anchor anchor, Box box, auto visit) const {
        const auto [left, top, right, bottom] = window(anchor, box);
        for (int y = top; y < bottom; ++y) {
            const auto down = static_cast<float>(static_cast<double>(region.y + y) - anchor.y);
            for (int x = left; x < right; ++x) {
                visit(x, y, static_cast<float>(static_cast<double>(region.x + x) - anchor.x), down);
            }
        }
    }

    /// Calls `visit(item, anchor)` for the items whose `place` lies within `extent` map pixels of
    /// the block, on every repeat of a wrapped map. They are sorted from north to south.
    void for_each_near(const auto& items, auto place, double extent, auto visit) const {
        const double left = region.map_x(0) - extent;
        const double right = region.map_x(region.width) + extent;
        const double top = region.map_y(0) - extent;
        const double bottom = region.map_y(region.height) + extent;
        const auto columns = repeats(coarse.grid.x, left, right);
        const auto row_of = [&](const auto& item) -> double { return place(item).y; };
        for (const double down : repeats(coarse.grid.y, top, bottom)) {
            for (auto item = std::ranges::lower_bound(items, top - down, {}, row_of);
                 item != items.end() && row_of(*item) + down <= bottom; ++item) {
                for (const double across : columns) {
                    if (const double x = place(*item).x + across; x >= left && x <= right) {
                        visit(*item, Anchor{(x - region.shift_x) * region.scale,
                                            (row_of(*item) + down - region.shift_y) *
                                                region.rows_a_pixel()});
                    }
                }
            }
        }
    }

    /// Where the repeats of the map begin that come near this stretch. From so far away that no
    /// mark could be seen, there are none.
    [[nodiscard]] std::vector<double> repeats(const BakeAxis& axis, double from, double to) const;
};

/// Has `paint` fill the colours of every block. It may look `shore_reach` samples from the shore.
void paint_blocks(const Map& map, const StyleSampling& sampling, float shore_reach, Picture& out,
                  const std::function<void(Block&)>& paint);

/// Noise around ½ that wraps as the map does. Its finest cell is `cell` units, and its layers are
/// left out where they are too fine for the samples.
Fbm texture_noise(const StyleSampling& sampling, std::string_view purpose, Noise noise, double cell,
                  int layers, double persistence = 0.5);

} // namespace strata
