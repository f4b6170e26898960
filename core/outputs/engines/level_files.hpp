#pragma once

// The files that hold things rather than samples: objects and water.

#include <string>

#include "base/sink.hpp"
#include "export/layout.hpp"
#include "outputs/engines/axes.hpp"
#include "outputs/engines/target_texts.hpp"
#include "outputs/mesh/exported_ground.hpp"
#include "products/level/objects.hpp"
#include "products/shapes/shapes.hpp"

namespace strata {

/// The ground whose objects belong to one tile. No two tiles share any.
MapArea area_of_tile(const Layout& layout, int column, int row);

/// The part of it that is on the map.
MapArea within(MapArea area, Size map);

/// name,x,y,z,rotation,scale
void write_objects_csv(const Plan& plan, const MapArea& area, const ExportedGround& ground,
                       const Axes& axes, Sink& file, const Job& job);

/// docs/engines.md describes it.
std::string water_json(const Plan& plan, const MapShapes& water, const Axes& axes);

/// docs/engines.md describes it.
std::string features_json(const EngineLevel& level);

} // namespace strata
