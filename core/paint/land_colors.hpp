#pragma once

#include <span>
#include <vector>

#include "world/plan.hpp"

namespace strata {

/// The colour of land with soft edges: the table of biomes, with steps between its cells.
class LandColors {
public:
    explicit LandColors(const Plan& plan);

    /// Adds what one field's values contribute to each sample's index.
    void add_steps(Field field, const float* values, std::span<float> indices) const;

    [[nodiscard]] const std::vector<Color>& table() const { return table_; }

private:
    /// A threshold, spread over the values from `start` up.
    struct Ramp {
        float start;
        float steps_per_value;
    };

    int steps_ = 32;
    PerField<std::vector<Ramp>> ramps_;
    PerField<int> strides_;
    std::vector<Color> table_;
};

} // namespace strata
