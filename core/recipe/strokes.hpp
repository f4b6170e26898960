#pragma once

#include <array>
#include <bitset>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "recipe/limits.hpp"
#include "strata/recipe.hpp"

namespace strata {

// clang-format off
enum class Brush {
    sea, land, hills, mountains, valley,
    raise, lower, flatten, smooth,
    warmer, colder, wetter, drier,
    eraser,
    landform, volcano, crater,
    biome, clear};
constexpr std::array<std::string_view, 19> brush_names = {
    "sea", "land", "hills", "mountains", "valley",
    "raise", "lower", "flatten", "smooth",
    "warmer", "colder", "wetter", "drier",
    "eraser",
    "landform", "volcano", "crater",
    "biome", "clear"};
constexpr std::array<std::string_view, landform_count> landform_names = {
    "alps", "hills", "plains", "mesa", "dunes"};
// clang-format on

constexpr std::string_view name_of(Brush brush) {
    return brush_names[static_cast<std::size_t>(brush)];
}

/// The parts of a drawing that are painted apart, so that a dab of warmth restarts no erosion.
enum class Coat {
    land,   ///< What erosion starts from.
    sculpt, ///< What is done to the ground that it leaves.
    temperature,
    moisture,
    marks ///< Biomes and clearings.
};
constexpr std::size_t coat_count = static_cast<std::size_t>(Coat::marks) + 1;

bool paints_on(Brush brush, Coat coat);

/// At softness 1, paint fades over this part of the radius on either side of a stroke's outline.
constexpr float full_feather = 0.75F;

/// In fractions of the map's width and height, so that a drawing stretches with the map.
struct Fractions {
    double x = 0;
    double y = 0;

    bool operator==(const Fractions&) const = default;
};

constexpr Range legal_brush_radius{limits::least_brush, limits::most_brush};
/// For a stroke's strength, softness and level.
constexpr Range legal_brush_share{0, 1};

struct Stroke {
    Brush brush = Brush::land;
    Fractions radius{0.05, 0.05};
    double strength = 1;
    double softness = 0.5;
    /// The height that `flatten` levels to; without it, that of the ground at the first point.
    std::optional<double> level{};
    std::vector<Fractions> path{};
    /// What the brushes of these names paint.
    Landform landform = Landform::alps;
    std::string biome{};

    bool operator==(const Stroke&) const = default;
};

/// The last stroke, and those before it. A thousand steps of undo share one such list.
struct Strokes {
    Strokes(Shared<Strokes> before, Stroke stroke);
    Strokes(const Strokes&) = delete;
    Strokes& operator=(const Strokes&) = delete;
    ~Strokes();

    [[nodiscard]] bool uses(Brush brush) const { return brushes[static_cast<std::size_t>(brush)]; }

    Shared<Strokes> earlier;
    Stroke last;
    std::size_t count = 1;
    std::size_t points = 0;
    std::bitset<brush_names.size()> brushes;
    std::bitset<landform_count> landforms;
    /// Whether a `flatten` takes its level from the ground.
    bool reads_ground = false;
    /// Of the strokes that paint on each coat.
    std::array<std::uint64_t, coat_count> hashes{};
};

/// Refuses a stroke with numbers out of range, and one more than a drawing may have.
void add_stroke(Drawing& drawing, Stroke stroke);

inline std::size_t stroke_count(const Drawing& drawing) {
    return drawing.strokes ? drawing.strokes->count : 0;
}

/// The oldest first.
std::vector<Stroke> strokes_of(const Drawing& drawing);

/// Replaces the strokes, or refuses as `add_stroke` does and changes nothing. If one was taken
/// from among the frozen ones, or put among them, the others stay frozen or free as they were.
void set_strokes(Drawing& drawing, std::vector<Stroke> strokes);

/// The drawing of its frozen strokes alone, which is not frozen itself.
Drawing frozen_part(Drawing drawing);

/// Covers the whole map, and all that was drawn on it.
Stroke open_sea();

inline bool is_blank(const Drawing& drawing) {
    return !drawing.sketch && !drawing.strokes;
}

/// "0.2,0.5 0.25,0.75"
std::string path_text(const std::vector<Fractions>& path);
std::vector<Fractions> parse_path(std::string_view text);

} // namespace strata
