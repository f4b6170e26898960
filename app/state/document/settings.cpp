#include "state/document/settings.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <sstream>

#include <toml++/toml.h>

#include "base/atomic_file.hpp"
#include "base/text.hpp"

namespace strata {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_recent_files = 8;
constexpr std::uintmax_t largest_file = 16'384;
constexpr const char* file_name = "settings.toml";

template <class T>
void read_within(toml::node_view<const toml::node> node, T least, T most, T& setting) {
    if (const std::optional<T> value = node.value<T>(); value >= least && value <= most) {
        setting = *value;
    }
}

Settings settings_in(const toml::table& table) {
    Settings settings;
    read_within(table["width"], 400, 8192, settings.window.width);
    read_within(table["height"], 300, 8192, settings.window.height);
    read_within(table["text_scale"], Settings::smallest_text, Settings::largest_text,
                settings.text_scale);
    settings.light_theme = table["light_theme"].value_or(false);
    for (std::size_t i = 0; i < most_recent_files; ++i) {
        if (const auto file = table["recent"][i].value<std::string>()) {
            settings.recent.push_back(to_path(*file));
        }
    }
    for (std::size_t i = 0; table["favourite_seeds"][i].is_string(); ++i) {
        settings.favourite_seeds.emplace_back(table["favourite_seeds"][i].value_or(""));
    }
    if (const toml::table* choices = table["choices"].as_table()) {
        for (const auto& [name, choice] : *choices) {
            settings.choices[std::string(name.str())] = choice.value_or("");
        }
    }
    return settings;
}

} // namespace

void Settings::add_recent(const fs::path& file) {
    const fs::path whole = fs::absolute(file).lexically_normal();
    std::erase(recent, whole);
    recent.insert(recent.begin(), whole);
    recent.resize(std::min(recent.size(), most_recent_files));
}

fs::path configuration_folder() {
#ifdef _WIN32
    const wchar_t* roaming = _wgetenv(L"APPDATA");
    return fs::path(roaming != nullptr ? roaming : L".") / "Strata";
#else
    const auto variable = [](const char* name) {
        const char* value = std::getenv(name);
        return fs::path(value != nullptr ? value : "");
    };
#ifdef __APPLE__
    return variable("HOME") / "Library/Application Support/Strata";
#else
    const fs::path chosen = variable("XDG_CONFIG_HOME");
    return (chosen.is_absolute() ? chosen : variable("HOME") / ".config") / "strata";
#endif
#endif
}

Settings load_settings(const fs::path& folder) {
    try {
        // No real file comes near this, and a long dotted key would overflow the parser's stack.
        if (fs::file_size(folder / file_name) > largest_file) {
            return {};
        }
        std::ifstream file(folder / file_name, std::ios::binary);
        return settings_in(toml::parse(file));
    } catch (const std::exception&) {
        return {};
    }
}

void save_settings(const Settings& settings, const fs::path& folder) {
    toml::array recent;
    for (const fs::path& file : settings.recent) {
        recent.push_back(to_text(file));
    }
    toml::array favourites;
    for (const std::string& seed : settings.favourite_seeds) {
        favourites.push_back(seed);
    }
    toml::table choices;
    for (const auto& [name, choice] : settings.choices) {
        choices.insert(name, choice);
    }
    std::ostringstream text;
    text << toml::table{{"width", settings.window.width},
                        {"height", settings.window.height},
                        {"light_theme", settings.light_theme},
                        {"text_scale", settings.text_scale},
                        {"recent", recent},
                        {"favourite_seeds", favourites},
                        {"choices", choices}}
         << '\n';
    fs::create_directories(folder);
    write_file(folder / file_name, text.str());
}

} // namespace strata
