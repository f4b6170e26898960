#include "base/fail.hpp"
#include "base/text.hpp"
#include "recipe/parameters/parameter.hpp"
#include "state/readings/typed_text.hpp"
#include "ui/views/view.hpp"

namespace strata::ui {
namespace {

constexpr const char* on_a_map = "The wheel zooms, a drag pans, and a click explains a pixel.";
constexpr const char* on_a_print =
    "The wheel zooms, a drag pans, and Export makes a sheet for print.";
constexpr const char* in_a_lesson = "The arrow keys go on and back, and F5 fills the screen.";

std::vector<std::string> size_in_metres() {
    return {"world.width_metres", "world.height_range_metres"};
}

std::vector<std::string> settings_of(const Map& map) {
    std::vector<std::string> keys;
    for (const Parameter& row : parameters()) {
        // The help of a style's setting names the styles that it changes.
        if (map.is_style() && row.key.starts_with("style.") && mentions(row.help, map.name())) {
            keys.push_back(row.key);
        }
    }
    return map.product->shown.menu == Product::Menu::masks ? size_in_metres() : keys;
}

/// Every product that is in a menu gets a view, after the first row.
std::vector<ViewEntry> with_product_views(std::vector<ViewEntry> table) {
    auto place = table.begin();
    for (const Map& map : listed_maps()) {
        if (const Product::Shown& shown = map.product->shown; shown.menu != Product::Menu::none) {
            place = table.insert(
                place + 1, {map.name(), shown.title, shown.help, ViewEntry::Kind::product,
                            [map] { return map_view(map); }, shown.menu != Product::Menu::maps,
                            map.is_style() ? on_a_print : on_a_map, settings_of(map)});
        }
    }
    return table;
}

Tab menu_of(Product::Menu menu, const char* title) {
    Tab tab{{}, title};
    for (const Map& map : listed_maps()) {
        if (map.product->shown.menu == menu) {
            tab.views.push_back(map.name());
        }
    }
    return tab;
}

std::vector<Tab> tabs_of(std::initializer_list<std::variant<const char*, Tab>> parts) {
    std::vector<Tab> tabs;
    for (const auto& part : parts) {
        const auto* name = std::get_if<const char*>(&part);
        tabs.push_back(name != nullptr ? Tab{{std::string(*name)}} : std::get<Tab>(part));
    }
    return tabs;
}

} // namespace

const std::vector<Activity>& activities() {
    using enum Product::Menu;
    // clang-format off
    static const std::vector<Activity> table = {
        {"Explore", "Every setting of the world, and every way to look at it.",
         tabs_of({"overview", menu_of(maps, "Maps"), "layers", "3d", "walk", "globe", "compare", "seeds", "biome-editor"})},
        {"Draw", "Paint your own land and climate, and build roads, borders, rivers, lakes and pads.",
         tabs_of({"draw", "build", "3d", "walk", "globe"})},
        {"Level", "Make the world a level for a game.",
         tabs_of({"level-editor", "build", "3d", "walk", menu_of(masks, "Ground")})},
        {"Print", "Make a map to hang on the wall.",
         tabs_of({"atlas", "ink", "satellite", "labels", "build", "globe"})},
        {"Learn", "How noise becomes a world.",
         tabs_of({"method", "lesson-1d"})}};
    // clang-format on
    return table;
}

const Activity& activity_of(const ViewEntry& view) {
    return *std::ranges::find_if(activities(), [&](const Activity& one) { return one.has(view); });
}

bool Activity::has(const ViewEntry& view) const {
    // One tab stands for all the lessons.
    const std::string name = view.kind == ViewEntry::Kind::lesson ? "lesson-1d" : view.name;
    return std::ranges::any_of(
        tabs, [&](const Tab& tab) { return std::ranges::count(tab.views, name) > 0; });
}

const std::vector<ViewEntry>& view_table() {
    using enum ViewEntry::Kind;
    constexpr bool advanced = true;
    // clang-format off
    static const std::vector<ViewEntry> table = with_product_views({
        {"overview", "Overview", "The biomes, the height, the temperature and the layers at once.", world, overview, !advanced, on_a_map},
        {"method", "The classic method", "From black and white layers to five biomes, on one page.", method, method_view, !advanced,
         "Point at a picture to enlarge it."},
        {"layers", "Layers", "How the layers of noise add up.", world, layers_view, !advanced,
         "Point at a picture to enlarge it, or click it to see its layer alone."},
        {"draw", "Draw", "Brushes to paint land, sea, mountains and climate.", world, draw_view, advanced,
         "The wheel zooms, a drag draws, and the right button pans.", {"world.width_metres", "import."}},
        {"build", "Roads and rivers", "Build roads, borders, rivers, lakes and pads that stay put, and move any stroke.", world, build_view, advanced,
         "The wheel zooms, and the right button pans."},
        {"3d", "3-D", "The land in 3D, under the sun.", world, terrain_view, advanced,
         "The wheel zooms, a drag orbits, and the right button pans."},
        {"walk", "Walk", "The land at eye level, on foot or flying.", world, walk_view, advanced,
         "The arrows and the wheel move too, a click on the small map goes there, and F starts over."},
        {"globe", "Globe", "A planet to spin, and its projections.", world, globe_view, advanced,
         "The wheel zooms, a drag turns the planet, and a click explains a place."},
        {"compare", "Compare", "The same world at three values of one setting.", world, compare_view, advanced, on_a_map},
        {"seeds", "Seeds", "The same settings under other seeds.", world, seeds_view, advanced},
        {"labels", "Labels", "Names and markers on the map.", world, labels_view, advanced,
         "The wheel zooms, a drag pans, and a click adds a label."},
        {"biome-editor", "Biome editor", "Your own biomes, with their colours and bands.", world, biome_editor, advanced, on_a_map},
        {"level-editor", "Objects and textures", "Trees, rocks and ground materials, for a game's level.", world, level_editor, advanced,
         "The wheel zooms, a drag pans, and Export writes the level for a game engine.", size_in_metres()},
        {"lesson-1d", "A curve", "From random numbers to a curve, with lerp and cosine", lesson, lesson_view, !advanced, in_a_lesson},
        {"lesson-2d", "A surface", "From arrows to a surface", lesson, lesson_view, !advanced, in_a_lesson},
        {"lesson-fbm", "Terrain", "From layers to terrain", lesson, lesson_view, !advanced, in_a_lesson},
        {"lesson-biomes", "Biomes", "From two maps to biomes", lesson, lesson_view, !advanced, in_a_lesson},
        {"lesson-noises", "Noises", "Four kinds of noise, and their spectra", lesson, lesson_view, !advanced, in_a_lesson},
        {"lesson-landscape", "An island", "From plain fBm to a finished island", lesson, lesson_view, !advanced, in_a_lesson},
    });
    // clang-format on
    return table;
}

const ViewEntry& view_named(std::string_view name) {
    // The biomes open with their shading on.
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
