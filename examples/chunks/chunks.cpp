// Makes the land around a player chunk by chunk, as a game would at run time.
// Usage: chunks [RECIPE]

#include <cstdint>
#include <iostream>

#include <strata/error.hpp>
#include <strata/world.hpp>

namespace {

constexpr int cells = 32;

struct Chunk {
    strata::Grid<float> heights;
    strata::Grid<std::uint8_t> biomes;
};

/// One sample more than it has cells, so that neighbours share their edge.
Chunk make_chunk(const strata::World& world, std::int64_t column, std::int64_t row) {
    const strata::Region region{column * cells, row * cells, cells + 1, cells + 1};
    return {world.field(strata::Field::height, region), world.biomes(region)};
}

bool joins(const Chunk& west, const Chunk& east) {
    for (int y = 0; y <= cells; ++y) {
        if (west.heights(cells, y) != east.heights(0, y)) {
            return false;
        }
    }
    return true;
}

void walk_east(const strata::World& world) {
    const strata::Recipe& recipe = world.recipe();
    Chunk behind = make_chunk(world, -3, 0);
    for (int column = -2; column <= 2; ++column) {
        const Chunk chunk = make_chunk(world, column, 0);
        const double metres = chunk.heights(0, 0) * recipe.world.height_range_metres;
        std::cout << "chunk " << column << ": " << world.legend()[chunk.biomes(0, 0)].name << " at "
                  << static_cast<int>(metres) << " m, "
                  << (joins(behind, chunk) ? "no seam" : "a seam") << '\n';
        behind = chunk;
    }
}

} // namespace

int main(int argc, char** argv) {
    try {
        walk_east(
            strata::World(argc > 1 ? strata::load_recipe(argv[1]) : strata::preset("continents")));
        return 0;
    } catch (const strata::Error& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
