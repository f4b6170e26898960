#include "world/patch.hpp"

#include "base/parallel.hpp"
#include "drawing/marks.hpp"
#include "features/earthworks.hpp"
#include "recipe/fields.hpp"
#include "recipe/in_effect.hpp"
#include "world/endless/mosaic.hpp"

namespace strata {
namespace {

template <class T>
void copy_piece(const Grid<T>& whole, const Region& piece, Grid<T>& out) {
    out.resize_for_overwrite(piece.width, piece.height);
    for (int y = 0; y < piece.height; ++y) {
        std::copy_n(whole.row(static_cast<int>(piece.y) + y) + piece.x, piece.width, out.row(y));
    }
}

void copy_piece(const Water& whole, const Region& piece, Water& out) {
    for (const auto part : {&Water::ground, &Water::surface, &Water::river, &Water::bank}) {
        copy_piece(whole.*part, piece, out.*part);
    }
    out.sunken = {};
    if (!whole.sunken.samples().empty()) {
        copy_piece(whole.sunken, piece, out.sunken);
    }
}

} // namespace

Patch::Patch() : Patch([](Field, std::string_view, const Grid<float>&) {}) {}
Patch::Patch(Observer observer) : observer_(std::move(observer)) {}
Patch::Patch(Patch&& other) noexcept = default;
Patch& Patch::operator=(Patch&& other) noexcept = default;
Patch::~Patch() = default;

bool Patch::is_piece(const Region& region) const {
    Region alike = piece_of(region, 0, 0, covered_.width, covered_.height);
    alike.x = covered_.x;
    alike.y = covered_.y;
    return alike == covered_ && region != covered_ && region.x >= covered_.x &&
           region.y >= covered_.y && region.x + region.width <= covered_.x + covered_.width &&
           region.y + region.height <= covered_.y + covered_.height;
}

template <class T>
Made<T> Patch::cut(Made<T> whole, const Region& region, Piece<T>& piece) const {
    return piece.update({whole.revision, region}, [&](T& out) {
        copy_piece(*whole,
                   {region.x - covered_.x, region.y - covered_.y, region.width, region.height},
                   out);
    });
}

Made<Grid<float>> Patch::run(const Plan& plan, Field field, const Region& region, const Job& job) {
    // Provinces make the height anew, so the steps before them are only for explaining a pixel.
    const Chain& chain = plan.chains[field];
    const bool skips = field == Field::height && plan.provinces &&
                       plan.provinces->replace_the_height() &&
                       (region.width > 1 || region.height > 1);
    const Chain rest(skips ? chain.begin() + plan.drawn.height.second : chain.end(), chain.end());
    return runs_[field].run(
        skips ? rest : chain, region, job,
        [&] { return this->field(plan, Field::height, region, job); },
        [&](std::string_view step, const Grid<float>& grid) { observer_(field, step, grid); });
}

Made<Grid<float>> Patch::field(const Plan& plan, Field field, const Region& region,
                               const Job& job) {
    if (is_piece(region)) {
        return cut(this->field(plan, field, covered_, job), region, field_pieces_[field]);
    }
    if (field != Field::height || !(plan.has_rivers() || plan.earthworks)) {
        return run(plan, field, region, job);
    }
    const auto made = water(plan, region, job);
    return {&made->ground, made.revision};
}

Made<Grid<float>> Patch::layer(const Plan& plan, Field field, int m, const Region& region,
                               const Job& job) {
    const Recipe& recipe = plan.recipe;
    const Fbm alone = make_layer(recipe.world, noise_of(recipe, field), field_names[field], m);
    return layer_.run({FromNoise{alone}}, region, job);
}

Made<Grid<float>> Patch::rain_fed_moisture(const Plan& plan, const Region& region, const Job& job) {
    const Chain& chain = plan.chains.moisture;
    return runs_.moisture.run({chain.begin(), chain.begin() + plan.drawn.moisture.second}, region,
                              job);
}

Made<Water> Patch::water(const Plan& plan, const Region& region, const Job& job) {
    if (is_piece(region)) {
        return cut(water(plan, covered_, job), region, water_piece_);
    }
    const auto ground = run(plan, Field::height, region, job);
    return water_.update({ground.revision, plan.waterways, plan.earthworks}, [&](Water& out) {
        out.dry(*ground, job);
        const Earthworks* built = plan.earthworks.get();
        if (plan.waterways) {
            out.flood(*plan.waterways, region, job,
                      built != nullptr ? built->streams.left.get() : nullptr);
            observer_(Field::height, "river bed", out.ground);
        } else if (plan.provinces && plan.recipe.rivers.density > 0) {
            flood_provinces(*plan.provinces, built, region, out, job);
            observer_(Field::height, "river bed", out.ground);
        }
        if (built != nullptr) {
            built->apply(out, region, job);
            observer_(Field::height, "features", out.ground);
        }
    });
}

Made<Grid<std::uint8_t>> Patch::biomes(const Plan& plan, const Region& region, const Job& job) {
    if (is_piece(region)) {
        return cut(biomes(plan, covered_, job), region, biome_piece_);
    }
    const auto ground = ground_biomes(plan, region, job);
    if (!plan.has_rivers()) {
        return ground;
    }
    const auto wet = water(plan, region, job);
    return biomes_.update({ground.revision, wet.revision, plan.river_index()},
                          [&](Grid<std::uint8_t>& out) {
                              copy_rows(*ground, out, job);
                              wet->mark(out, plan.river_index(), plan.lake_index(), job);
                          });
}

Made<Grid<std::uint8_t>> Patch::ground_biomes(const Plan& plan, const Region& region,
                                              const Job& job) {
    PerField<const Grid<float>*> grids;
    PerField<Revision> revisions;
    for (const Field input : all_fields) {
        if (plan.classifier.strides[input] != 0) {
            const auto made = input == Field::height ? banded_height(plan, region, job)
                                                     : field(plan, input, region, job);
            grids[input] = made.result;
            revisions[input] = made.revision;
        }
    }
    const auto angles =
        plan.classifier.slope_stride != 0 ? banded_slope(plan, region, job) : Made<Grid<float>>{};
    const auto soils =
        plan.classifier.soil_stride != 0 ? soil(plan, region, job) : Made<Grid<float>>{};
    const auto by_rules = ground_biomes_.update(
        {revisions, angles.revision, soils.revision, plan.classifier, region},
        [&](Grid<std::uint8_t>& out) {
            out.resize(region.width, region.height);
            plan.classifier.classify(grids, out, job, angles.result, soils.result);
        });
    if (!plan.marks || !plan.marks->has_biomes()) {
        return by_rules;
    }
    const auto height = banded_height(plan, region, job);
    const Revision newest = std::max(by_rules.revision, height.revision);
    return marked_biomes_.update({newest, plan.marks}, [&](Grid<std::uint8_t>& out) {
        copy_rows(*by_rules, out, job);
        plan.marks->mark(out, *height, plan.sea_level, region, job);
    });
}

} // namespace strata
