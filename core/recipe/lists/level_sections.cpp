#include "recipe/lists/level_sections.hpp"

#include <algorithm>
#include <set>

#include <fmt/ranges.h>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "recipe/biome_table.hpp"
#include "recipe/file/recipe_text.hpp"
#include "recipe/legend.hpp"
#include "recipe/slopes.hpp"
#include "recipe/strokes.hpp"
#include "recipe/validate.hpp"

namespace strata {
namespace {

constexpr Range legal_share{0, 1};

void require_ends(std::string_view key, Range ends, Range legal) {
    if (!(ends.least >= legal.least && ends.least <= ends.most && ends.most <= legal.most)) {
        refuse("{} is [{}, {}], but must be two numbers from {} to {}, the smaller first", key,
               ends.least, ends.most, legal.least, legal.most);
    }
}

template <class Ends>
void read_ends(const ListItem& item, const char* key, Range legal, Ends& ends) {
    if (item.has(key)) {
        const std::vector<double> numbers = item.numbers(key);
        if (numbers.size() != 2) {
            refuse("{} must be two numbers, the least and the most", key);
        }
        require_ends(key, {numbers[0], numbers[1]}, legal);
        ends = {numbers[0], numbers[1]};
    }
}

void read_name_color_and_biomes(const ListItem& item, std::string_view what, auto& entry) {
    entry.name = item.text("name");
    validate_name(what, entry.name);
    if (item.has("color")) {
        entry.color = parse_color(item.text("color"));
    }
    if (item.has("biomes")) {
        entry.biomes = item.names("biomes");
    }
}

std::string format_name_color_and_biomes(std::string_view section, const auto& entry) {
    std::vector<std::string> names = entry.biomes;
    std::ranges::transform(names, names.begin(), toml_string);
    return fmt::format("\n[[{}]]\nname = {}\ncolor = \"{}\"\n", section, toml_string(entry.name),
                       to_text(entry.color)) +
           (names.empty() ? "" : fmt::format("biomes = [{}]\n", fmt::join(names, ", ")));
}

std::string unless_usual(std::string_view key, double value, double usual) {
    return value == usual ? "" : fmt::format("{} = {}\n", key, toml_real(value));
}

template <class Ends>
std::string ends_unless_usual(std::string_view key, Ends ends, Ends usual) {
    return ends == usual ? "" : fmt::format("{} = [{}, {}]\n", key, ends.least, ends.most);
}

void validate_names(std::string_view what, const auto& list, std::size_t most) {
    if (list.size() > most) {
        refuse("there are {} {}s, but the limit is {}", list.size(), what, most);
    }
    for (const auto& entry : list) {
        validate_name(what, entry.name);
        for (const std::string& biome : entry.biomes) {
            validate_name("biome", biome);
        }
    }
}

void read_material(const ListItem& item, Recipe& recipe) {
    GroundMaterial& material = recipe.materials.emplace_back();
    read_name_color_and_biomes(item, "material", material);
    item.read("above_slope", legal_degrees, material.above_slope);
    item.read("above_flow", legal_share, material.above_flow);
}

std::string format_materials(const Recipe& recipe) {
    const GroundMaterial usual;
    std::string text;
    for (const GroundMaterial& material : recipe.materials) {
        text += format_name_color_and_biomes("material", material) +
                unless_usual("above_slope", material.above_slope, usual.above_slope) +
                unless_usual("above_flow", material.above_flow, usual.above_flow);
    }
    return text;
}

void validate_materials(const Recipe& recipe) {
    validate_names("material", recipe.materials, most_materials);
    for (const GroundMaterial& material : recipe.materials) {
        require_within("a material's above_slope", material.above_slope, legal_degrees);
        require_within("a material's above_flow", material.above_flow, legal_share);
    }
}

void read_scatter(const ListItem& item, Recipe& recipe) {
    ScatterRule& rule = recipe.scatter.emplace_back();
    read_name_color_and_biomes(item, "scatter rule", rule);
    if (item.has("figure")) {
        rule.figure = static_cast<ObjectFigure>(
            item.choice("figure", {figure_names.begin(), figure_names.end()}));
    }
    read_ends(item, "slope", legal_degrees, rule.slope);
    validate_slope(rule.slope);
    read_ends(item, "water_distance", legal_water_distance, rule.water_distance);
    item.read("spacing", legal_spacing, rule.spacing);
    item.read("density", legal_share, rule.density);
    item.read("clumping", legal_share, rule.clumping);
    item.read("clump_size", legal_spacing, rule.clump_size);
    read_ends(item, "scale", legal_object_scale, rule.scale);
    read_ends(item, "rotation", legal_object_rotation, rule.rotation);
}

std::string format_scatter(const Recipe& recipe) {
    const ScatterRule usual;
    std::string text;
    for (const ScatterRule& rule : recipe.scatter) {
        text += format_name_color_and_biomes("scatter", rule) +
                fmt::format("figure = \"{}\"\nspacing = {}\n",
                            figure_names.at(static_cast<std::size_t>(rule.figure)),
                            toml_real(rule.spacing)) +
                ends_unless_usual("slope", rule.slope, usual.slope) +
                ends_unless_usual("water_distance", rule.water_distance, usual.water_distance) +
                unless_usual("density", rule.density, usual.density) +
                unless_usual("clumping", rule.clumping, usual.clumping) +
                unless_usual("clump_size", rule.clump_size, usual.clump_size) +
                ends_unless_usual("scale", rule.scale, usual.scale) +
                ends_unless_usual("rotation", rule.rotation, usual.rotation);
    }
    return text;
}

void validate_scatter(const Recipe& recipe) {
    validate_names("scatter rule", recipe.scatter, most_scatter_rules);
    for (const ScatterRule& rule : recipe.scatter) {
        const auto its = [&](std::string_view key) {
            return fmt::format("the {} of {}", key, quote(rule.name));
        };
        validate_slope(rule.slope);
        require_within(its("figure"), static_cast<int>(rule.figure), {0, figure_names.size() - 1});
        require_ends(its("water_distance"), rule.water_distance, legal_water_distance);
        require_within(its("spacing"), rule.spacing, legal_spacing);
        require_within(its("density"), rule.density, legal_share);
        require_within(its("clumping"), rule.clumping, legal_share);
        require_within(its("clump_size"), rule.clump_size, legal_spacing);
        require_ends(its("scale"), rule.scale, legal_object_scale);
        require_ends(its("rotation"), rule.rotation, legal_object_rotation);
    }
}

/// Hue counts for more than lightness: a dark and a light green are both grass.
int unlikeness(Color a, Color b) {
    const int red = a.red - b.red;
    const int green = a.green - b.green;
    const int blue = a.blue - b.blue;
    return red * red + green * green + blue * blue + 4 * (red - green) * (red - green) +
           2 * (green - blue) * (green - blue);
}

} // namespace

ListSection material_section() {
    using enum ListKey::Type;
    std::vector<ListKey> keys = {
        {"name", text, "What the files call it."},
        {"color", color, "Its colour on the material map."},
        {"biomes", names,
         "The biomes that it covers; one that no material names takes the nearest colour."},
        {"above_slope", real, "It covers any biome on steeper ground.", legal_degrees, "°"},
        {"above_flow", real, "It covers any biome where the flow map is higher.", legal_share},
    };
    return {.name = "material",
            .help = "The textures of the ground; with none, engines get the usual seven.",
            .keys = std::move(keys),
            .most = most_materials,
            .read = read_material,
            .format = format_materials,
            .validate = validate_materials,
            .clear = [](Recipe& recipe) { recipe.materials.clear(); }};
}

ListSection scatter_section() {
    using enum ListKey::Type;
    std::vector<ListKey> keys = {
        {"name", text, "What the files call each object."},
        {"color", color, "Its colour in the explorer."},
        {"figure",
         choice,
         "How the explorer draws it.",
         {},
         "",
         {figure_names.begin(), figure_names.end()}},
        {"biomes", names, "Where it stands; without it, on all dry land."},
        {"slope", pair, "The least and the most slope under it.", legal_degrees, "°"},
        {"water_distance", pair, "The least and the most distance from a sea, lake or river.",
         legal_water_distance, "m"},
        {"spacing", real, "No two objects of this rule are closer.", legal_spacing, "m"},
        {"density", real, "The share of places that get one.", legal_share},
        {"clumping", real, "How bare the gaps between clumps are.", legal_share},
        {"clump_size", real, "About how wide a clump is.", legal_spacing, "m"},
        {"scale", pair, "The least and the most size, as a factor.", legal_object_scale},
        {"rotation", pair, "The least and the most turn.", legal_object_rotation, "°"},
    };
    return {.name = "scatter",
            .help = "The rules that place trees, rocks and the like.",
            .keys = std::move(keys),
            .most = most_scatter_rules,
            .read = read_scatter,
            .format = format_scatter,
            .validate = validate_scatter,
            .clear = [](Recipe& recipe) { recipe.scatter.clear(); }};
}

const std::vector<GroundMaterial>& materials_of(const Recipe& recipe) {
    static const std::vector<GroundMaterial> usual = {
        {"Grass", {0x7d, 0xa5, 0x55}},
        {"Forest floor", {0x3c, 0x68, 0x3c}},
        {"Sand", {0xdd, 0xc8, 0x90}},
        {.name = "Dirt", .color = {0x96, 0x6c, 0x46}, .above_flow = 0.5},
        {.name = "Rock", .color = {0x88, 0x84, 0x7c}, .above_slope = 48},
        {"Snow", {0xf0, 0xf3, 0xf6}},
        {"Silt", {0x4a, 0x70, 0x90}}};
    return recipe.materials.empty() ? usual : recipe.materials;
}

std::vector<int> materials_by_biome(const Recipe& recipe) {
    const std::vector<GroundMaterial>& materials = materials_of(recipe);
    std::vector<int> chosen;
    for (const LegendEntry& biome : legend_of(recipe)) {
        const auto best =
            std::ranges::min_element(materials, {}, [&](const GroundMaterial& material) {
                return std::ranges::count(material.biomes, biome.name) > 0
                           ? -1
                           : unlikeness(material.color, biome.color);
            });
        chosen.push_back(static_cast<int>(best - materials.begin()));
    }
    return chosen;
}

int built_material(const std::vector<GroundMaterial>& materials, std::string_view name) {
    constexpr Color earth{0x96, 0x6c, 0x46};
    const auto best = std::ranges::min_element(materials, {}, [&](const GroundMaterial& material) {
        return lowercase(material.name) == name ? -1 : unlikeness(material.color, earth);
    });
    return static_cast<int>(best - materials.begin());
}

void follow_renamed_biome(Recipe& recipe, const std::string& before, const std::string& after) {
    const bool name_stays = std::ranges::count(recipe.biomes, before, &Biome::name) > 0;
    const auto follow = [&](auto& list) {
        for (auto& entry : list) {
            std::vector<std::string>& names = entry.biomes;
            if (!name_stays) {
                std::ranges::replace(names, before, after);
            } else if (std::ranges::count(names, before) > std::ranges::count(names, after)) {
                names.push_back(after);
            }
        }
    };
    follow(recipe.materials);
    follow(recipe.scatter);
    if (!name_stays) {
        std::vector<Stroke> strokes = strokes_of(recipe.drawing);
        for (Stroke& stroke : strokes) {
            stroke.biome = stroke.biome == before ? after : stroke.biome;
        }
        set_strokes(recipe.drawing, std::move(strokes));
    }
}

std::vector<std::string> missing_biomes(const Recipe& recipe) {
    // Rivers may be switched off for a while.
    std::vector<std::string> known = {"River", "Lake"};
    std::ranges::transform(recipe.biomes, std::back_inserter(known), &Biome::name);
    std::vector<std::string> lines;
    const auto check = [&](std::string_view what, const auto& list) {
        for (const auto& entry : list) {
            for (const std::string& name : entry.biomes) {
                if (std::ranges::count(known, name) == 0) {
                    lines.push_back(fmt::format(
                        "the {} {} names the biome {}, but there is none; did you mean {}?", what,
                        quote(entry.name), quote(name), quote(nearest(name, known))));
                }
            }
        }
    };
    check("material", recipe.materials);
    check("scatter rule", recipe.scatter);
    known.erase(known.begin(), known.begin() + 2);
    std::set<std::string> painted;
    for (const auto* link = &recipe.drawing.strokes; *link; link = &(*link)->earlier) {
        const Stroke& stroke = (*link)->last;
        if (stroke.brush == Brush::biome && std::ranges::count(known, stroke.biome) == 0 &&
            painted.insert(stroke.biome).second) {
            lines.push_back(
                fmt::format("a stroke paints the biome {}, but there is none; did you mean {}?",
                            quote(stroke.biome), quote(nearest(stroke.biome, known))));
        }
    }
    return lines;
}

} // namespace strata
