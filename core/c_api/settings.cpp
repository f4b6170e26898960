// The tables of parameters, lists and export options, as `strata_setting`s.

#include <array>

#include <fmt/ranges.h>

#include "base/text.hpp"
#include "c_api/handles.hpp"
#include "outputs/output_table.hpp"
#include "recipe/lists/list_sections.hpp"

namespace strata::c_api {
namespace {

class Settings {
public:
    /// Without a name, the type is the row's own.
    void add(const Parameter& row, const char* type = nullptr) {
        constexpr std::array types = {"flag", "integer", "real", "choice", "text", "size"};
        const Range slider = row.slider != Range{} ? row.slider : row.legal;
        rows_.push_back({parcel_.text(row.key),
                         type != nullptr ? type : types.at(static_cast<std::size_t>(row.type)),
                         parcel_.text(row.group), parcel_.text(row.label), parcel_.text(row.help),
                         parcel_.text(row.unit),
                         parcel_.text(fmt::to_string(fmt::join(row.choices, ","))), row.legal.least,
                         row.legal.most, slider.least, slider.most});
    }
    const strata_setting* hand_over(std::size_t* count) { return parcel_.hand_over(rows_, count); }

private:
    Parcel parcel_;
    std::vector<strata_setting> rows_;
};

/// For "bands.FIELD.BAND" and "biome.NAME.PART".
void add_band_or_biome(const std::string& key, Settings& settings) {
    if (key.starts_with("bands.")) {
        settings.add({key, "Bands", key.substr(key.find('.', key.find('.') + 1) + 1),
                      "Where the band starts.", Range{0, 1}});
        return;
    }
    const std::string part = key.substr(key.rfind('.') + 1);
    const char* help = part == "name"    ? "What the biome is called."
                       : part == "color" ? "The biome's colour on the map."
                       : part == "slope"
                           ? "The least and the most degrees that it accepts: 35,90."
                           : "The bands that it accepts, with commas; none means all.";
    settings.add({key, "Biomes", part, help}, part == "color" ? "color" : "text");
}

template <class... Types>
bool holds_one_of(const ExportOption& option) {
    return (std::holds_alternative<Types ExportOptions::*>(option.member) || ...);
}

Parameter::Type type_of(const ExportOption& option) {
    using enum Parameter::Type;
    return option.closed                                         ? choice
           : holds_one_of<bool>(option)                          ? flag
           : holds_one_of<std::optional<int>>(option)            ? integer
           : holds_one_of<double, std::optional<double>>(option) ? real
           : holds_one_of<std::optional<Size>>(option)           ? size
                                                                 : text;
}

} // namespace

extern "C" {

STRATA_C const strata_setting* strata_recipe_settings(const strata_recipe* recipe, size_t* count) {
    return guarded([&] {
        Settings settings;
        for (const std::string& key : setting_keys(given(recipe, "recipe")->read().recipe)) {
            const auto row = std::ranges::find(parameters(), key, &Parameter::key);
            row != parameters().end() ? settings.add(*row) : add_band_or_biome(key, settings);
        }
        for (const ListSection& list : list_sections()) {
            settings.add({.key = list.name,
                          .group = "Lists",
                          .label = list.name,
                          .help = list.help,
                          .legal = {0, static_cast<double>(list.most)},
                          .choices = list.key_names()},
                         "list");
        }
        return settings.hand_over(count);
    });
}

STRATA_C const strata_setting* strata_list_settings(const char* list, size_t* count) {
    return guarded([&] {
        const ListSection* section = list_named(given(list, "list"));
        if (section == nullptr) {
            std::vector<std::string> names(list_sections().size());
            std::ranges::transform(list_sections(), names.begin(), &ListSection::name);
            refuse("the list is {}, but must be {}", quote(list), one_of(names));
        }
        constexpr std::array types = {"text", "color", "choice", "real", "pair", "names"};
        Settings settings;
        for (const ListKey& key : section->keys) {
            settings.add({.key = key.name,
                          .group = section->name,
                          .label = key.name,
                          .help = key.help,
                          .legal = key.legal,
                          .unit = key.unit,
                          .choices = key.choices},
                         types.at(static_cast<std::size_t>(key.type)));
        }
        return settings.hand_over(count);
    });
}

STRATA_C const strata_setting* strata_export_options(size_t* count) {
    return guarded([&] {
        Parameter target{"target", "Output", "Target", "Writes all that an engine needs"};
        for (const Output& output : library_outputs()) {
            if (output.is_folder()) {
                target.choices.push_back(output.name);
            }
        }
        Settings settings;
        settings.add(target, "choice");
        for (const ExportOption& row : export_options()) {
            const auto takes_it = [&](const Output& output) { return output.takes(row.group); };
            if (std::ranges::any_of(library_outputs(), takes_it)) {
                settings.add(
                    {.key = row.key,
                     .group = group_title(row.group),
                     .label = row.label,
                     .help = row.help + (row.usual.empty() ? "" : "; default: " + row.usual),
                     .legal = row.legal,
                     .slider = row.slider,
                     .choices = row.closed ? row.choices : std::vector<std::string>(),
                     .type = type_of(row)});
            }
        }
        return settings.hand_over(count);
    });
}

} // extern "C"

} // namespace strata::c_api
