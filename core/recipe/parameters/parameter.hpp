#pragma once

// One table describes every plain setting of a recipe. It drives the window's controls, the recipe
// file, `--set`, validation and docs/parameters.md. Bands and biomes are lists; see
// biome_table.hpp.

#include <functional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "strata/recipe.hpp"

namespace strata {

/// Integers are doubles here, and a choice is its name.
using Value = std::variant<bool, double, std::string, Size>;

struct Parameter {
    enum class Type { flag, integer, real, choice, text, size };

    /// "section.name", as in the file.
    std::string key;
    /// The heading that it stands under in the window.
    std::string group;
    std::string label;
    /// One sentence.
    std::string help;
    Range legal{};
    /// The useful part of the legal range; all of it if this is left out.
    Range slider{};
    bool logarithmic = false;
    std::string unit{};
    std::vector<std::string> choices{};
    /// What the window calls the choices, in their order; empty if it shows their names.
    std::vector<std::string> choice_labels{};
    /// Why it has no effect on this recipe; empty if it has one.
    std::function<std::string(const Recipe&)> idle_because = [](const Recipe&) { return ""; };

    Type type = Type::real;
    std::function<Value(const Recipe&)> get{};
    /// Takes only a value that `check` has passed.
    std::function<void(Recipe&, const Value&)> store{};

    /// "a number from 0 to 1"
    [[nodiscard]] std::string allowed() const;
    /// Refuses a value of the wrong type or outside the legal range.
    void check(const Value& value) const;
    /// Parses and checks what was typed into a control. A complaint names the label, if there is
    /// one, since the key is not on screen.
    [[nodiscard]] Value read_typed(std::string_view text) const;
    /// Checks and stores; a choice may be in any letter case.
    void set(Recipe& recipe, Value value) const;
    /// A value as a person types it.
    [[nodiscard]] Value parse(std::string_view text) const;
};

const std::vector<Parameter>& parameters();

/// Refuses an unknown key, and suggests the nearest.
const Parameter& parameter(std::string_view key);

/// A value as `Parameter::parse` takes it.
std::string to_text(const Value& value);

} // namespace strata
