#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace strata {

/// The comments of a recipe's text, each with the key or table that it stands at.
class Comments {
public:
    Comments() = default;
    /// The text must be valid TOML.
    explicit Comments(std::string_view text);

    /// Puts them into what `format_recipe` wrote. Those whose key is gone come last.
    [[nodiscard]] std::string put_into(std::string_view formatted) const;

    /// Where a statement stands, however it is spelled.
    struct Place {
        /// Such as "world.seed" or "biome.color".
        std::string key;
        /// In a list: the item's name, and how many items before it have that name.
        std::pair<std::string, int> item{};
        /// In a list: the item's position, and the list's length.
        std::pair<int, int> position{};
    };

private:
    struct Note {
        Place place;
        /// Whole lines.
        std::string above;
        std::string beside;
    };

    std::string first_;
    std::vector<Note> notes_;
    std::string last_;
};

} // namespace strata
