#pragma once

// The one table of export options. It drives the command line, the dialog's rows, what the window
// remembers, the man page and docs/command-line.md.

#include <array>
#include <variant>

#include "recipe/parameters/parameter.hpp"
#include "strata/export.hpp"

namespace strata {

struct ExportRequest;

/// An output takes all the options of a group, or none.
enum class Group {
    maps,
    area,
    resolution,
    tiles,
    weights,
    mesh,
    cells,
    page,
    planet,
    carry,
    folder,
    any
};

constexpr const char* group_title(Group group) {
    constexpr std::array titles = {"Maps",    "Area",          "Resolution", "Tiles",
                                   "Weights", "Mesh",          "Tile map",   "Page",
                                   "Planet",  "Recipe inside", "Folder",     "Any"};
    return titles.at(static_cast<std::size_t>(group));
}

struct ExportOption {
    /// Stands for `centre_longitude` and `centre_latitude` together.
    struct Centre {};
    template <class... Types>
    using MemberOf = std::variant<Centre, Types ExportOptions::*...>;

    /// What else must hold for an option to have an effect.
    struct Needs {
        bool (*met)(const ExportRequest&) = nullptr;
        std::string_view words{};
    };

    /// As the command line has it, without the dashes. An option of two groups has two rows.
    std::string key;
    /// Empty for a switch.
    std::string placeholder;
    Group group;
    /// Its type is the option's.
    MemberOf<bool, double, std::optional<int>, std::optional<double>, std::optional<Size>,
             std::optional<Region>, std::string, std::optional<std::string>, std::filesystem::path,
             std::vector<std::string>>
        member;
    /// In the dialog, which leaves out an option that has none.
    std::string label;
    std::string help;
    /// What holds if it is not given, in words.
    std::string usual{};
    Range legal{};
    /// The dialog's slider, for a number that has no `choices`.
    Range slider{};
    /// What the dialog offers. With `closed`, nothing else is legal.
    std::vector<std::string> choices{};
    bool closed = false;
    /// For an option that may be repeated: what stands between its values.
    std::string_view separator{};
    Needs needs{};

    [[nodiscard]] std::string flag() const { return "--" + key; }
    /// The value as `set` takes it; nothing if it is not given.
    [[nodiscard]] std::optional<std::string> get(const ExportOptions& options) const;
    /// From text as a person types it, which is refused if it is not legal. Nothing takes the
    /// option back.
    void set(ExportOptions& options, const std::optional<std::string>& text) const;
    [[nodiscard]] bool has_effect(const ExportRequest& request) const {
        return needs.met == nullptr || needs.met(request);
    }
};

const std::vector<ExportOption>& export_options();

/// Refuses an unknown key.
const ExportOption& export_option(std::string_view key);

} // namespace strata
