#pragma once

// What a `Bakery` can make. Each order holds the chain before it, its grid and its settings.

#include "steps/step.hpp"
#include "water/erosion/soils.hpp"
#include "water/stream_model/gullied_land.hpp"
#include "water/stream_model/stream_power.hpp"
#include "water/waterways.hpp"
#include "world/conditions.hpp"

namespace strata {

/// The land on the bake's grid, eroded if the settings say so.
struct Erode {
    Chain height;
    Frame frame;
    Erosion settings;
    /// Cut afterwards, since erosion would wear them away.
    Terraces terraces;
    float sea_level;
    Stream stream;
    Specks specks;
    Reshaping reshaping{};
    // The rest is for the sediment model.
    Conditions conditions{};
    /// Empty without ice.
    Chain temperature{};
    /// The height range as a share of the map's width.
    double steepness = 0;
    /// The width of imported land, which has its valleys already; else 0.
    double imported_metres = 0;
    /// Empty but in a close-up, where no valley goes below these heights.
    Chain floor{};
    // For a drawn world; see far_land.hpp.
    Baked<Terrain> undrawn{};
    Baked<Painted> sway{};

    [[nodiscard]] double cost() const { return settings.strength > 0 ? 7.3 : 0.1; }
    [[nodiscard]] BakeGrid grid() const;
    [[nodiscard]] Terrain bake(const Job& job) const;
    bool operator==(const Erode&) const = default;
};

/// Rain on that land, and the rivers and lakes that it makes.
struct Drain {
    /// Where the temperature is below `thaw`, a value or a share.
    struct Ice {
        Chain temperature;
        Thresholds thresholds = Thresholds::value;
        double thaw = 0;

        bool operator==(const Ice&) const = default;
    };

    Baked<Terrain> terrain;
    Chain moisture;
    /// Its depth is in heights, not in metres.
    Rivers settings;
    Ice ice{};
    // As in `LakeHints`.
    double metre = 1.0 / 600;
    double surveyed_cells = 0;
    Chain lakes{};
    Chain hollowed{};

    [[nodiscard]] double cost() const { return 1; }
    [[nodiscard]] Waterways bake(const Job& job) const;
    bool operator==(const Drain&) const = default;
};

/// That land with its silt, made ready for detail finer than its cells.
struct MapSoils {
    Baked<Terrain> terrain;
    /// Null without rivers.
    Baked<Waterways> waterways;
    Dunes dunes;
    Chain painted_dunes;
    /// As in `Erode`.
    double steepness;

    [[nodiscard]] double cost() const { return 0.7; }
    [[nodiscard]] Soils bake(const Job& job) const;
    bool operator==(const MapSoils&) const = default;
};

/// The same for the stream model.
struct Refine {
    Baked<Terrain> terrain;
    /// Null without rivers.
    Baked<Waterways> waterways;

    [[nodiscard]] double cost() const { return 0.7; }
    [[nodiscard]] GulliedLand bake(const Job& job) const;
    bool operator==(const Refine&) const = default;
};

} // namespace strata
