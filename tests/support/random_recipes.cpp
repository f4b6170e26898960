#include "support/random_recipes.hpp"

#include <cmath>

#include <fmt/format.h>

#include "recipe/fields.hpp"
#include "recipe/grey_picture.hpp"
#include "recipe/strokes.hpp"
#include "support/support.hpp"

namespace strata::test {

Value random_value(const Parameter& row, std::mt19937& random) {
    const Range range = row.key == "erosion.resolution"   ? Range{row.legal.least, 96}
                        : row.key == "climate.resolution" ? Range{row.legal.least, 256}
                        : random() % 4 == 0               ? row.legal
                                                          : row.slider;
    const double share = std::clamp(random() % 1200 / 1000.0 - 0.1, 0.0, 1.0);
    const double number = std::lerp(range.least, range.most, share);
    switch (row.type) {
    case Parameter::Type::flag: return random() % 2 == 0;
    case Parameter::Type::integer: return std::round(number);
    case Parameter::Type::real: return number;
    case Parameter::Type::choice: return row.choices[random() % row.choices.size()];
    case Parameter::Type::text: return fmt::format("é\"{}", random());
    case Parameter::Type::size: return Size{1 + int(random() % 70), 1 + int(random() % 70)};
    }
    return {};
}

Recipe busy_recipe() {
    Recipe recipe = recipe_with(
        {"world.size=96x64", "world.depth=4", "height.ridges=0.5", "height.ridge_cell=40",
         "erosion.strength=0.5", "erosion.resolution=64", "erosion.layers=2",
         "moisture.rain_shadow=0.3", "rivers.density=0.8", "biome.Desert.moisture=dry"});
    for (const Field field : all_fields) {
        recipe.noise[field] = {.noise = Noise::perlin,
                               .cell = 5,
                               .growth = Growth::geometric,
                               .contrast = 2,
                               .warp = 5};
    }
    return recipe;
}

Recipe drawn_recipe() {
    Recipe recipe = busy_recipe();
    Levels levels(40, 30);
    for (int y = 0; y < levels.height(); ++y) {
        for (int x = 0; x < levels.width(); ++x) {
            levels(x, y) = static_cast<std::uint16_t>(257 * (90 + 2 * x + x * y % 11));
        }
    }
    recipe.imported.picture = share_picture(std::move(levels));
    add_stroke(recipe.drawing, {.brush = Brush::mountains, .path = {{0.1, 0.2}, {0.6, 0.7}}});
    add_stroke(recipe.drawing, {.brush = Brush::warmer, .path = {{0.4, 0.4}}});
    return recipe;
}

Recipe busy_recipe_for(const Parameter& row) {
    if (row.key == "height.new_hills") {
        return close_up_of(busy_recipe(), 0.5, 0.5, 1000);
    }
    if (row.group == "Plates") {
        Recipe planet = busy_recipe();
        planet.world.size = {96, 48};
        planet.world.wrap = Wrap::sphere;
        planet.plates.count = 8;
        return planet;
    }
    if (row.key == "rivers.lakes" || row.key == "rivers.dry_seas" ||
        row.key == "rivers.evaporation" || row.key == "rivers.meanders") {
        Recipe desert = busy_recipe();
        desert.noise.height.cell = 1.5;
        desert.erosion.strength = 0;
        desert.sea_bands = row.key == "rivers.dry_seas" ? 1 : 0;
        desert.rivers.width = 0;
        desert.noise.moisture.offset = -0.2;
        desert.rivers.lakes = 0.9;
        desert.rivers.depth = 200;
        return desert;
    }
    if (row.key.starts_with("climate.")) {
        Recipe planet = busy_recipe();
        planet.world.wrap = Wrap::sphere;
        planet.climate = {.model = ClimateModel::physical, .resolution = 128};
        return planet;
    }
    return row.key.starts_with("import.") || row.key.starts_with("drawing.") ? drawn_recipe()
                                                                             : busy_recipe();
}

} // namespace strata::test
