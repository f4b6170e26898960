#include "recipe/slopes.hpp"

#include <algorithm>
#include <set>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "recipe/limits.hpp"

namespace strata {

std::vector<Angles> slope_classes(const Recipe& recipe) {
    std::set<double> cuts;
    for (const Biome& biome : recipe.biomes) {
        cuts.insert({biome.slope.least, biome.slope.most});
    }
    std::erase_if(cuts, [](double angle) { return !(angle > 0 && angle < upright_degrees); });
    if (cuts.size() > limits::slope_angles) {
        refuse("the biomes' slopes name {} different angles, but the limit is {}", cuts.size(),
               limits::slope_angles);
    }
    std::vector<Angles> classes(1);
    for (const double cut : cuts) {
        classes.back().most = cut;
        classes.push_back({cut});
    }
    return classes;
}

std::string to_text(Angles angles) {
    return fmt::format("{:g}° to {:g}°", angles.least, angles.most);
}

Angles parse_slope(std::string_view text) {
    std::string bare = canonical(text);
    if (bare.starts_with('[') && bare.ends_with(']')) {
        bare = bare.substr(1, bare.size() - 2);
    }
    if (bare.empty()) {
        return {};
    }
    const std::vector<std::string> parts = split(bare, ",");
    const auto angle = [&](std::size_t i) {
        const auto number = parts.size() == 2 ? parse_number(canonical(parts[i])) : std::nullopt;
        if (!number) {
            refuse("slope is {}, but must be two angles in degrees, such as 35,90", quote(text));
        }
        return *number;
    };
    const Angles slope{angle(0), angle(1)};
    validate_slope(slope);
    return slope;
}

void validate_slope(Angles slope) {
    if (!(slope.least >= legal_degrees.least && slope.least < slope.most &&
          slope.most <= legal_degrees.most)) {
        refuse("slope is [{}, {}], but must be two angles from 0 to 90, the smaller first",
               slope.least, slope.most);
    }
}

} // namespace strata
