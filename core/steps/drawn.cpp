// The steps that lay a drawing over a field.

#include "drawing/retouch.hpp"
#include "space/spread.hpp"
#include "steps/each_sample.hpp"
#include "steps/step.hpp"

namespace strata {
namespace {

/// Replaces every sample by `change(value, a, b)`, kept within 0 to 1. `first(y)` gives a row of
/// a, and `second(y)` one of b.
void change_by_rows(Grid<float>& grid, const Job& job, auto first, auto second, auto change) {
    for_each_wide_row(grid.width(), grid.height(), job, [&](int y) {
        const auto a = first(y);
        const auto b = second(y);
        const auto change_here = change;
        float* row = grid.row(y);
        for (int x = 0, width = grid.width(); x < width; ++x) {
            row[x] = std::min(std::max(change_here(row[x], a[x], b[x]), 0.0F), 1.0F);
        }
    });
}

auto rows_of(const Grid<float>& plane, const Frame& frame, const Site& site) {
    return [spread = Spread(plane, frame, site.region)](int y) { return spread.row(y); };
}

auto noise_rows(const Site& site) {
    return [&noise = *site.noise](int y) { return noise.row(y); };
}

auto no_rows() {
    struct Zeros {
        float operator[](int /*x*/) const { return 0; }
    };
    return [](int) { return Zeros{}; };
}

} // namespace

void DrawnLand::apply(Grid<float>& height, const Site& site) const {
    const Altitudes levels = guide->altitudes;
    const float ragged = 2.2F * looseness;
    const auto drawn = [&, inland_rows = rows_of(guide->inland, frame, site)](int y) {
        std::vector<float> row = inland_rows(y);
        std::transform(row.begin(), row.end(), site.noise->row(y), row.begin(),
                       [=](float inland, float n) {
                           // Near the shore the noise moves the coast, and elsewhere it only rolls
                           // the ground.
                           const float swell = n - 0.5F;
                           const float rise = inland * (1 + swell) +
                                              ragged * swell * std::max(1 - std::abs(inland), 0.0F);
                           const float sunk = levels.deep * 0.5F * (1 - rise);
                           const float plain = levels.plain;
                           return levels.coast + rise * (rise > 0 ? plain : sunk);
                       });
        return row;
    };
    change_by_rows(height, site.job, rows_of(guide->cover, frame, site), drawn,
                   [](float h, float cover, float land) {
                       return h + std::min(std::max(cover, 0.0F), 1.0F) * (land - h);
                   });
}

void DrawnRanges::apply(Grid<float>& height, const Site& site) const {
    const Altitudes levels = guide->altitudes;
    change_by_rows(height, site.job, rows_of(guide->relief, frame, site), noise_rows(site),
                   [=](float h, float relief, float crest) {
                       const float ashore = smoothstep((h - levels.coast) * (1.6F / levels.plain));
                       const float room = std::max(levels.coast + 1.15F * levels.peak - h, 0.0F);
                       return h + ashore * room * std::max(relief, 0.0F) *
                                      (0.45F + 0.7F * crest * crest);
                   });
}

void DrawnValleys::apply(Grid<float>& height, const Site& site) const {
    change_by_rows(height, site.job, rows_of(guide->valley, frame, site), no_rows(),
                   [coast = guide->altitudes.coast](float h, float valley, float) {
                       return h -
                              std::max(h - coast, 0.0F) * 0.92F * std::clamp(valley, 0.0F, 1.0F);
                   });
}

void Sculpted::apply(Grid<float>& height, const Site& site) const {
    change_by_rows(height, site.job, rows_of((*canvas)[Plane::flat], frame, site),
                   rows_of((*canvas)[Plane::lift], frame, site),
                   [](float h, float flat, float lift) { return h - flat * h + lift; });
}

void Smoothed::apply(Grid<float>& height, const Site& site) const {
    change_by_rows(height, site.job, rows_of((*canvas)[Plane::smooth], frame, site),
                   rows_of(*blurred, frame, site),
                   [](float h, float share, float calm) { return h + share * (calm - h); });
}

void Reshaped::apply(Grid<float>& values, const Site& site) const {
    change_by_rows(values, site.job, rows_of(reshape->flat, frame, site),
                   rows_of(reshape->lift, frame, site),
                   [](float value, float flat, float lift) { return value - flat * value + lift; });
}

void FromCells::apply(Grid<float>& weights, const Site& site) const {
    change_by_rows(weights, site.job, rows_of(*cells, frame, site), no_rows(),
                   [](float, float weight, float) { return weight; });
}

void Retouched::apply(Grid<float>& height, const Site& site) const {
    retouch->apply(height, frame, site.region, site.job);
}

void DrawnClimate::apply(Grid<float>& values, const Site& site) const {
    const Plane plane = field == Field::temperature ? Plane::warmth : Plane::wetness;
    change_by_rows(values, site.job, rows_of((*canvas)[plane], frame, site), no_rows(),
                   [](float value, float added, float) { return value + added; });
}

} // namespace strata
