#include <algorithm>

#include <toml++/toml.h>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "recipe/biome_table.hpp"
#include "recipe/close_up.hpp"
#include "recipe/edits/assign.hpp"
#include "recipe/fields.hpp"
#include "recipe/file/migration.hpp"
#include "recipe/file/recipe_text.hpp"
#include "recipe/file/syntax_errors.hpp"
#include "recipe/file/toml_outline.hpp"
#include "recipe/file/toml_values.hpp"
#include "recipe/limits.hpp"
#include "recipe/lists/list_sections.hpp"
#include "recipe/parameters/parameter.hpp"
#include "recipe/validate.hpp"

namespace strata {
namespace {

struct Entry {
    std::string key;
    const toml::node* node;
};

/// toml++ sorts a table by key, but the order of bands matters.
std::vector<Entry> in_file_order(const toml::table& table) {
    std::vector<Entry> entries;
    for (const auto& [key, node] : table) {
        entries.push_back({canonical(key.str()), &node});
    }
    std::ranges::sort(entries, [](const Entry& a, const Entry& b) {
        return a.node->source().begin < b.node->source().begin;
    });
    return entries;
}

const toml::table& table_in(const toml::node& node, std::string_view key) {
    if (!node.is_table()) {
        refuse("{0} must be a table, written [{0}]", key);
    }
    return *node.as_table();
}

class Reader {
public:
    Recipe read(toml::table root) {
        if (const toml::node* format = root.get("format")) {
            visit(*format);
        }
        migrate(root);
        if (toml::node* parent = root.get("parent")) {
            table_in(visit(*parent), "parent");
            read_parent(std::move(*parent->as_table()));
            root.erase("parent");
        }
        for (const auto& [key, node] : in_file_order(root)) {
            if (key == "bands") {
                for (const Entry& field : in_file_order(table_in(visit(*node), key))) {
                    const toml::table& bands = table_in(visit(*field.node), "bands." + field.key);
                    read_bands(banded_field(field.key), in_file_order(bands));
                }
            } else if (std::ranges::count(list_sections(), key, &ListSection::name) == 0) {
                read_section(key, visit(*node));
            }
        }
        if (!root.contains("biome")) {
            require_classic_bands(root);
        }
        for (const ListSection& section : list_sections()) {
            if (const toml::node* list = root.get(section.name)) {
                read_list(section, visit(*list));
            }
        }
        line_ = 0;
        return recipe_;
    }

    Recipe replace_list(Recipe recipe, const ListSection& section, const toml::table& root) {
        recipe_ = std::move(recipe);
        section.clear(recipe_);
        for (const auto& [key, node] : root) {
            visit(node);
            if (key.str() != section.name) {
                refuse("{} has no place among [[{}]] tables", quote(key.str()), section.name);
            }
            read_list(section, node);
        }
        return recipe_;
    }

    /// The line being read, or 0 for a fault of the recipe as a whole.
    [[nodiscard]] unsigned line() const { return line_; }

private:
    const toml::node& visit(const toml::node& node) {
        line_ = node.source().begin.line;
        return node;
    }

    /// The table is a recipe, and has the close-up's place besides.
    void read_parent(toml::table table) {
        if (++parents_ > limits::close_ups) {
            refuse("at most {} close-ups may lie within one another", limits::close_ups);
        }
        const auto number = [&](toml::node_view<toml::node> view, std::string_view rule) {
            const std::optional<double> found =
                view ? number_in(visit(*view.node())) : std::nullopt;
            if (!found) {
                refuse("[parent] needs {}", rule);
            }
            return *found;
        };
        constexpr std::string_view at = "the close-up's middle, such as at = [0.5, 0.25]";
        const bool is_pair = table["at"].is_array() && table["at"].as_array()->size() == 2;
        CloseUp place{.x = number(table["at"][0], at),
                      .y = number(table["at"][is_pair ? 1 : SIZE_MAX], at),
                      .sea = number(table["sea"], "the height of its sea, such as sea = 0.25")};
        table.erase("at");
        table.erase("sea");
        table.insert("format", recipe_format);
        place.parent = share_recipe(read(std::move(table)));
        recipe_ = {};
        recipe_.close_up = std::move(place);
    }

    void read_section(const std::string& section, const toml::node& node) {
        std::vector<std::string> known = {"format", "bands", "parent"};
        for (const ListSection& list : list_sections()) {
            known.push_back(list.name);
        }
        for (const Parameter& row : parameters()) {
            known.push_back(node.is_value() ? row.key : row.key.substr(0, row.key.find('.')));
            if (!node.is_table() && row.key.ends_with("." + section)) {
                refuse("{} belongs in a table, such as {}", quote(section), row.key);
            }
        }
        if (std::ranges::count(known, section) == 0) {
            refuse("unknown key {}; did you mean {}?", quote(section), nearest(section, known));
        }
        for (const Entry& entry : in_file_order(table_in(node, section))) {
            visit(*entry.node);
            const Parameter& row = parameter(section + "." + entry.key);
            row.set(recipe_, value_in(*entry.node, row));
        }
    }

    /// A table that names only some of the classic bands adjusts them; any other is the whole list.
    void read_bands(Field field, const std::vector<Entry>& entries) {
        std::vector<Band>& bands = recipe_.banding[field].bands;
        const auto find = [&](const Entry& entry) {
            return std::ranges::find(bands, entry.key, &Band::name);
        };
        const auto is_classic = [&](const Entry& entry) { return find(entry) != bands.end(); };
        if (entries.size() >= bands.size() || !std::ranges::all_of(entries, is_classic)) {
            bands.clear();
        }
        for (const Entry& entry : entries) {
            const std::optional<double> start = number_in(visit(*entry.node));
            if (entry.node->value_exact<bool>() == false) {
                std::erase_if(bands, [&](const Band& band) { return band.name == entry.key; });
            } else if (!start) {
                refuse("band {} must start at a number from 0 to 1", quote(entry.key));
            } else if (is_classic(entry)) {
                find(entry)->start = *start;
            } else if (bands.size() == limits::bands) {
                refuse("{} has more than {} bands", field_names[field], limits::bands);
            } else {
                bands.push_back({entry.key, *start});
            }
        }
        if (bands.empty()) {
            refuse("{} has no bands", field_names[field]);
        }
        for (std::size_t index = 0; index < bands.size(); ++index) {
            const auto entry = std::ranges::find(entries, bands[index].name, &Entry::key);
            if (entry != entries.end()) {
                visit(*entry->node);
            }
            validate_band(recipe_, field, index);
        }
    }

    /// A recipe without biomes has the classic ones, which ask for the classic bands.
    void require_classic_bands(const toml::table& root) {
        for (const Field field : all_fields) {
            const std::vector<std::string> own = band_names(recipe_.banding[field]);
            const auto is_missing = [&](const std::string& band) {
                return std::ranges::count(own, band) == 0;
            };
            for (const Biome& biome : recipe_.biomes) {
                if (std::ranges::any_of(biome.accepts[field], is_missing)) {
                    if (const toml::node* bands = root["bands"][field_names[field]].node()) {
                        visit(*bands);
                    }
                    refuse("these {0} bands need biomes of their own, as the classic ones do not "
                           "fit them; add tables such as [[biome]] with name = \"Water\", color = "
                           "\"#2f6fb0\" and {0} = [{1}]",
                           field_names[field], toml_string(own.front()));
                }
            }
        }
    }

    void read_list(const ListSection& section, const toml::node& node) {
        // Scripts write an empty list as `label = []`.
        if (!node.is_array_of_tables() && !(node.is_array() && node.as_array()->empty())) {
            refuse("each {0} must be a table, written [[{0}]]", section.name);
        }
        section.clear(recipe_);
        std::size_t count = 0;
        for (const toml::node& item : *node.as_array()) {
            const toml::table& table = *visit(item).as_table();
            if (++count > section.most) {
                refuse("there are more than {} {}s", section.most, section.name);
            }
            read_item(table, section, recipe_, line_);
        }
    }

    Recipe recipe_;
    unsigned line_ = 0;
    int parents_ = 0;
};

/// `data` and a text, however an editor has spaced and quoted them.
bool is_picture_data(std::string_view statement) {
    std::string start(statement.substr(0, 80));
    std::erase_if(start, [](char letter) { return letter == ' ' || letter == '\t'; });
    return start.starts_with("data='") || start.starts_with("data=\"");
}

/// toml++ recurses once for each part of a dotted key, without a limit of its own.
void refuse_endless_keys(std::string_view text, std::string_view source) {
    std::size_t plain_bytes = 0;
    for_each_statement(text, [&](const Statement& statement) {
        // A value costs toml++ many times its bytes, so only a picture's data may be long.
        const bool picture = statement.whole.size() > 1 << 20 && is_picture_data(statement.whole);
        plain_bytes += picture ? 0 : statement.whole.size() + 1;
        if (plain_bytes > limits::plain_recipe_bytes) {
            refuse("{}: apart from its pictures, a recipe may be at most {} MiB", source,
                   limits::plain_recipe_bytes >> 20);
        }
        if (statement.key_parts > limits::key_parts) {
            const auto line = std::count(text.data(), statement.whole.data(), '\n') + 1;
            refuse("{}, line {}: a key may have at most {} parts between its dots", source, line,
                   limits::key_parts);
        }
    });
}

/// What `read` makes of the text's table, or an error that starts with `source` and the line.
Recipe read_toml(std::string_view text, std::string_view source, auto read) {
    if (text.size() > limits::recipe_bytes) {
        refuse("{}: a recipe may be at most {} MiB", source, limits::recipe_bytes >> 20);
    }
    refuse_endless_keys(text, source);
    Reader reader;
    try {
        return read(reader, toml::parse(text));
    } catch (const toml::parse_error& error) {
        const unsigned line = error.source().begin.line;
        refuse("{}, line {}: {}", source, line,
               explain_syntax_error(text, line, error.description()));
    } catch (const Error& error) {
        const std::string line = reader.line() > 0 ? fmt::format(", line {}", reader.line()) : "";
        refuse("{}{}: {}", source, line, error.what());
    }
}

} // namespace

Recipe parse_unfinished_recipe(std::string_view text, std::string_view source) {
    return read_toml(text, source,
                     [](Reader& reader, toml::table root) { return reader.read(std::move(root)); });
}

Recipe with_list(const Recipe& recipe, const ListSection& section, std::string_view text) {
    return read_toml(text, section.name, [&](Reader& reader, const toml::table& root) {
        return reader.replace_list(recipe, section, root);
    });
}

Recipe parse_recipe(std::string_view text, std::string_view source) {
    Recipe recipe = parse_unfinished_recipe(text, source);
    try {
        validate(recipe);
    } catch (const Error& error) {
        refuse("{}: {}", source, error.what());
    }
    return recipe;
}

} // namespace strata
