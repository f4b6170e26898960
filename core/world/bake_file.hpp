#pragma once

// A bake file holds a recipe and its costly bakes. That recipe is its whole key: the reader orders
// its bakes too, and the `Bakery` answers with the reader's own wherever the orders are equal. So
// the file is stale exactly when a bake in memory would be, whatever steps and settings there are.

#include <iosfwd>
#include <string_view>

#include "world/planner.hpp"

namespace strata {

/// `SectionWriter`'s sections follow: the version, the recipe, and one for each costly bake.
constexpr std::string_view bake_signature = "\x89Strata bake\r\n\x1a\n";

enum class BakeFit {
    /// It had all that was wanted.
    fits,
    /// It is of another recipe or version, and may have had some.
    stale,
    damaged,
    not_a_bake
};

/// Restores as many of the recipe's `bakes` as the file has. They came from this planner, or
/// are those of a `part` of its world, which must be the part that was written.
BakeFit read_bakes(std::istream& file, const Recipe& recipe, const Bakes& bakes, Planner& planner,
                   const Job& job, std::string_view part = {});

/// The recipe's `bakes` must be done.
void write_bakes(std::ostream& file, const Recipe& recipe, const Bakes& bakes,
                 std::string_view part = {});

} // namespace strata
