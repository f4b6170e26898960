#pragma once

#include <optional>
#include <string>
#include <vector>

#include "world/plan.hpp"

namespace strata {

struct FieldExplanation {
    struct Term {
        float value;
        double weight;
    };
    struct Step {
        std::string name;
        float value;
    };

    /// Layer 1 first.
    std::vector<Term> layers;
    /// Σ value · weight
    double blend = 0;
    /// The field after each later step. The last is `value`.
    std::vector<Step> steps;
    float value = 0;
    /// What the bands take it for; see `Channel::banded_height`.
    float banded = 0;
    int band = 0;
};

/// Why a pixel is what it is.
struct Explanation {
    PerField<FieldExplanation> fields;
    /// An index into the plan's legend.
    int biome = 0;
    /// The first of the recipe's rules to match; none under a river or a lake.
    std::optional<int> rule;
    /// The size of the river here, or 0.
    float river = 0;
    /// The height of the ground, or of the lake over it.
    float surface = 0;
    /// In degrees.
    float slope = 0;
};

/// Runs the map's own pipeline on one pixel, and watches.
Explanation explain(const Plan& plan, std::int64_t x, std::int64_t y);

} // namespace strata
