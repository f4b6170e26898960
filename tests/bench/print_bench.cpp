// Whole sheets and vector files, into the temporary folder.

#include <filesystem>

#include "bench.hpp"
#include "export/write_export.hpp"
#include "outputs/print/print_table.hpp"

namespace strata::bench {
namespace {

void add_print(const std::string& name, const std::string& extension,
               const ExportOptions& options) {
    add(name, [=](benchmark::State& state) {
        const auto file =
            std::filesystem::temp_directory_path() / ("strata-print-bench" + extension);
        for ([[maybe_unused]] const auto iteration : state) {
            const Recipe recipe = preset("continents");
            DiskStore disk;
            std::vector<std::string> warnings;
            write_export(parse_export(recipe, options, file, program_outputs()), disk, {},
                         warnings);
            state.counters["bytes"] = static_cast<double>(std::filesystem::file_size(file));
            std::filesystem::remove(file);
        }
    });
}

[[maybe_unused]] const bool prints_added = [] {
    add_print("print/a2_300dpi", ".png", {.page = "A2", .title = "Continents"});
    add_print("print/a2_pdf", ".pdf", {.page = "A2", .title = "Continents"});
    add_print("print/geojson", ".geojson", {});
    return true;
}();

} // namespace
} // namespace strata::bench
