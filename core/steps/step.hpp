#pragma once

// Every step that makes a field. A step sees its own members and its `Site`, never the recipe, so
// it is its own cache key. Each `apply` changes a grid in place.
//
// A step declares what else it reads by having one of these members:
//   Fbm noise                     `Site::noise` holds it, and is kept while it stays the same
//   static bool reads_height      `Site::height` holds the finished height
//   static bool costly            the grid is kept after this step

#include <string_view>
#include <variant>
#include <vector>

#include "base/bakery.hpp"
#include "noise/fbm.hpp"
#include "planet/climate/altimeter.hpp"
#include "space/frame.hpp"

namespace strata {

namespace plates {
struct Crust;
}
struct Basin;
struct Guide;
struct Inheritance;
enum class Inherited;
struct Painted;
struct Reshape;
struct Retouch;
struct GulliedLand;
class Provinces;
struct Shadows;
struct ShiftedChain;
struct Soils;
struct Terrain;
struct Waterways;
struct Weather;

struct Site {
    Region region;
    const Job& job;
    const Grid<float>* noise = nullptr;
    const Grid<float>* height = nullptr;
};

/// Starts a field.
struct FromNoise {
    static constexpr std::string_view name = "contrast";
    static constexpr bool costly = true;
    Fbm fbm;
    /// How far from 0 and 1 the values begin to ease off; 0 cuts them flat there.
    double softness = 0;

    void apply(Grid<float>& values, const Site& site) const;
    bool operator==(const FromNoise&) const = default;
};

/// Makes the ground of a planet from its plates. The height so far gives coasts and hills their
/// detail.
struct FromPlates {
    static constexpr std::string_view name = "plates";
    static constexpr bool costly = true;
    Fbm noise;
    /// On demand, since a share of sea is measured before any bake runs.
    OnDemand<plates::Crust> crust;
    Size size;

    static Fbm crests(const WorldSettings& world);
    void apply(Grid<float>& height, const Site& site) const;
    bool operator==(const FromPlates&) const = default;
};

/// Starts a field of a close-up from what its parent has there.
struct FromParent {
    static constexpr std::string_view name = "parent's map";
    static constexpr bool costly = true;
    OnDemand<Inheritance> inheritance;
    Inherited what;

    void apply(Grid<float>& values, const Site& site) const;
    bool operator==(const FromParent&) const = default;
};

/// Cools the ground that lies above the parent's, and warms that below it.
struct ParentLapse {
    static constexpr std::string_view name = "altitude";
    static constexpr bool reads_height = true;
    OnDemand<Inheritance> inheritance;

    void apply(Grid<float>& temperature, const Site& site) const;
    bool operator==(const ParentLapse&) const = default;
};

/// Sinks the map's edges and lifts its middle.
struct Island {
    static constexpr std::string_view name = "island";
    Frame frame;
    double amount;

    void apply(Grid<float>& height, const Site& site) const;
    bool operator==(const Island&) const = default;
};

/// Replaces high ground by ridges, more so the farther it lies above the lowland.
struct Ridges {
    static constexpr std::string_view name = "ridges";
    Fbm noise;
    double lowland;
    double amount;
    double softness = 0;

    /// `cell` is the distance between the main ridges.
    static Fbm crests(WorldSettings world, double cell);
    void apply(Grid<float>& height, const Site& site) const;
    bool operator==(const Ridges&) const = default;
};

/// Flattens heights near the lowland level; 0, that level and 1 stay where they are.
struct Plains {
    static constexpr std::string_view name = "plains";
    double lowland;
    double amount;

    void apply(Grid<float>& height, const Site& site) const;
    bool operator==(const Plains&) const = default;
};

/// Sinks the ground below `shore` at the map's edges.
struct SeaMargin {
    static constexpr std::string_view name = "sea margin";
    Frame frame;
    /// A share of the shorter side.
    double width;
    float shore;

    void apply(Grid<float>& height, const Site& site) const;
    bool operator==(const SeaMargin&) const = default;
};

/// Stretches the sea floor and the land, so that the coast lies at another height.
struct PinSea {
    static constexpr std::string_view name = "pinned sea";
    float from;
    float to;

    [[nodiscard]] float moved(float height) const;
    void apply(Grid<float>& height, const Site& site) const;
    bool operator==(const PinSea&) const = default;
};

/// Sinks the islands, and lifts the seas, that are too small.
struct DropSpecks {
    static constexpr std::string_view name = "specks";
    Baked<Terrain> terrain;

    void apply(Grid<float>& height, const Site& site) const;
    bool operator==(const DropSpecks&) const = default;
};

/// Replaces the height by the baked land, with the rock, scree, soil and sand that are finer than
/// its cells.
struct Weathered {
    static constexpr std::string_view name = "erosion";
    Fbm crags;
    Baked<Soils> soils;
    double amount;

    void apply(Grid<float>& height, const Site& site) const;
    bool operator==(const Weathered&) const = default;
};

/// The same for the stream model, whose only detail is gullies.
struct Amplify {
    static constexpr std::string_view name = "erosion";
    Baked<GulliedLand> land;
    double amount;

    void apply(Grid<float>& height, const Site& site) const;
    bool operator==(const Amplify&) const = default;
};

/// Adds what erosion did to the land. The coast stays where it is.
struct Carve {
    static constexpr std::string_view name = "erosion";
    Baked<Terrain> terrain;

    void apply(Grid<float>& height, const Site& site) const;
    bool operator==(const Carve&) const = default;
};

struct Terraces {
    static constexpr std::string_view name = "terraces";
    int count;

    [[nodiscard]] float after(float height) const;
    /// The lowest height that becomes `level` or more.
    [[nodiscard]] float before(float level) const;
    void apply(Grid<float>& height, const Site& site) const;
    bool operator==(const Terraces&) const = default;
};

/// Fills the hollows that are too small for a lake.
struct Silt {
    static constexpr std::string_view name = "silt";
    Baked<Waterways> waterways;

    void apply(Grid<float>& height, const Site& site) const;
    bool operator==(const Silt&) const = default;
};

/// Blends towards 1 on the map's middle row and 0 on its top and bottom edges.
struct Latitude {
    static constexpr std::string_view name = "latitude";
    Frame frame;
    double amount;

    void apply(Grid<float>& temperature, const Site& site) const;
    bool operator==(const Latitude&) const = default;
};

/// Cools by nothing at the lowland level, and by `amount` at height 1.
struct Lapse {
    static constexpr std::string_view name = "altitude";
    static constexpr bool reads_height = true;
    double lowland;
    double amount;

    void apply(Grid<float>& temperature, const Site& site) const;
    bool operator==(const Lapse&) const = default;
};

/// Moves moisture towards 1 near water.
struct WetBanks {
    static constexpr std::string_view name = "near water";
    Baked<Waterways> waterways;
    double amount;

    void apply(Grid<float>& moisture, const Site& site) const;
    bool operator==(const WetBanks&) const = default;
};

/// Starts the temperature from a planet's weather and each sample's own altitude.
struct FromSunshine {
    static constexpr std::string_view name = "sun, sea and altitude";
    static constexpr bool reads_height = true;
    Baked<Weather> weather;
    Size map;
    Altimeter altimeter;

    void apply(Grid<float>& temperature, const Site& site) const;
    bool operator==(const FromSunshine&) const = default;
};

/// Starts the moisture from a planet's weather.
struct FromRain {
    static constexpr std::string_view name = "rain";
    Baked<Weather> weather;
    Size map;

    void apply(Grid<float>& moisture, const Site& site) const;
    bool operator==(const FromRain&) const = default;
};

/// Wets the slopes that face the wind, and dries the land behind them.
struct RainShadow {
    static constexpr std::string_view name = "rain shadow";
    Baked<Shadows> shadows;
    double amount;

    void apply(Grid<float>& moisture, const Site& site) const;
    bool operator==(const RainShadow&) const = default;
};

/// Starts the height from an imported picture, stretched over the map.
struct FromImage {
    static constexpr std::string_view name = "imported picture";
    static constexpr bool costly = true;
    Shared<GreyPicture> picture;
    Frame frame;
    bool smooth;

    void apply(Grid<float>& height, const Site& site) const;
    bool operator==(const FromImage&) const = default;
};

struct AddNoise {
    static constexpr std::string_view name = "added noise";
    Fbm noise;
    double amount;

    void apply(Grid<float>& height, const Site& site) const;
    bool operator==(const AddNoise&) const = default;
};

/// Lays down the land and the sea of a drawing, with a ragged coast between them.
struct DrawnLand {
    static constexpr std::string_view name = "drawn land";
    Fbm noise;
    Baked<Guide> guide;
    Frame frame;
    float looseness;

    void apply(Grid<float>& height, const Site& site) const;
    bool operator==(const DrawnLand&) const = default;
};

/// Raises drawn hills and mountains as ridges with spurs.
struct DrawnRanges {
    static constexpr std::string_view name = "drawn ranges";
    Fbm noise;
    Baked<Guide> guide;
    Frame frame;

    void apply(Grid<float>& height, const Site& site) const;
    bool operator==(const DrawnRanges&) const = default;
};

/// Lowers the land towards the sea's level, and never below it.
struct DrawnValleys {
    static constexpr std::string_view name = "drawn valleys";
    Baked<Guide> guide;
    Frame frame;

    void apply(Grid<float>& height, const Site& site) const;
    bool operator==(const DrawnValleys&) const = default;
};

/// Raises, lowers and flattens.
struct Sculpted {
    static constexpr std::string_view name = "sculpting";
    Baked<Painted> canvas;
    Frame frame;

    void apply(Grid<float>& height, const Site& site) const;
    bool operator==(const Sculpted&) const = default;
};

struct Smoothed {
    static constexpr std::string_view name = "smoothing";
    Baked<Painted> canvas;
    Baked<Grid<float>> blurred;
    Frame frame;

    void apply(Grid<float>& height, const Site& site) const;
    bool operator==(const Smoothed&) const = default;
};

/// Scales and lifts a field, place by place.
struct Reshaped {
    static constexpr std::string_view name = "drawn landforms";
    Baked<Reshape> reshape;
    Frame frame;

    void apply(Grid<float>& values, const Site& site) const;
    bool operator==(const Reshaped&) const = default;
};

/// Starts a weight from cells that are stretched over the map.
struct FromCells {
    static constexpr std::string_view name = "drawn weight";
    Baked<Grid<float>> cells;
    Frame frame;

    void apply(Grid<float>& weights, const Site& site) const;
    bool operator==(const FromCells&) const = default;
};

/// What strokes do to the ground that erosion has left.
struct Retouched {
    static constexpr std::string_view name = "sculpting";
    Baked<Retouch> retouch;
    Frame frame;

    void apply(Grid<float>& height, const Site& site) const;
    bool operator==(const Retouched&) const = default;
};

struct DrawnClimate {
    static constexpr std::string_view name = "drawn climate";
    Baked<Painted> canvas;
    Frame frame;
    Field field;

    void apply(Grid<float>& values, const Site& site) const;
    bool operator==(const DrawnClimate&) const = default;
};

/// Starts a field of a province from the steps of its endless world.
struct FromWorld {
    static constexpr std::string_view name = "endless world";
    std::shared_ptr<const ShiftedChain> shifted;

    void apply(Grid<float>& values, const Site& site) const;
    bool operator==(const FromWorld&) const = default;
};

/// Shapes a province's ground so that no water leaves it.
struct Enclosed {
    static constexpr std::string_view name = "watershed";
    Baked<Basin> basin;

    void apply(Grid<float>& height, const Site& site) const;
    bool operator==(const Enclosed&) const = default;
};

/// Sets a weight to 1 on the rim round a province, and beyond it.
struct OnRim {
    static constexpr std::string_view name = "rim";
    Baked<Basin> basin;

    void apply(Grid<float>& weight, const Site& site) const;
    bool operator==(const OnRim&) const = default;
};

/// The work of water in an endless world. It bakes the provinces that it meets.
struct InProvinces {
    static constexpr std::string_view name = "work of water";
    Baked<Provinces> provinces;
    Field field;

    void apply(Grid<float>& values, const Site& site) const;
    bool operator==(const InProvinces&) const = default;
};

// clang-format off
using Step = std::variant<
    FromNoise,
    FromImage,
    FromPlates,
    FromParent,
    ParentLapse,
    AddNoise,
    DrawnLand,
    DrawnRanges,
    DrawnValleys,
    Sculpted,
    Smoothed,
    Reshaped,
    FromCells,
    Retouched,
    DrawnClimate,
    Island,
    Ridges,
    Plains,
    SeaMargin,
    PinSea,
    DropSpecks,
    Weathered,
    Amplify,
    Carve,
    FromWorld,
    Enclosed,
    OnRim,
    InProvinces,
    Terraces,
    Silt,
    Latitude,
    Lapse,
    FromSunshine,
    FromRain,
    RainShadow,
    WetBanks>;
// clang-format on

/// The first step writes every sample, and the others change them in order.
using Chain = std::vector<Step>;

} // namespace strata
