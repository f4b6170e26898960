#include "state/document/settings.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <thread>

#include <toml++/toml.h>

#include "base/atomic_file.hpp"
#include "base/file_lock.hpp"
#include "base/text.hpp"
#include "recipe/file/toml_outline.hpp"
#include "recipe/limits.hpp"

namespace strata {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_recent_files = 8;
constexpr Size smallest_window{400, 300};
constexpr const char* file_name = "settings.toml";

template <class T>
void read_within(toml::node_view<const toml::node> node, T least, T most, T& setting) {
    if (const std::optional<T> value = node.value<T>(); value >= least && value <= most) {
        setting = *value;
    }
}

Settings settings_in(const toml::table& table) {
    Settings settings;
    read_within(table["width"], smallest_window.width, 8192, settings.window.width);
    read_within(table["height"], smallest_window.height, 8192, settings.window.height);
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

/// It leaves out a name that is not UTF-8, which would make the whole file unreadable.
toml::table table_of(const Settings& settings) {
    toml::array recent;
    for (const fs::path& file : settings.recent) {
        if (is_utf8(to_text(file))) {
            recent.push_back(to_text(file));
        }
    }
    toml::array favourites;
    for (const std::string& seed : settings.favourite_seeds) {
        favourites.push_back(seed);
    }
    toml::table choices;
    for (const auto& [name, choice] : settings.choices) {
        if (is_utf8(name) && is_utf8(choice)) {
            choices.insert(name, choice);
        }
    }
    return toml::table{{"width", settings.window.width},
                       {"height", settings.window.height},
                       {"light_theme", settings.light_theme},
                       {"text_scale", settings.text_scale},
                       {"recent", recent},
                       {"favourite_seeds", favourites},
                       {"choices", choices}};
}

/// Nothing if the file is missing or damaged.
std::optional<Settings> read_settings(const fs::path& file) {
    try {
        if (fs::file_size(file) > limits::plain_recipe_bytes) {
            return std::nullopt;
        }
        std::ostringstream bytes;
        bytes << std::ifstream(file, std::ios::binary).rdbuf();
        const std::string text = bytes.str();
        // A long dotted key would overflow the parser's stack.
        std::size_t key_parts = 0;
        for_each_statement(text, [&](const Statement& statement) {
            key_parts = std::max(key_parts, statement.key_parts);
        });
        return key_parts <= limits::key_parts ? std::optional(settings_in(toml::parse(text)))
                                              : std::nullopt;
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

/// `mine`, with the items that were added to and removed from `before` to make `theirs`.
template <class T>
void merge_list(std::vector<T>& mine, const std::vector<T>& before, const std::vector<T>& theirs) {
    const auto has = [](const std::vector<T>& list, const T& item) {
        return std::ranges::find(list, item) != list.end();
    };
    std::erase_if(mine, [&](const T& item) { return has(before, item) && !has(theirs, item); });
    for (std::ptrdiff_t i = 0; i < std::ssize(theirs); ++i) {
        if (!has(before, theirs[i]) && !has(mine, theirs[i])) {
            mine.insert(mine.begin() + std::min(i, std::ssize(mine)), theirs[i]);
        }
    }
}

/// Does to `theirs` what made `mine` from `before`. Lists are merged already.
void merge_changes(const toml::table& mine, const toml::table& before, toml::table& theirs) {
    for (const auto& [key, value] : mine) {
        if (value.is_table()) {
            merge_changes(*value.as_table(), *before[key].as_table(), *theirs[key].as_table());
        } else if (value.is_array() ||
                   !value.visit([&, name = key](const auto& own) { return before[name] == own; })) {
            theirs.insert_or_assign(key, value);
        }
    }
    for (const auto& [key, value] : before) {
        if (!mine.contains(key)) {
            theirs.erase(key);
        }
    }
}

} // namespace

void Settings::note_window(Size size) {
    if (size.width > 0 && size.height > 0) {
        window = {std::max(size.width, smallest_window.width),
                  std::max(size.height, smallest_window.height)};
    }
}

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
    return read_settings(folder / file_name).value_or(Settings{});
}

void save_settings(Settings& settings, const fs::path& folder, const Settings& before) {
    fs::create_directories(folder);
    // Another window holds it only while it writes. One that hangs must not hold up this one.
    std::optional<FileLock> lock;
    for (int tries = 0; lock.emplace(folder / ".settings.lock").refused() && tries < 200; ++tries) {
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    const std::optional<Settings> found = read_settings(folder / file_name);
    if (!found) {
        std::error_code missing;
        fs::rename(folder / file_name, folder / "settings-damaged.toml", missing);
    }
    const Settings& theirs = found ? *found : before;
    merge_list(settings.favourite_seeds, before.favourite_seeds, theirs.favourite_seeds);
    merge_list(settings.recent, before.recent, theirs.recent);
    settings.recent.resize(std::min(settings.recent.size(), most_recent_files));
    toml::table table = table_of(theirs);
    merge_changes(table_of(settings), table_of(before), table);
    std::ostringstream text;
    text << table << '\n';
    write_file(folder / file_name, text.str());
}

} // namespace strata
