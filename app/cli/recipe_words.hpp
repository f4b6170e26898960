#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "export/carry.hpp"
#include "import/import_options.hpp"

namespace strata {

/// The options that say which world, as they were typed.
struct RecipeWords {
    /// From a link.
    std::optional<Recipe> start;
    std::optional<std::string> file;
    std::optional<std::string> preset;
    /// Several are tiles of one map.
    std::vector<std::string> heightmaps;
    ImportOptions importing;
    std::optional<std::string> sketch;
    std::optional<std::string> seed;
    std::optional<std::string> size;
    std::optional<std::string> depth;
    std::vector<std::string> settings;

    /// A --close-up, and the options that follow it.
    struct CloseUpWords {
        std::string place;
        std::optional<std::string> size{};
        std::vector<std::string> settings{};
    };
    std::vector<CloseUpWords> close_ups;
};

struct Plan;

/// Gives the finished plan of a close-up's parent.
using ParentPlanner = std::function<std::shared_ptr<const Plan>(const Recipe&)>;

struct BuiltRecipe : OpenedRecipe {
    /// What an import assumed or changed, if anything.
    std::string remarks{};
};

/// Its recipe is valid.
BuiltRecipe build_recipe(const RecipeWords& words, const ParentPlanner& plan_parent);

} // namespace strata
