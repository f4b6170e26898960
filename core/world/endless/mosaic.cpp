#include "world/endless/mosaic.hpp"

#include <cmath>

#include "base/curves.hpp"
#include "drawing/planes.hpp"
#include "features/earthworks.hpp"
#include "water/waterways.hpp"

namespace strata {
namespace {

/// A piece of a region, and where it starts there.
struct ProvincePiece {
    const Province& province;
    /// On the province's own map.
    Region local;
    int left;
    int top;

    [[nodiscard]] Grid<float> cut_from(const Grid<float>& whole) const {
        return cut_out(whole, left, top, local.width, local.height);
    }
};

/// One province after another, and the pieces of each on all threads.
void for_each_piece(const ProvinceList& provinces, const Region& region, const Job& job,
                    const std::function<void(const ProvincePiece&)>& visit) {
    for (const auto& province : provinces) {
        const std::vector<Region> pieces = pieces_in(*province, region);
        parallel_for(static_cast<int>(pieces.size()), job, [&](int index) {
            const Region& piece = pieces[index];
            visit({*province, province->local(piece), static_cast<int>(piece.x - region.x),
                   static_cast<int>(piece.y - region.y)});
        });
    }
}

bool one_has_all(const ProvinceList& provinces, const Region& region) {
    return provinces.size() == 1 && has_all_of(*provinces.front(), region);
}

/// Null if no feature reaches the province.
const works::Streams* streams_in(const Province& province, const Earthworks* built) {
    const std::pair id{province.id.x, province.id.y};
    return built != nullptr && built->province_streams.contains(id)
               ? &built->province_streams.at(id)
               : nullptr;
}

/// What a province without a sea takes for one is a lake to the world.
void flood_one(const Province& province, const Earthworks* built, float sea_level,
               const Region& local, Water& water, const Job& job) {
    const works::Streams* streams = streams_in(province, built);
    water.flood(*province.waterways, local, job,
                streams != nullptr ? streams->left.get() : nullptr);
    if (province.sea_level > sea_level) {
        const Grid<float> inland = province.basin->inland_of(local);
        std::ranges::transform(water.surface.samples(), inland.samples(),
                               water.surface.samples().begin(), [&](float surface, float in) {
                                   return in < Basin::overlap
                                              ? surface
                                              : std::max(surface, province.sea_level);
                               });
    }
}

} // namespace

void blend_provinces(const Provinces& provinces, const Region& region, Grid<float>& values,
                     const Job& job, const ProvinceWork& work) {
    const ProvinceList met = provinces.over(region, job);
    if (one_has_all(met, region)) {
        work(*met.front(), values, met.front()->local(region));
        return;
    }
    const Grid<float> before = values;
    Grid<float> weights(region.width, region.height);
    for_each_piece(met, region, job, [&](const ProvincePiece& piece) {
        Grid<float> own = piece.cut_from(before);
        work(piece.province, own, piece.local);
        const Grid<float> inland = piece.province.basin->inland_of(piece.local);
        for (int y = 0; y < own.height(); ++y) {
            const float* in = inland.row(y);
            const float* made = own.row(y);
            float* totals = &weights(piece.left, piece.top + y);
            float* means = &values(piece.left, piece.top + y);
            for (int x = 0, width = own.width(); x < width; ++x) {
                const float weight = smoothstep(0.5F + in[x] * (0.5F / Basin::overlap));
                const float total = totals[x] + weight;
                const float mixed = means[x] + (made[x] - means[x]) * (weight / total);
                means[x] = weight == 0 ? means[x] : totals[x] == 0 ? made[x] : mixed;
                totals[x] = total;
            }
        }
    });
}

const std::vector<Reach>& reaches_of(const Province& province, const Earthworks* built) {
    const works::Streams* streams = streams_in(province, built);
    return streams != nullptr ? streams->reaches : province.waterways->rivers.reaches();
}

void flood_provinces(const Provinces& provinces, const Earthworks* built, const Region& region,
                     Water& water, const Job& job) {
    const float sea_level = provinces.source().sea_level;
    const ProvinceList met = provinces.over(region, job);
    if (one_has_all(met, region)) {
        flood_one(*met.front(), built, sea_level, met.front()->local(region), water, job);
        return;
    }
    const Grid<float> dry = water.ground;
    for_each_piece(met, region, job, [&](const ProvincePiece& piece) {
        const Grid<float> ground = piece.cut_from(dry);
        Water own;
        own.dry(ground, job);
        flood_one(piece.province, built, sea_level, piece.local, own, job);
        for (int y = 0; y < ground.height(); ++y) {
            for (int x = 0; x < ground.width(); ++x) {
                const bool by_a_river = std::isfinite(own.bank(x, y));
                if (!by_a_river && own.surface(x, y) == ground(x, y) &&
                    own.ground(x, y) == ground(x, y)) {
                    continue;
                }
                // A river that strays over the border is not cut in two.
                const float in =
                    piece.province.basin->inland_at(piece.local.map_x(x), piece.local.map_y(y));
                if (in > (by_a_river ? -Basin::overlap : 0)) {
                    for (const auto part :
                         {&Water::ground, &Water::surface, &Water::river, &Water::bank}) {
                        (water.*part)(piece.left + x, piece.top + y) = (own.*part)(x, y);
                    }
                }
            }
        }
    });
}

} // namespace strata
