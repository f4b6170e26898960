
#include <cmath>

#include "base/atomic_file.hpp"
#include "base/fail.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "cli/caption.hpp"
#include "cli/many_seeds.hpp"
#include "export/store.hpp"
#include "outputs/output_table.hpp"
#include "outputs/raster/png.hpp"
#include "world/planner.hpp"

namespace strata {
namespace {

/// Where the maps lie in the picture, in its pixels.
struct SeedGrid {
    Region map;
    int columns;
    int gap;
    int caption;
    Size whole;

    SeedGrid(Size world, int side, int count) {
        const double scale = static_cast<double>(side) / std::max(world.width, world.height);
        const auto scaled = [&](int pixels) {
            return std::max(static_cast<int>(std::lround(pixels * scale)), 1);
        };
        map = {0, 0, scaled(world.width), scaled(world.height), scale};
        gap = std::max(side / 32, 6);
        caption = std::max(side / 14, 16);
        // About as wide as a screen, with a last row that is as full as may be.
        const double wanted = std::sqrt(1.3 * count * (map.height + caption) / map.width);
        const int rows =
            (count - 1) / std::clamp(static_cast<int>(std::ceil(wanted)), 1, count) + 1;
        columns = (count - 1) / rows + 1;
        whole = {gap + columns * (map.width + gap), gap + rows * (map.height + caption + gap)};
    }
};

Map map_of_grid(const Options& options) {
    const ExportOptions& wanted = options.exporting;
    if (lowercase(to_text(options.output.extension())) != ".png") {
        refuse("--side-by-side makes a PNG, but the file is {}", quote_path(options.output));
    }
    if (wanted !=
        ExportOptions{.map = wanted.map, .resolution = wanted.resolution, .carry = wanted.carry}) {
        refuse(
            "--side-by-side takes only --map, --resolution and --carry; leave out the other export "
            "options");
    }
    const std::vector<Map> maps = parse_maps(wanted.map.value_or("shaded"));
    if (maps.size() != 1 || maps[0].each(options.recipe).size() != 1 ||
        !format_of("a.jpg").holds_map(maps[0])) {
        refuse("--side-by-side shows one map that has a picture, but --map is {}",
               quote(*wanted.map));
    }
    return maps[0].each(options.recipe)[0];
}

} // namespace

void export_seed_grid(const Options& options, const Job& job, std::vector<std::string>& warnings) {
    constexpr int largest_map = 2048;
    constexpr std::int64_t most_pixels = 1 << 27;
    constexpr Color paper{24, 27, 33};
    constexpr Color ink{230, 233, 238};
    const Map map = map_of_grid(options);
    const int side = options.exporting.resolution.value_or(256);
    if (side < 16 || side > largest_map) {
        refuse("resolution is {}, but with --side-by-side must be from 16 to {}", side,
               largest_map);
    }
    const auto count = static_cast<int>(options.seeds.size());
    const SeedGrid grid(options.recipe.world.size, side, count);
    if (std::int64_t{grid.whole.width} * grid.whole.height > most_pixels) {
        refuse(
            "the picture would be {}x{} pixels, but the limit is {} in all; take fewer seeds or a "
            "lower resolution",
            grid.whole.width, grid.whole.height, most_pixels);
    }
    protect_inputs(options.output, options.inputs);
    AtomicFile file(options.output);
    Grid<Color> canvas(grid.whole.width, grid.whole.height);
    std::ranges::fill(canvas.samples(), paper);

    Planner& planner = *options.planner;
    MapPatch patch;
    Picture picture;
    for (int index = 0; index < count; ++index) {
        const Job part = part_of(job, static_cast<double>(index) / count, (index + 1.0) / count);
        const Recipe recipe = options.with_seed(options.seeds[index]);
        const auto plan = planner.plan(recipe, part);
        add_warnings_of(*plan, options, warnings);
        paint(map, {patch, *plan, grid.map, {job.threads, job.cancel}}, picture);
        const int left = grid.gap + index % grid.columns * (grid.map.width + grid.gap);
        const int top =
            grid.gap + index / grid.columns * (grid.map.height + grid.caption + grid.gap);
        for (int y = 0; y < picture.height(); ++y) {
            std::transform(picture.row(y), picture.row(y) + picture.width(), &canvas(left, top + y),
                           [](Pixel pixel) { return pixel.color; });
        }
        if (!write_caption(canvas, {left, top + grid.map.height + 2, grid.map.width, grid.caption},
                           recipe.world.seed, ink)) {
            warnings.push_back(fmt::format("the caption of seed {} has letters that the font lacks",
                                           quote(recipe.world.seed)));
        }
        report_progress(part, 1);
    }
    const Recipe recipe = options.with_seed(options.seeds.front());
    static_assert(sizeof(Color) == 3);
    write_png({&canvas(0, 0).red, 3 * canvas.samples().size()}, grid.whole, 3,
              carried_text(recipe, carry_named(options.exporting.carry, true)), file,
              {job.threads, job.cancel});
    file.commit();
}

} // namespace strata
