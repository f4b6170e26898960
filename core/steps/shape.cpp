// The steps that shape the land and its coast.

#include "steps/each_sample.hpp"
#include "steps/step.hpp"

namespace strata {
namespace {

/// Treads keep a little of their slope, so water still knows its way across them.
float terraced(float height, float steps) {
    const auto step = static_cast<float>(static_cast<int>(height * steps));
    const float within = height * steps - step;
    return (step + 0.2F * within + 0.8F * smoothstep((within - 0.5F) * 3 + 0.5F)) / steps;
}

} // namespace

void Island::apply(Grid<float>& height, const Site& site) const {
    const auto bump = [](float centred) { return 1 - centred * centred; };
    std::vector<float> columns(site.region.width);
    std::vector<float> rows(site.region.height);
    for (int x = 0; x < site.region.width; ++x) {
        columns[x] = bump(frame.across(site.region.map_x(x)));
    }
    for (int y = 0; y < site.region.height; ++y) {
        rows[y] = bump(frame.down(site.region.map_y(y)));
    }
    const auto strength = static_cast<float>(amount);
    change_each(height, site.job,
                [=, across = columns.data(), down = rows.data()](float h, int x, int y) {
                    // A bell, which is level at the edges and leaves no crease there.
                    const float dome = across[x] * down[y];
                    const float island = dome * dome * (2 - dome) * (0.25F + 0.75F * h);
                    return h + strength * (island - h);
                });
}

Fbm Ridges::crests(WorldSettings world, double cell) {
    constexpr int depth = 6;
    world.depth = depth;
    world.depth_adds = DepthAdds::coarse;
    return make_fbm(world,
                    {.noise = Noise::perlin,
                     .interpolation = Interpolation::quintic,
                     .cell = cell / (1 << (depth - 1)),
                     .growth = Growth::geometric,
                     .persistence = 0.48,
                     .normalize = true,
                     .contrast = 1.5,
                     .offset = -0.17,
                     .fractal = Fractal::ridged,
                     .warp = std::min(cell / 4, 4096.0),
                     .warp_cell = cell},
                    "ridges");
}

void Ridges::apply(Grid<float>& height, const Site& site) const {
    const auto strength = static_cast<float>(amount);
    const auto base = static_cast<float>(lowland);
    const float headroom = 1 - base;
    const auto ease = static_cast<float>(softness);
    change_each(height, site.job, [=, &crests = *site.noise](float h, int x, int y) {
        const float altitude = (h - base) / headroom;
        const float crest = crests(x, y);
        const float peak = base + headroom * (0.3F * altitude + 0.7F * crest * crest + 0.1F);
        const float mountain = ease > 0 ? softly_limited(peak, ease) : peak;
        return h + strength * smoothstep(altitude * 1.8F) * (mountain - h);
    });
}

void Plains::apply(Grid<float>& height, const Site& site) const {
    const auto strength = static_cast<float>(amount);
    const auto base = static_cast<float>(lowland);
    change_each(height, site.job, [=](float h, int, int) {
        const float rise = h - base;
        const float share_of_range = rise / (rise > 0 ? 1 - base : -base);
        return base + rise * (1 - strength + strength * share_of_range);
    });
}

void SeaMargin::apply(Grid<float>& height, const Site& site) const {
    const double pixels = width * std::min(frame.size.width, frame.size.height);
    const auto kept = [=](float centred, int length) {
        const double from_edge = (1 - std::abs(centred)) * length / 2 - 1;
        return smoothstep(static_cast<float>(std::clamp(from_edge / pixels, 0.0, 1.0)));
    };
    std::vector<float> columns(site.region.width);
    std::vector<float> rows(site.region.height);
    for (int x = 0; x < site.region.width; ++x) {
        columns[x] = kept(frame.across(site.region.map_x(x)), frame.size.width);
    }
    for (int y = 0; y < site.region.height; ++y) {
        rows[y] = kept(frame.down(site.region.map_y(y)), frame.size.height);
    }
    const float shoal = 0.9F * shore;
    change_each(height, site.job,
                [=, across = columns.data(), down = rows.data()](float h, int x, int y) {
                    // Deep water stays much as it is, so no dark frame shows around the map.
                    const float sunk = h * shoal / std::sqrt(h * h + shoal * shoal + 1e-12F);
                    return h + (1 - across[x] * down[y]) * (sunk - h);
                });
}

float PinSea::moved(float height) const {
    // Rounding must not lift any of the sea floor to the shore.
    const float floor = std::min(height * (to / from), to * (1 - 0x1p-23F));
    return height < from ? floor : to + (height - from) * ((1 - to) / (1 - from));
}

void PinSea::apply(Grid<float>& height, const Site& site) const {
    change_each(height, site.job, [pin = *this](float h, int, int) { return pin.moved(h); });
}

void Terraces::apply(Grid<float>& height, const Site& site) const {
    change_each(height, site.job, [steps = static_cast<float>(count)](float h, int, int) {
        return terraced(h, steps);
    });
}

float Terraces::after(float height) const {
    return count == 0 || height > 1 ? height : terraced(height, static_cast<float>(count));
}

float Terraces::before(float level) const {
    if (count == 0 || level <= 0 || level > 1) {
        return level;
    }
    float low = 0;
    float high = 1;
    for (float middle = 0.5F; middle > low && middle < high; middle = (low + high) / 2) {
        (terraced(middle, static_cast<float>(count)) < level ? low : high) = middle;
    }
    return high;
}

} // namespace strata
