#pragma once

// Where a valid recipe gives something else than it seems to ask for.

#include <span>
#include <string>
#include <vector>

#include "world/plan.hpp"

namespace strata {

struct Warning {
    /// A few words, for where there is little room.
    std::string brief;
    /// One line with the figures, the cause and the cure.
    std::string text;
};

/// `values` are samples of the field, spread evenly over the whole map.
std::vector<Warning> warnings_of(const Plan& plan, Field field, std::span<const float> values);

/// Each feature that the ground does not let be as it asks.
std::vector<Warning> feature_warnings(const Plan& plan);

/// For all fields, from so few samples that it adds little even to a small export.
std::vector<Warning> warnings_of(const Plan& plan, const Job& job);

} // namespace strata
