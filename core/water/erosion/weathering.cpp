#include "water/erosion/weathering.hpp"

#include <optional>
#include <string>

#include "noise/sample.hpp"
#include "water/erosion/stencil.hpp"
#include "water/gullies.hpp"

namespace strata {
namespace {

/// Layers that halve from `largest` cells of the bake.
Fbm ground_noise(const BakeGrid& grid, Stream stream, std::string_view name, double largest,
                 int layers, double persistence, Fractal fractal = Fractal::fbm) {
    return make_fbm({.seed = std::to_string(stream),
                     .size = grid.frame.size,
                     .depth = layers,
                     .wrap = grid.frame.wrap},
                    {.noise = fractal == Fractal::ridged ? Noise::simplex : Noise::perlin,
                     .interpolation = Interpolation::quintic,
                     .cell = largest / grid.x.scale / (1 << (layers - 1)),
                     .growth = Growth::geometric,
                     .lacunarity = 2,
                     .persistence = persistence,
                     .normalize = true,
                     .fractal = fractal},
                    name);
}

/// From 0 to 1 over one dune: a long, rounded back and a short lee face under a sharp crest.
float dune_profile(float phase) {
    constexpr float back = 0.76F;
    const float way = phase - std::floor(phase);
    const float up = way / back;
    return std::min(up * up * (1.9F - 0.9F * up) * (way < back ? 1 : 9), (1 - way) / (1 - back));
}

/// Two trains of dunes cross at a slight angle, so that crests fork and merge. Small ones ride on
/// their backs.
void add_dunes(Grid<float>& height, const Soils& soils, const Region& region, const Job& job) {
    const BakeGrid& grid = soils.land.grid;
    const double length = dune_length(grid);
    std::array<Grid<float>, 3> drifts;
    sample(ground_noise(grid, soils.land.stream, "dunes", 2.6 * length, 3, 0.42), region, drifts[0],
           job);
    sample(ground_noise(grid, soils.land.stream, "cross dunes", 2.1 * length, 3, 0.42), region,
           drifts[1], job);
    sample(ground_noise(grid, soils.land.stream, "small dunes", 0.7 * length, 2, 0.4), region,
           drifts[2], job);
    // A whole number of dunes spans each axis, so that a wrapped map tiles. A sphere's run east.
    const auto count_along = [&](const BakeAxis& axis, double share, double times) {
        return std::round(share * times * axis.length * axis.scale / length);
    };
    struct Train {
        std::vector<float> across;
        double down;
    };
    const auto fraction = [](double turns) {
        return static_cast<float>(turns - std::floor(turns));
    };
    const auto train = [&](double veer, double times) {
        const double bearing = grid.y.polar ? 0 : soils.wind + veer;
        const double count = count_along(grid.x, -sin_degrees(bearing), times);
        Train made{std::vector<float>(region.width),
                   count_along(grid.y, cos_degrees(bearing), times)};
        for (int x = 0; x < region.width; ++x) {
            made.across[x] = fraction(count * grid.x.on_map(region.map_x(x)) / grid.x.length);
        }
        return made;
    };
    const std::array trains = {train(14, 1), train(-17, 1.15), train(38, 4.3)};
    const Resampler sand(grid, soils.sand, region, Spline::smooth, Spline::smooth);
    for_each_wide_row(region.width, region.height, job, [&](int y) {
        const std::vector<float> tallest = sand.row(y);
        std::array<float, 3> down{};
        for (std::size_t k = 0; k < 3; ++k) {
            down[k] = fraction(trains[k].down * grid.y.on_map(region.map_y(y)) / grid.y.length);
        }
        float* row = height.row(y);
        for (int x = 0; x < region.width; ++x) {
            const auto drift = [&](int k) { return drifts[k].row(y)[x] - 0.5F; };
            const auto dune = [&](int k, float moved) {
                return dune_profile(trains[k].across[x] + down[k] + moved);
            };
            const float first = dune(0, 3.2F * drift(0)) * within_unit(0.7F + 3.5F * drift(1));
            const float second = dune(1, 3.2F * drift(1)) * within_unit(0.5F - 3.5F * drift(0));
            const float large = std::max(first, second);
            const float small =
                dune(2, 4 * drift(2) + 9 * drift(0)) * within_unit(0.4F - 3 * drift(2));
            row[x] = std::min(row[x] + tallest[x] * (large + 0.11F * small * (1 - large)), 1.0F);
        }
    });
}

} // namespace

Fbm crags_of(const BakeGrid& grid, Stream stream) {
    return ground_noise(grid, stream, "crags", 5, 3, 0.4, Fractal::ridged);
}

void weather(Grid<float>& height, const Soils& soils, const Fbm& crags, float amount,
             const Region& region, const Job& job) {
    const BakeGrid& grid = soils.land.grid;
    const JointResampler smooth(grid, region);
    std::optional<Gullies> gullies;
    if (!soils.land.knots.samples().empty()) {
        gullies.emplace(soils.land, region, 1.8F * amount,
                        std::initializer_list<float>{3.6F, 1.5F, 0.6F});
    }
    const Fbm lumps = ground_noise(grid, soils.land.stream, "soil", 2.2, 3, 0.4);
    std::vector<float> presence(region.width);
    for (int x = 0; x < region.width; ++x) {
        presence[x] = grid.x.presence(region.map_x(x));
    }
    const auto weather_row = [&](int y, const float* crag, const float* lump, float* baked) {
        float* row = height.row(y);
        if (gullies) {
            gullies->write_row(y, baked);
        } else {
            std::copy_n(row, region.width, baked);
        }
        const ScratchRows sizes = smooth.rows(y, {{soils.rock}, {soils.soil}});
        with_wide_vectors([=, width = region.width, rock = sizes[0], soil = sizes[1],
                           across = presence.data(), down = grid.y.presence(region.map_y(y)),
                           sea_level = soils.land.sea_level] {
            for (int x = 0; x < width; ++x) {
                const float detail =
                    1.2F * amount * (rock[x] * (crag[x] - 0.6F) + soil[x] * (lump[x] - 0.5F));
                // The coast stays where it is.
                const float room = 0.7F * std::abs(baked[x] - sea_level);
                const float rough = baked[x] + std::min(std::max(detail, -room), room);
                const float share = across[x] * down;
                const float before = row[x];
                row[x] = within_unit(rough * share + (share == 1 ? 0 : before * (1 - share)));
            }
        });
    };
    // The noise is made in bands of whole tiles, and used while it is in the cache.
    const int rows = 64 * std::max(512 / region.width, 1);
    parallel_for((region.height + rows - 1) / rows, job, [&](int index) {
        const int top = index * rows;
        const Region band =
            piece_of(region, 0, top, region.width, std::min(rows, region.height - top));
        std::array<Grid<float>, 2> noise;
        sample(crags, band, noise[0], job);
        sample(lumps, band, noise[1], job);
        std::vector<float> baked(region.width);
        for (int y = 0; y < band.height; ++y) {
            weather_row(top + y, noise[0].row(y), noise[1].row(y), baked.data());
        }
    });
    if (!soils.sand.samples().empty()) {
        add_dunes(height, soils, region, job);
    }
}

} // namespace strata
