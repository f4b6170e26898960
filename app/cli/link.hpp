#pragma once

// What follows the # of a link: options of the command line, as in "preset=island&seed=x", and
// "recipe=" and "answers=", which only a link has. docs/browser.md is the specification.

#include <string_view>

#include "cli/options.hpp"

namespace strata {

constexpr std::size_t most_link_letters = 60'000;

struct Link {
    Options options;
    /// Otherwise it names only a view.
    bool has_world = false;
};

/// Refuses a link that is damaged or too long, and any option that names a file.
Link parse_link(std::string_view text);

/// Refuses a recipe that is too large or not valid. `step` counts from 1.
std::string format_link(const Recipe* recipe, std::string_view view, std::optional<int> step,
                        const Answers& answers = {});

} // namespace strata
