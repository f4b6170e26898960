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
#include "world/bake_file.hpp"

namespace strata {
namespace {

namespace fs = std::filesystem;

class SharedBake {
public:
    SharedBake(const Recipe& recipe, fs::path file, const Job& job)
        : recipe_(recipe), file_(std::move(file)), job_(job),
          bakes_(planner_.bakes_of(recipe, job)) {}

    std::shared_ptr<const Plan> plan(std::vector<std::string>& warnings) {
        while (read() != BakeFit::fits && !make_unless_taken(warnings)) {
            while (FileLock(lock_of_bake(file_)).refused()) {
                check_cancel(job_);
                std::this_thread::sleep_for(std::chrono::milliseconds(50));
            }
        }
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
        const BakeFit fit = read_bakes(in, recipe_, bakes_, planner_, job_);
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
        write_bakes(stream, recipe_, bakes_);
        out.commit_durably();
    }

    const Recipe& recipe_;
    fs::path file_;
    const Job& job_;
    Planner planner_;
    Bakes bakes_;
};

} // namespace

std::shared_ptr<const Plan> plan_with_bake(const Recipe& recipe, const fs::path& file,
                                           const Job& job, std::vector<std::string>& warnings) {
    return SharedBake(recipe, file, job).plan(warnings);
}

fs::path lock_of_bake(const fs::path& file) {
    std::error_code ignored;
    const fs::path real = fs::is_symlink(file, ignored) ? fs::canonical(file, ignored) : file;
    return real.parent_path() / to_path(fmt::format(".{}.strata.lock", to_text(real.filename())));
}

} // namespace strata
