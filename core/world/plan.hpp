#pragma once

#include <memory>
#include <vector>

#include "base/memo.hpp"
#include "recipe/legend.hpp"
#include "world/chains.hpp"
#include "world/classify.hpp"
#include "world/ground_bakes.hpp"

namespace strata {

class Earthworks;

/// What a plan leaves out so that it is ready at once.
enum class Draft {
    none,
    /// Its bakes have few cells.
    coarse,
    /// A planet in a drag: also no rivers, coarser weather, and the light of the plan before.
    rough,
    /// New strokes on the erosion and the rivers of the plan before.
    redrawn,
    /// Some layers are muted. It has no erosion and no rivers, which were baked from them all.
    filtered
};

/// A valid recipe with all that needs the whole map worked out, so that any region can be sampled
/// by itself. `Planner` makes it, and it never changes afterwards.
struct Plan : Model {
    /// A draft has its own, without what it leaves out.
    Recipe recipe;
    Draft draft = Draft::none;
    Frame frame;
    Classifier classifier;
    std::vector<LegendEntry> legend;
    /// Heights below this lie under water.
    float sea_level = 0;
    GroundBakes ground{};
    /// The root mean square of the land's rise in one map pixel; 0 unless the relief goes by it.
    float steepness = 0;
    /// The recipe's features, laid on the ground; null if it has none.
    Baked<Earthworks> earthworks{};
    bool has_drawn_water = false;
    Identity identity{};

    /// Or lakes. They may all be features, and then there are no `waterways`.
    [[nodiscard]] bool has_rivers() const {
        return waterways != nullptr || has_drawn_water ||
               (provinces != nullptr && recipe.rivers.density > 0);
    }
    // With rivers, these end the legend.
    [[nodiscard]] int river_index() const { return lake_index() - 1; }
    [[nodiscard]] int lake_index() const { return static_cast<int>(legend.size()) - 1; }

private:
    friend class Planner;
    friend class Drafter;

    Plan(Model model, const Recipe& from)
        : Model(std::move(model)), recipe(from), frame(from.world) {}
    Plan(const Plan&) = default;
};

} // namespace strata
