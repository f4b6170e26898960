#include "base/fail.hpp"
#include "base/text.hpp"
#include "state/readings/shown_maps.hpp"
#include "ui/views/view.hpp"

namespace strata::ui {
namespace {

/// Every product that the window can show gets a view, after the first row.
std::vector<ViewEntry> with_product_views(std::vector<ViewEntry> table) {
    auto place = table.begin();
    for (const Map& map : listed_maps()) {
        if (map.product->shown.menu != Product::Menu::none) {
            place = table.insert(place + 1,
                                 {map.name(), map_title(map), map.product->shown.help,
                                  ViewEntry::Kind::product, [map] { return map_view(map); }});
        }
    }
    return table;
}

} // namespace

const std::vector<ViewEntry>& view_table() {
    using enum ViewEntry::Kind;
    // clang-format off
    static const std::vector<ViewEntry> table = with_product_views({
        {"overview", "Overview", "The biomes, the fields and the layers at once.", map, overview},
        {"layers", "Layers", "How the layers of a field add up to the map.", map, layers_view},
        {"draw", "Draw", "Brushes for land, sea, mountains and climate.", map, draw_view},
        {"3d", "3-D", "The map draped on its heights.", map, terrain_view},
        {"globe", "Globe", "A planet to spin, and its projections.", map, globe_view},
        {"compare", "Compare", "The same world at three values of one setting.", wide, compare_view},
        {"seeds", "Seeds", "The same settings under other seeds.", wide, seeds_view},
        {"labels", "Labels", "Names and markers on the map.", wide, labels_view},
        {"biome-editor", "Biome editor", "Your own bands and biomes.", wide, biome_editor},
        {"level-editor", "Level editor", "Objects and ground materials, for a game.", wide, level_editor},
        {"lesson-1d", "A curve", "From random numbers to a curve", lesson, lesson_view},
        {"lesson-2d", "A surface", "From arrows to a surface", lesson, lesson_view},
        {"lesson-fbm", "Terrain", "From layers to terrain", lesson, lesson_view},
        {"lesson-biomes", "Biomes", "From two maps to biomes", lesson, lesson_view},
        {"lesson-noises", "Noises", "Four kinds of noise, and their spectra", lesson, lesson_view},
        {"lesson-landscape", "An island", "From plain fBm to a finished island", lesson, lesson_view},
    });
    // clang-format on
    return table;
}

const ViewEntry& view_named(std::string_view name) {
    // The biomes open with their relief on.
    const std::string wanted = lowercase(name) == "shaded" ? "biome" : lowercase(name);
    std::vector<std::string> names;
    for (const ViewEntry& entry : view_table()) {
        if (entry.name == wanted) {
            return entry;
        }
        names.push_back(entry.name);
    }
    refuse("there is no view {}; use {}", quote(name), one_of(names));
}

} // namespace strata::ui
