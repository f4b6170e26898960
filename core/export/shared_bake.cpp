// The lock only saves work. A bake gets its name once it is whole, and is checked as it is read, so
// without locks each process that finds none makes its own.

#include "export/shared_bake.hpp"

#include <cerrno>
#include <chrono>
#include <thread>

#include "base/atomic_file.hpp"
#include "base/fail.hpp"
#include "base/file_lock.hpp"
#include "base/file_stream.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "recipe/endless.hpp"
#include "world/bake_file.hpp"
#include "world/endless/province.hpp"

namespace strata {
namespace {

namespace fs = std::filesystem;

class SharedBake {
public:
    SharedBake(const Recipe& recipe, fs::path file, const Job& job)
        : recipe_(recipe), file_(std::move(file)), job_(job),
          bakes_(planner_.bakes_of(recipe, job)) {}
    SharedBake(const Recipe& recipe, const Province& province, const fs::path& folder,
               const Job& job)
        : recipe_(recipe), part_(fmt::format("{}_{}", province.id.x, province.id.y)),
          file_(folder / (part_ + ".bake")), job_(job), bakes_(province.bakes) {}

    /// Unless it `must`, it does not wait for another process.
    void finish(bool must, std::vector<std::string>& warnings) {
        while (read() != BakeFit::fits && !make_unless_taken(warnings)) {
            if (!must) {
                return;
            }
            while (FileLock(lock_of_bake(file_)).refused()) {
                check_cancel(job_);
                std::this_thread::sleep_for(std::chrono::milliseconds(50));
            }
        }
        run_all(bakes_, {job_.threads, job_.cancel});
    }

    std::shared_ptr<const Plan> plan(std::vector<std::string>& warnings) {
        finish(true, warnings);
        return planner_.plan(recipe_, {job_.threads, job_.cancel});
    }

private:
    [[noreturn]] void refuse_file() const {
        refuse("{} is not a bake, and is left as it is; choose another file for the bake",
               quote_path(file_));
    }

    /// A file that is missing or empty counts as stale.
    BakeFit read() {
        std::error_code ignored;
        if (!fs::exists(fs::symlink_status(file_, ignored))) {
            return BakeFit::stale;
        }
        if (!fs::is_regular_file(file_, ignored)) {
            refuse_file();
        }
        std::ifstream in(file_, std::ios::binary);
        if (in.peek(); in.fail()) {
            fail("cannot read {}: {}", quote_path(file_), std::generic_category().message(errno));
        }
        if (in.eof()) {
            return BakeFit::stale;
        }
        const BakeFit fit = read_bakes(in, recipe_, bakes_, planner_, job_, part_);
        if (fit == BakeFit::not_a_bake) {
            refuse_file();
        }
        return fit;
    }

    /// False if another process has the turn.
    bool make_unless_taken(std::vector<std::string>& warnings) {
        const FileLock turn(lock_of_bake(file_));
        if (turn.refused()) {
            return false;
        }
        if (read() == BakeFit::fits) {
            return true;
        }
        // A place that cannot be written should fail now, not after a slow bake.
        AtomicFile(file_).close();
        run_all(bakes_, job_);
        // By now it may be anyone's.
        const BakeFit fit = read();
        if (fit != BakeFit::fits) {
            write();
        }
        if (fit == BakeFit::damaged) {
            warnings.push_back(
                fmt::format("the bake {} was damaged, and has been made again", quote_path(file_)));
        }
        return true;
    }

    void write() const {
        AtomicFile out(file_);
        FileStream stream(out);
        write_bakes(stream, recipe_, bakes_, part_);
        out.commit_durably();
    }

    const Recipe& recipe_;
    std::string part_;
    fs::path file_;
    const Job& job_;
    Planner planner_;
    Bakes bakes_;
};

/// An endless world has a file for each province, which is read or made when it is needed.
std::shared_ptr<const Plan> plan_with_folder(const Recipe& recipe, const fs::path& folder,
                                             const Job& job) {
    std::error_code error;
    if (fs::exists(folder, error) && !fs::is_directory(folder, error)) {
        refuse("{} is a file, and is left as it is; an endless world keeps its bakes in a folder",
               quote_path(folder));
    }
    if (fs::create_directory(folder, error); error) {
        fail("cannot make {}: {}", quote_path(folder), error.message());
    }
    auto plan = Planner().plan(recipe, job);
    plan->provinces->bake_by([=](const Province& province, bool must, const Job& baking) {
        std::vector<std::string> mended;
        SharedBake(recipe, province, folder, baking).finish(must, mended);
    });
    return plan;
}

} // namespace

std::shared_ptr<const Plan> plan_with_bake(const Recipe& recipe, const fs::path& file,
                                           const Job& job, std::vector<std::string>& warnings) {
    return is_endless(recipe) ? plan_with_folder(recipe, file, job)
                              : SharedBake(recipe, file, job).plan(warnings);
}

fs::path lock_of_bake(const fs::path& file) {
    std::error_code ignored;
    const fs::path real = fs::is_symlink(file, ignored) ? fs::canonical(file, ignored) : file;
    return real.parent_path() / to_path(fmt::format(".{}.strata.lock", to_text(real.filename())));
}

} // namespace strata
