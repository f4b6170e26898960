#include "outputs/tiled/collision.hpp"

#include <map>

#include "base/parallel.hpp"
#include "recipe/slopes.hpp"
#include "world/patch.hpp"

namespace strata {

Grid<Obstacle> obstacles_on(const Plan& plan, const CellSource& source, const Cells& cells,
                            const Region& piece, std::optional<double> cliff_degrees,
                            const Job& job) {
    const bool is_shaped = plan.recipe.erosion.strength > 0 || plan.recipe.imported.picture;
    const double steepest =
        cliff_degrees.value_or(is_shaped ? 45 : upright_degrees) / upright_degrees;
    const CellGrid& grid = source.grid();
    // The odd rows of hexagons take the samples in between.
    const int fineness = grid.hex ? 2 : 1;
    const Region samples{.x = fineness * piece.x,
                         .y = piece.y,
                         .width = fineness * piece.width,
                         .scale = fineness * grid.scale,
                         .scale_y = grid.hex ? grid.scale / grid.row_height : 0};
    Grid<Obstacle> obstacles(piece.width, piece.height);
    const int rows = std::clamp((1 << 17) / samples.width, 1, 256);
    parallel_for((piece.height + rows - 1) / rows, job, [&](int band) {
        const int top = band * rows;
        const Region region =
            piece_of(samples, 0, top, samples.width, std::min(rows, piece.height - top));
        Patch patch;
        const Grid<float>* slopes =
            steepest < 1 ? patch.channel(plan, Channel::slope, region, job).result : nullptr;
        for (int y = 0; y < region.height; ++y) {
            const int first = grid.hex && (region.y + y) % 2 != 0 ? 1 : 0;
            for (int x = 0; x < piece.width; ++x) {
                const bool is_wet =
                    source.wetness()[cells[{piece.x + x, region.y + y}]] != Wetness::land;
                const bool is_steep =
                    slopes != nullptr && (*slopes)(fineness * x + first, y) > steepest;
                obstacles(x, top + y) = is_wet     ? Obstacle::water
                                        : is_steep ? Obstacle::cliff
                                                   : Obstacle::none;
            }
        }
    });
    return obstacles;
}

std::optional<std::vector<TileObject>> collision_shapes(const Grid<Obstacle>& obstacles,
                                                        const CellGrid& grid, const Region& piece,
                                                        double inset) {
    constexpr std::size_t most_shapes = 200'000;
    std::vector<TileObject> shapes;
    // A run of cells lengthens the rectangle over it, if that has the same ends.
    std::map<std::tuple<double, double, Obstacle>, std::size_t> above;
    for (int y = 0; y < obstacles.height() && shapes.size() <= most_shapes; ++y) {
        const double shift = grid.centre_x({0, piece.y + y}) + inset - 0.5;
        const auto edge = [&](int x) {
            return std::clamp(x + shift, 0.0, piece.width + (grid.hex ? 0.5 : 0));
        };
        const double top = std::max(y + inset - 0.5, 0.0);
        const double bottom = std::min(y + inset + 0.5, 1.0 * piece.height);
        decltype(above) here;
        for (int x = 0, end = 0; x < obstacles.width(); x = end) {
            const Obstacle kind = obstacles(x, y);
            while (end < obstacles.width() && obstacles(end, y) == kind) {
                ++end;
            }
            if (kind == Obstacle::none) {
                continue;
            }
            const std::tuple run{edge(x), edge(end), kind};
            const std::size_t index = here[run] = above.contains(run) ? above[run] : shapes.size();
            if (index == shapes.size()) {
                shapes.push_back({.name = kind == Obstacle::water ? "water" : "cliff",
                                  .x = edge(x),
                                  .y = top,
                                  .width = edge(end) - edge(x)});
            }
            shapes[index].height = bottom - shapes[index].y;
        }
        above = std::move(here);
    }
    return shapes.size() <= most_shapes ? std::optional(std::move(shapes)) : std::nullopt;
}

} // namespace strata
