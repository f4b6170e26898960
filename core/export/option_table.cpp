// A new option is a member of `ExportOptions`, a row here, and the code that reads it.

#include "export/request.hpp"
#include "recipe/limits.hpp"

namespace strata {
namespace {

bool has_grey_picture(const ExportRequest& request) {
    return std::ranges::any_of(request.maps, [&](const Map& map) {
        return request.output.encoding(map, 8) != request.output.encoding(map, 16);
    });
}

bool has_weights(const ExportRequest& request) {
    return request.output.is_folder() || std::ranges::any_of(request.maps, &Map::has_weights);
}

bool has_ground(const ExportRequest& request) {
    return !request.output.holds_map(Map("objects")) ||
           std::ranges::any_of(request.maps, &Map::has_objects);
}

bool sets_own_size(const ExportRequest& request) {
    return !request.output.takes(Group::page) || request.options.region;
}

bool sets_own_scale(const ExportRequest& request) {
    return !request.output.is_folder() && sets_own_size(request);
}

bool is_flat(const ExportRequest& request) {
    return request.recipe.world.wrap != Wrap::sphere;
}

bool shows_planet(const ExportRequest& request) {
    return !is_flat(request) && std::ranges::none_of(request.maps, &Map::has_objects);
}

bool shows_planet_in_colour(const ExportRequest& request) {
    return shows_planet(request) && !request.output.takes(Group::page) &&
           std::ranges::all_of(request.maps, [&](const Map& map) {
               return request.output.encoding(map, 8) == Encoding::rgb8 &&
                      !map.product->for_engines;
           });
}

// clang-format off
constexpr ExportOption::Needs own_size{sets_own_size, "a region on a sheet, whose page and dpi set its size"};
constexpr ExportOption::Needs own_scale{sets_own_scale, "a file, or a region on a sheet; a page and its dpi set a sheet's size, and --resolution a target's"};
constexpr ExportOption::Needs some_ground{has_ground, "the map objects, or a mesh"};
constexpr ExportOption::Needs a_planet{shows_planet, "a picture of a planet; set world.wrap to sphere, or take the preset planet"};
// clang-format on

} // namespace

const std::vector<ExportOption>& export_options() {
    using enum Group;
    using Options = ExportOptions;
    // clang-format off
    static const std::vector<ExportOption> table = {
        {.key = "map", .placeholder = "NAME", .group = maps, .member = &Options::map, .label = "Maps",
         .help = "One map, or several, each in a file of its own",
         .usual = "biome, or atlas on a painted sheet", .separator = ","},
        {.key = "bits", .placeholder = "8|16", .group = maps, .member = &Options::bits, .label = "Bits",
         .help = "The bits of a grey picture; 8 leave terraces on a terrain",
         .usual = "16 for height and surface, else 8", .legal = {8, 16}, .choices = {"8", "16"}, .closed = true,
         .needs = {has_grey_picture, "a grey map such as height, in a format that has both depths"}},
        {.key = "scale", .placeholder = "S", .group = area, .member = &Options::scale, .label = "Size",
         .help = "Samples per map pixel: the same land, with more detail",
         .usual = "1", .legal = {1 / limits::scale, limits::scale}, .choices = {"1", "2", "4", "8"}, .needs = own_scale},
        {.key = "region", .placeholder = "X,Y,W,H", .group = area, .member = &Options::region, .label = "Area",
         .help = "A part of the map, in samples at the export's scale; for a target, in map pixels", .usual = "the whole map"},
        {.key = "resolution", .placeholder = "N", .group = resolution, .member = &Options::resolution, .label = "Resolution",
         .help = "Samples across, the first and last on the map's edges, in place of a scale",
         .legal = {2, limits::side}, .choices = {"129", "257", "513", "1025", "2049", "4097"}, .needs = own_size},
        {.key = "tiles", .placeholder = "CxR", .group = tiles, .member = &Options::tiles, .label = "Tiles",
         .help = "Cuts each map into files, across and down; with a resolution, neighbours share their edge",
         .legal = {1, most_tiles_a_side}, .slider = {1, 16}},
        {.key = "tile", .placeholder = "K", .group = tiles, .member = &Options::tile, .label = "",
         .help = "Writes only tile K, counted from 0 along the rows",
         .legal = {0, most_tiles_a_side * most_tiles_a_side - 1},
         .needs = {[](const ExportRequest& request) { return request.options.tiles.has_value(); }, "--tiles"}},
        {.key = "soft-borders", .placeholder = "PIXELS", .group = weights, .member = &Options::soft_borders, .label = "Soft borders",
         .help = "How far splat and weight maps blend, in map pixels",
         .usual = "0", .legal = {0, limits::side}, .slider = {0, 16}, .needs = {has_weights, "a splat or weight map"}},
        {.key = "max-error", .placeholder = "METRES", .group = mesh, .member = &Options::max_error, .label = "Max error",
         .help = "As few triangles as keep the ground within this many metres",
         .usual = "a vertex for every sample", .legal = {0, 1e9}, .slider = {0, 10}, .needs = some_ground},
        {.key = "texture", .placeholder = "", .group = mesh, .member = &Options::texture, .label = "Texture",
         .help = "The map as a texture, in place of vertex colours", .needs = some_ground},
        {.key = "water", .placeholder = "", .group = mesh, .member = &Options::water, .label = "Water",
         .help = "The surfaces of the sea, lakes and rivers", .needs = some_ground},
        {.key = "grid", .placeholder = "square|hex", .group = cells, .member = &Options::grid, .label = "Cells",
         .help = "The shape of a tile map's cells", .usual = "square", .choices = {"square", "hex"}, .closed = true},
        {.key = "transitions", .placeholder = "", .group = cells, .member = &Options::transitions, .label = "Transitions",
         .help = "Tiles for shores and borders"},
        {.key = "clean", .placeholder = "", .group = cells, .member = &Options::clean, .label = "Clean",
         .help = "No lone tiles, and no water that meets only at a corner"},
        {.key = "cliffs", .placeholder = "DEGREES", .group = cells, .member = &Options::cliffs, .label = "Cliffs from",
         .help = "Steeper ground blocks the way, as water does", .usual = "45 on eroded or imported land, else none",
         .legal = {0, 90}, .choices = {"30", "45", "60", "90"}},
        {.key = "tile-size", .placeholder = "N", .group = cells, .member = &Options::tile_size, .label = "Tile size",
         .help = "The width in pixels of the tiles that Strata draws", .usual = "that of the last export, or 16",
         .legal = {4, 256}, .choices = {"8", "16", "24", "32", "48", "64"}},
        {.key = "tileset", .placeholder = "FILE", .group = cells, .member = &Options::tileset, .label = "Tileset",
         .help = "Your own tileset, in place of one that Strata draws"},
        {.key = "terrain", .placeholder = "BIOME=TERRAIN", .group = cells, .member = &Options::terrains, .label = "Terrains",
         .help = "A biome's terrain or tile id in that tileset; * is all the rest", .separator = "\n"},
        {.key = "page", .placeholder = "SIZE", .group = page, .member = &Options::page, .label = "Page",
         .help = "The paper, such as A2, letter-portrait, 500x700mm or 24x36in", .usual = "A4",
         .choices = {"A5", "A4", "A3", "A2", "A1", "A0", "Letter", "Legal", "Tabloid"}},
        {.key = "dpi", .placeholder = "N", .group = page, .member = &Options::dpi, .label = "Dpi",
         .help = "Dots an inch", .usual = "300", .legal = {10, 2400}, .choices = {"150", "300", "600"}},
        {.key = "title", .placeholder = "TEXT", .group = page, .member = &Options::title, .label = "Title",
         .help = "The words over the map"},
        {.key = "units", .placeholder = "metric|miles", .group = page, .member = &Options::units, .label = "Units",
         .help = "Kilometres and metres, or miles and feet", .usual = "metric", .choices = {"metric", "miles"}, .closed = true},
        {.key = "grid", .placeholder = "square|hex", .group = page, .member = &Options::grid, .label = "Grid",
         .help = "A grid over the map, for games at a table", .usual = "none", .choices = {"square", "hex"}, .closed = true,
         .needs = {is_flat, "a flat map; a planet's sheet has a graticule instead"}},
        {.key = "grid-step", .placeholder = "LENGTH", .group = page, .member = &Options::grid_step, .label = "Cell",
         .help = "The size of a cell of that grid, in metres or as in 10km, 6mi or 50ft", .usual = "a round number", .legal = {0, 1e12},
         .choices = {"100m", "1km", "10km", "50km", "1mi", "6mi", "24mi"},
         .needs = {[](const ExportRequest& request) { return !request.options.grid.empty(); }, "--grid"}},
        {.key = "projection", .placeholder = "NAME", .group = planet, .member = &Options::projection, .label = "Projection",
         .help = "How the planet is laid flat", .usual = Projection().name(),
         .choices = {Projection::names.begin(), Projection::names.end()}, .closed = true, .needs = a_planet},
        {.key = "centre", .placeholder = "LON[,LAT]", .group = planet, .member = ExportOption::Centre{}, .label = "Centre",
         .help = "The place in the middle, in degrees east and north; only orthographic takes a latitude",
         .usual = "0,0", .needs = a_planet},
        {.key = "graticule", .placeholder = "", .group = planet, .member = &Options::graticule, .label = "Graticule",
         .help = "Meridians and parallels, which a sheet always has",
         .needs = {shows_planet_in_colour, "a picture of a planet in colour; it would spoil numbers"}},
        {.key = "carry", .placeholder = "settings|all|none", .group = carry, .member = &Options::carry, .label = "Carry",
         .help = "How much of the recipe a picture holds; settings leaves out an imported heightmap, and labels that it does not show",
         .usual = "settings for the whole map, none for a part", .choices = {"settings", "all", "none"}, .closed = true},
        {.key = "force", .placeholder = "", .group = folder, .member = &Options::force, .label = "",
         .help = "Also replaces or removes files that Strata did not write, or that were changed since"},
        {.key = "bake", .placeholder = "FILE", .group = any, .member = &Options::bake, .label = "",
         .help = "Reads erosion and rivers from FILE if it fits the recipe; else makes them and writes it"}};
    // clang-format on
    return table;
}

} // namespace strata
