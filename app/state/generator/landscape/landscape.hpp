#pragma once

// The ground that the 3-D views draw: windows of samples, each finer and smaller than the last.
// Places are in metres from the map's north-west corner; x is east, y above the sea and z south.

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "strata/grid.hpp"
#include "strata/recipe.hpp"

namespace strata {

struct Plan;

using Texel = glm::u8vec4;

/// No window has more samples along a side, and no landscape more windows.
constexpr int widest_window = 1025;
constexpr int most_windows = 8;
/// In samples: how gradually a window takes over, and how far from a shore its distance is known.
constexpr double window_fade = 64;
constexpr float shore_reach = 4;

struct GroundBox {
    glm::dvec2 least{0};
    glm::dvec2 most{0};

    /// Negative outside.
    [[nodiscard]] double inset(glm::dvec2 place) const;
    [[nodiscard]] glm::dvec2 middle() const { return (least + most) / 2.0; }
    bool operator==(const GroundBox&) const = default;
};

/// The sizes that follow from a world's own.
struct Measures {
    explicit Measures(const WorldSettings& world);

    GroundBox map;
    /// Where one may go. It has no end along an axis on which the world has none.
    GroundBox open;
    double longer_side;
    /// Of a map pixel.
    double pixel;
    /// 1, but less on a map so small that a person would tower over it.
    double metre;
    /// How often the window of the whole map is halved for the finest.
    int halvings = 2;

    /// Of the samples in the window of the whole map.
    [[nodiscard]] double spacing() const { return longer_side / (widest_window - 1); }
};

struct GroundSamples {
    Region region;
    double spacing = 1;
    /// Where it takes over from the coarser windows.
    GroundBox reach{};
    /// Of the land, or of the water over it.
    Grid<float> heights{};
    /// The colour, and the distance from the shore, which is over 127.5 in the water.
    Grid<Texel> paint{};
    /// The shares of rock, soil, snow and road; the rest is plants. On the open sea, the last is
    /// its depth instead, as a share of the greatest.
    Grid<Texel> grain{};
    /// That of its landscape when it was sampled.
    int edition = 0;

    [[nodiscard]] glm::dvec2 to_samples(glm::dvec2 place) const {
        return place / spacing - glm::dvec2(region.x, region.y);
    }
    [[nodiscard]] glm::ivec2 nearest(glm::dvec2 place) const;
    /// A grid of this window, between its samples.
    [[nodiscard]] float read(const Grid<float>& grid, glm::dvec2 place) const;
};

struct StandingObject {
    glm::dvec2 place;
    /// Roughly, since it is read between map pixels.
    float ground;
    float height;
    /// In radians.
    float turn;
    Color color;
    ObjectFigure figure;
};

struct StandingObjects {
    GroundBox area;
    std::vector<StandingObject> all{};
};

/// A piece of a bridge's deck.
struct Plank {
    /// Along the road, as a share of its width.
    static constexpr double length = 0.25;

    glm::dvec2 place;
    double level;
    double width;
    double turn;
    double slope;
};

/// All but the ground that shadows depend on.
struct Lighting {
    glm::vec3 sun{0, 1, 0};
    /// What heights are multiplied by.
    float stretch = 1;
    /// May be null.
    std::shared_ptr<const StandingObjects> objects{};

    bool operator==(const Lighting&) const = default;
};

struct GroundLight {
    Lighting made_for;
    /// The normal's x and z, and the shares of the sun and of the sky that reach the ground.
    Grid<Texel> texels{};
    /// The land's shadow reaches up to this stretched height.
    Grid<float> shadow{};
    /// The share of the sky, were there no objects.
    Grid<float> openness{};
};

struct GroundWindow {
    std::shared_ptr<const GroundSamples> samples;
    std::shared_ptr<const GroundLight> light;
};

/// It never changes once it is published. Its heights are stretched.
struct Landscape {
    std::shared_ptr<const Plan> plan;
    Measures measures;
    /// Whether it shows its own materials, and no map.
    bool natural = true;
    /// The mean colours of rock, soil, snow and plants.
    std::array<glm::vec3, 4> grain_colors{};
    Lighting lighting{};
    /// The coarsest first.
    std::vector<GroundWindow> windows{};
    std::vector<Plank> planks{};
    /// Counts the plans of one world. Windows of an older one show until they are replaced.
    int edition = 0;

    [[nodiscard]] const WorldSettings& world() const;
    /// An index into the windows, which passes smoothly from each to the next. It and `height_at`
    /// are the same as in shaders/ground.glsl.
    [[nodiscard]] double detail_at(glm::dvec2 place) const;
    [[nodiscard]] const GroundWindow& window_at(glm::dvec2 place) const;
    /// Of the land, or the water over it.
    [[nodiscard]] double height_at(glm::dvec2 place) const;
    /// The same, or that of a bridge.
    [[nodiscard]] double footing_at(glm::dvec2 place) const;
    /// Within a square about the place.
    [[nodiscard]] double highest_around(glm::dvec2 place, double radius) const;
    [[nodiscard]] bool is_wet(glm::dvec2 place) const;
    /// Of heights 0 and 1.
    [[nodiscard]] double lowest() const;
    [[nodiscard]] double highest() const;
    /// Where a ray meets the ground of the map.
    [[nodiscard]] std::optional<glm::dvec2> hit(glm::dvec3 from, glm::dvec3 ray) const;
};

} // namespace strata
