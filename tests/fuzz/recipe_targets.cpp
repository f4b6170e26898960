// What goes into a recipe: heights without a header, stored pictures and strokes, and `--set`.

#include <sstream>
#include <utility>

#include <fmt/format.h>

#include "import/import.hpp"
#include "recipe/edits/assign.hpp"
#include "recipe/lists/list_sections.hpp"
#include "recipe/strokes.hpp"
#include "target.hpp"
#include "world/planner.hpp"

namespace strata::fuzz {
namespace {

// An input is a file's name, a line feed and the file.
std::vector<std::string> height_seeds() {
    std::vector<std::string> seeds;
    for (const int side : {1, 2, 4, 9, 32}) {
        const ExportOptions options{.map = "height", .region = Region{0, 0, side, side}};
        const std::string words = exported(tiny_recipe(), options, "a.r16", ".r16").front();
        const std::string array = exported(tiny_recipe(), options, "a.npy", ".npy").front();
        for (const char* name : {"a.r16", "a.raw", "a.r8"}) {
            seeds.push_back(fmt::format("{}\n{}", name, words));
        }
        seeds.push_back(fmt::format("a.r8\n{}", words.substr(0, words.size() / 2)));
        seeds.push_back(fmt::format("a.r32\n{}", array.substr(array.size() - 2 * words.size())));
    }
    return seeds;
}

void import_heights(std::string_view input) {
    const std::string_view name = take_until('\n', input);
    // Other pictures are their libraries' to parse.
    if (!name.ends_with(".raw") && !name.ends_with(".r8") && !name.ends_with(".r16") &&
        !name.ends_with(".r32")) {
        return;
    }
    std::istringstream stream{std::string(input)};
    const Scan scan = decode_raw(stream, name.substr(name.rfind('.')), false, {});
    Recipe recipe = tiny_recipe();
    take_heightmap(recipe, heightmap_of(scan, {}));
    recipe.drawing.sketch = sketch_of(scan);
    insist_on_reopening(recipe);
    recipe.drawing = {};
    insist_on_sound_maps(*Planner().plan(recipe));
}

// An input is the lists that end a recipe.
std::vector<std::string> drawing_seeds() {
    std::vector<std::string> seeds;
    const auto add = [&](const Recipe& recipe) {
        const std::string text = recipe_to_text(recipe);
        seeds.push_back(text.substr(std::min(text.find("[[stroke]]"), text.find("[[picture]]"))));
    };
    Levels levels(5, 3);
    for (std::uint16_t next = 0; std::uint16_t & level : levels.samples()) {
        level = next += 4000;
    }
    Recipe recipe = tiny_recipe();
    recipe.imported.picture = share_picture(levels);
    add(recipe);
    recipe.drawing.sketch = std::exchange(recipe.imported.picture, {});
    add(recipe);
    for (std::size_t brush = 0; brush < brush_names.size(); ++brush) {
        recipe.drawing = {};
        add_stroke(recipe.drawing, {.brush = static_cast<Brush>(brush),
                                    .radius = {0.05, 0.4},
                                    .path = {{0.1, 0.25}, {0.5, 0.75}, {0.9, 0.5}}});
        add(recipe);
    }
    return seeds;
}

void open_drawing(std::string_view input) {
    static const std::string start = recipe_to_text(tiny_recipe());
    const Recipe opened = recipe_from_text(start + std::string(input));
    insist_on_reopening(opened);
    Recipe recipe = tiny_recipe();
    recipe.imported = opened.imported;
    recipe.drawing = opened.drawing;
    insist_on_sound_maps(*Planner().plan(recipe, {.threads = 1}));
}

// An input has a KEY=VALUE on each line.
std::vector<std::string> set_seeds() {
    std::vector<std::string> seeds;
    const Recipe recipe = preset("continents");
    for (const std::string& key : setting_keys(recipe)) {
        seeds.push_back(fmt::format("{}={}\n", key, get_setting(recipe, key)));
    }
    for (const ListSection& list : list_sections()) {
        seeds.push_back(list.name + "=\n");
    }
    return seeds;
}

void set_all(std::string_view input) {
    static const Recipe start = preset("continents");
    Recipe recipe = start;
    while (!input.empty()) {
        std::string_view line = take_until('\n', input);
        const std::string_view key = take_until('=', line);
        assign(recipe, key, line);
    }
    insist_on_reopening(recipe);
}

} // namespace

Target heights_target() {
    return {"heights", height_seeds, import_heights, false};
}

Target drawing_target() {
    return {"drawing", drawing_seeds, open_drawing};
}

Target set_target() {
    return {"set", set_seeds, set_all};
}

} // namespace strata::fuzz
