#include "cli/options.hpp"

#include <charconv>

#include <CLI/CLI.hpp>
#include <fmt/ranges.h>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "cli/many_seeds.hpp"
#include "cli/recipe_words.hpp"
#include "export/formats.hpp"
#include "export/page.hpp"
#include "outputs/engines/targets.hpp"
#include "outputs/tiled/own_tileset.hpp"
#include "recipe/parameters/parameter.hpp"
#include "recipe/presets.hpp"
#include "space/projection.hpp"

namespace strata {
namespace {

/// Unlike CLI11's own optional, this keeps an empty value. `take` gets each value in the order
/// typed, on both sides of a command.
CLI::Option* add_text(CLI::App& command, const std::string& name, const std::string& placeholder,
                      const std::function<void(const std::string&)>& take,
                      const std::string& help) {
    return command.add_option_function<std::string>(name, take, help)
        ->type_name(placeholder)
        ->trigger_on_parse();
}

template <class Text>
auto into(Text& word) {
    return [&word](const std::string& text) { word = text; };
}

auto into(std::filesystem::path& path) {
    return [&path](const std::string& text) { path = to_path(text); };
}

void add_recipe_options(CLI::App& command, RecipeWords& words) {
    std::vector<std::string> names;
    for (const Preset& preset : presets()) {
        names.push_back(preset.name);
    }
    add_text(
        command, "FILE", "",
        [&words](const std::string& text) {
            if (words.file) {
                refuse("give one FILE, not both {} and {}", quote(*words.file), quote(text));
            }
            words.file = text;
        },
        "A recipe (.toml), or a PNG that Strata exported");
    add_text(command, "--preset", "NAME", into(words.preset), "Start from " + one_of(names));
    add_text(command, "--import", "FILE", into(words.heightmap),
             "Take the height from a PNG, JPEG, TIFF, EXR, RAW or .hgt file");
    add_text(command, "--import-range", "LOW,HIGH", into(words.metres),
             "The metres of its black and of its white; the sea is at 0");
    add_text(command, "--sketch", "FILE", into(words.sketch),
             "A rough picture: black is sea, grey land, white mountains");
    add_text(command, "--seed", "TEXT", into(words.seed), "Any text");
    add_text(command, "--size", "WxH", into(words.size), "The map's size in pixels");
    add_text(command, "--depth", "G", into(words.depth), "The number of layers");
    add_text(
        command, "--set", "KEY=VALUE",
        [&words](const std::string& text) { words.settings.push_back(text); },
        "Any recipe key, such as height.noise=perlin; may be repeated");
}

Region parse_region(std::string_view text) {
    const std::vector<std::string> parts = split(text, ",");
    const auto read = [&](std::size_t index, auto& number) {
        const char* end = parts[index].data() + parts[index].size();
        const auto result = std::from_chars(parts[index].data(), end, number);
        return result.ec == std::errc{} && result.ptr == end;
    };
    Region region;
    if (parts.size() != 4 || !read(0, region.x) || !read(1, region.y) || !read(2, region.width) ||
        !read(3, region.height)) {
        refuse("--region is {}, but must be four whole numbers X,Y,W,H", quote(text));
    }
    return region;
}

/// Reads a flag's value as the recipe's own keys are read, so that errors speak alike.
template <class T>
T parse_as(Parameter::Type type, const std::string& flag, Range legal, std::string_view text) {
    const Parameter row{.key = flag, .legal = legal, .type = type};
    const Value value = row.parse(text);
    row.check(value);
    return std::get<T>(value);
}

/// For a number or a size, of the type that `Into` is or may hold.
template <class Into>
void add_number(CLI::App& command, const std::string& flag, const std::string& placeholder,
                Range legal, Into& number, const std::string& help) {
    using T = typename decltype(std::optional(number))::value_type;
    using Type = Parameter::Type;
    const auto take = [=, &number](const std::string& text) {
        if constexpr (std::is_same_v<T, Size>) {
            number = parse_as<Size>(Type::size, flag, legal, text);
        } else {
            const Type type = std::is_integral_v<T> ? Type::integer : Type::real;
            number = static_cast<T>(parse_as<double>(type, flag, legal, text));
        }
    };
    add_text(command, flag, placeholder, take, help);
}

void add_what_to_export(CLI::App& command, Options& options) {
    ExportOptions& exporting = options.exporting;
    std::vector<std::string> extensions;
    for (const Format& format : formats()) {
        extensions.push_back(format.extensions[0]);
    }
    add_text(command, "-o,--output", "OUT", into(options.output),
             fmt::format("The file, ending in {}; or a target's folder", one_of(extensions)))
        ->required();

    std::vector<std::string> engines;
    for (const Target& target : targets()) {
        engines.push_back(target.name);
    }
    add_text(
        command, "--target", "NAME",
        [&](const std::string& text) { exporting.target = target_named(text).name; },
        fmt::format("Write all that {} needs", one_of(engines)));

    std::vector<std::string> maps;
    for (const Map& map : listed_maps()) {
        maps.push_back(map.name());
    }
    maps.emplace_back("FIELD.layer.M");
    add_text(
        command, "--map", "NAME",
        [&](const std::string& text) {
            exporting.map = exporting.map ? *exporting.map + "," + text : text;
        },
        one_of(maps) + ", or several with commas; default biome");
    add_number(command, "--soft-borders", "PIXELS", {0, 1e6}, exporting.soft_borders,
               "How far splat and weight maps blend; default 0");
}

void add_tile_options(CLI::App& command, ExportOptions& exporting) {
    // The export checks the range, so that a target can name the nearest that it takes.
    add_number(command, "--resolution", "N", {0, 1e9}, exporting.resolution,
               "N samples across, on both edges of the map");
    add_number(command, "--tiles", "CxR", {1, most_tiles_a_side}, exporting.tiles,
               "Write OUT_x0_y0 and so on; with --resolution, neighbours share their edge");
    add_number(command, "--tile", "K", {0, most_tiles_a_side * most_tiles_a_side - 1},
               exporting.tile, "Write only tile K, counted from 0 along the rows");
}

void add_mesh_options(CLI::App& command, ExportOptions& exporting) {
    add_number(command, "--max-error", "METRES", {0, 1e9}, exporting.max_error,
               "For .glb: as few triangles as keep the ground this near");
    command.add_flag("--texture", exporting.texture, "For .glb: the map as a texture");
    command.add_flag("--water", exporting.water, "For .glb: the sea, lakes and rivers too");
}

void add_tile_map_options(CLI::App& command, ExportOptions& exporting) {
    add_text(command, "--grid", "square|hex", into(exporting.grid),
             "For Tiled: the cells' shape, default square; on a page: a grid");
    add_number(command, "--tile-size", "N", {least_tile_pixels, most_tile_pixels},
               exporting.tile_size,
               "For Tiled: draw tiles of N pixels; default 16, or as they are");
    command.add_flag("--transitions", exporting.transitions,
                     "For Tiled: shores and borders, with a Wang set");
    command.add_flag("--clean", exporting.clean,
                     "For Tiled: no lone tiles, and no water that meets only at a corner");
    add_text(command, "--tileset", "FILE.tsx", into(exporting.tileset),
             "For Tiled: use your own tileset");
    command
        .add_option("--terrain", exporting.terrains,
                    "A biome's terrain or tile id in that tileset; * is all the rest")
        ->type_name("BIOME=TERRAIN")
        ->allow_extra_args(false);
}

void add_sheet_options(CLI::App& command, ExportOptions& exporting) {
    add_text(command, "--page", "SIZE", into(exporting.page),
             "A sheet with legend and scale: A5 to A0, letter, 24x36in, ...");
    add_number(command, "--dpi", "N", {least_dpi, most_dpi}, exporting.dpi,
               "The sheet's dots an inch; default 300");
    add_text(command, "--title", "TEXT", into(exporting.title), "The sheet's title");
    add_number(command, "--grid-step", "METRES", {0, 1e12}, exporting.grid_step,
               "The size of a cell of the sheet's grid");
}

void add_planet_options(CLI::App& command, ExportOptions& exporting) {
    const std::vector<std::string> names(Projection::names.begin(), Projection::names.end());
    add_text(command, "--projection", "NAME", into(exporting.projection),
             "For a planet: " + one_of(names));
    add_text(
        command, "--centre,--center", "LON[,LAT]",
        [&](const std::string& text) {
            const std::vector<std::string> parts = split(text, ",");
            const auto degrees = [&](std::size_t index) {
                return index < parts.size() ? parse_number(parts[index]) : std::optional(0.0);
            };
            if (parts.empty() || parts.size() > 2 || !degrees(0) || !degrees(1)) {
                refuse("--centre is {}, but must be degrees east and north, as in -30,45",
                       quote(text));
            }
            exporting.centre_longitude = degrees(0).value_or(0);
            exporting.centre_latitude = degrees(1).value_or(0);
        },
        "The middle of the projection, in degrees east and north");
    command.add_flag("--graticule", exporting.graticule, "For a planet: meridians and parallels");
}

void add_export_options(CLI::App& command, Options& options) {
    ExportOptions& exporting = options.exporting;
    add_what_to_export(command, options);
    add_number(command, "--bits", "8|16", {8, 16}, exporting.bits, "For a grey PNG; default 8");
    add_number(command, "--scale", "S", {1e-6, 1e6}, exporting.scale,
               "Samples per map pixel; default 1");
    add_text(
        command, "--region", "X,Y,W,H",
        [&](const std::string& text) { exporting.region = parse_region(text); },
        "In samples at that scale; default the whole map");
    add_tile_options(command, exporting);
    CLI::Option* seeds = command
                             .add_option_function<std::vector<std::string>>(
                                 "--seeds",
                                 [&](const std::vector<std::string>& lists) {
                                     options.seeds =
                                         parse_seeds(fmt::to_string(fmt::join(lists, ",")));
                                 },
                                 "Write OUT_SEED for each seed, as in oak,elm,1..24")
                             ->type_name("LIST")
                             ->allow_extra_args(false)
                             ->excludes("--seed");
    command.add_flag("--sheet", options.sheet, "Put those seeds on one PNG, side by side")
        ->needs(seeds);
    add_text(
        command, "--bake", "FILE",
        [&](const std::string& text) {
            if (text.empty()) {
                refuse("--bake needs the name of a file");
            }
            exporting.bake = to_path(text);
        },
        "Read erosion and rivers from FILE if it fits the recipe; else make them and write it")
        ->excludes(seeds);
    add_mesh_options(command, exporting);
    add_tile_map_options(command, exporting);
    add_sheet_options(command, exporting);
    add_planet_options(command, exporting);
    add_number(command, "--threads", "N", {1, 1024}, options.threads, "Default: all cores");
    command.add_option("--simd", options.simd, "best (the default), avx512, avx2, sse4 or scalar")
        ->type_name("NAME");
}

void add_window_options(CLI::App& command, Options& options) {
    command.add_option("--view", options.view, "The view to open, such as biome or lesson-1d")
        ->type_name("NAME");
    command.add_flag("--present", options.present, "Show the lessons on the whole screen");
    add_number(command, "--step", "N", {1, 99}, options.step, "The step at which a lesson opens");
    add_text(command, "--screenshot", "OUT.png", into(options.screenshot),
             "Save the window once it is complete, and quit");
    add_number(command, "--window", "WxH", {400, 8192}, options.window_size, "The window's size");
    add_number(command, "--ui-scale", "S", {0.5, 4}, options.ui_scale,
               "The size of text and controls; default the screen's own");
}

} // namespace

Options parse_options(int argc, const char* const* argv) {
    Options options;
    RecipeWords words;
    CLI::App app("Strata makes maps from seeded noise. Without a command it opens the explorer.",
                 "strata");
    app.set_version_flag("--version", "strata " STRATA_VERSION);
    app.require_subcommand(0, 1);
    app.allow_windows_style_options(false);
    CLI::App& exporter = *app.add_subcommand("export", "Write maps to files; needs no display");
    CLI::App& printer = *app.add_subcommand("recipe", "Print the complete recipe as TOML");
    for (CLI::App* command : {&app, &exporter, &printer}) {
        add_recipe_options(*command, words);
    }
    add_export_options(exporter, options);
    add_window_options(app, options);

    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& answer) {
        std::ostringstream text;
        app.exit(answer, text, text);
        options.command = Options::Command::print_text;
        options.text = text.str();
        return options;
    } catch (const CLI::ParseError& error) {
        refuse("{}; see strata --help", error.what());
    }

    if (exporter.parsed()) {
        options.command = Options::Command::export_map;
    } else if (printer.parsed()) {
        options.command = Options::Command::print_recipe;
    }
    options.recipe = build_recipe(words, options.remarks);
    options.directed = words.file || words.preset || app.count("--view") > 0 || options.present ||
                       options.step || options.recipe != preset(opening_preset);
    options.file = to_path(words.file.value_or(""));
    return options;
}

} // namespace strata
