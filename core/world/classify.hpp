#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "recipe/legend.hpp"
#include "strata/grid.hpp"
#include "strata/job.hpp"
#include "strata/recipe.hpp"

namespace strata {

/// Bands and biomes, as numbers.
struct Classifier {
    Classifier() = default;
    Classifier(const Recipe& recipe, const std::vector<LegendEntry>& legend,
               PerField<std::vector<float>> band_starts);

    /// The value at which each band starts.
    PerField<std::vector<float>> starts;
    /// 0 for a field that decides nothing.
    PerField<int> strides;
    /// The value of the slope channel at which each class of slope starts.
    std::vector<float> slope_starts;
    /// 0 if no biome is limited by slope.
    int slope_stride = 0;
    /// The same for rock, sediment and salt.
    int soil_stride = 0;
    /// For each soil, class of slope and combination of bands: the first of the recipe's rules to
    /// match, and its legend index.
    std::vector<int> rules;
    std::vector<std::int32_t> biomes;

    /// A value equal to a start belongs to the upper band.
    [[nodiscard]] int band(Field field, float value) const;
    [[nodiscard]] int slope_class(float slope) const;

    /// The values of the soil channel at which rock, sediment and salt start.
    static constexpr std::array soil_starts = {0.0F, 0.25F, 0.75F};

    /// A grid that decides nothing may be null. With no soil, all is rock.
    void classify(const PerField<const Grid<float>*>& fields, Grid<std::uint8_t>& out,
                  const Job& job, const Grid<float>* slope = nullptr,
                  const Grid<float>* soil = nullptr) const;
    /// The same for row `y` alone, for a caller that wants the row while it is in the cache.
    void classify(const PerField<const Grid<float>*>& fields, int y, std::span<std::uint8_t> out,
                  const Grid<float>* slope, const Grid<float>* soil = nullptr) const;

    bool operator==(const Classifier&) const = default;
};

} // namespace strata
