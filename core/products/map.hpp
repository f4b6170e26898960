#pragma once

// The one table of what can be shown or exported. The window, `--map` and the library all list it.

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "products/pixel.hpp"
#include "world/patch.hpp"

namespace strata {

struct CoarseMap;
struct Map;
struct Extract;

/// Work on other regions, which must not displace the grids of a patch's own.
enum class Aside { coarse_map, cover, blocks };

/// A patch that also keeps what the products make of its grids.
class MapPatch : public Patch {
public:
    using Patch::Patch;

    MapPatch& aside(Aside work);

    /// Room for a product that makes a grid of its own, and keeps it no longer than its caller
    /// does.
    std::tuple<Grid<float>, Grid<std::uint8_t>> spare;
    /// For the ground materials, whose maps all come from one blur. The key is the revisions that
    /// it read, each biome's material, the materials and the reach.
    Stage<
        std::tuple<std::vector<std::uint64_t>, std::vector<int>, std::vector<GroundMaterial>, int>,
        std::vector<Grid<std::uint8_t>>>
        material_shares;
    /// For the styles. The key is the ground's revision, its frame, the sea level, the least relief
    /// and the style, which casts the shadows.
    Stage<std::tuple<std::uint64_t, Frame, float, float, Style>, std::shared_ptr<const CoarseMap>>
        coarse_map;

private:
    std::array<std::unique_ptr<MapPatch>, 3> asides_;
};

/// A region of a plan, and the patch that keeps its grids.
struct Sampling {
    MapPatch& patch;
    const Plan& plan;
    Region region;
    const Job& job;
};

struct Product {
    /// One number from 0 to 1 a sample.
    struct Values {
        std::function<Made<Grid<float>>(const Map&, const Sampling&)> make;
        /// The colours that show 0 to 1.
        std::span<const Color> ramp;
    };
    /// One entry of a legend a sample.
    struct Indices {
        Made<Grid<std::uint8_t>> (*make)(const Sampling&);
        std::vector<LegendEntry> (*legend)(const Plan&);
    };
    struct Colors {
        void (*make)(const Map&, const Sampling&, Picture&);
        /// Drawn for the eye, with lines and marks that are sharp at any scale.
        bool is_style = false;
        /// What its colours stand for, if they need telling.
        std::vector<LegendEntry> (*legend)(const Plan&) = nullptr;
    };
    /// `channels` bytes a sample. Over all the product's maps, they sum to 255.
    struct Weights {
        void (*make)(const Map&, const Sampling&, std::uint8_t*);
        int channels;
        /// How many samples beyond a region it reads.
        int (*reach)(double soft_borders, double scale);
    };
    /// No samples, but the list that `objects_in` makes.
    struct Objects {};

    /// What a world must be to have the product.
    struct Needs {
        bool (*met)(const Recipe&) = nullptr;
        std::string_view words{};
    };

    /// The explorer's menu that lists it.
    enum class Menu { none, maps, styles, masks };
    /// What its key shows: the words in its row, unless the world has a unit for it.
    enum class Key { words, heights, degrees, distance, biome_shares, zone_shares };

    /// How the explorer presents it.
    struct Shown {
        Menu menu = Menu::none;
        /// Without one, it has no view.
        std::string title{};
        std::string help{};
        Key key = Key::words;
        /// What its values 0 and 1 stand for.
        std::string low = "0";
        std::string high = "1";
    };

    /// For a product that is blank, or repeats another, while some setting is off.
    struct Blank {
        /// Empty while it is not.
        std::string_view (*because)(const Recipe&) = nullptr;
        void (*turn_on)(Recipe&) = nullptr;
    };

    /// How it looks on a planet.
    struct Globe {
        Color space{255, 255, 255};
        Color graticule{214, 226, 238};
        /// How far the explorer's sun may shade it.
        float daylight = 1;
    };

    /// As `--map` takes it.
    std::string name;
    std::variant<Values, Indices, Colors, Weights, Objects> kind;
    /// For a product with numbered maps: how many a recipe has.
    int (*count)(const Recipe&) = nullptr;
    /// Data for an engine, and no picture to look at.
    bool for_engines = false;
    Needs needs{};
    Shown shown{};
    Blank blank{};
    Globe globe{};
    /// It reads nothing of the whole map, so a stroke changes only the samples that it reaches.
    bool is_local = false;
    /// A draft without rivers would leave it empty.
    bool is_only_rivers = false;

    /// Where it is absent it paints a blank, over which the window says why.
    [[nodiscard]] bool is_in(const Recipe& recipe) const {
        return needs.met == nullptr || needs.met(recipe);
    }
};

const std::vector<Product>& products();

/// One map of a product, and how it is wanted.
struct Map {
    /// The biome map.
    Map() = default;
    /// In any letter case, such as "shaded" or "height.layer.3". Refuses a name that is unknown.
    explicit Map(std::string_view name);
    static Map of(Field field);
    static Map of(Field field, int layer);

    const Product* product = products().data();
    /// From 1, if the product has numbered maps; 0 stands for them all.
    int number = 0;
    /// How far weights reach past a border, in map pixels.
    double soft_borders = 0;
    /// Off for a view that has its own sun.
    bool lit = true;
    /// The width of a style's ordinary line, in samples; a quarter of a millimetre suits paper.
    /// With 0 it grows with the scale.
    double line_weight = 0;
    /// The part of the world on a page, for which a style sizes its marks. Null for the whole map.
    std::shared_ptr<const Extract> extract{};
    /// Paints values from black to white, as a file holds them.
    bool grey = false;
    /// For a layer: in its place, the blend of all the layers but those with a bit here.
    std::optional<std::uint32_t> sum_without{};

    [[nodiscard]] std::string name() const;
    /// Null if the product is of another kind.
    template <class Kind>
    [[nodiscard]] const Kind* as() const {
        return std::get_if<Kind>(&product->kind);
    }
    [[nodiscard]] bool has_values() const { return as<Product::Values>() != nullptr; }
    [[nodiscard]] bool has_indices() const { return as<Product::Indices>() != nullptr; }
    [[nodiscard]] bool has_weights() const { return as<Product::Weights>() != nullptr; }
    [[nodiscard]] bool is_style() const {
        return as<Product::Colors>() != nullptr && as<Product::Colors>()->is_style;
    }
    [[nodiscard]] bool has_objects() const { return as<Product::Objects>() != nullptr; }
    [[nodiscard]] bool is_biome() const { return product == products().data(); }
    [[nodiscard]] bool is_layer() const { return has_values() && product->count != nullptr; }

    /// Itself, or all that number 0 stands for. Refuses what the recipe does not have.
    [[nodiscard]] std::vector<Map> each(const Recipe& recipe) const;

    bool operator==(const Map&) const = default;
};

/// One for each product but the layers.
std::vector<Map> listed_maps();

/// Names with commas between them.
std::vector<Map> parse_maps(std::string_view names);

/// The numbers of a map that has values.
Made<Grid<float>> map_values(const Map& map, const Sampling& sampling);

/// The one painter, for the screen and for files alike; weights have no picture. The patch is
/// asked for `margin` more samples on every side, for a caller that wants those next.
void paint(const Map& map, const Sampling& sampling, Picture& out, int margin = 0);

} // namespace strata
