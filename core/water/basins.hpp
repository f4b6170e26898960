#pragma once

// Lakes as a balance: a hollow fills until the air and the ground take as much as flows in.

#include "water/drainage.hpp"

namespace strata {

/// The rain on a cell of middling moisture.
constexpr double usual_rain = 64;

/// Whole numbers add up exactly, and 255 on each of 4096² cells still fits in 32 bits.
inline int rain_at(float moisture) {
    return static_cast<int>(4 + 240 * moisture * moisture);
}

/// What water finds on the cells of a `FlowGrid`. The lists that may be empty say so.
struct Catchment {
    /// A river that enters here, with its flow in the units of `rain_at`.
    struct Source {
        int cell;
        double flow;
    };

    const FlowGrid& grid;
    Stream stream;
    float sea_level;
    Grid<float> moisture{};
    std::vector<Source> sources{};
    /// May be empty.
    const std::vector<bool>& frozen;
    /// The level of each lake that is there whatever the rain, or 0. May be empty.
    Grid<float> given_lakes{};
    /// The cells that are land although they lie below the sea level. May be empty.
    std::vector<bool> sunken{};
    /// As in `LakeHints`.
    Grid<float> hollowed{};
    /// No hollow that is deeper on average silts up.
    float deepest_silt = 0.1F;
    /// How much silt rises in a cell.
    float tilt = 0;
    /// A lake of more cells silts up but for its deepest parts, unless this is 0.
    double roomy = 0;

    [[nodiscard]] bool is_sunken(int cell) const { return !sunken.empty() && sunken[cell]; }
};

/// Where the water goes, for each cell.
struct Runoff {
    Drainage drainage;
    UnsetVector<double> flow;
    /// 0 where there is no lake.
    Grid<float> lake_levels;
    /// As `Waterways::closed`.
    Grid<float> closed;
};

/// Fills the hollows of `ground` with lakes and silt. The depth in `settings` is in heights.
Runoff balance_water(const Catchment& land, Grid<float>& ground, const Rivers& settings,
                     const Job& job);

/// All the rain that runs through each cell.
UnsetVector<double> flow_without_loss(const Catchment& land, const Drainage& drainage,
                                      const Job& job);

/// For each of the `numbers` that `inland_seas` gives, whether that sea stays one: it is large, and
/// gets as much as it loses.
std::vector<bool> kept_seas(const Catchment& land, const Grid<float>& ground,
                            const Grid<float>& numbers, double evaporation, const Job& job);

/// How many cells the smallest lake has.
double least_lake_cells(std::size_t cells, double lakes);

/// Lets all dry ground rise upstream by at least `tilt` a cell. A lake rises with its sill.
void tilt_flats(std::span<float> bed, std::span<float> level, const Drainage& drainage, float tilt,
                const Job& job);

} // namespace strata
