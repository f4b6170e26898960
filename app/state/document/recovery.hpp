#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "base/file_lock.hpp"
#include "state/document/document.hpp"
#include "state/tasks/background.hpp"

namespace strata {

/// The name of the preset that its work began from; empty if it began from none.
std::string_view first_preset(const Document& document);

/// Keeps a copy of unsaved work on disk, for the next start after a crash. Each run has a file of
/// its own, and a lock that tells the others that it is still running.
class Recovery {
public:
    struct Leftover {
        std::filesystem::path file;
        Backup backup;
        /// As `first_preset` gave it.
        std::string preset{};

        [[nodiscard]] Document document() const;
    };

    /// `wake` is called from another thread when a copy is written, and `keep` is due again.
    explicit Recovery(
        const std::filesystem::path& folder, std::function<void()> wake = [] {});

    /// The newest readable backup of a run that has ended.
    [[nodiscard]] std::optional<Leftover> leftover() const;
    /// Makes that file this run's copy.
    void adopt(const Leftover& leftover);

    /// Starts to write the copy of any state, unless it is there or another is being written. Fails
    /// if the last one did.
    void keep(const Backup& backup, std::string_view preset = {});
    /// The work is saved, or was given up on purpose.
    void discard();

private:
    void claim();

    std::filesystem::path file_;
    std::function<void()> wake_;
    std::optional<FileLock> lock_;
    std::optional<Backup> kept_;
    /// The window must not wait for the disk.
    std::optional<Background<void>> writing_;
};

} // namespace strata
