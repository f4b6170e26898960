#include "state/tasks/memory.hpp"

#include <fmt/format.h>

#include "recipe/in_effect.hpp"
#include "space/bake_grid.hpp"

namespace strata {

double bytes_to_bake(const Recipe& recipe) {
    constexpr double bytes_per_cell = 80;
    const BakeGrid grid(Frame(recipe.world), recipe.erosion.resolution);
    return needs_terrain(recipe) ? bytes_per_cell * grid.x.count * grid.y.count : 0;
}

double bytes_to_export(const Recipe& recipe, const ExportFiles& files) {
    constexpr double bytes_per_held_sample = 64;
    double written = 0;
    double held = 0;
    for (const ExportFile& file : files) {
        written += file.bytes;
        if (!file.streamed) {
            held = std::max(held, bytes_per_held_sample * file.size.width * file.size.height);
        }
    }
    return bytes_to_bake(recipe) + held + written;
}

std::string lack_of_memory(std::string_view job, double needed, double most,
                           std::string_view remedy) {
    return needed <= most ? ""
                          : fmt::format("{} needs about {} of memory, and this browser has {} for "
                                        "it. {}, or use Strata on a desktop.",
                                        job, bytes_in_words(needed), bytes_in_words(most), remedy);
}

} // namespace strata
