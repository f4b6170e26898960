#pragma once

#include <functional>
#include <optional>
#include <utility>

#include "steps/step.hpp"
#include "world/conditions.hpp"

namespace strata {

struct Marks;

/// How a recipe makes its three fields.
struct Model {
    /// What the layers of each field add up to.
    PerField<Fbm> noise;
    PerField<Chain> chains;
    Conditions conditions;
    /// Null unless erosion, rivers or specks need the whole map.
    Baked<Terrain> terrain;
    /// Empty unless the world is a close-up.
    OnDemand<Inheritance> inheritance;
    /// Null unless the world is endless and has bakes. Then each province has those of a flat map,
    /// and the world has none of its own.
    Baked<Provinces> provinces;
    /// Empty without plates.
    OnDemand<plates::Crust> crust;
    /// Null without rivers.
    Baked<Waterways> waterways;
    /// Null unless the climate is physical.
    Baked<Weather> weather;
    /// Where in each chain the drawing's steps start, and where they end.
    PerField<std::pair<std::ptrdiff_t, std::ptrdiff_t>> drawn;
    /// Where in the height's chain erosion's work ends. Any `Retouched` stands there.
    std::ptrdiff_t eroded = 0;
    /// The strokes that erosion and rivers saw.
    Shared<Strokes> baked_strokes;
    /// Null unless biomes or clearings are painted.
    Baked<Marks> marks;
    /// Set if the recipe pins the sea.
    std::optional<PinSea> pin;
    /// Set if a step depends on it, and it is therefore measured before those steps.
    std::optional<float> early_sea_level;
};

/// The sea level on the heights that a chain makes.
using SeaLevelOf = std::function<float(const Chain&)>;

/// The whole model. It orders its bakes, and runs none. The recipe must be valid.
Model chains_of(const Recipe& recipe, Bakery& bakery, const SeaLevelOf& sea_level_of);

/// Ends a model's chains with the work of water on the whole map.
void add_water(Model& model, const Recipe& recipe, float sea_level, Bakery& bakery);

/// A recipe's thresholds are heights from before the sea was pinned. This takes one through `pin`.
float through(const PinSea& pin, const Recipe& recipe, float threshold);

/// The recipe with no erosion, no rivers, no rain shadow of one wind, and all its specks.
Recipe without_bakes(Recipe recipe);

/// The recipe with bakes so coarse that it plans at once.
Recipe draft_of(Recipe recipe);

} // namespace strata
