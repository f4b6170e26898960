#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "strata/recipe.hpp"

namespace strata {

/// What the window remembers from one run to the next.
struct Settings {
    /// Before any scaling for a dense screen.
    Size window{1440, 860};
    bool light_theme = false;
    double text_scale = 1;
    /// The newest first.
    std::vector<std::filesystem::path> recent;
    /// The last choices made in dialogs, by a name that the dialog picks.
    std::map<std::string, std::string> choices;
    std::vector<std::string> favourite_seeds{};

    static constexpr double smallest_text = 0.7;
    static constexpr double largest_text = 2.5;

    void add_recent(const std::filesystem::path& file);
    /// Ignores the empty size of a minimised window.
    void note_window(Size size);

    bool operator==(const Settings&) const = default;
};

/// Strata's own folder in the platform's place for configuration. It may not exist yet.
std::filesystem::path configuration_folder();

/// Whatever is missing or damaged takes its default.
Settings load_settings(const std::filesystem::path& folder);

/// Other windows share the file, so this writes only what has changed since `before`. It takes
/// their favourites and recent files into `settings`.
void save_settings(Settings& settings, const std::filesystem::path& folder,
                   const Settings& before = {});

} // namespace strata
