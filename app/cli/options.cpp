#include "cli/options.hpp"

#include <CLI/CLI.hpp>
#include <fmt/ranges.h>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "cli/many_seeds.hpp"
#include "cli/recipe_words.hpp"
#include "export/shared_bake.hpp"
#include "outputs/engines/shader.hpp"
#include "outputs/print/print_table.hpp"
#include "recipe/endless.hpp"
#include "recipe/parameters/parameter.hpp"
#include "recipe/presets.hpp"
#include "world/planner.hpp"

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
    command.option_defaults()->group("Recipe");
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
    add_text(
        command, "--import", "FILE",
        [&words](const std::string& text) { words.heightmaps.push_back(text); },
        "Take the height from a picture, a RAW or elevation data; repeat it for tiles");
    for (const ImportFlag& flag : import_flags()) {
        add_text(
            command, flag.name, flag.placeholder,
            [&](const std::string& text) { flag.read(words.importing, text); }, flag.help);
    }
    add_text(command, "--sketch", "FILE", into(words.sketch),
             "A rough picture: black is sea, grey land, white mountains");
    add_text(command, "--seed", "TEXT", into(words.seed), "Any text");
    add_text(
        command, "--size", "WxH",
        [&words](const std::string& text) {
            (words.close_ups.empty() ? words.size : words.close_ups.back().size) = text;
        },
        "The map's size in pixels");
    add_text(command, "--depth", "G", into(words.depth), "The number of layers");
    add_text(
        command, "--set", "KEY=VALUE",
        [&words](const std::string& text) {
            (words.close_ups.empty() ? words.settings : words.close_ups.back().settings)
                .push_back(text);
        },
        "Any recipe key, such as height.noise=perlin; may be repeated");
    add_text(
        command, "--close-up", "X,Y,METRES",
        [&words](const std::string& text) { words.close_ups.push_back({text}); },
        "Go nearer: a square that wide, about a place in fractions of the map; may be repeated. "
        "--size and --set after it are the close-up's");
}

/// For a number or a size, of the type that `Into` is or may hold. It is read as the recipe's own
/// keys are, so that errors speak alike.
template <class Into>
void add_number(CLI::App& command, const std::string& flag, const std::string& placeholder,
                Range legal, Into& number, const std::string& help) {
    using T = typename decltype(std::optional(number))::value_type;
    using Type = Parameter::Type;
    const auto take = [=, &number](const std::string& text) {
        constexpr bool is_size = std::is_same_v<T, Size>;
        const Type type = is_size ? Type::size : std::is_integral_v<T> ? Type::integer : Type::real;
        const Value value = Parameter{.key = flag, .legal = legal, .type = type}.read_typed(text);
        number = static_cast<T>(std::get<std::conditional_t<is_size, Size, double>>(value));
    };
    add_text(command, flag, placeholder, take, help);
}

std::string help_for(const ExportOption& row) {
    std::vector<std::string> values =
        row.placeholder == "NAME" ? row.choices : std::vector<std::string>();
    if (row.key == "map") {
        std::ranges::transform(listed_maps(), std::back_inserter(values), &Map::name);
        values.emplace_back("FIELD.layer.M");
    }
    return row.help + (values.empty() ? "" : ": " + one_of(values)) +
           (row.usual.empty() ? "" : "; default: " + row.usual);
}

void add_export_option(CLI::App& command, const ExportOption& row, ExportOptions& exporting) {
    const std::string name = row.key == "centre" ? "--centre,--center" : row.flag();
    const auto take = [&](const std::string& text) {
        const std::optional<std::string> before = row.get(exporting);
        const bool adds = before && !row.separator.empty();
        row.set(exporting, adds ? fmt::format("{}{}{}", *before, row.separator, text) : text);
    };
    CLI::Option* option = command.get_option_no_throw(row.flag());
    if (option != nullptr) {
        option->description(fmt::format("{}. {}: {}", option->get_description(),
                                        group_title(row.group), help_for(row)));
        return;
    }
    option = row.placeholder.empty()
                 ? command.add_flag_callback(
                       name, [take] { take("true"); }, help_for(row))
                 : add_text(command, name, row.placeholder, take, help_for(row));
    option->group(group_title(row.group));
}

void add_export_options(CLI::App& command, Options& options) {
    std::vector<std::string> targets;
    std::vector<std::string> formats;
    for (const Output& output : program_outputs()) {
        if (output.is_folder()) {
            targets.push_back(output.name);
        } else if (std::ranges::count(formats, output.extensions[0]) == 0) {
            formats.push_back(output.extensions[0]);
        }
    }
    command.option_defaults()->group("Output");
    add_text(command, "-o,--output", "OUT", into(options.output),
             "A target's folder, or a file that ends in " + one_of(formats))
        ->required();
    add_text(
        command, "--target", "NAME",
        [&, targets](const std::string& text) {
            const Parameter row{
                .key = "--target", .choices = targets, .type = Parameter::Type::choice};
            options.exporting.target = to_text(row.read_typed(text));
        },
        fmt::format("Writes all that {} needs", one_of(targets)));
    for (const ExportOption& row : export_options()) {
        add_export_option(command, row, options.exporting);
    }
    command.option_defaults()->group(group_title(Group::any));
    CLI::Option* seeds = command
                             .add_option_function<std::vector<std::string>>(
                                 "--seeds",
                                 [&](const std::vector<std::string>& lists) {
                                     options.seeds =
                                         parse_seeds(fmt::to_string(fmt::join(lists, ",")));
                                 },
                                 "Writes OUT_SEED for each seed, as in oak,elm,1..24")
                             ->type_name("LIST")
                             ->allow_extra_args(false)
                             ->excludes("--seed");
    command.add_flag("--side-by-side", options.side_by_side, "Puts those seeds on one PNG")
        ->needs(seeds);
    command.add_flag("--sheet", options.side_by_side)->needs(seeds)->group(""); // its name in 0.2
    command.get_option("--bake")->excludes(seeds);
    add_number(command, "--threads", "N", {1, 1024}, options.threads,
               "How many work at once; default: all cores");
    command.add_option("--simd", options.simd, "best (the default), avx512, avx2, sse4 or scalar")
        ->type_name("NAME");
}

void add_window_options(CLI::App& command, Options& options) {
    command.option_defaults()->group("Window");
    command.add_option("--view", options.view, "The view to open, such as biome or lesson-1d")
        ->type_name("NAME");
    command.add_flag("--present", options.present, "Show the lessons on the whole screen");
    add_number(command, "--step", "N", {1, 99}, options.step, "The step at which a lesson opens");
    add_text(command, "--lesson-words", "FILE.toml", into(options.lesson_words),
             "A translation of the lessons");
    add_text(command, "--screenshot", "OUT.png", into(options.screenshot),
             "Save the window once it is complete, and quit");
    add_number(command, "--window", "WxH", {400, 8192}, options.window_size, "The window's size");
    add_number(command, "--ui-scale", "S", {0.5, 4}, options.ui_scale,
               "The size of text and controls; default the screen's own");
}

} // namespace

std::vector<OptionHelp> option_help() {
    Options options;
    RecipeWords words;
    CLI::App command;
    command.set_help_flag();
    add_recipe_options(command, words);
    add_export_options(command, options);
    add_window_options(command, options);
    std::vector<OptionHelp> all;
    const auto is_shown = [](const CLI::Option* option) { return !option->get_group().empty(); };
    for (const CLI::Option* option : std::as_const(command).get_options(is_shown)) {
        all.push_back({option->get_group(), option->get_name(false, true),
                       option->get_expected() > 0 ? option->get_type_name() : "",
                       option->get_description()});
    }
    return all;
}

Options parse_options(int argc, const char* const* argv, const std::optional<Recipe>& start) {
    Options options;
    RecipeWords words{.start = start};
    CLI::App app("Strata makes maps from seeded noise. Without a command it opens the explorer.",
                 "strata");
    app.set_version_flag("--version", "strata " STRATA_VERSION);
    app.require_subcommand(0, 1);
    app.allow_windows_style_options(false);
    CLI::App& exporter = *app.add_subcommand("export", "Write maps to files; needs no display");
    CLI::App& printer = *app.add_subcommand("recipe", "Print the complete recipe as TOML");
    CLI::App& shader = *app.add_subcommand("shader", "Print a field's noise as a shader function");
    std::string field = "height";
    std::string language = "glsl";
    add_text(shader, "--map", "NAME", into(field), "height (the default), temperature or moisture");
    add_text(shader, "--language", "NAME", into(language), "glsl (the default) or hlsl");
    for (CLI::App* command : {&app, &exporter, &printer, &shader}) {
        add_recipe_options(*command, words);
    }
    add_export_options(exporter, options);
    add_window_options(app, options);
    // For a screenshot.
    add_export_option(app, export_option("carry"), options.exporting);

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
    options.planner = std::make_shared<Planner>();
    const auto plan_parent = [planner = options.planner, bake = options.exporting.bake,
                              job = Job{options.threads}](const Recipe& parent) {
        std::vector<std::string> warnings;
        // The bake of an endless world is a folder, and that of its close-up a file.
        return bake.empty() || is_endless(parent) ? planner->plan(parent, job)
                                                  : plan_with_bake(parent, bake, job, warnings);
    };
    const BuiltRecipe built = build_recipe(words, plan_parent);
    options.recipe = built.recipe;
    options.remarks = built.remarks;
    options.left_out = built.left_out;
    options.with_seed = [=, recipe = options.recipe](const std::string& seed) mutable {
        words.seed = recipe.world.seed = seed;
        return words.close_ups.empty() ? recipe : build_recipe(words, plan_parent).recipe;
    };
    if (shader.parsed()) {
        options.command = Options::Command::print_text;
        options.text = shader_of(options.recipe, field, language);
    }
    options.file = to_path(words.file.value_or(""));
    options.inputs = {options.file, to_path(words.sketch.value_or(""))};
    for (const std::string& heightmap : words.heightmaps) {
        options.inputs.push_back(to_path(heightmap));
    }
    return options;
}

} // namespace strata
