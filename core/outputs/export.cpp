#include "strata/export.hpp"

#include "export/write_export.hpp"
#include "outputs/output_table.hpp"

namespace strata {

void export_map(const Recipe& recipe, const ExportOptions& options,
                const std::filesystem::path& out, const Job& job) {
    std::vector<std::string> unheard;
    export_map(recipe, options, out, job, unheard);
}

void export_map(const Recipe& recipe, const ExportOptions& options,
                const std::filesystem::path& out, const Job& job,
                std::vector<std::string>& warnings) {
    DiskStore disk;
    write_export(parse_export(recipe, options, out, library_outputs()), disk, job, warnings);
}

} // namespace strata
