#include "strata/export.hpp"

#include <memory>

#include "base/atomic_file.hpp"
#include "base/fail.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "export/passes.hpp"
#include "export/shared_bake.hpp"
#include "export/write_export.hpp"
#include "recipe/validate.hpp"
#include "world/planner.hpp"

namespace strata {
namespace {

namespace fs = std::filesystem;

/// Makes a folder if it is missing, and takes it away again if it stays empty.
class Folder {
public:
    explicit Folder(fs::path path) : path_(std::move(path)) {
        std::error_code problem;
        made_ = fs::create_directory(path_, problem);
        if (problem) {
            fail("cannot make the folder {}: {}", quote_path(path_), problem.message());
        }
    }
    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;

    ~Folder() {
        if (std::error_code ignored; made_) {
            fs::remove(path_, ignored);
        }
    }

private:
    fs::path path_;
    bool made_ = false;
};

void check_bake_place(const fs::path& bake, const std::vector<ExportFile>& files) {
    const auto place = [](const fs::path& path) {
        std::error_code ignored;
        return fs::weakly_canonical(fs::absolute(path, ignored), ignored);
    };
    for (const ExportFile& file : files) {
        if (file.path.filename() == bake.filename() && place(file.path) == place(bake)) {
            refuse("{} is a file of the export, and cannot hold the bake too", quote_path(bake));
        }
    }
}

} // namespace

std::shared_ptr<const Plan> write_export(const Recipe& recipe, const ExportOptions& options,
                                         const fs::path& out, const Job& job,
                                         std::vector<std::string>& warnings) {
    validate(recipe);
    const std::vector<ExportFile> files = files_to_write(recipe, options, out);
    check_bake_place(options.bake, files);
    std::optional<Folder> folder;
    if (!options.target.empty()) {
        folder.emplace(out);
    }
    // A place that cannot be written should fail now, not after a slow plan.
    AtomicFile(files.front().path).close();

    // Planning gets up to half of the progress, if it is slow enough to report any.
    double planned = 0;
    const auto report = [&](double share) { report_progress(job, planned = share / 2); };
    const Job planning{job.threads, job.cancel, report};
    auto plan = options.bake.empty() ? Planner().plan(recipe, planning)
                                     : plan_with_bake(recipe, options.bake, planning, warnings);
    write_all(files, *plan, part_of(job, planned, 1));
    for (const ExportFile& file : files) {
        if (file.warnings) {
            std::ranges::copy(file.warnings(), std::back_inserter(warnings));
        }
    }
    return plan;
}

void export_map(const Recipe& recipe, const ExportOptions& options, const fs::path& out,
                const Job& job) {
    std::vector<std::string> unheard;
    write_export(recipe, options, out, job, unheard);
}

void export_map(const Recipe& recipe, const ExportOptions& options, const fs::path& out,
                const Job& job, std::vector<std::string>& warnings) {
    write_export(recipe, options, out, job, warnings);
}

} // namespace strata
