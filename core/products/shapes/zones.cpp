#include "products/shapes/zones.hpp"

#include <algorithm>
#include <cmath>

#include "base/parallel.hpp"
#include "products/shapes/feature_shapes.hpp"
#include "world/patch.hpp"

namespace strata {
namespace {

// The bits of a zone.
constexpr Zone biome_bits = 0xff;
constexpr Zone land_bit = 0x100;
constexpr Zone lake_bit = 0x200;

/// How far a line may move to save corners, in samples.
constexpr double line_tolerance = 0.15;

/// Samples from edge to edge of a region.
struct ZoneSamples {
    Box area;
    Grid<float> surface{};
    Grid<Zone> zones{};

    [[nodiscard]] MapShape on_map(MapShape::Kind kind, std::vector<Polyline> lines) const {
        for (Polyline& line : lines) {
            for (MapPoint& point : line) {
                point = {area.left + point.x / (zones.width() - 1) * area.width,
                         area.top + point.y / (zones.height() - 1) * area.height};
            }
        }
        return {kind, std::move(lines)};
    }

    [[nodiscard]] BorderRules crossing(float level) const {
        return {[this, level](int x, int y, bool down) -> std::optional<double> {
            const double here = surface(x, y);
            const double there = down ? surface(x, y + 1) : surface(x + 1, y);
            if ((here < level) == (there < level)) {
                return std::nullopt;
            }
            return (level - here) / (there - here);
        }};
    }
};

Region traced_region(const Region& region, double fineness, bool is_sphere) {
    Region traced = resampled(region, fineness);
    if (is_sphere) {
        // Its edges lie half a pixel before the first sample.
        traced.x -= static_cast<std::int64_t>(traced.scale / 2);
        traced.y -= static_cast<std::int64_t>(traced.scale / 2);
    }
    ++traced.width;
    ++traced.height;
    return traced;
}

ZoneSamples sample_zones(const Plan& plan, const Region& region, double fineness, const Job& job) {
    constexpr int rows = 64;
    const Region traced = traced_region(region, fineness, plan.frame.wrap == Wrap::sphere);
    ZoneSamples ground{
        area_of(region), {traced.width, traced.height}, {traced.width, traced.height}};
    Patch patch;
    for (int top = 0; top < traced.height; top += rows) {
        const Region band =
            piece_of(traced, 0, top, traced.width, std::min(rows, traced.height - top));
        const auto surface = patch.channel(plan, Channel::surface, band, job);
        const auto biomes = patch.ground_biomes(plan, band, job);
        const auto covered = patch.biomes(plan, band, job);
        const std::span sunken = patch.water(plan, band, job)->sunken.samples();
        std::ranges::copy(surface->samples(), ground.surface.row(top));
        for (std::size_t i = 0; i < surface->samples().size(); ++i) {
            const bool lake = plan.has_rivers() && covered->samples()[i] == plan.lake_index();
            const bool dry =
                surface->samples()[i] >= plan.sea_level || (!sunken.empty() && sunken[i] != 0);
            ground.zones.row(top)[i] = static_cast<Zone>(
                biomes->samples()[i] | (dry ? land_bit : 0) | (lake ? lake_bit : 0));
        }
    }
    return ground;
}

double corners_in(const Grid<Zone>& zones) {
    double count = 0;
    for (int y = 1; y < zones.height(); ++y) {
        for (int x = 1; x < zones.width(); ++x) {
            count +=
                (zones(x, y) != zones(x - 1, y) ? 1 : 0) + (zones(x, y) != zones(x, y - 1) ? 1 : 0);
        }
    }
    return count;
}

/// Small maps are traced between their pixels too, or their curves would show corners. Intricate
/// ones are traced more coarsely, since each corner takes most of a kilobyte on its way.
ZoneSamples sample_zones(const Plan& plan, const Region& region, const Job& job) {
    const int longest = std::max(region.width, region.height);
    const int small = plan.frame.wrap == Wrap::sphere ? 2048 : 1024;
    double fineness = longest > 4096 ? 4096.0 / longest : longest > small ? 1 : 2;
    while (true) {
        ZoneSamples ground = sample_zones(plan, region, fineness, job);
        const double corners = corners_in(ground.zones);
        if (corners <= most_traced_corners) {
            return ground;
        }
        fineness *= std::min(std::sqrt(most_traced_corners / corners), 0.8);
    }
}

MapShapes trace_areas(const ZoneSamples& ground, const Plan& plan, const AreaMaker& maker,
                      const Job& job) {
    using enum MapShape::Kind;
    const std::vector<ZoneBorder> borders = maker.simplified(
        trace_borders(ground.zones, ground.crossing(plan.sea_level)), line_tolerance);
    MapShapes shapes;
    for (const auto& [kind, mask] :
         {std::pair{land, land_bit}, {lake, lake_bit}, {biome, biome_bits}}) {
        check_cancel(job);
        std::vector<ZoneArea> areas = maker.enclosed(borders, mask);
        std::ranges::stable_sort(areas, {}, &ZoneArea::zone);
        for (ZoneArea& area : areas) {
            if (kind == biome || area.zone != 0) {
                shapes.push_back(ground.on_map(kind, std::move(area.rings)));
            }
            if (kind == biome) {
                shapes.back().name = plan.legend[area.zone].name;
                shapes.back().color = plan.legend[area.zone].color;
            }
        }
    }
    for (const ZoneBorder& border : borders) {
        if (border.right != beyond_the_edge && ((border.left ^ border.right) & land_bit) != 0) {
            shapes.push_back(ground.on_map(coast, {border.line}));
        }
    }
    return shapes;
}

/// Of a place so many metres above the sea.
float height_at(const Plan& plan, double metres) {
    return static_cast<float>(plan.sea_level + metres / plan.recipe.world.height_range_metres);
}

MapShapes trace_contour(const ZoneSamples& ground, const Plan& plan, double metres) {
    const float level = height_at(plan, metres);
    Grid<Zone> above(ground.zones.width(), ground.zones.height());
    std::ranges::transform(ground.surface.samples(), above.samples().begin(),
                           [level](float height) { return static_cast<Zone>(height >= level); });
    MapShapes shapes;
    for (const ZoneBorder& border : trace_borders(above, ground.crossing(level))) {
        // A ring around a sample or two is only a speck.
        if (border.right != beyond_the_edge && border.line.size() > 8) {
            shapes.push_back(
                ground.on_map(MapShape::Kind::contour, {simplified(border.line, line_tolerance)}));
            shapes.back().elevation = metres;
        }
    }
    return shapes;
}

} // namespace

double round_below(double most) {
    double tens = 1;
    while (most >= 1 ? 10 * tens <= most : 1 / tens > most) {
        tens *= 10;
    }
    const double power = most >= 1 ? tens : 1 / tens;
    return power * (most >= 5 * power ? 5 : most >= 2 * power ? 2 : 1);
}

double contour_interval(const Plan& plan, double height_unit) {
    return height_unit * round_below(std::max(1.0 - plan.sea_level, 0.01) *
                                     plan.recipe.world.height_range_metres / height_unit / 10);
}

TracedRegion trace_region(const Plan& plan, const Region& region, const AreaMaker& maker,
                          const Job& job, double height_unit) {
    const ZoneSamples ground = sample_zones(plan, region, {job.threads, job.cancel});
    report_progress(job, 0.3);
    const double interval = contour_interval(plan, height_unit);
    const float highest = std::ranges::max(ground.surface.samples());
    // The areas, and then each contour.
    std::vector<MapShapes> parts(1);
    while (height_at(plan, static_cast<double>(parts.size()) * interval) < highest) {
        parts.emplace_back();
    }
    parallel_for(static_cast<int>(parts.size()), job, [&](int part) {
        parts[part] = part == 0 ? trace_areas(ground, plan, maker, job)
                                : trace_contour(ground, plan, part * interval);
    });
    parts.push_back(river_shapes(plan, ground.area));
    parts.push_back(label_shapes(plan.recipe, ground.area));

    TracedRegion traced{ground.area.width / (ground.zones.width() - 1)};
    for (MapShapes& part : parts) {
        std::ranges::move(part, std::back_inserter(traced.shapes));
    }
    add_feature_shapes(plan, ground.area, traced.shapes);
    std::ranges::stable_sort(traced.shapes, {}, &MapShape::kind);
    report_progress(job, 1);
    return traced;
}

} // namespace strata
