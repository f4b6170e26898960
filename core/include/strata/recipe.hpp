#pragma once

// docs/parameters.md describes every setting. The defaults follow the best method, so they may
// change from one version to the next. A recipe that is stored as text keeps its world.

#include <array>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "strata/error.hpp"
#include "strata/version.hpp"

namespace strata {

enum class Field { height, temperature, moisture };
enum class Wrap { none, x, both, sphere, endless };
enum class Noise { binary, value, perlin, simplex, cellular, cellular_border, cellular_value };
enum class Interpolation { linear, cosine, cubic, quintic };
enum class Growth { linear, geometric };
enum class Weights { geometric, harmonic };
enum class Fractal { fbm, ridged, billow };
enum class Thresholds { value, share };
enum class DepthAdds { coarse, fine };
enum class ReliefBy { noise, land };
enum class DrawingModel { direct, hints };
enum class ClimateModel { noise, physical };
enum class RiverModel { balanced, brimful };
enum class Soil { any, sediment, salt };
enum class ErosionModel { sediment, streams };
enum class Landform { alps, hills, plains, mesa, dunes };

constexpr std::size_t landform_count = 5;

/// One T for each field.
template <class T>
struct PerField {
    T height{};
    T temperature{};
    T moisture{};

    constexpr T& operator[](Field field) { return this->*member(field); }
    constexpr const T& operator[](Field field) const { return this->*member(field); }
    bool operator==(const PerField&) const = default;

private:
    static constexpr T PerField::*member(Field field) {
        constexpr std::array members = {&PerField::height, &PerField::temperature,
                                        &PerField::moisture};
        return members[static_cast<std::size_t>(field)];
    }
};

struct Size {
    int width = 0;
    int height = 0;

    bool operator==(const Size&) const = default;
};

struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    bool operator==(const Color&) const = default;
};

struct WorldSettings {
    std::string seed = "Strata";
    Size size{1024, 768};
    int depth = 8;
    /// With `fine`, the coarsest layer is the same at every depth.
    DepthAdds depth_adds = DepthAdds::coarse;
    Wrap wrap = Wrap::none;
    /// How wide the map is on the ground, and how far height 1 lies above height 0.
    double width_metres = 4096;
    double height_range_metres = 600;

    bool operator==(const WorldSettings&) const = default;
};

struct NoiseSettings {
    Noise noise = Noise::binary;
    Interpolation interpolation = Interpolation::cosine;
    double cell = 1;
    Growth growth = Growth::linear;
    double lacunarity = 2;
    Weights weights = Weights::geometric;
    double persistence = 0.5;
    bool normalize = false;
    double contrast = 1;
    double offset = 0;
    double soft_limits = 0.15;
    Fractal fractal = Fractal::fbm;
    double warp = 0;
    double warp_cell = 128;

    bool operator==(const NoiseSettings&) const = default;
};

/// What is done to the height field after its noise.
struct Shape {
    double island = 0;
    double lowland = 0.5;
    double ridges = 0;
    double ridge_cell = 128;
    double curve = 0;
    int terraces = 0;
    double sea_margin = 0;
    /// In square map pixels.
    double least_island = 0;
    double least_sea = 0;
    /// 0 leaves the sea where its threshold puts it.
    double sea_metres = 0;
    ReliefBy relief_by = ReliefBy::land;
    /// Whether shadow and sunlight ease off on steep land, in the `shaded` map.
    bool soft_light = true;
    /// How far hollows, crests and shade move the bands of height and slope on eroded land.
    double shelter = 0.6;

    bool operator==(const Shape&) const = default;
};

/// The moving plates that give a sphere its continents and ranges; see docs/planets.md.
struct Plates {
    /// 0 leaves the height to its noise.
    int count = 0;
    /// The share of the planet that lies above height 0.5.
    double land = 0.3;
    double drift = 1;

    bool operator==(const Plates&) const = default;
};

/// What is done to the temperature and the moisture after their noise, or in its place.
struct Climate {
    double latitude = 0;
    double lapse = 0;
    /// On a flat map. The wind comes from this bearing, in degrees.
    double rain_shadow = 0;
    double wind = 270;
    /// How far it veers to either side, in degrees.
    double veer = 35;
    /// `physical` needs a sphere, and takes the next five settings.
    ClimateModel model = ClimateModel::noise;
    /// Of the axis, in degrees.
    double tilt = 23.4;
    /// In °C.
    double warmth = 0;
    double wetness = 1;
    /// How much of the two fields' noise is added.
    double noise = 0;
    /// Cells along the equator for rain shadows.
    int resolution = 512;

    bool operator==(const Climate&) const = default;
};

/// How water, ice and wind shape the land.
struct Erosion {
    double strength = 0;
    double slump = 0.5;
    /// Cells along the map's longer side in the bake, which holds the rivers too.
    int resolution = 1024;
    double detail = 0.65;
    double margin = 0.06;
    int layers = 0;
    double hardness = 0.8;
    /// `sediment` takes the next four settings. `streams` is the model of format 1.
    ErosionModel model = ErosionModel::sediment;
    double sediment = 0.5;
    double ice = 0;
    double sand = 0;
    /// Of the layers, in degrees.
    double tilt = 0;

    bool operator==(const Erosion&) const = default;
};

struct Rivers {
    double density = 0;
    double width = 1;
    double lakes = 0.5;
    double moisture = 0.4;
    /// In metres.
    double depth = 2;
    double taper = 1;
    /// How many of the lowest temperature bands are frozen.
    int ice_bands = 0;
    /// `balanced` takes the next three settings. `brimful` is the model of format 1.
    RiverModel model = RiverModel::balanced;
    double evaporation = 1;
    double meanders = 0.7;
    /// Whether a sea that is cut off from the others sinks until its rivers keep up.
    bool dry_seas = false;

    bool operator==(const Rivers&) const = default;
};

struct Band {
    std::string name;
    double start = 0;

    bool operator==(const Band&) const = default;
};

/// Cuts a field into bands, lowest first. The first starts at 0.
struct Banding {
    std::vector<Band> bands;
    Thresholds thresholds = Thresholds::value;

    bool operator==(const Banding&) const = default;
};

/// In degrees: from `least` to below `most`, or up to and including 90.
struct Angles {
    double least = 0;
    double most = 90;

    bool operator==(const Angles&) const = default;
};

struct Biome {
    std::string name;
    Color color;
    /// The names of the bands it accepts; an empty list accepts them all.
    PerField<std::vector<std::string>> accepts;
    /// The slopes of the ground that it accepts.
    Angles slope{};
    /// What water must have left on the ground.
    Soil soil = Soil::any;

    bool operator==(const Biome&) const = default;
};

/// Large data that never changes, so that copies of a recipe share it and compare it by its hash.
template <class T>
struct Shared {
    std::shared_ptr<const T> content;
    std::uint64_t hash = 0;

    explicit operator bool() const { return content != nullptr; }
    const T* operator->() const { return content.get(); }
    bool operator==(const Shared& other) const { return hash == other.hash; }
};

// These come from a recipe's text, and are opaque.
struct Features;
struct GreyPicture;
struct Strokes;

/// A heightmap that takes the place of the height's noise.
struct Imported {
    Shared<GreyPicture> picture;
    bool smooth = false;
    double detail = 0;
    double noise = 0;

    bool operator==(const Imported&) const = default;
};

/// Where a person wants things to be. The strokes lie over the sketch.
struct Drawing {
    Shared<GreyPicture> sketch;
    Shared<Strokes> strokes;
    double exactness = 0.5;
    /// Erosion and rivers see only this many strokes; −1 is all of them.
    int frozen = -1;
    /// `hints` is the model of format 1.
    DrawingModel model = DrawingModel::direct;

    bool operator==(const Drawing&) const = default;
};

/// How the `satellite`, `atlas` and `ink` maps are drawn. It changes no other map.
struct Style {
    double sun = 315;
    double shadows = 0.5;
    double woods = 0.5;
    double lines = 1;
    int contours = 16;
    double tints = 1;
    double symbols = 1;
    double hatching = 0.5;
    int ripples = 4;
    double wash = 1;

    bool operator==(const Style&) const = default;
};

/// A name on the map. It changes no map, and shows on sheets and in vector files.
struct Label {
    /// The last three follow the nearest river, range or coast.
    enum class Kind { town, city, peak, cross, region, water, river, range, coast };

    std::string name;
    Kind kind = Kind::town;
    /// In fractions of the map, from its top left corner.
    double x = 0.5;
    double y = 0.5;
    double size = 1;
    /// In degrees, anticlockwise.
    double angle = 0;
    /// How many degrees a name without a marker arches through; it sags if negative.
    double bend = 0;

    bool operator==(const Label&) const = default;
};

/// Both ends belong to it.
struct Range {
    double least = 0;
    double most = 0;

    bool operator==(const Range&) const = default;
};

/// No limit on a distance in metres.
constexpr Range any_distance{0, 1e9};

/// A texture of the ground, for engines; see docs/engines.md.
struct GroundMaterial {
    std::string name;
    Color color{0x88, 0x84, 0x7c};
    /// By name. A biome that no material names takes the nearest in colour.
    std::vector<std::string> biomes{};
    /// It covers any biome on steeper ground, in degrees, and where the `flow` map is higher.
    double above_slope = 90;
    double above_flow = 1;

    bool operator==(const GroundMaterial&) const = default;
};

/// How the explorer draws an object.
enum class ObjectFigure { tree, conifer, bush, rock };

/// A rule that places trees, rocks or the like; see docs/objects.md. Lengths are in metres.
struct ScatterRule {
    std::string name;
    Color color{0x3f, 0x70, 0x35};
    ObjectFigure figure = ObjectFigure::tree;
    /// By name; an empty list takes all dry land.
    std::vector<std::string> biomes{};
    Angles slope{};
    Range water_distance = any_distance;
    double spacing = 20;
    double density = 1;
    double clumping = 0;
    double clump_size = 200;
    Range scale{1, 1};
    Range rotation{0, 360};

    bool operator==(const ScatterRule&) const = default;
};

struct Recipe;

/// Makes a world a nearer view of a part of another; see docs/close-ups.md. `close_up_of` fills it
/// in. The part is `WorldSettings::width_metres` wide.
struct CloseUp {
    /// Empty unless the world is a close-up.
    Shared<Recipe> parent;
    /// Its middle, in fractions of the parent's map.
    double x = 0.5;
    double y = 0.5;
    /// The height at which the parent's sea lies.
    double sea = 0.5;
    /// A factor on the hills that are added.
    double relief = 1;

    bool operator==(const CloseUp&) const = default;
};

/// All that determines a world.
struct Recipe {
    STRATA_API Recipe();

    // The three fields.
    WorldSettings world;
    PerField<NoiseSettings> noise;
    CloseUp close_up;
    Imported imported;
    Plates plates;
    Shape shape;
    Drawing drawing;
    Climate climate;
    Erosion erosion;
    Rivers rivers;
    /// Pads, roads, rivers, lakes and borders; see docs/features.md.
    Shared<Features> features;

    // What lies on them.
    PerField<Banding> banding;
    /// How many of the lowest height bands lie under the sea.
    int sea_bands = 1;
    /// A pixel has the first biome that accepts it.
    std::vector<Biome> biomes;
    /// With none, engines get the usual seven.
    std::vector<GroundMaterial> materials;
    std::vector<ScatterRule> scatter;

    // How it is drawn.
    /// The strength of the shading in the `shaded` map.
    double relief = 1;
    /// How gradually the colours of neighbouring land biomes merge in the `shaded` map.
    double blend = 0;
    Style style;
    std::vector<Label> labels;

    bool operator==(const Recipe&) const = default;
};

/// A built-in recipe, such as "classic" or "continents".
STRATA_API Recipe preset(std::string_view name);
/// The names that `preset` takes.
STRATA_API std::vector<std::string> preset_names();

/// A flat square world, `metres` wide, that shows the land about a place in more detail. The place
/// is in fractions of the parent's map, from its top left corner.
STRATA_API Recipe close_up_of(const Recipe& parent, double x, double y, double metres);

/// Reads a TOML recipe, or the recipe inside a PNG that Strata exported.
STRATA_API Recipe load_recipe(const std::filesystem::path& file);

/// Writes the complete recipe as TOML. If that fails, an existing file stays as it was.
STRATA_API void save_recipe(const Recipe& recipe, const std::filesystem::path& file);

/// Reads TOML. An error names the line.
STRATA_API Recipe recipe_from_text(std::string_view text);
/// What `save_recipe` writes. Throws if the recipe is not valid.
STRATA_API std::string recipe_to_text(const Recipe& recipe);

/// As `--set KEY=VALUE`. If it throws, the recipe stays as it was. Settings are checked against
/// one another, as bands are for their order, only when the recipe is used.
STRATA_API void set_setting(Recipe& recipe, std::string_view key, std::string_view value);
/// The value as `set_setting` takes it.
STRATA_API std::string get_setting(const Recipe& recipe, std::string_view key);
/// The keys that `get_setting` takes, with those of this recipe's bands and biomes.
STRATA_API std::vector<std::string> setting_keys(const Recipe& recipe);

} // namespace strata
