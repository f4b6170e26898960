#include "target.hpp"

#include <cstdlib>
#include <fstream>

#include <fmt/format.h>

#include "base/text.hpp"
#include "export/store.hpp"
#include "products/map.hpp"
#include "recipe/close_up.hpp"
#include "recipe/features.hpp"
#include "recipe/parameters/parameter.hpp"

namespace strata::fuzz {

namespace fs = std::filesystem;

void insist(bool holds, std::string_view what) {
    if (!holds) {
        fmt::print(stderr, "strata_fuzz: {}\n", what);
        std::abort();
    }
}

void insist_on_a_cause(std::string_view message) {
    const auto is_control = [](unsigned char letter) { return letter < ' '; };
    if (message.empty() || !is_utf8(message) || std::ranges::any_of(message, is_control)) {
        insist(false, fmt::format("a refusal is not one line of text: {:?}", message));
    }
}

Recipe tiny_recipe() {
    Recipe recipe;
    recipe.world.size = {48, 6};
    recipe.world.depth = 3;
    recipe.noise.height = {
        .noise = Noise::perlin, .cell = 4, .growth = Growth::geometric, .offset = 0.1};
    return recipe;
}

Recipe made_quick(Recipe recipe) {
    constexpr int side = 24;
    WorldSettings& world = recipe.world;
    world.size = {std::min(world.size.width, side), std::min(world.size.height, side)};
    world.depth = std::min(world.depth, 3);
    recipe.erosion.resolution = 16;
    recipe.plates.count = 0;
    recipe.climate.model = ClimateModel::noise;
    recipe.climate.rain_shadow = 0;
    recipe.drawing = {};
    // A road seeks its way on cells as wide as itself.
    const double longer =
        world.width_metres * std::max(1.0, 1.0 * world.size.height / world.size.width);
    for (std::size_t index = features_of(recipe).size(); index-- > 0;) {
        if (const auto& feature = features_of(recipe)[index];
            feature->finds_its_way() && feature->width < longer / side) {
            remove_feature(recipe, index);
        }
    }
    if (is_close_up(recipe)) {
        recipe.close_up.parent = share_recipe(made_quick(*recipe.close_up.parent.content));
    }
    return recipe;
}

void insist_on_reopening(const Recipe& recipe) {
    const std::string text = recipe_to_text(recipe);
    try {
        insist(recipe_from_text(text) == recipe, "a recipe changes when it is saved");
    } catch (const Error& error) {
        insist(false, fmt::format("a saved recipe does not open: {}", error.what()));
    }
}

void insist_on_sound_maps(const Plan& plan, std::initializer_list<const char*> names) {
    MapPatch patch;
    const Job job{.threads = 1};
    const Size map = plan.frame.size;
    const Sampling at{patch, plan, {-1, -1, map.width / 2 + 2, map.height / 2 + 2, 0.5}, job};
    for (const char* name : names) {
        if (const Map named(name); named.has_values()) {
            for (const float value : map_values(named, at)->samples()) {
                insist(value >= 0 && value <= 1, name);
            }
        } else {
            Picture picture;
            paint(named, at, picture);
        }
    }
}

std::vector<std::string> setting_seeds(std::string_view start, std::string_view pattern) {
    // So far apart that no seed has a key twice.
    std::vector<std::string> seeds(32, std::string(start));
    std::size_t count = 0;
    for (const Parameter& row : parameters()) {
        const std::vector usual = {to_text(row.get(tiny_recipe()))};
        for (const std::string& value : row.choices.empty() ? usual : row.choices) {
            seeds[count++ % seeds.size()] += fmt::format(fmt::runtime(pattern), row.key, value);
        }
    }
    return seeds;
}

std::string_view take_until(char separator, std::string_view& text) {
    const std::string_view piece = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(piece.size() + 1, text.size()));
    return piece;
}

fs::path empty_folder() {
    static const struct Folder {
        fs::path path =
            fs::temp_directory_path() / fmt::format("strata-fuzz-{}", std::random_device()());
        ~Folder() {
            std::error_code ignored;
            fs::remove_all(path, ignored);
        }
    } folder;
    fs::remove_all(folder.path);
    fs::create_directory(folder.path);
    return folder.path;
}

void put_file(const fs::path& file, std::string_view bytes) {
    std::ofstream(file, std::ios::binary).write(bytes.data(), std::ssize(bytes));
}

std::vector<std::string> exported(const Recipe& recipe, const ExportOptions& options,
                                  std::string_view name, std::string_view extension) {
    const fs::path folder = empty_folder();
    export_map(recipe, options, folder / name);
    std::vector<std::string> files;
    for (const fs::directory_entry& file : fs::directory_iterator(folder)) {
        if (file.path().extension() == extension) {
            files.push_back(read_from_disk(file.path()));
        }
    }
    return files;
}

} // namespace strata::fuzz
