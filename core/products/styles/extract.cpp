#include "products/styles/extract.hpp"

#include <utility>

#include "products/projection/belts.hpp"

namespace strata {
namespace {

/// The coarsest cells that a style reads are so many units wide.
constexpr int cell_units = 4;

std::vector<Reach> reaches_on_canvas(const MapShapes& rivers, double scale, const Box& canvas,
                                     double longest, auto to_canvas) {
    std::vector<Reach> reaches;
    for (const MapShape& river : rivers) {
        RiverPoint last;
        bool follows = false;
        for (std::size_t i = 0; i < river.course.size(); ++i) {
            const std::optional<MapPoint> place = to_canvas(river.lines[0][i]);
            if (!place) {
                follows = false;
                continue;
            }
            RiverPoint point = river.course[i];
            point.x = static_cast<float>(place->x);
            point.y = static_cast<float>(place->y);
            point.radius *= static_cast<float>(scale);
            if (std::exchange(follows, true)) {
                const double length = length_of(*place - MapPoint{last.x, last.y});
                if (length < longest && canvas.grown(length).holds(*place)) {
                    reaches.push_back({last, point});
                }
            }
            last = point;
        }
    }
    return reaches;
}

/// The greatest river in sight is a bold line, unless it really is wider. A great world's own are
/// wider than any could be, so that they show on its map.
void fit_to_page(std::vector<Reach>& reaches, double units_a_metre) {
    constexpr double widest_real_radius = 400;
    constexpr double widest_drawn_radius = 1.5;
    float widest = 1e-9F;
    for (const Reach& reach : reaches) {
        widest = std::max(widest, reach.to.radius);
    }
    const double real = std::min<double>(widest, widest_real_radius * units_a_metre);
    const auto share = static_cast<float>(std::max(real, widest_drawn_radius) / widest);
    for (Reach& reach : reaches) {
        reach.from.radius *= share;
        reach.to.radius *= share;
    }
}

/// The top of the land, of its waters or of the sea's bed; the depth of lakes; and 1 on sunken
/// land.
StyleSampling::Planes top_and_lakes(const Sampling& world) {
    const Plan& plan = world.plan;
    Grid<float> top = *world.patch.field(plan, Field::height, world.region, world.job);
    Grid<float> lakes(top.width(), top.height());
    Grid<float> sunken = lakes;
    if (plan.has_rivers()) {
        const Water& water = *world.patch.water(plan, world.region, world.job);
        std::ranges::copy(water.sunken.samples(), sunken.samples().begin());
        for (std::size_t i = 0; i < top.samples().size(); ++i) {
            const float level = water.surface.samples()[i];
            float& height = top.samples()[i];
            const float sea = sunken.samples()[i] > 0 ? -1 : plan.sea_level;
            if (water.river.samples()[i] > 0) {
                height = std::max(level, sea + 1e-6F);
            } else if (level > sea) {
                lakes.samples()[i] = level - std::exchange(height, level);
            }
        }
    }
    return {std::move(top), std::move(lakes), std::move(sunken)};
}

} // namespace

Frame Extract::canvas() const {
    const auto side = [&](int samples) {
        return (static_cast<int>(samples / unit) / cell_units + 2) * cell_units + 2 * margin;
    };
    return {{side(picture.width), side(picture.height)}, Wrap::none};
}

MapPoint Extract::corner() const {
    // On a whole cell of the world, since a region can begin nowhere else.
    const auto before = [&](std::int64_t sample) {
        const double cell = std::floor(static_cast<double>(sample) / unit / cell_units);
        return std::round((cell * cell_units - margin) * unit);
    };
    return {before(picture.x), before(picture.y)};
}

std::vector<Reach> Extract::rivers(const Plan& plan) const {
    const Size map = plan.frame.size;
    const Size size = canvas().size;
    const Box all{0, 0, 1.0 * size.width, 1.0 * size.height};
    const MapPoint first = corner();
    const Sphere sphere{map};
    const double scale = (projector ? projector->radius / sphere.radius() : picture.scale) / unit;
    std::vector<Reach> reaches;
    if (projector) {
        const auto project = [&](MapPoint place) -> std::optional<MapPoint> {
            const auto point =
                projector->point({sphere.longitude(place.x - 0.5), sphere.latitude(place.y - 0.5)});
            return point ? std::optional((*point - first - MapPoint{0.5, 0.5}) * (1 / unit))
                         : point;
        };
        // A reach that is as long as the planet's radius has crossed the picture's edge.
        reaches = reaches_on_canvas(river_shapes(plan, area_of({0, 0, map.width, map.height})),
                                    scale, all, projector->radius / unit, project);
    } else {
        const MapPoint start =
            first * (1 / picture.scale) + MapPoint{1.0 * picture.shift_x, 1.0 * picture.shift_y};
        const double longest = std::max(map.width, map.height) / 16.0;
        const Box area{start.x, start.y, all.width / scale, all.height / scale};
        reaches = reaches_on_canvas(
            rivers_seen_in(plan, area.grown(longest)), scale, all, 4 * longest * scale,
            [&](MapPoint place) { return std::optional((place - start) * scale); });
    }
    fit_to_page(reaches, scale * map.width / plan.recipe.world.width_metres);
    return reaches;
}

StyleSampling::StyleSampling(const Map& map, const Sampling& piece)
    : Sampling(piece), extract(map.extract.get()) {
    if (extract != nullptr) {
        const MapPoint corner = extract->corner();
        region = {region.x - std::llround(corner.x), region.y - std::llround(corner.y),
                  region.width, region.height, extract->unit};
    }
}

Region StyleSampling::in_world(Region where) const {
    if (extract != nullptr) {
        const double fineness = where.scale / extract->unit;
        where.x += std::llround(extract->corner().x * fineness);
        where.y += std::llround(extract->corner().y * fineness);
        where.scale = extract->picture.scale * fineness;
        where.shift_x = extract->picture.shift_x;
        where.shift_y = extract->picture.shift_y;
    }
    return where;
}

StyleSampling::Planes
StyleSampling::read(Aside work, const Region& where, std::size_t count,
                    const std::function<Planes(const Sampling&)>& make) const {
    if (extract == nullptr || !extract->projector) {
        return make({patch.aside(work), plan, in_world(where), job});
    }
    const MapPoint half{0.5, 0.5};
    Projector lens = *extract->projector;
    lens.middle = lens.middle - extract->corner() - half;
    lens = lens.scaled(where.scale / extract->unit);
    lens.middle = lens.middle + half;
    Planes planes(count, Grid<float>(where.width, where.height));
    const auto take = [&](const Sampling& piece, std::span<const Tap> taps) {
        const Planes made = make(piece);
        for (const Tap& tap : taps) {
            planes[0](tap.x, tap.y) = curved(made[0], tap, [](float value) { return value; });
            for (std::size_t i = 1; i < count; ++i) {
                planes[i](tap.x, tap.y) = made[i](tap.nearest_column(), tap.nearest_row());
            }
        }
    };
    read_belts(lens, {patch, plan, where, job}, Tapping::beyond, take);
    return planes;
}

StyleSampling::Ground StyleSampling::ground(Aside work, const Region& where) const {
    if (!is_projected()) {
        MapPatch& aside = patch.aside(work);
        const Region world = in_world(where);
        const auto bed = aside.field(plan, Field::height, world, job);
        return {bed.result, plan.has_rivers() ? aside.water(plan, world, job).result : nullptr,
                bed.revision};
    }
    Planes planes = read(work, where, 3, top_and_lakes);
    const auto made = std::make_shared<std::pair<Grid<float>, Water>>();
    auto& [bed, water] = *made;
    water.surface = std::move(planes[0]);
    water.river.resize(where.width, where.height);
    water.sunken.resize(where.width, where.height);
    std::ranges::transform(planes[2].samples(), water.sunken.samples().begin(),
                           [](float sunken) { return sunken > 0; });
    bed = std::move(planes[1]);
    std::ranges::transform(water.surface.samples(), bed.samples(), bed.samples().begin(),
                           std::minus());
    return {&bed, &water, next_revision(), made};
}

} // namespace strata
