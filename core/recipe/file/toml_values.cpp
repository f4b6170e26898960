#include "recipe/file/toml_values.hpp"

#include <algorithm>
#include <cmath>

#include "base/fail.hpp"
#include "base/text.hpp"

namespace strata {
namespace {

std::optional<Size> size_in(const toml::node& node) {
    const toml::array* sides = node.as_array();
    if (sides == nullptr || sides->size() != 2 || !(*sides)[0].is_number() ||
        !(*sides)[1].is_number()) {
        return std::nullopt;
    }
    const auto side = [&](std::size_t i) {
        const double number = *number_in((*sides)[i]);
        const bool whole = std::abs(number) < 1e9 && number == std::floor(number);
        return whole ? std::optional(static_cast<int>(number)) : std::nullopt;
    };
    return side(0) && side(1) ? std::optional(Size{*side(0), *side(1)}) : std::nullopt;
}

class TableItem final : public ListItem {
public:
    TableItem(const toml::table& table, const ListSection& section, unsigned& line)
        : table_(table), section_(section), line_(line) {}

    [[nodiscard]] bool has(std::string_view key) const override { return table_.contains(key); }

    [[nodiscard]] std::string_view verbatim(std::string_view key) const override {
        return string_in(at(key), key);
    }

    [[nodiscard]] std::string text(std::string_view key) const override {
        return canonical(verbatim(key));
    }

    [[nodiscard]] std::vector<std::string> names(std::string_view key) const override {
        const toml::array* list = at(key).as_array();
        if (list == nullptr) {
            return {text(key)};
        }
        if (list->empty()) {
            refuse("{} lists nothing; leave it out to accept all", key);
        }
        std::vector<std::string> all;
        for (const toml::node& name : *list) {
            all.push_back(canonical(string_in(name, key)));
        }
        return all;
    }

    [[nodiscard]] double number(std::string_view key, Range legal) const override {
        const Parameter row{.key = std::string(key), .legal = legal};
        const Value value = value_in(at(key), row);
        row.check(value);
        return std::get<double>(value);
    }

    [[nodiscard]] std::vector<double> numbers(std::string_view key) const override {
        const toml::array* list = at(key).as_array();
        if (list == nullptr || !std::all_of(list->begin(), list->end(), [](const toml::node& item) {
                return number_in(item).has_value();
            })) {
            refuse("{} must be numbers in brackets, such as [0, 1]", key);
        }
        std::vector<double> all;
        for (const toml::node& item : *list) {
            all.push_back(*number_in(item));
        }
        return all;
    }

private:
    [[nodiscard]] const toml::node& at(std::string_view key) const {
        const toml::node* node = table_.get(key);
        line_ = (node != nullptr ? node->source() : table_.source()).begin.line;
        if (node == nullptr) {
            refuse("this {} has no {}", section_.name, key);
        }
        return *node;
    }

    static std::string_view string_in(const toml::node& node, std::string_view key) {
        if (!node.is_string()) {
            refuse("{} must be text in quotes", key);
        }
        return node.as_string()->get();
    }

    const toml::table& table_;
    const ListSection& section_;
    unsigned& line_;
};

} // namespace

std::optional<double> number_in(const toml::node& node) {
    if (const auto* integer = node.as_integer()) {
        return static_cast<double>(integer->get());
    }
    if (const auto* text = node.as_string()) {
        return parse_number(canonical(text->get()));
    }
    return node.value_exact<double>();
}

Value value_in(const toml::node& node, const Parameter& row) {
    if (const auto* text = node.as_string()) {
        return row.type == Parameter::Type::choice ? text->get() : row.parse(text->get());
    }
    if (row.type == Parameter::Type::text) {
        if (const auto* integer = node.as_integer()) {
            return std::to_string(integer->get());
        }
        refuse("{} must be text in quotes, or a whole number", row.key);
    }
    if (const auto* flag = node.as_boolean()) {
        return flag->get();
    }
    if (const std::optional<double> number = number_in(node)) {
        return *number;
    }
    if (const std::optional<Size> size = size_in(node)) {
        return *size;
    }
    refuse("{} must be {}", row.key, row.allowed());
}

void read_item(const toml::table& table, const ListSection& section, Recipe& recipe,
               unsigned& line) {
    for (const auto& [key, value] : table) {
        if (std::ranges::count(section.keys, key.str(), &ListKey::name) == 0) {
            line = value.source().begin.line;
            section.refuse_key(key.str());
        }
    }
    section.read(TableItem(table, section, line), recipe);
}

} // namespace strata
