#pragma once

// The features, strokes and labels of a recipe, as things that can be picked and moved on the map.
// Places are in map pixels from its corner.

#include <optional>
#include <vector>

#include "recipe/features.hpp"
#include "space/projector.hpp"
#include "world/plan.hpp"

namespace strata {

struct MapItem {
    enum class Kind { feature, stroke, label };

    Kind kind = Kind::feature;
    std::size_t index = 0;

    bool operator==(const MapItem&) const = default;
};

using Path = std::vector<Fractions>;

/// Short in a file, and no farther off the map than a path may be.
Fractions fractions_at(MapPoint place, Size map);
MapPoint place_of(Fractions point, Size map);

/// Undo may have taken it away.
bool exists(const Recipe& recipe, MapItem item);
const Stroke& stroke_at(const Recipe& recipe, std::size_t index);
/// The newest first.
std::vector<const Stroke*> strokes_from_the_top(const Recipe& recipe);

Path path_of(const Recipe& recipe, MapItem item);
/// Refuses a path that the item cannot have, and then changes nothing.
void set_path(Recipe& recipe, MapItem item, Path path);
void replace_stroke(Recipe& recipe, std::size_t index, Stroke stroke);
void remove_item(Recipe& recipe, MapItem item);

/// A road that finds its own way takes it from the plan, which may be null.
Polyline line_of(const Recipe& recipe, const Plan* plan, MapItem item);

/// The feature or stroke whose line is within `slack`, or else the pad or lake that holds the
/// place. With `under_paint`, also the last stroke that covers it.
std::optional<MapItem> item_at(const Recipe& recipe, const Plan* plan, MapPoint place, double slack,
                               bool under_paint);

/// The points of a path that can be gripped: its ends, and others at least `spacing` apart.
std::vector<std::size_t> handles_of(const Path& path, Size map, double spacing);

/// With one handle moved. The points between it and the next handles follow it in part.
Path with_handle_moved(Path path, const std::vector<std::size_t>& handles, std::size_t handle,
                       MapPoint move, Size map);
/// It keeps its shape, and so stops at the limits.
Path moved_whole(Path path, MapPoint move, Size map);

/// The feature that a drag along `trail` means. A drag across a pad or a lake, and not round it,
/// gives a rectangle or an oval. It has too few points if the drag was too short.
Feature sketched(Feature feature, const Polyline& trail, double slack, Size map);

/// Puts it where it does least harm: water and pads before the roads that cross them. A river that
/// was drawn uphill is turned round. Returns its place.
MapItem add_drawn_feature(Recipe& recipe, const Plan* plan, Feature feature);

} // namespace strata
