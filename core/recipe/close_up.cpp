#include "recipe/close_up.hpp"

#include <algorithm>
#include <utility>

#include "base/fail.hpp"
#include "noise/seed.hpp"
#include "recipe/file/recipe_text.hpp"
#include "recipe/limits.hpp"
#include "recipe/parameters/parameter.hpp"
#include "recipe/validate.hpp"

namespace strata {

Shared<Recipe> share_recipe(Recipe recipe) {
    // What has a hash of its own need not be written out.
    Recipe rest = recipe;
    const CloseUp& place = recipe.close_up;
    const std::string parts = fmt::format(
        "{} {} {} {} {} {} {}", std::exchange(rest.imported.picture, {}).hash,
        std::exchange(rest.drawing.sketch, {}).hash, std::exchange(rest.drawing.strokes, {}).hash,
        std::exchange(rest.close_up.parent, {}).hash, place.x, place.y, place.sea);
    return {std::make_shared<const Recipe>(std::move(recipe)),
            stream_of(format_recipe(rest), parts)};
}

std::vector<const Recipe*> trail_of(const Recipe& recipe) {
    std::vector<const Recipe*> trail = {&recipe};
    while (is_close_up(*trail.front())) {
        trail.insert(trail.begin(), trail.front()->close_up.parent.content.get());
    }
    return trail;
}

Range close_up_widths(const WorldSettings& parent) {
    const double tall = 1.0 * parent.size.height / parent.size.width;
    const double share = parent.wrap == Wrap::sphere    ? 0.25
                         : parent.wrap == Wrap::both    ? std::min(tall, 1.0)
                         : parent.wrap == Wrap::x       ? 1
                         : parent.wrap == Wrap::endless ? 2
                                                        : std::max(tall, 1.0);
    const double widest_map = parameter("world.width_metres").legal.most;
    return {limits::close_up_metres, std::min(share * parent.width_metres, widest_map)};
}

void validate_place(const Recipe& parent, double x, double y, double metres) {
    if (std::ssize(trail_of(parent)) > limits::close_ups) {
        refuse("at most {} close-ups may lie within one another", limits::close_ups);
    }
    const WorldSettings& world = parent.world;
    const auto places = [&](int side) {
        const double farthest = std::floor(2e9 / side);
        return world.wrap == Wrap::endless ? Range{-farthest, farthest} : Range{0, 1};
    };
    require_within("a close-up's x, as a fraction of the map,", x, places(world.size.width));
    require_within("a close-up's y, as a fraction of the map,", y, places(world.size.height));
    const Range widths = close_up_widths(world);
    if (widths.most < widths.least) {
        refuse("a map of {} m is too small for a close-up, which is at least {} m wide",
               world.width_metres, widths.least);
    }
    require_within("a close-up's width in metres", metres, widths);
}

void validate_close_up(const Recipe& recipe) {
    const CloseUp& place = recipe.close_up;
    if (!is_close_up(recipe)) {
        return;
    }
    validate(*place.parent.content);
    validate_place(*place.parent.content, place.x, place.y, recipe.world.width_metres);
    require_within("parent.sea", place.sea, {0, 1});
    if (recipe.world.wrap != Wrap::none) {
        refuse("a close-up is a flat map with edges, so world.wrap must be none");
    }
    if (recipe.world.size.height > 2 * recipe.world.size.width) {
        refuse("a close-up may be at most twice as high as it is wide");
    }
}

Placement placement_of(const Recipe& close_up) {
    const CloseUp& place = close_up.close_up;
    return {place.parent->world, place.x, place.y};
}

MapPoint plane_point(const WorldSettings& close_up, MapPoint fractions) {
    const double tall = 1.0 * close_up.size.height / close_up.size.width;
    return MapPoint{fractions.x - 0.5, (fractions.y - 0.5) * tall} * close_up.width_metres;
}

MapPoint plane_fractions(const WorldSettings& close_up, MapPoint metres) {
    const double tall = 1.0 * close_up.size.height / close_up.size.width;
    const MapPoint widths = metres * (1 / close_up.width_metres);
    return {widths.x + 0.5, widths.y / tall + 0.5};
}

std::optional<LonLat> place_on_planet(const Recipe& recipe, double x, double y) {
    if (is_close_up(recipe)) {
        const Placement plane = placement_of(recipe);
        const MapPoint above = plane.fractions_of(plane.on_map(plane_point(recipe.world, {x, y})));
        return place_on_planet(*recipe.close_up.parent.content, above.x, above.y);
    }
    if (recipe.world.wrap != Wrap::sphere) {
        return std::nullopt;
    }
    return LonLat{360 * (x - std::floor(x)) - 180, 90 - 180 * y};
}

} // namespace strata
