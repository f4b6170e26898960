#include <algorithm>
#include <sstream>

#include <toml++/toml.h>

#include "base/fail.hpp"
#include "recipe/biome_table.hpp"
#include "recipe/close_up.hpp"
#include "recipe/fields.hpp"
#include "recipe/file/recipe_text.hpp"
#include "recipe/limits.hpp"
#include "recipe/lists/list_sections.hpp"
#include "recipe/parameters/parameter.hpp"

namespace strata {
namespace {

std::string toml_key(std::string_view name) {
    const bool bare = name.find_first_not_of("abcdefghijklmnopqrstuvwxyz_-") == std::string::npos;
    return bare ? std::string(name) : toml_string(name);
}

std::string toml_value(const Parameter& row, const Value& value) {
    if (const auto* text = std::get_if<std::string>(&value)) {
        return toml_string(*text);
    }
    if (const auto* size = std::get_if<Size>(&value)) {
        return fmt::format("[{}, {}]", size->width, size->height);
    }
    return row.type == Parameter::Type::real ? toml_real(std::get<double>(value)) : to_text(value);
}

std::string format_parameters(const Recipe& recipe) {
    using Section = std::pair<std::string, std::string>;
    std::vector<Section> sections;
    for (const Parameter& row : parameters()) {
        const std::size_t dot = row.key.find('.');
        auto section = std::ranges::find(sections, row.key.substr(0, dot), &Section::first);
        if (section == sections.end()) {
            section = sections.emplace(section, row.key.substr(0, dot), "");
        }
        section->second +=
            fmt::format("{} = {}\n", row.key.substr(dot + 1), toml_value(row, row.get(recipe)));
    }
    std::string text;
    for (const auto& [name, lines] : sections) {
        text += fmt::format("\n[{}]\n{}", name, lines);
    }
    return text;
}

std::string format_bands(const Banding& banding, Field field) {
    std::string text = fmt::format("\n[bands.{}]\n", field_names[field]);
    std::vector<std::string> unused = band_names(Recipe().banding[field]);
    bool only_classic = true;
    for (const Band& band : banding.bands) {
        text += fmt::format("{} = {}\n", toml_key(band.name), toml_real(band.start));
        only_classic = std::erase(unused, band.name) != 0 && only_classic;
    }
    // A classic band that a file does not mention would come back.
    if (only_classic) {
        for (const std::string& name : unused) {
            text += name + " = false\n";
        }
    }
    return text;
}

/// The parent's own text, with every table moved into [parent].
std::string format_parent(const CloseUp& place) {
    std::string text = fmt::format("\n[parent]\nat = [{}, {}]\nsea = {}\n", toml_real(place.x),
                                   toml_real(place.y), toml_real(place.sea));
    // No value has a line that starts with a bracket.
    const std::string own = format_recipe(*place.parent.content);
    for (std::size_t from = own.find('\n') + 1; from < own.size();) {
        const std::size_t header = own.find("\n[", from);
        const std::size_t to = std::min(own.find_first_not_of("\n[", header), own.size());
        text.append(own, from, to - from).append(to < own.size() ? "parent." : "");
        from = to;
    }
    return text;
}

} // namespace

std::string toml_string(std::string_view text) {
    std::ostringstream out;
    out << toml::toml_formatter(toml::value<std::string>(text),
                                toml::format_flags::allow_unicode_strings);
    return out.str();
}

std::string toml_real(double number) {
    const std::string text = fmt::format("{}", number);
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

void require_readable_size(std::string_view text) {
    if (text.size() > limits::recipe_bytes) {
        refuse("this recipe would not open again: it is longer than the {} MiB that one may be",
               limits::recipe_bytes >> 20);
    }
}

std::string format_recipe(const Recipe& recipe) {
    std::string text = fmt::format("format = {}\n", recipe_format) + format_parameters(recipe);
    for (const Field field : all_fields) {
        text += format_bands(recipe.banding[field], field);
    }
    for (const ListSection& section : list_sections()) {
        text += section.format(recipe);
    }
    text += is_close_up(recipe) ? format_parent(recipe.close_up) : "";
    require_readable_size(text);
    return text;
}

} // namespace strata
