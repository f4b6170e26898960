#include "export/write_export.hpp"

#include "base/parallel.hpp"
#include "export/passes.hpp"
#include "export/shared_bake.hpp"
#include "world/planner.hpp"
#include "world/warnings.hpp"

namespace strata {

std::shared_ptr<const Plan> write_export(const ExportRequest& request, Store& store, const Job& job,
                                         std::vector<std::string>& warnings) {
    ExportFiles files = request.output.files(request, store);
    store.prepare(request, files, job);
    std::erase_if(files, [](const ExportFile& file) { return file.old == ExportFile::Old::kept; });

    // Planning gets up to half of the progress, if it is slow enough to report any.
    double planned = 0;
    const auto report = [&](double share) { report_progress(job, planned = share / 2); };
    const Job planning{job.threads, job.cancel, report};
    const std::filesystem::path& bake = request.options.bake;
    auto plan = bake.empty() ? Planner(request.bakery).plan(request.recipe, planning)
                             : plan_with_bake(request.recipe, bake, planning, warnings);

    write_passes(files, *plan, store, part_of(job, planned, 1));
    store.commit(job);
    for (const ExportFile& file : files) {
        if (file.warnings) {
            std::ranges::copy(file.warnings(), std::back_inserter(warnings));
        }
    }
    std::ranges::transform(feature_warnings(*plan), std::back_inserter(warnings), &Warning::text);
    return plan;
}

} // namespace strata
