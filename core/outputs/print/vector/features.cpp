#include "outputs/print/vector/features.hpp"

#include <algorithm>

#include "base/parallel.hpp"
#include "water/waterways.hpp"
#include "world/patch.hpp"

namespace strata::printing {
namespace {

// The bits of a zone.
constexpr Zone biome_bits = 0xff;
constexpr Zone land_bit = 0x100;
constexpr Zone lake_bit = 0x200;

/// How far a line may move to save corners, in samples.
constexpr double line_tolerance = 0.15;

/// Samples from edge to edge of a region.
struct Ground {
    Box area;
    Grid<float> surface{};
    Grid<Zone> zones{};

    void move_to_map(Line& line) const {
        for (Point& point : line) {
            point = {area.left + point.x / (zones.width() - 1) * area.width,
                     area.top + point.y / (zones.height() - 1) * area.height};
        }
    }

    [[nodiscard]] Crossing crossing_of(float level) const {
        return [this, level](int x, int y, bool down) -> std::optional<double> {
            const double here = surface(x, y);
            const double there = down ? surface(x, y + 1) : surface(x + 1, y);
            if ((here < level) == (there < level)) {
                return std::nullopt;
            }
            return (level - here) / (there - here);
        };
    }
};

/// Small maps are traced between their pixels too, or their curves would show corners.
Region traced_region(const Region& region, bool is_sphere) {
    const int longest = std::max(region.width, region.height);
    const int small = is_sphere ? 2048 : 1024;
    Region traced = resampled(region, longest > 4096 ? 4096.0 / longest : longest > small ? 1 : 2);
    if (is_sphere) {
        // Its edges lie half a pixel before the first sample.
        traced.x -= static_cast<std::int64_t>(traced.scale / 2);
        traced.y -= static_cast<std::int64_t>(traced.scale / 2);
    }
    ++traced.width;
    ++traced.height;
    return traced;
}

Ground sample_ground(const Plan& plan, const Region& region, const Job& job) {
    constexpr int rows = 128;
    const Region traced = traced_region(region, plan.frame.wrap == Wrap::sphere);
    Ground ground{area_of(region), {traced.width, traced.height}, {traced.width, traced.height}};
    Patch patch;
    for (int top = 0; top < traced.height; top += rows) {
        const Region band =
            piece_of(traced, 0, top, traced.width, std::min(rows, traced.height - top));
        const auto surface = patch.channel(plan, Channel::surface, band, job);
        const auto biomes = patch.ground_biomes(plan, band, job);
        const auto covered = patch.biomes(plan, band, job);
        std::ranges::copy(surface->samples(), ground.surface.row(top));
        for (std::size_t i = 0; i < surface->samples().size(); ++i) {
            const bool lake = plan.has_rivers() && covered->samples()[i] == plan.lake_index();
            ground.zones.row(top)[i] = static_cast<Zone>(
                biomes->samples()[i] | (surface->samples()[i] >= plan.sea_level ? land_bit : 0) |
                (lake ? lake_bit : 0));
        }
    }
    return ground;
}

void trace_areas(const Ground& ground, float sea_level, Features& features, const Job& job) {
    std::vector<Border> borders =
        simplified(trace_borders(ground.zones, ground.crossing_of(sea_level)), line_tolerance);
    const auto areas = [&](Zone mask) {
        check_cancel(job);
        std::vector<Polygon> polygons = enclosed(borders, mask);
        std::erase_if(polygons,
                      [&](const Polygon& one) { return mask != biome_bits && one.zone == 0; });
        for (Polygon& polygon : polygons) {
            for (Line& ring : polygon.rings) {
                ground.move_to_map(ring);
            }
        }
        return polygons;
    };
    features.land = areas(land_bit);
    features.lakes = areas(lake_bit);
    features.biomes = areas(biome_bits);
    std::ranges::stable_sort(features.biomes, {}, &Polygon::zone);
    for (Border& border : borders) {
        if (border.right != beyond_the_edge && ((border.left ^ border.right) & land_bit) != 0) {
            ground.move_to_map(features.coasts.emplace_back(std::move(border.line)));
        }
    }
}

std::vector<Line> trace_level(const Ground& ground, float level) {
    Grid<Zone> above(ground.zones.width(), ground.zones.height());
    std::ranges::transform(ground.surface.samples(), above.samples().begin(),
                           [level](float height) { return static_cast<Zone>(height >= level); });
    std::vector<Line> lines;
    for (const Border& border : trace_borders(above, ground.crossing_of(level))) {
        // A ring around a sample or two is only a speck.
        if (border.right != beyond_the_edge && border.line.size() > 8) {
            ground.move_to_map(lines.emplace_back(simplified(border.line, line_tolerance)));
        }
    }
    return lines;
}

/// On a sphere they count from the map's corner, and go on past the date line on both sides.
std::vector<Reach> reaches_of(const Plan& plan) {
    if (plan.frame.wrap != Wrap::sphere) {
        return plan.waterways->rivers.reaches();
    }
    std::vector<Reach> all;
    for (const int turns : {-1, 0, 1}) {
        for (Reach reach : plan.waterways->rivers.reaches()) {
            for (RiverPoint* end : {&reach.from, &reach.to}) {
                end->x += static_cast<float>(turns * plan.frame.size.width) + 0.5F;
                end->y += 0.5F;
            }
            all.push_back(reach);
        }
    }
    return all;
}

} // namespace

double contour_interval(const Plan& plan) {
    return round_below(std::max(1.0 - plan.sea_level, 0.01) *
                       plan.recipe.world.height_range_metres / 10);
}

Features trace_features(const Plan& plan, const Region& region, const Job& job) {
    const Ground ground = sample_ground(plan, region, {job.threads, job.cancel});
    report_progress(job, 0.3);
    Features features{ground.area.width / (ground.zones.width() - 1)};
    const double interval = contour_interval(plan);
    const auto level_of = [&](double metres) {
        return static_cast<float>(plan.sea_level + metres / plan.recipe.world.height_range_metres);
    };
    const float highest = std::ranges::max(ground.surface.samples());
    for (int step = 1; level_of(step * interval) < highest; ++step) {
        features.contours.push_back({step * interval, step % 5 == 0});
    }
    parallel_for(static_cast<int>(features.contours.size()) + 1, job, [&](int task) {
        if (task == 0) {
            trace_areas(ground, plan.sea_level, features, job);
        } else {
            Contour& contour = features.contours[task - 1];
            contour.lines = trace_level(ground, level_of(contour.metres));
        }
    });
    if (plan.has_rivers()) {
        features.rivers = river_lines(reaches_of(plan), ground.area, plan.recipe.world.size);
    }
    report_progress(job, 1);
    return features;
}

} // namespace strata::printing
