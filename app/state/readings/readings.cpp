#include "state/readings/readings.hpp"

#include <cmath>

#include <fmt/format.h>

#include "base/text.hpp"
#include "recipe/edits/world_shape.hpp"
#include "recipe/limits.hpp"
#include "space/sphere.hpp"
#include "state/readings/typed_text.hpp"
#include "state/view/seeds.hpp"

namespace strata {

bool has_believable_size(const Recipe& recipe) {
    const WorldSettings& world = recipe.world;
    if (world.wrap == Wrap::sphere) {
        return world.width_metres >= 1e6;
    }
    // Valleys that water has cut give the usual size a meaning, unless it spans from pole to pole.
    const bool shaped = recipe.erosion.strength > 0 || recipe.imported.picture;
    return world.width_metres != WorldSettings().width_metres ||
           (shaped && recipe.climate.latitude == 0);
}

double metres_above_sea(double height, double sea_level, const Recipe& recipe) {
    return (height - sea_level) * recipe.world.height_range_metres;
}

std::string shown_length(double metres) {
    const bool far = std::abs(metres) >= 10'000;
    const double amount = far ? metres / 1000 : std::round(metres * 1000) / 1000;
    return fmt::format("{} {}",
                       std::abs(amount) >= 100 ? fmt::format("{:.0f}", amount)
                                               : fmt::format("{:.3g}", amount + 0.0),
                       far ? "km" : "m");
}

std::string shown_value(const Parameter& row, const Value& value) {
    const auto choice = std::ranges::find(row.choices, to_text(value));
    if (choice == row.choices.end()) {
        return to_text(value);
    }
    return row.choice_labels.empty() ? capitalised(*choice)
                                     : row.choice_labels.at(choice - row.choices.begin());
}

void set_in_window(const Parameter& row, Recipe& recipe, const Value& value) {
    const Wrap before = recipe.world.wrap;
    row.set(recipe, value);
    if (before != Wrap::sphere && recipe.world.wrap == Wrap::sphere) {
        make_sphere(recipe.world);
    }
}

int seed_place(const std::string& seed) {
    const std::size_t digits = seed.size() - (seed.find_last_not_of("0123456789") + 1);
    return digits == 0 ? 1 : std::stoi(seed.substr(seed.size() - std::min<std::size_t>(digits, 2)));
}

std::string seed_at(std::string seed, int place) {
    const int steps = place - seed_place(seed);
    for (int step = 0; step < std::abs(steps); ++step) {
        seed = stepped_seed(seed, steps > 0);
    }
    return seed;
}

double side_place(int pixels) {
    const Range range = parameter("world.size").slider;
    return std::log(pixels / range.least) / std::log(range.most / range.least);
}

int side_at(double place) {
    const Range range = parameter("world.size").slider;
    const double side = range.least * std::pow(range.most / range.least, place);
    // Eight steps from one power of two to the next, so that a hand can stop on each.
    const double step = std::exp2(std::floor(std::log2(side)) - 3);
    return static_cast<int>(std::round(side / step) * step);
}

Size with_width(Size proportions, int width) {
    const double height = std::round(1.0 * width * proportions.height / proportions.width);
    return {width, static_cast<int>(std::clamp<double>(height, 1, limits::side))};
}

Size read_size(std::string_view typed, Size proportions) {
    Parameter row = parameter("world.size");
    std::string plain = plain_number(typed, row.unit);
    std::erase(plain, ' ');
    // A recipe may part the sides with a comma, but nobody who types 1,024 means 1 × 24.
    if (!parse_number(plain) && plain.find(',') == std::string::npos) {
        return std::get<Size>(row.read_typed(plain));
    }
    row.type = Parameter::Type::integer;
    return with_width(proportions, static_cast<int>(std::get<double>(row.read_typed(plain))));
}

std::string degrees_of(Size map, std::int64_t x, std::int64_t y) {
    const auto [east, north] =
        Sphere{map}.lon_lat({static_cast<double>(x), static_cast<double>(y)});
    return fmt::format("{:.1f}° {}, {:.1f}° {}", std::abs(north), north < 0 ? 'S' : 'N',
                       std::abs(east), east < 0 ? 'W' : 'E');
}

} // namespace strata
