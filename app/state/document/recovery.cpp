#include "state/document/recovery.hpp"

#include <algorithm>
#include <charconv>
#include <random>

#include "base/atomic_file.hpp"
#include "base/fail.hpp"
#include "base/text.hpp"
#include "recipe/file/recipe_text.hpp"
#include "recipe/presets.hpp"

namespace strata {
namespace {

namespace fs = std::filesystem;

fs::path lock_of(const fs::path& copy) {
    return copy.parent_path() / to_path(fmt::format(".{}.lock", to_text(copy.stem())));
}

/// A comment that starts a copy. The digest and the path of the recipe's own file follow.
constexpr std::string_view backup_heading = "# Unsaved changes to ";
/// The next line, if the work began from a preset and has no file.
constexpr std::string_view preset_heading = "# Made from the preset ";

std::string text_of(const Backup& backup, std::string_view preset) {
    std::string heading = fmt::format("{}{} ", backup_heading, backup.digest);
    // As in a URL, since a path may hold bytes that TOML may not.
    for (const char letter : to_text(backup.file)) {
        const auto byte = static_cast<unsigned char>(letter);
        heading += byte < ' ' || byte > '~' || byte == '%' ? fmt::format("%{:02X}", byte)
                                                           : std::string{letter};
    }
    if (backup.file.empty() && !preset.empty()) {
        heading += fmt::format("\n{}{}", preset_heading, preset);
    }
    return heading + '\n' + backup.comments.put_into(format_recipe(backup.recipe));
}

Recovery::Leftover leftover_in(const fs::path& copy) {
    const std::string whole = read_recipe_text(copy);
    std::string_view text = whole;
    Backup backup{parse_unfinished_recipe(text, "")};
    if (text.starts_with(backup_heading)) {
        const std::string_view heading = text.substr(0, text.find('\n'));
        const char* end = heading.data() + heading.size();
        const char* at =
            std::from_chars(heading.data() + backup_heading.size(), end, backup.digest).ptr;
        std::string file;
        while (++at < end) {
            auto byte = static_cast<unsigned char>(*at);
            if (byte == '%' && end - at > 2) {
                std::from_chars(at + 1, at + 3, byte, 16);
                at += 2;
            }
            file += static_cast<char>(byte);
        }
        backup.file = to_path(file);
        text.remove_prefix(std::min(heading.size() + 1, text.size()));
    }
    std::string preset;
    if (text.starts_with(preset_heading)) {
        text.remove_prefix(preset_heading.size());
        preset = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(preset.size() + 1, text.size()));
    }
    backup.comments = Comments(text);
    return {copy, backup, preset};
}

} // namespace

std::string_view first_preset(const Document& document) {
    const auto found = std::ranges::find(presets(), document.baseline(), &Preset::recipe);
    return found != presets().end() ? found->name : std::string_view();
}

Document Recovery::Leftover::document() const {
    const auto found = std::ranges::find(presets(), preset, &Preset::name);
    if (found == presets().end()) {
        return Document(backup);
    }
    Document edited(found->recipe);
    edited.recipe() = backup.recipe;
    edited.end_step();
    return edited;
}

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
                newest = leftover_in(file);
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
    kept_ = problem ? std::nullopt : std::optional(leftover.backup);
}

void Recovery::keep(const Backup& backup, std::string_view preset) {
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
    if (!kept_ || kept_->recipe != backup.recipe || kept_->file != backup.file ||
        kept_->digest != backup.digest) {
        claim();
        kept_ = backup;
        writing_.emplace([file = file_, backup,
                          name = std::string(preset)] { write_file(file, text_of(backup, name)); },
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
