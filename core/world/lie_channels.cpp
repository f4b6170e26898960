// The channels of a `Patch` that follow the lie of the land. Biomes go by them.

#include <cmath>

#include "base/wide_loops.hpp"
#include "features/earthworks.hpp"
#include "features/reshape.hpp"
#include "space/joint_resampler.hpp"
#include "world/endless/mosaic.hpp"
#include "world/lie.hpp"
#include "world/patch.hpp"
#include "world/retouching.hpp"

namespace strata {
namespace {

/// x itself near 0, easing off towards ±1.
float towards_one(float x) {
    return x / std::sqrt(1 + x * x);
}

/// Lets `work(lie, waterways, part, where)` change the values: all at once, or in an endless world
/// a province at a time. Its first two may be null.
void by_lie(const Plan& plan, const Region& region, Grid<float>& values, const Job& job,
            auto work) {
    const auto lie_in = [&](const GroundBakes& ground) {
        return ground.lie.bake ? &ground.lie.get(job) : nullptr;
    };
    if (!plan.provinces) {
        work(lie_in(plan.ground), plan.waterways.get(), values, region);
        return;
    }
    blend_provinces(*plan.provinces, region, values, job,
                    [&](const Province& province, Grid<float>& part, const Region& local) {
                        work(lie_in(province.ground), province.waterways.get(), part, local);
                    });
}

/// From heights to how far they stand out.
void find_bulges(const Lie& lie, Grid<float>& values, const Region& region, const Job& job) {
    const JointResampler smooth(lie.grid, region);
    std::vector<float> presence(region.width);
    for (int x = 0; x < region.width; ++x) {
        presence[x] = lie.grid.x.presence(region.map_x(x));
    }
    for_each_wide_row(region.width, region.height, job, [&](int y) {
        const ScratchRows read = smooth.rows(y, {{lie.around}, {lie.relief}});
        const float* means = read[0];
        const float* reliefs = read[1];
        const float gain = lie.grid.y.presence(region.map_y(y)) / lie.crest;
        float* row = values.row(y);
        for (std::size_t x = 0; x < presence.size(); ++x) {
            // A dune or a bank on a plain is no crag.
            const float rugged = std::min(reliefs[x] * 16, 1.0F);
            row[x] = rugged * towards_one((row[x] - means[x]) * gain * presence[x]);
        }
    });
}

/// Takes from the heights what strokes did to the ground around them, so that ground which was
/// raised as a whole is no crest.
void discount_retouching(const Plan& plan, const Region& region, Grid<float>& heights,
                         const Job& job) {
    const Retouched* retouched = retouching_of(plan);
    if (retouched == nullptr) {
        return;
    }
    Grid<float> means = heights;
    by_lie(plan, region, means, job,
           [&](const Lie* lie, const Waterways*, Grid<float>& part, const Region& where) {
               const Resampler around(lie->grid, lie->around, where, Spline::smooth,
                                      Spline::smooth);
               for_each_row(where.width, where.height, job,
                            [&](int y) { around.read_row(y, part.row(y)); });
           });
    Grid<float> moved = means;
    retouched->apply(moved, {region, job});
    for_each_wide_row(region.width, region.height, job, [&](int y) {
        for (int x = 0; x < region.width; ++x) {
            heights(x, y) -= moved(x, y) - std::clamp(means(x, y), 0.0F, 1.0F);
        }
    });
}

float shelter_of(const Plan& plan) {
    const bool eroded = plan.ground.lie.bake && plan.recipe.erosion.strength > 0;
    return eroded ? static_cast<float>(plan.recipe.shape.shelter) : 0;
}

} // namespace

// The height itself has all the fine detail, so this needs no neighbours and holds at any scale.
Made<Grid<float>> Patch::bulge(const Plan& plan, const Region& region, const Job& job) {
    const auto height = field(plan, Field::height, region, job);
    return bulge_.update({height.revision, plan.ground.lie.result}, [&](Grid<float>& out) {
        copy_rows(*height, out, job);
        discount_retouching(plan, region, out, job);
        by_lie(plan, region, out, job,
               [&](const Lie* lie, const Waterways*, Grid<float>& part, const Region& where) {
                   find_bulges(*lie, part, where, job);
               });
        // Made ground is no crest and no hollow, however far it lies from the land that was there.
        if (plan.earthworks) {
            works::fade_under(plan.earthworks->works, region, out, job);
        }
    });
}

Made<Grid<float>> Patch::banded_height(const Plan& plan, const Region& region, const Job& job) {
    const auto height = field(plan, Field::height, region, job);
    const float shelter = shelter_of(plan);
    const Water* wet = plan.has_rivers() && plan.recipe.rivers.dry_seas
                           ? water(plan, region, job).result
                           : nullptr;
    const bool any_sunken = wet != nullptr && !wet->sunken.samples().empty();
    if (shelter == 0 && !any_sunken) {
        return height;
    }
    const auto bulges = shelter > 0 ? bulge(plan, region, job) : Made<Grid<float>>{};
    const float sea = plan.sea_level;
    const auto shift = [&](const Lie* lie, const Waterways*, Grid<float>& part,
                           const Region& where) {
        const JointResampler cells(lie->grid, where, Spline::through);
        for_each_wide_row(where.width, where.height, job, [&](int y) {
            const ScratchRows read =
                cells.rows(y, {{lie->relief, Spline::through}, {lie->shade, Spline::through}});
            const float* reliefs = read[0];
            const float* shades = read[1];
            const float* crests =
                bulges->row(y + static_cast<int>(where.y - region.y)) + (where.x - region.x);
            float* row = part.row(y);
            for (int x = 0, width = where.width; x < width; ++x) {
                // Nothing moves at the coast, so it stays, and so does the beach.
                const float room = std::max(std::min(reliefs[x], 0.3F * (row[x] - sea)), 0.0F);
                row[x] += shelter * room * (0.8F * shades[x] - crests[x]);
            }
        });
    };
    const auto make = [&](Grid<float>& out) {
        copy_rows(*height, out, job);
        if (shelter > 0) {
            by_lie(plan, region, out, job, shift);
            // Ground that was levelled faces no way.
            const Grid<float> level = flattened(plan, region, job);
            for (std::size_t i = 0; i < level.samples().size(); ++i) {
                out.samples()[i] += level.samples()[i] * (height->samples()[i] - out.samples()[i]);
            }
        }
        // Land below the sea level has the bands of land as far above it.
        for (std::size_t i = 0; any_sunken && i < out.samples().size(); ++i) {
            float& value = out.samples()[i];
            value = wet->sunken.samples()[i] != 0 && value < sea ? sea + (sea - value) : value;
        }
    };
    return banded_height_.update({height.revision, bulges.revision, shelter, sea}, make);
}

Made<Grid<float>> Patch::banded_slope(const Plan& plan, const Region& region, const Job& job) {
    const auto angles = slope(plan, region, job);
    const float shelter = shelter_of(plan);
    if (shelter == 0) {
        return angles;
    }
    const auto bulges = bulge(plan, region, job);
    return banded_slope_.update({angles.revision, bulges.revision, shelter}, [&](Grid<float>& out) {
        out.resize_for_overwrite(region.width, region.height);
        for_each_wide_row(region.width, region.height, job, [&](int y) {
            std::transform(angles->row(y), angles->row(y) + region.width, bulges->row(y),
                           out.row(y), [=](float angle, float crest) {
                               // The top of a sharp crest is level, but as bare as its sides.
                               const float sharp = std::max(crest, 0.0F) * crest * crest * crest;
                               return std::min(angle + shelter * (0.4F * angle * crest +
                                                                  0.9F * sharp * (1 - angle)),
                                               1.0F);
                           });
        });
    });
}

Made<Grid<float>> Patch::soil(const Plan& plan, const Region& region, const Job& job) {
    const auto settle = [&](const Lie* lie, const Waterways* waterways, Grid<float>& part,
                            const Region& where) {
        const auto raise = [&](const BakeGrid& grid, const Grid<float>& cells, auto soil_of) {
            const Resampler values(grid, cells, where);
            for_each_wide_row(where.width, where.height, job, [&](int y) {
                const std::span row(part.row(y), where.width);
                std::ranges::transform(
                    row, values.row(y), row.begin(),
                    [=](float old, float value) { return std::max(old, soil_of(value)); });
            });
        };
        if (lie != nullptr) {
            raise(lie->grid, lie->loose,
                  [](float loose) { return std::min(1.25F * loose - 0.375F, 0.5F); });
        }
        if (waterways != nullptr && !waterways->closed.samples().empty() &&
            (lie == nullptr || lie->is_salty)) {
            raise(waterways->terrain->grid, waterways->closed,
                  [](float salt) { return salt_soil(salt); });
        }
    };
    return soil_.update({region, plan.ground.lie.result, plan.waterways}, [&](Grid<float>& out) {
        out.resize_for_overwrite(region.width, region.height);
        fill_all(out.samples(), 0.0F, job);
        by_lie(plan, region, out, job, settle);
    });
}

} // namespace strata
