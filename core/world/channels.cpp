// The channels of a `Patch`.

#include "base/curves.hpp"
#include "base/wide_loops.hpp"
#include "features/earthworks.hpp"
#include "world/endless/mosaic.hpp"
#include "world/patch.hpp"
#include "world/slope.hpp"

namespace strata {
namespace {

/// The whole map pixels around every sample of a region.
Region pixels_around(const Region& region) {
    const auto pixel = [](double place) { return static_cast<std::int64_t>(std::floor(place)); };
    const std::int64_t left = pixel(region.map_x(0));
    const std::int64_t top = pixel(region.map_y(0));
    return {left, top, static_cast<int>(pixel(region.map_x(region.width - 1)) - left) + 2,
            static_cast<int>(pixel(region.map_y(region.height - 1)) - top) + 2};
}

void read_cells(const CellMap& cells, const Grid<float>& height, float sea_level,
                const Region& region, Grid<float>& out, const Job& job) {
    const Resampler resampler(cells.grid, cells.values, region);
    out.resize_for_overwrite(region.width, region.height);
    for_each_wide_row(region.width, region.height, job, [&](int y) {
        const std::vector<float> row = resampler.row(y);
        std::transform(row.begin(), row.end(), height.row(y), out.row(y),
                       [=, base = cells.beyond](float value, float ground) {
                           const float limited = std::min(std::max(base + value, 0.0F), 1.0F);
                           return ground < sea_level ? 0 : limited;
                       });
    });
}

/// Whether a bake of an endless world's home map may have a say in the region, before it fades out.
bool is_near_home(Size home, const Region& region) {
    const double fade = 2 + std::max(home.width, home.height) / 4.0;
    const auto meets = [=](double first, double last, double length) {
        return last > -fade && first < length + fade;
    };
    return meets(region.map_x(0), region.map_x(region.width - 1), home.width) &&
           meets(region.map_y(0), region.map_y(region.height - 1), home.height);
}

using BakedChannel = OnDemand<CellMap> GroundBakes::*;

/// Turns the heights of a part of a province into a channel.
void read_province(const Province& province, BakedChannel channel, const Region& region,
                   Grid<float>& values, const Job& job) {
    const Grid<float> height = values;
    const auto read = [&](const OnDemand<CellMap>& cells, Grid<float>& out) {
        read_cells(cells.get(job), height, province.sea_level, region, out, job);
    };
    read(province.ground.*channel, values);
    if (channel == &GroundBakes::coast ||
        (channel == &GroundBakes::water_distance && !province.model.waterways)) {
        // Its own cells are right only near its own coast.
        constexpr float cell = 2.0F / ProvinceLattice::map_cells;
        Grid<float> coarse;
        read(province.far_coast, coarse);
        std::ranges::transform(values.samples(), coarse.samples(), values.samples().begin(),
                               [](float fine, float rough) {
                                   return fine +
                                          (rough - fine) * smoothstep(rough / (2 * cell) - 1);
                               });
    }
}

} // namespace

Made<Grid<float>> Patch::channel(const Plan& plan, Channel channel, const Region& region,
                                 const Job& job) {
    const auto of_water = [&](Grid<float> Water::*part) {
        const auto made = water(plan, region, job);
        return Made<Grid<float>>{&(*made.*part), made.revision};
    };
    const auto baked = [&](BakedChannel which) {
        const OnDemand<CellMap>& cells = plan.ground.*which;
        // Only sunken land makes it differ from the height in what is sea.
        const auto height = plan.recipe.rivers.dry_seas ? banded_height(plan, region, job)
                                                        : field(plan, Field::height, region, job);
        return baked_[static_cast<std::size_t>(channel)].update(
            {height.revision, cells.result}, [&](Grid<float>& out) {
                if (!plan.provinces) {
                    read_cells(cells.get(job), *height, plan.sea_level, region, out, job);
                    return;
                }
                copy_rows(*height, out, job);
                blend_provinces(*plan.provinces, region, out, job,
                                [&](const Province& province, auto& part, const Region& local) {
                                    read_province(province, which, local, part, job);
                                });
                if (channel == Channel::water_distance && plan.has_drawn_water &&
                    is_near_home(plan.frame.size, region)) {
                    Grid<float> drawn;
                    read_cells(cells.get(job), *height, plan.sea_level, region, drawn, job);
                    std::ranges::transform(out.samples(), drawn.samples(), out.row(0),
                                           std::ranges::min);
                }
            });
    };
    switch (channel) {
    case Channel::height: return field(plan, Field::height, region, job);
    case Channel::temperature: return field(plan, Field::temperature, region, job);
    case Channel::moisture: return field(plan, Field::moisture, region, job);
    case Channel::river: return of_water(&Water::river);
    case Channel::surface: return of_water(&Water::surface);
    case Channel::slope: return slope(plan, region, job);
    case Channel::banded_height: return banded_height(plan, region, job);
    case Channel::banded_slope: return banded_slope(plan, region, job);
    case Channel::soil: return soil(plan, region, job);
    case Channel::road:
    case Channel::pad:
        return feature_masks_[channel == Channel::road ? 0 : 1].update(
            {plan.earthworks, region}, [&](Grid<float>& out) {
                out.resize(region.width, region.height);
                std::ranges::fill(out.samples(), 0.0F);
                if (plan.earthworks) {
                    using enum Feature::Kind;
                    plan.earthworks->mask(channel == Channel::road ? road : pad, 0, region, out,
                                          job);
                }
            });
    case Channel::flow: return baked(&GroundBakes::flow);
    case Channel::wear: return baked(&GroundBakes::wear);
    case Channel::deposit: return baked(&GroundBakes::deposit);
    case Channel::coast: return baked(&GroundBakes::coast);
    case Channel::water_distance: return baked(&GroundBakes::water_distance);
    }
    return {};
}

// A slope is always measured between the map pixels on either side, so no scale can change it.
// Only the way to those heights depends on the scale.
Made<Grid<float>> Patch::slope(const Plan& plan, const Region& region, const Job& job) {
    const auto height = field(plan, Field::height, region, job);
    const SlopeGain gain{rise_per_height(plan.recipe.world), plan.frame, region};
    return slope_.update({height.revision, gain.rise}, [&](Grid<float>& out) {
        sides_.resize(4);
        const auto side = [&](int index, const Region& where) -> const Grid<float>& {
            return *sides_[index].field(plan, Field::height, where, job);
        };
        if (region.scale == 1 && region.rows_a_pixel() == 1) {
            const std::array strips = {piece_of(region, -1, 0, 1, region.height),
                                       piece_of(region, region.width, 0, 1, region.height),
                                       piece_of(region, 0, -1, region.width, 1),
                                       piece_of(region, 0, region.height, region.width, 1)};
            // Each is too thin to be shared between threads.
            std::array<const Grid<float>*, 4> rim{};
            const Job quiet{region.height < 256 ? 1 : job.threads, job.cancel};
            parallel_for(4, quiet, [&](int i) {
                rim[i] = sides_[i]
                             .field(plan, Field::height, strips[i], {job.threads, job.cancel})
                             .result;
            });
            slope_within(*height, {rim[0], rim[1], rim[2], rim[3]}, gain, out, job);
        } else if (std::min(region.scale, region.rows_a_pixel()) > 0.5) {
            const Region pixels = pixels_around(region);
            slope_between_pixels(side(0, grown(pixels, 1)), pixels, gain, out, job);
        } else {
            const auto shifted = [&](int index, int right, int down) {
                Region where = region;
                where.shift_x += right;
                where.shift_y += down;
                return &side(index, where);
            };
            slope_from({shifted(0, -1, 0), shifted(1, 1, 0), shifted(2, 0, -1), shifted(3, 0, 1)},
                       gain, out, job);
        }
    });
}

} // namespace strata
