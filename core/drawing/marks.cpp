#include "drawing/marks.hpp"

#include "base/parallel.hpp"
#include "space/spread.hpp"

namespace strata {
namespace {

std::vector<int> painted_biomes(const Canvas& canvas) {
    std::vector<int> indices;
    for (int index = 0; index < std::ssize(canvas.base.biomes); ++index) {
        if (!canvas.is_blank(plane_after(Plane::biome, index))) {
            indices.push_back(index);
        }
    }
    return indices;
}

} // namespace

bool is_sandy(Color color) {
    return color.red > 200 && color.red > color.green + 8 && color.red > color.blue + 45;
}

bool Marks::has_biomes() const {
    return dunes || !painted_biomes(painted->finished()).empty();
}

Marks::Biomes Marks::biomes(const Region& region, const Job& job) const {
    Biomes out{{region.width, region.height}, {region.width, region.height}};
    Grid<float> most(region.width, region.height);
    const auto add = [&](const Grid<float>& plane, int index, bool beneath) {
        const Spread spread(plane, frame, region);
        for_each_row(region.width, region.height, job, [&](int y) {
            const std::vector<float> row = spread.row(y);
            for (int x = 0; x < region.width; ++x) {
                const float paint = beneath ? row[x] * (1 - out.paint(x, y)) : row[x];
                out.paint(x, y) += paint;
                if (paint > most(x, y)) {
                    most(x, y) = paint;
                    out.indices(x, y) = static_cast<std::uint8_t>(index);
                }
            }
        });
    };
    for (const int index : painted_biomes(painted->finished())) {
        add((*painted)[plane_after(Plane::biome, index)], index, false);
    }
    if (dunes) {
        add((*dunes)[Plane::dunes], sand, true);
    }
    return out;
}

void Marks::mark(Grid<std::uint8_t>& out, const Grid<float>& height, float sea_level,
                 const Region& region, const Job& job) const {
    const Biomes own = biomes(region, job);
    for (std::size_t at = 0; at < out.samples().size(); ++at) {
        if (own.paint.samples()[at] >= 0.5F && height.samples()[at] >= sea_level) {
            out.samples()[at] = own.indices.samples()[at];
        }
    }
}

Grid<float> Marks::cleared(const Region& region) const {
    if (painted->finished().is_blank(Plane::cleared)) {
        return {};
    }
    const Spread spread((*painted)[Plane::cleared], frame, region);
    Grid<float> out(region.width, region.height);
    for (int y = 0; y < region.height; ++y) {
        std::ranges::copy(spread.row(y), out.row(y));
    }
    return out;
}

} // namespace strata
