#include "state/recovery.hpp"

#include <random>

#include "base/fail.hpp"
#include "base/text.hpp"

namespace strata {

namespace fs = std::filesystem;

Recovery::Recovery(const fs::path& folder)
    : file_(folder / fmt::format("unsaved-{:08x}.toml", std::random_device()())) {}

std::optional<Recovery::Leftover> Recovery::leftover() const {
    std::optional<Leftover> newest;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(file_.parent_path(), ignored)) {
        const fs::path& file = entry.path();
        if (file == file_ || !to_text(file.filename()).starts_with("unsaved-")) {
            continue;
        }
        try {
            if (!newest || fs::last_write_time(file) > fs::last_write_time(newest->file)) {
                newest = Leftover{file, load_recipe(file)};
            }
        } catch (const std::exception&) {
            continue; // A damaged copy must not stop the start.
        }
    }
    return newest;
}

void Recovery::keep(const Recipe& recipe) {
    const bool changed = kept_ != recipe;
    std::error_code ignored;
    // Another window may have taken this run's file for a leftover, and removed it.
    if (!changed && fs::exists(file_, ignored)) {
        return;
    }
    kept_ = recipe;
    try {
        fs::create_directories(file_.parent_path(), ignored);
        save_recipe(recipe, file_);
    } catch (const Error& error) {
        if (changed && error.kind() == Error::Kind::system) {
            fail("unsaved work has no backup: {}", error.what());
        }
    }
}

void Recovery::discard() {
    if (kept_) {
        std::error_code ignored;
        fs::remove(file_, ignored);
        kept_.reset();
    }
}

} // namespace strata
