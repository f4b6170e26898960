// Whole exports of meshes, tile maps and engine targets, into the temporary folder.

#include <ctime>
#include <filesystem>

#include <fmt/format.h>

#include "bench.hpp"
#include "strata/export.hpp"

namespace strata::bench {
namespace {

void add_export(const std::string& name, const std::string& extension,
                const ExportOptions& options) {
    add(name, [=](benchmark::State& state) {
        Recipe recipe = preset("continents");
        recipe.world.size = {1024, 1024};
        const auto folder = std::filesystem::temp_directory_path() / "strata-level-bench";
        const auto file = folder / ("a" + extension);
        for ([[maybe_unused]] const auto iteration : state) {
            std::filesystem::create_directory(folder);
            export_map(recipe, options, file);
            state.counters["bytes"] = static_cast<double>(std::filesystem::file_size(file));
            std::filesystem::remove_all(folder);
        }
    });
}

/// A target, and then the shaded map of its size. `shaded_maps` is the ratio of their CPU times.
void add_target(const std::string& name, const Recipe& recipe, const ExportOptions& options) {
    add(name, [=](benchmark::State& state) {
        const auto folder = std::filesystem::temp_directory_path() / "strata-level-bench";
        const auto cost = [&](const ExportOptions& wanted, const std::filesystem::path& out) {
            const std::clock_t start = std::clock();
            export_map(recipe, wanted, out);
            return static_cast<double>(std::clock() - start);
        };
        double target = 0;
        double shaded = 0;
        for ([[maybe_unused]] const auto iteration : state) {
            target += cost(options, folder);
            state.PauseTiming();
            shaded += cost({.map = "shaded", .resolution = options.resolution}, folder / "a.png");
            std::filesystem::remove_all(folder);
            state.ResumeTiming();
        }
        state.counters["shaded_maps"] = target / shaded;
    });
}

[[maybe_unused]] const bool levels_added = [] {
    add_export("mesh/plain", ".glb", {});
    add_export("mesh/max_error_3m", ".glb", {.max_error = 3});
    add_export("tile_map/plain", ".tmx", {});
    add_export("tile_map/clean_transitions", ".tmx", {.transitions = true, .clean = true});
    for (const char* name : {"continents", "island"}) {
        add_target(fmt::format("target/unreal/{}", name), preset(name),
                   {.resolution = 2017, .target = "unreal"});
    }
    return true;
}();

} // namespace
} // namespace strata::bench
