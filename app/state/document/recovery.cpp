#include "state/document/recovery.hpp"

#include <random>

#include "base/atomic_file.hpp"
#include "base/fail.hpp"
#include "base/text.hpp"
#include "recipe/file/recipe_text.hpp"

namespace strata {
namespace {

namespace fs = std::filesystem;

fs::path lock_of(const fs::path& copy) {
    return copy.parent_path() / to_path(fmt::format(".{}.lock", to_text(copy.stem())));
}

} // namespace

Recovery::Recovery(const fs::path& folder, std::function<void()> wake)
    : file_(folder / fmt::format("unsaved-{:08x}.toml", std::random_device()())),
      wake_(std::move(wake)) {}

std::optional<Recovery::Leftover> Recovery::leftover() const {
    std::optional<Leftover> newest;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(file_.parent_path(), ignored)) {
        const fs::path& file = entry.path();
        if (file == file_ || !to_text(file.filename()).starts_with("unsaved-") ||
            FileLock(lock_of(file)).refused()) {
            continue;
        }
        try {
            if (!newest || fs::last_write_time(file) > fs::last_write_time(newest->file)) {
                newest = Leftover{file, parse_unfinished_recipe(read_recipe_text(file), "")};
            }
        } catch (const std::exception&) {
            continue; // A damaged copy must not stop the start.
        }
    }
    return newest;
}

void Recovery::claim() {
    if (!lock_) {
        std::error_code ignored;
        fs::create_directories(file_.parent_path(), ignored);
        lock_.emplace(lock_of(file_));
    }
}

void Recovery::adopt(const Leftover& leftover) {
    writing_.reset();
    claim();
    std::error_code problem;
    fs::rename(leftover.file, file_, problem);
    kept_ = problem ? std::nullopt : std::optional(leftover.recipe);
}

void Recovery::keep(const Recipe& recipe) {
    if (writing_) {
        if (!writing_->ready()) {
            return;
        }
        const auto outcome = writing_->outcome();
        writing_.reset();
        try {
            outcome.get();
        } catch (const Error& error) {
            fail("unsaved work has no backup: {}", error.what());
        }
    }
    if (kept_ != recipe) {
        claim();
        kept_ = recipe;
        writing_.emplace([file = file_, recipe] { write_file(file, format_recipe(recipe)); },
                         wake_);
    }
}

void Recovery::discard() {
    if (lock_) {
        writing_.reset();
        std::error_code ignored;
        fs::remove(file_, ignored);
        kept_.reset();
        lock_.reset();
    }
}

} // namespace strata
