#include "state/readings/classic_method.hpp"

#include <cmath>

#include <fmt/ranges.h>

#include "recipe/biome_table.hpp"
#include "recipe/fields.hpp"

namespace strata {

bool is_classic(const Recipe& recipe) {
    Recipe classic = preset("classic");
    classic.world.seed = recipe.world.seed;
    classic.world.size = recipe.world.size;
    classic.world.depth = recipe.world.depth;
    for (const Field field : all_fields) {
        if (band_names(classic.banding[field]) == band_names(recipe.banding[field])) {
            classic.banding[field] = recipe.banding[field];
        }
    }
    return classic == recipe;
}

Document& MethodWorld::document(Document& own) {
    if (is_classic(own.recipe())) {
        return own;
    }
    WorldSettings& theirs = own.recipe().world;
    if (!stand_in_) {
        // Its cells are a few pixels wide, so a large map would show only grain.
        Recipe small = preset("classic");
        const bool fits = std::max(theirs.size.width, theirs.size.height) <= 512;
        small.world.size = fits ? theirs.size : Size{128, 128};
        shared_ = {small.world.seed, small.world.depth};
        stand_in_.emplace(small);
    }
    WorldSettings& ours = stand_in_->recipe().world;
    const WorldSettings& newer = std::pair(ours.seed, ours.depth) != shared_ ? ours : theirs;
    shared_ = {newer.seed, newer.depth};
    std::tie(ours.seed, ours.depth) = std::tie(theirs.seed, theirs.depth) = shared_;
    return *stand_in_;
}

std::string rule_of(const Biome& biome) {
    std::vector<std::string> parts;
    for (const Field field : all_fields) {
        if (!biome.accepts[field].empty()) {
            parts.push_back(fmt::format("{}", fmt::join(biome.accepts[field], " or ")));
        }
    }
    return parts.empty() ? "anything else" : fmt::format("{}", fmt::join(parts, ", and "));
}

std::string weight_words(double weight) {
    const double parts = std::round(1 / weight);
    // Weights that were divided by their sum may end in 1/255, which would stand among decimals.
    return std::fmod(parts, 2) == 0 && parts < 1e4 && std::abs(parts * weight - 1) < 1e-9
               ? fmt::format("1/{}", parts)
               : fmt::format("{:.2g}", weight);
}

std::vector<MethodPicture> method_pictures(const Recipe& recipe) {
    std::vector<MethodPicture> pictures;
    for (int m = 1; m <= recipe.world.depth; ++m) {
        pictures.push_back({recipe, fmt::format("height.layer.{}", m), fmt::format("layer-{}", m)});
    }
    for (const char* field : {"height", "temperature"}) {
        pictures.push_back({recipe, field, field});
    }
    for (const int depth : compared_depths) {
        pictures.push_back({recipe, "biome", fmt::format("biomes-G{}", depth)});
        pictures.back().recipe.world.depth = depth;
    }
    return pictures;
}

} // namespace strata
