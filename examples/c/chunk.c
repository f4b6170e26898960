// Prints what lies in the middle of one chunk of an island.

#include <stdio.h>

#include <strata/strata.h>

enum { side = 65, middle = side * side / 2 };

int main(void) {
    static float heights[side * side];
    static uint8_t biomes[side * side];
    const strata_region chunk = {480, 480, side, side, 1.0};
    strata_world* world = NULL;
    const strata_entry* legend = NULL;
    size_t count = 0;

    strata_recipe* recipe = strata_recipe_preset("island");
    const int done =
        recipe && strata_recipe_set(recipe, "world.seed", "Avalon") == STRATA_OK &&
        (world = strata_world_new(recipe, NULL)) &&
        strata_world_map(world, "height", &chunk, 0, heights, sizeof heights, NULL) == STRATA_OK &&
        strata_world_map(world, "biome", &chunk, 0, biomes, sizeof biomes, NULL) == STRATA_OK &&
        (legend = strata_world_legend(world, "biome", &count));
    if (done) {
        printf("%s at height %.3f\n", legend[biomes[middle]].name, heights[middle]);
    } else {
        fprintf(stderr, "%s\n", strata_message());
    }
    strata_free(legend);
    strata_world_free(world);
    strata_recipe_free(recipe);
    return !done;
}
