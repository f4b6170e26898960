// From a move of the pointer in the Build view until the 1024² picture is painted; and how the
// time for a whole world grows with its features.

#include <cmath>
#include <random>

#include "bench.hpp"
#include "state/view/map_items.hpp"
#include "studio.hpp"
#include "world/planner.hpp"

namespace strata::bench {
namespace {

void add_small_features(Recipe& recipe, int count) {
    std::mt19937 random(1);
    const auto share = [&] { return static_cast<double>(random() % 1000) / 1000; };
    for (int i = 0; i < count; ++i) {
        const double x = 0.2 + 0.6 * share();
        const double y = 0.2 + 0.6 * share();
        add_feature(recipe, {i % 2 == 0 ? Feature::Kind::pad : Feature::Kind::road,
                             {{x, y}, {x + 0.004, y}, {x + 0.004, y + 0.004}}});
    }
}

Recipe with_a_town(Recipe recipe) {
    using enum Feature::Kind;
    add_feature(recipe, {lake, {{0.74, 0.36}, {0.78, 0.35}, {0.8, 0.39}, {0.75, 0.41}}, true});
    add_feature(recipe, {pad, {{0.66, 0.7}, {0.72, 0.69}, {0.73, 0.74}, {0.67, 0.75}}});
    add_feature(recipe, {river, {{0.77, 0.39}, {0.78, 0.45}, {0.76, 0.55}, {0.82, 0.57}}, true});
    add_feature(recipe, {road, {{0.72, 0.71}, {0.76, 0.64}, {0.79, 0.54}, {0.85, 0.48}}, true});
    add_feature(recipe, {road, {{0.46, 0.83}, {0.69, 0.72}}});
    return recipe;
}

/// The item's second point goes round a circle, 3 px at a time.
void add_edit_bench(const std::string& name, MapItem item, int others = 0) {
    const auto edit = [=](benchmark::State& state) {
        Studio studio("island", 1024);
        Recipe& recipe = studio.request.recipe;
        recipe = with_a_town(recipe);
        add_small_features(recipe, others);
        const bool is_stroke = item.kind == MapItem::Kind::stroke;
        if (is_stroke) {
            add_stroke(recipe.drawing, {.brush = Brush::hills, .path = {{0.2, 0.5}, {0.25, 0.5}}});
        }
        studio.paint();
        studio.finish();

        studio.request.gesture = is_stroke ? Gesture::stroke : Gesture::drag;
        const Path path = path_of(recipe, item);
        double angle = 0;
        for ([[maybe_unused]] const auto round : state) {
            angle += 0.2;
            const MapPoint move{15 * std::sin(angle), 15 - 15 * std::cos(angle)};
            set_path(recipe, item, with_handle_moved(path, {1}, 0, move, recipe.world.size));
            studio.time_painting(state);
        }
    };
    add("feature/edit/" + name, edit)->Iterations(60);
}

/// Lays them all, and makes the heights at 1024².
void add_count_bench(int count) {
    add("feature/count/" + std::to_string(count), [=](benchmark::State& state) {
        const Recipe bare = preset("island");
        Recipe recipe = bare;
        add_small_features(recipe, count);
        Planner planner;
        planner.plan(bare);
        for ([[maybe_unused]] const auto round : state) {
            planner.plan(bare);
            Patch().field(*planner.plan(recipe), Field::height, {0, 0, 1024, 1024}, {});
        }
    })->Iterations(3);
}

[[maybe_unused]] const bool features_registered = [] {
    using enum MapItem::Kind;
    add_edit_bench("lake", {feature, 0});
    add_edit_bench("pad", {feature, 1});
    add_edit_bench("river", {feature, 2});
    add_edit_bench("road", {feature, 3});
    add_edit_bench("road_that_finds_its_way", {feature, 4});
    add_edit_bench("lake_among_1000", {feature, 0}, 1000);
    add_edit_bench("stroke", {stroke, 0});
    for (const int count : {0, 500, 5000}) {
        add_count_bench(count);
    }
    return true;
}();

} // namespace
} // namespace strata::bench
