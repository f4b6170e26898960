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

bool Marks::has_biomes() const {
    return !painted_biomes(painted->finished()).empty();
}

Marks::Biomes Marks::biomes(const Region& region, const Job& job) const {
    Biomes out{{region.width, region.height}, {region.width, region.height}};
    Grid<float> most(region.width, region.height);
    for (const int index : painted_biomes(painted->finished())) {
        const Spread spread((*painted)[plane_after(Plane::biome, index)], frame, region);
        for_each_row(region.width, region.height, job, [&](int y) {
            const std::vector<float> row = spread.row(y);
            for (int x = 0; x < region.width; ++x) {
                out.paint(x, y) += row[x];
                if (row[x] > most(x, y)) {
                    most(x, y) = row[x];
                    out.indices(x, y) = static_cast<std::uint8_t>(index);
                }
            }
        });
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
