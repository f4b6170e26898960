#include "target.hpp"

#include <cstdlib>
#include <fstream>
#include <random>

#include <fmt/format.h>

#include "products/map.hpp"
#include "recipe/file/recipe_text.hpp"

namespace strata::fuzz {

void insist(bool holds, std::string_view what) {
    if (!holds) {
        fmt::print(stderr, "strata_fuzz: {}\n", what);
        std::abort();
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

void insist_on_reopening(const Recipe& recipe) {
    const std::string text = recipe_to_text(recipe);
    try {
        insist(recipe_from_text(text) == recipe, "a recipe changes when it is saved");
    } catch (const Error& error) {
        insist(false, fmt::format("a saved recipe does not open: {}", error.what()));
    }
}

void insist_on_sound_maps(const Plan& plan) {
    MapPatch patch;
    const Job job{.threads = 1};
    const Sampling at{patch, plan, {-1, -1, 26, 5, 0.5}, job};
    for (const char* name : {"height", "temperature", "moisture", "river", "surface"}) {
        for (const float value : map_values(Map(name), at)->samples()) {
            insist(value >= 0 && value <= 1, name);
        }
    }
    Picture picture;
    paint(Map("shaded"), at, picture);
}

std::vector<std::string> exported(const Recipe& recipe, const ExportOptions& options,
                                  std::string_view name, std::string_view extension) {
    namespace fs = std::filesystem;
    const fs::path folder =
        fs::temp_directory_path() / fmt::format("strata-fuzz-{}", std::random_device()());
    fs::create_directory(folder);
    export_map(recipe, options, folder / name);
    std::vector<std::string> files;
    for (const fs::directory_entry& file : fs::directory_iterator(folder)) {
        if (file.path().extension() == extension) {
            std::ifstream in(file.path(), std::ios::binary);
            files.emplace_back(std::istreambuf_iterator(in), std::istreambuf_iterator<char>());
        }
    }
    fs::remove_all(folder);
    return files;
}

} // namespace strata::fuzz
