// Whole sheets and vector files, into the temporary folder.

#include <filesystem>

#include "bench.hpp"
#include "outputs/print/press.hpp"

namespace strata::bench {
namespace {

void add_print(const std::string& name, const std::string& extension,
               const ExportOptions& options) {
    add(name, [=](benchmark::State& state) {
        start_press();
        const auto file =
            std::filesystem::temp_directory_path() / ("strata-print-bench" + extension);
        for ([[maybe_unused]] const auto iteration : state) {
            export_map(preset("continents"), options, file);
            state.counters["bytes"] = static_cast<double>(std::filesystem::file_size(file));
            std::filesystem::remove(file);
        }
    });
}

[[maybe_unused]] const bool prints_added = [] {
    add_print("print/a2_300dpi", ".png", {.page = "A2", .title = "Continents"});
    add_print("print/geojson", ".geojson", {});
    return true;
}();

} // namespace
} // namespace strata::bench
