// A planet of 2048×1024 whose bakes are done: each projection at scale 1, beside the plain map.

#include "bench.hpp"
#include "products/projection/projected.hpp"
#include "world/planner.hpp"

namespace strata::bench {
namespace {

void add_projection(const std::string& name, int width) {
    add("projection/" + name, [=](benchmark::State& state) {
        Recipe recipe = preset("planet");
        recipe.world.size = {2048, 1024};
        static const auto plan = Planner().plan(recipe);
        const Map map("satellite");
        Picture picture;
        for ([[maybe_unused]] const auto round : state) {
            MapPatch patch;
            if (name == "none") {
                paint(map, {patch, *plan, {0, 0, width, width / 2}, {}}, picture);
                continue;
            }
            const Projector lens = Projector::filling({Projection::named(name), {30, 40}}, width);
            const Region whole{0, 0, width, static_cast<int>(2 * lens.middle.y)};
            picture = paint_projected(map, lens, {patch, *plan, whole, {}}).picture;
        }
    });
}

[[maybe_unused]] const bool projections_registered = [] {
    for (const char* name : {"none", "equal-earth", "mercator"}) {
        add_projection(name, 2048);
    }
    add_projection("orthographic", 1024);
    add_projection("cube", 6 * 512);
    return true;
}();

} // namespace
} // namespace strata::bench
