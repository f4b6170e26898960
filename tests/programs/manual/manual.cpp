// The names and calls that docs/library.md showed in version 0.2, which printed expected.txt.
// Usage: manual RECIPE, in an empty folder

#include <filesystem>
#include <fstream>
#include <iostream>
#include <iterator>
#include <span>

#include <strata/error.hpp>
#include <strata/export.hpp>
#include <strata/grid.hpp>
#include <strata/job.hpp>
#include <strata/recipe.hpp>
#include <strata/version.hpp>
#include <strata/world.hpp>

namespace {

template <class T>
void print_sum(const char* what, std::span<T> samples) {
    std::uint64_t sum = 0;
    for (const std::byte byte : std::as_bytes(samples)) {
        sum = sum * 1000003 + static_cast<std::uint64_t>(byte);
    }
    std::cout << what << ' ' << samples.size() << ' ' << sum << '\n';
}

void sample(const strata::World& world) {
    const strata::Region chunk{96, 128, 33, 33};
    const strata::Job job{.threads = 1};
    const strata::Grid<float> heights = world.field(strata::Field::height, chunk, job);
    const strata::Grid<std::uint8_t> biomes = world.biomes(chunk);
    const strata::LegendEntry& biome = world.legend()[biomes(5, 6)];
    print_sum("heights", heights.samples());
    print_sum("biomes", biomes.samples());
    print_sum("surface", world.surface(chunk).samples());
    std::cout << biome.name << ' ' << +biome.color.red << ", sea " << world.sea_level() << '\n';

    const strata::Grid<float> rivers = world.values("river", chunk);
    const strata::Grid<strata::Color> minimap = world.colors("shaded", {0, 0, 96, 96, 0.25});
    const auto splat = world.weights("splat.1", chunk, 2.0);
    print_sum("rivers", rivers.samples());
    print_sum("minimap", minimap.samples());
    print_sum("splat", splat.back().samples());
    print_sum("material", world.indices("material", chunk).samples());
    for (const strata::MapInfo& map : world.maps()) {
        if (map.name == "biome" && map.kind == strata::MapInfo::Kind::indices) {
            std::cout << "legend " << map.legend.size() << '\n';
        }
    }
    const auto trees = world.objects(chunk);
    const strata::PlacedObject& tree = trees.at(0);
    std::cout << trees.size() << " objects, " << world.recipe().scatter[tree.rule].name << " at "
              << tree.x << ' ' << tree.y << ' ' << tree.z << '\n';
}

void use_recipes() {
    strata::Recipe recipe = strata::preset("island");
    strata::set_setting(recipe, "world.seed", "Avalon");
    strata::set_setting(recipe, "world.size", "512x512");
    recipe.world.depth = 5;
    const std::string saved = strata::recipe_to_text(recipe);
    strata::save_recipe(recipe, "saved.toml");
    std::cout << "opens again " << (strata::recipe_from_text(saved) == recipe)
              << (strata::load_recipe("saved.toml") == recipe) << ", depth "
              << strata::get_setting(recipe, "world.depth") << ", first key "
              << strata::setting_keys(recipe).front() << ", first preset "
              << strata::preset_names().front() << '\n';
    try {
        strata::set_setting(recipe, "world.depth", "0");
    } catch (const strata::Error& error) {
        std::cout << "refused " << (error.kind() == strata::Error::Kind::input) << '\n';
    }
}

void write_files(const strata::Recipe& recipe) {
    strata::export_map(recipe, {.map = "height", .bits = 16, .resolution = 65}, "height.png");
    strata::export_map(recipe, {.target = "godot"}, "terrain");
    std::cout << "terrain " << std::filesystem::exists("terrain/height.exr") << '\n';

    const strata::ExportOptions options{.map = "height", .resolution = 65};
    std::vector<std::string> warnings;
    strata::export_map(recipe, options, "height.raw", {}, warnings);
    std::ifstream file("height.raw", std::ios::binary);
    const std::string bytes(std::istreambuf_iterator<char>(file), {});
    print_sum("export", std::span(bytes));
}

} // namespace

#if STRATA_VERSION_NUMBER < 200
#error "Strata is too old"
#endif

int main(int /*argc*/, char** argv) {
    const strata::World world(strata::load_recipe(argv[1]));
    sample(world);
    use_recipes();
    write_files(world.recipe());
    std::cout << "one version " << (strata::library_version() == STRATA_VERSION) << '\n';
}
