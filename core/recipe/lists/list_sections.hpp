#pragma once

// The lists of a recipe, such as [[biome]]. A row of `list_sections` is all that reading, writing
// and validation need to know of one.

#include <string>
#include <string_view>
#include <vector>

#include "recipe/parameters/parameter.hpp"

namespace strata {

/// One table of a list. Each function refuses a key that is missing or of another type, and any
/// refusal names the line of the key that was last asked for.
class ListItem {
public:
    virtual ~ListItem() = default;

    [[nodiscard]] virtual bool has(std::string_view key) const = 0;
    /// As it stands in the file, without a copy.
    [[nodiscard]] virtual std::string_view verbatim(std::string_view key) const = 0;
    /// Trimmed and in NFC.
    [[nodiscard]] virtual std::string text(std::string_view key) const = 0;
    /// One text, or a list of them that is not empty.
    [[nodiscard]] virtual std::vector<std::string> names(std::string_view key) const = 0;
    [[nodiscard]] virtual double number(std::string_view key, Range legal) const = 0;
    [[nodiscard]] virtual std::vector<double> numbers(std::string_view key) const = 0;

    /// Leaves `value` as it is if the key is missing.
    void read(std::string_view key, Range legal, double& value) const;
    /// The place of the key's text among the choices, in any letter case.
    [[nodiscard]] int choice(std::string_view key, const std::vector<std::string>& choices) const;
};

/// A key of a list's tables.
struct ListKey {
    /// A pair is two numbers, and names are a list of texts.
    enum class Type { text, color, choice, real, pair, names };

    std::string name;
    Type type = Type::text;
    /// One sentence.
    std::string help;
    /// For a number, or each of a pair: the constant that reading and validation use.
    Range legal{};
    std::string unit{};
    std::vector<std::string> choices{};
};

struct ListSection {
    /// "biome", for [[biome]].
    std::string name;
    /// One sentence.
    std::string help;
    /// Any other key is refused.
    std::vector<ListKey> keys;
    /// The longest list that a file may have.
    std::size_t most = 0;
    /// Appends one item. The parameters, the bands and the lists of earlier rows are read by then.
    void (*read)(const ListItem&, Recipe&) = nullptr;
    /// Every item, each starting with "\n[[name]]\n".
    std::string (*format)(const Recipe&) = nullptr;
    /// Whatever an edit in the window can make wrong is refused here and not by `read`, so that the
    /// backup of unfinished work opens.
    void (*validate)(const Recipe&) = nullptr;
    void (*clear)(Recipe&) = nullptr;

    [[nodiscard]] std::vector<std::string> key_names() const;
    /// Suggests the nearest of `keys`.
    [[noreturn]] void refuse_key(std::string_view key) const;
};

const std::vector<ListSection>& list_sections();
/// Null if there is none.
const ListSection* list_named(std::string_view name);

// Its rows.
ListSection biome_section();
ListSection material_section();
ListSection scatter_section();
ListSection label_section();
ListSection stroke_section();
ListSection feature_section();
ListSection picture_section();

} // namespace strata
