#pragma once

#include <filesystem>
#include <optional>

#include "strata/recipe.hpp"

namespace strata {

/// Keeps a copy of unsaved work on disk, for the next start after a crash. Each run has a file of
/// its own, so two windows do not overwrite each other's.
class Recovery {
public:
    struct Leftover {
        std::filesystem::path file;
        Recipe recipe;
    };

    explicit Recovery(const std::filesystem::path& folder);

    /// The newest readable recipe that another run left behind.
    [[nodiscard]] std::optional<Leftover> leftover() const;

    /// Writes the copy unless it is there already. A recipe that is not valid leaves the last one.
    void keep(const Recipe& recipe);
    /// The work is saved, or was given up on purpose.
    void discard();

private:
    std::filesystem::path file_;
    std::optional<Recipe> kept_;
};

} // namespace strata
