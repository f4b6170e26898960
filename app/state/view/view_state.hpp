#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "state/generator/request.hpp"
#include "state/lessons/place.hpp"
#include "state/readings/named_threshold.hpp"
#include "state/view/camera.hpp"
#include "state/view/globe_camera.hpp"
#include "state/view/pen.hpp"
#include "state/view/seeds.hpp"

namespace strata {

class Vantage;

using MapPixel = glm::vec<2, std::int64_t>;

/// How the world is being looked at. None of it changes the world, and none of it is undone.
struct ViewState {
    /// A name from the view table.
    std::string view;
    /// The one switch. While it is off, the window shows only what a newcomer needs.
    bool all_tools = false;
    /// Its place in the table of activities.
    int activity = 0;
    Camera camera;
    /// Where the 3-D views look from. They make it, so null is the first viewpoint.
    std::shared_ptr<Vantage> vantage;
    GlobeCamera globe;
    /// What lies on the land in 3-D, and on the globe.
    Map drape{"satellite"};

    /// What the overview shows in place of the biomes.
    std::optional<Map> style;

    bool relief = true;
    bool grey_fields = false;
    bool contours = false;
    bool lattice = false;
    bool objects = false;
    bool objects_in_3d = true;
    bool graticule = false;
    bool fine_detail = false;
    /// While on, a drag draws the profile's line instead of panning.
    bool profiling = false;
    std::optional<Segment> profile;

    Pen pen;
    /// A stroke is being dragged, which shows as drawing does.
    bool moving_stroke = false;

    /// The chosen layer.
    Field field = Field::height;
    int layer = 1;
    bool layer_enlarged = false;
    /// Draws each layer only as strongly as it counts in the sum.
    bool true_weights = false;
    /// Shows the biomes that each sum would give, in place of the grey sum.
    bool sums_as_biomes = false;
    /// Of the chosen field, as in a `LayerFilter`.
    std::uint32_t muted_layers = 0;

    /// What the side panel's settings are searched for.
    std::string find;
    bool wants_find = false;
    /// Whether Size keeps the map's proportions, and what they were before any rounding.
    bool keeps_proportions = true;
    Size proportions{1, 1};
    /// As things stood when a drag of a threshold began, so that the axis stands still and the
    /// thresholds that it pushed can spring back.
    struct ThresholdDrag {
        Field field;
        Banding before;
        ThresholdAxis axis;
    };
    std::optional<ThresholdDrag> threshold_drag;

    SeedTrail seeds;
    std::vector<std::string> favourite_seeds;
    /// A world that is kept for comparison. While `flipped`, every view shows it.
    std::optional<Recipe> pinned_world;
    bool flipped = false;

    /// The square that is being chosen for a close-up. Its middle is in fractions of the map.
    struct Framing {
        glm::dvec2 middle;
        double metres;
    };
    std::optional<Framing> framing;

    std::optional<MapPixel> pinned;
    lessons::Place lesson;

    /// What the pointer is on. A frame reads `pointing` and writes `next_pointing`, so that
    /// everything follows, whether it is drawn before or after the thing pointed at.
    struct Pointing {
        std::optional<MapPixel> pixel;
        /// The maps light it up.
        std::optional<LegendIndex> biome;
    };
    Pointing pointing;
    Pointing next_pointing;
    /// Where this frame drew a legend's top on the screen, for the pinned pixel's card to end
    /// above.
    std::optional<float> legend_top;

    [[nodiscard]] Map biome_map() const { return Map(relief ? "shaded" : "biome"); }
    [[nodiscard]] Map field_map(Field of) const {
        Map map = Map::of(of);
        map.grey = grey_fields;
        return map;
    }
    [[nodiscard]] LayerFilter layer_filter() const {
        return muted_layers != 0 ? LayerFilter{field, muted_layers} : LayerFilter{};
    }
};

} // namespace strata
