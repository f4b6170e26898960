#pragma once

// What the window asks of the generator, and what it gets back.

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <glm/vec2.hpp>

#include "products/level/objects.hpp"
#include "products/map.hpp"
#include "space/projector.hpp"
#include "state/generator/survey.hpp"
#include "world/draft.hpp"

namespace strata {

/// One picture.
struct ImageSpec {
    std::string pane;
    Map map;
    Region region;
    /// Also deliver the heights, with one more sample on every side.
    bool with_heights = false;
    /// Another world than the request's own.
    std::optional<Recipe> variant{};
    /// A coarse bake is good enough.
    bool thumbnail = false;
    LayerFilter filter{};
    /// For a planet. With one, the region counts samples of its picture.
    std::optional<Projector> projector{};

    bool operator==(const ImageSpec&) const = default;
};

/// A line between two map positions.
struct Segment {
    glm::dvec2 from;
    glm::dvec2 to;

    bool operator==(const Segment&) const = default;
};

struct Request {
    Recipe recipe;
    /// The most important first.
    std::vector<ImageSpec> specs{};
    std::optional<Segment> profile{};
    /// Stay with the coarse bake.
    bool hold_refinement = false;
    Gesture gesture = Gesture::none;

    [[nodiscard]] bool may_refine() const { return !hold_refinement && gesture != Gesture::stroke; }
    bool operator==(const Request&) const = default;
};

/// A finished picture, with the plan that made it.
struct PaneImage {
    ImageSpec spec;
    std::shared_ptr<const Plan> plan;
    Picture picture;
    Grid<float> heights;
    /// All that the map of objects gets.
    std::vector<PlacedObject> objects{};
    /// The plan before any layer was muted.
    std::shared_ptr<const Plan> unfiltered{};
};

/// Whether a region has few enough objects for the screen.
inline bool can_show_objects(const Recipe& recipe, const Region& region) {
    return places_to_try(recipe, ground_under(region)) < 3e6;
}

struct ProfilePoint {
    float height;
    int biome;
};

/// The newest results. An image may be older than the plan; it says itself what it shows.
struct Snapshot {
    /// Null until the first valid recipe is planned.
    std::shared_ptr<const Plan> plan;
    std::map<std::string, std::shared_ptr<const PaneImage>> images;
    std::shared_ptr<const Survey> survey;
    /// Evenly spaced along the request's segment.
    std::vector<ProfilePoint> profile;
    /// Why the newest recipe gives no world, if it does not.
    std::string error;
    /// Whether a better plan is to come.
    bool draft = false;
    /// From taking the request until its pictures were painted.
    double seconds = 0;
};

} // namespace strata
