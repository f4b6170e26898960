#pragma once

// What the styles know of the whole map, or of an extract, on a coarse grid. Every region reads the
// same one, so pieces join. Each part is made once, when it is first asked for.

#include <vector>

#include "base/lazy.hpp"
#include "products/styles/extract.hpp"
#include "products/styles/tone.hpp"
#include "water/rivers.hpp"

namespace strata {

using CellValues = Grid<float>;

/// What lies on the ground, as the colours of the recipe's biomes tell it.
struct Cover {
    /// Half as fine as the coarse map's, since all of this is blurred.
    BakeGrid grid;
    /// The land's colour between its trees.
    CellValues red;
    CellValues green;
    CellValues blue;
    // Shares, from 0 to 1. Snow on the sea is ice.
    CellValues woods;
    CellValues snow;
    CellValues desert;
    Grid<std::uint8_t> biomes;

    Tone usual_land;
    Tone sea;
    Tone rock;
};

/// What the colour of a biome says about it.
struct Nature {
    explicit Nature(Color color);

    float woods;
    float snow;
    /// 1 on sand, and less on dry grass.
    float desert;
    bool conifers;

    [[nodiscard]] bool is_sand() const { return desert > 0.7F; }
};

struct Drawings;

/// The shape of the land. Plans that differ only in what lies on it share one.
struct CoarseMap : HeightSpan {
    BakeGrid grid;
    /// Marks are measured in units of so many map pixels, two to a cell: 1 on a map of 1024.
    double unit = 1;
    /// The heights of the land, and of the water where there is a sea or a lake.
    CellValues surface;
    /// The same, blurred a little and a lot.
    CellValues local;
    CellValues broad;
    /// 1 in the sea and in lakes.
    Grid<std::uint8_t> wet;

    /// As an extract's.
    double height_unit = 1;
    /// From a rise over one unit to a steepness, which is about 1 on this map's usual slopes.
    float steepness = 1;

    /// From north to south by their starts.
    std::vector<Reach> rivers;
    float narrowest_river = 0;
    float widest_river = 0;
    /// How far any reach extends from its start, in map pixels.
    float river_extent = 0;

    Lazy<CellValues> shadow_ceiling;
    Lazy<CellValues> smooth_depths;

    /// 0 at `base` and 1 at `peak`.
    [[nodiscard]] float altitude(float height) const { return (height - base) / (peak - base); }
};

/// What is kept for one plan, or one extract.
struct CoarseParts {
    std::shared_ptr<const CoarseMap> map;
    Lazy<Cover> cover{};
    Lazy<CellMap> flow{};
    Lazy<std::shared_ptr<const Drawings>> drawings{};
};

const CoarseParts& coarse_parts_of(const StyleSampling& sampling);
const CoarseMap& coarse_map_of(const StyleSampling& sampling);
const Cover& cover_of(const StyleSampling& sampling);
/// Null without erosion and rivers.
const CellMap* flow_of(const StyleSampling& sampling);

/// A unit vector on the map; x is east and y south.
struct Heading {
    float x;
    float y;

    static Heading of_bearing(double degrees);
};

} // namespace strata
