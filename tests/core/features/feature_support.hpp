#pragma once

#include <gmock/gmock.h>

#include "features/earthworks.hpp"
#include "recipe/grey_picture.hpp"
#include "support/support.hpp"
#include "world/planner.hpp"
#include "world/warnings.hpp"

namespace strata::test {

/// The recipe with these tables, each given as its keys with "; " between them.
inline Recipe with_features(Recipe recipe, std::initializer_list<std::string> tables) {
    std::string text;
    for (std::string table : tables) {
        std::ranges::replace(table, ';', '\n');
        text += "[[feature]]\n" + table + "\n";
    }
    set_setting(recipe, "feature", text);
    return recipe;
}

/// 1,024 m square at 8 m a pixel. It rises by 240 m to the east, and has ridges 8 m high.
inline Recipe ridged_hillside() {
    Recipe recipe = recipe_with({"world.size=128x128", "world.width_metres=1024", "world.depth=2",
                                 "world.height_range_metres=600"});
    Levels levels(128, 128);
    for (int y = 0; y < 128; ++y) {
        for (int x = 0; x < 128; ++x) {
            const double height = 0.55 + 0.4 * x / 128 + 8.0 / 600 * std::abs(y % 16 - 8) / 8;
            levels(x, y) = static_cast<std::uint16_t>(height * white_level);
        }
    }
    recipe.imported.picture = share_picture(std::move(levels));
    return recipe;
}

inline Recipe small_eroded_island() {
    return recipe_with({"erosion.resolution=128", "rivers.density=0.7"}, "island");
}

/// A plan, read at single places that are given in map pixels.
struct Built {
    explicit Built(const Recipe& recipe, Planner&& planner = {}) : plan(planner.plan(recipe)) {}

    std::shared_ptr<const Plan> plan;
    Patch patch;

    [[nodiscard]] const works::Work& work(std::size_t index) const {
        return *plan->earthworks->works.at(index);
    }
    [[nodiscard]] double metres(double height) const {
        return (height - plan->sea_level) * plan->recipe.world.height_range_metres;
    }
    /// To a 4,096th of a pixel.
    static Region only(MapPoint place) {
        return {std::llround(place.x * 4096), std::llround(place.y * 4096), 1, 1, 4096};
    }
    float at(Channel channel, MapPoint place) {
        return (*patch.channel(*plan, channel, only(place), {1}))(0, 0);
    }
    double ground(MapPoint place) { return metres(at(Channel::height, place)); }
    double surface(MapPoint place) { return metres(at(Channel::surface, place)); }
    const Water& water(const Region& region) { return *patch.water(*plan, region, {}); }

    [[nodiscard]] std::vector<std::string> warnings() const {
        std::vector<std::string> lines;
        std::ranges::transform(feature_warnings(*plan), std::back_inserter(lines), &Warning::text);
        return lines;
    }
};

} // namespace strata::test
