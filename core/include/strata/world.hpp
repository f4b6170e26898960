#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "strata/grid.hpp"
#include "strata/job.hpp"
#include "strata/recipe.hpp"

namespace strata {

class Sampler;

/// What one index of the biome map stands for.
struct LegendEntry {
    std::string name;
    Color color;

    bool operator==(const LegendEntry&) const = default;
};

/// A map that a world can make.
struct MapInfo {
    /// Each kind is sampled by the member of `World` with its name.
    enum class Kind { values, indices, colors, weights };

    /// As `--map` takes it, such as "shaded" or "height.layer.3".
    std::string name;
    Kind kind = Kind::values;
    /// What the indices stand for; empty for the other kinds.
    std::vector<LegendEntry> legend{};

    bool operator==(const MapInfo&) const = default;
};

/// A tree, a rock or the like, that a scatter rule has placed.
struct PlacedObject {
    /// Its place in `Recipe::scatter`.
    int rule = 0;
    /// In metres from the map's north-west corner: east, up and south.
    double x = 0;
    double y = 0;
    double z = 0;
    /// In degrees, counter-clockwise from above.
    float rotation = 0;
    float scale = 1;

    bool operator==(const PlacedObject&) const = default;
};

/// A recipe made ready for sampling. Regions join without seams: any piece equals the same
/// samples of a larger one, bit for bit. Copies are cheap, and any thread may sample at any time.
/// Maps of one chunk that a thread asks for in a row share their noise.
class World {
public:
    /// Bakes erosion and rivers, if the recipe has them. Throws `Error` if it is not valid.
    STRATA_API explicit World(const Recipe& recipe, const Job& job = {});
    /// The same as `World(recipe)`, but it reuses those of this world's bakes that still fit.
    [[nodiscard]] STRATA_API World edited(const Recipe& recipe, const Job& job = {}) const;

    [[nodiscard]] STRATA_API const Recipe& recipe() const;
    /// The recipe's biomes, and then any that water adds. Rules with the same name and colour are
    /// one entry.
    [[nodiscard]] STRATA_API const std::vector<LegendEntry>& legend() const;
    /// Heights below this lie under the sea. With thresholds by share, it is measured.
    [[nodiscard]] STRATA_API float sea_level() const;

    /// Values from 0 to 1.
    [[nodiscard]] STRATA_API Grid<float> field(Field field, const Region& region,
                                               const Job& job = {}) const;

    /// The height of the ground, or of the lake or river over it.
    [[nodiscard]] STRATA_API Grid<float> surface(const Region& region, const Job& job = {}) const;

    /// Indices into `legend()`.
    [[nodiscard]] STRATA_API Grid<std::uint8_t> biomes(const Region& region,
                                                       const Job& job = {}) const;

    /// Every map that the four members below take. They throw for a map of another kind.
    [[nodiscard]] STRATA_API std::vector<MapInfo> maps() const;
    /// From 0 to 1.
    [[nodiscard]] STRATA_API Grid<float> values(std::string_view name, const Region& region,
                                                const Job& job = {}) const;
    /// Into the map's own legend.
    [[nodiscard]] STRATA_API Grid<std::uint8_t> indices(std::string_view name, const Region& region,
                                                        const Job& job = {}) const;
    /// Also paints values and indices, as the explorer shows them.
    [[nodiscard]] STRATA_API Grid<Color> colors(std::string_view name, const Region& region,
                                                const Job& job = {}) const;
    /// A grid for each channel, from 0 to 255. Weights reach `soft_borders` map pixels past a
    /// border.
    [[nodiscard]] STRATA_API std::vector<Grid<std::uint8_t>> weights(std::string_view name,
                                                                     const Region& region,
                                                                     double soft_borders = 0,
                                                                     const Job& job = {}) const;

    /// Those from the region's first sample up to the one after its last, so that regions which
    /// join neither lose nor repeat any. The scale moves none of them.
    [[nodiscard]] STRATA_API std::vector<PlacedObject> objects(const Region& region,
                                                               const Job& job = {}) const;

    /// Whether the region can be sampled without waiting for a bake. If not, threads of the world's
    /// own start on it, the last region asked for first. It never blocks, and only an endless world
    /// ever says no.
    STRATA_API bool prepare(const Region& region) const;

private:
    std::shared_ptr<const Sampler> sampler_;
};

} // namespace strata
