#include "world/endless/provinces.hpp"

#include <cmath>
#include <map>

#include "base/fail.hpp"
#include "recipe/in_effect.hpp"
#include "world/chain_run.hpp"
#include "world/endless/province.hpp"
#include "world/shares.hpp"

namespace strata {
namespace {

/// `Region` shifts by an int.
constexpr double farthest_pixel = 2e9;

/// The first and the last province along one axis whose maps overlap a stretch of pixels.
std::array<double, 2> provinces_along(double from, double to, int cell, int home) {
    constexpr double square = ProvinceLattice::square;
    constexpr double margin = ProvinceLattice::margin;
    return {std::floor((from / cell - home - margin) / square),
            std::floor((to / cell - home + margin) / square)};
}

std::array<std::array<double, 2>, 2> provinces_under(const Region& region,
                                                     const ProvinceLattice& lattice) {
    return {provinces_along(region.map_x(0), region.map_x(region.width - 1), lattice.cell,
                            lattice.home_x),
            provinces_along(region.map_y(0), region.map_y(region.height - 1), lattice.cell,
                            lattice.home_y)};
}

/// How many provinces have so many cells between them.
int provinces_with(int cells, const Recipe& recipe) {
    const int side = std::max(recipe.erosion.resolution, 256);
    return std::max(cells / side / side, 16);
}

/// Without what no province reads, so that an edit of that keeps them.
Recipe recipe_of_a_province(const Recipe& world, const ProvinceLattice& lattice) {
    Recipe recipe;
    recipe.world = world.world;
    recipe.world.size = {lattice.map_pixels(), lattice.map_pixels()};
    recipe.world.width_metres *= 1.0 * lattice.map_pixels() / world.world.size.width;
    recipe.shape.terraces = world.shape.terraces;
    recipe.shape.least_island = world.shape.least_island;
    recipe.shape.least_sea = world.shape.least_sea;
    recipe.climate = world.climate;
    recipe.climate.latitude = 0;
    recipe.erosion = world.erosion;
    recipe.erosion.margin = 0;
    // The older one would wear the rim away.
    recipe.erosion.model = ErosionModel::sediment;
    recipe.rivers = world.rivers;
    recipe.rivers.dry_seas = false;
    if (world.rivers.ice_bands > 0) {
        recipe.banding.temperature = world.banding.temperature;
    }
    return recipe;
}

/// Turns shares of the temperature into the values that they have on the home map.
void measure_frost(Provinces::Source& source, const Job& job) {
    Banding& banding = source.recipe.banding.temperature;
    if (banding.thresholds != Thresholds::share) {
        return;
    }
    const ProvinceLattice& lattice = source.lattice;
    const Region home = lattice.cells({}, -lattice.home_x, -lattice.home_y, 2 * lattice.home_x + 1,
                                      2 * lattice.home_y + 1);
    const Grid<float> heights = run_once(source.chains.height, home, job);
    const Grid<float> warmth = run_once(source.chains.temperature, home, job, &heights);
    for (Band& band : banding.bands) {
        band.start = thresholds_for(warmth.samples(), {band.start}).front();
    }
    banding.thresholds = Thresholds::value;
}

/// Each thread first takes those that no other has, so that they do not all wait for one.
void bake_provinces(ProvinceList provinces, const Provinces::Baker& baker, const Job& job) {
    std::erase_if(provinces, [](const auto& province) { return all_done(province->bakes); });
    const Job quiet{job.threads, job.cancel};
    const int count = static_cast<int>(provinces.size());
    const auto take = [&](int index) {
        if (!provinces[index]->taken.test_and_set()) {
            baker(*provinces[index], false, quiet);
        }
    };
    if (count >= thread_count(job)) {
        parallel_for(count, job, take);
    }
    for (int index = 0; index < count; ++index) {
        take(index);
    }
    for (const auto& province : provinces) {
        if (!all_done(province->bakes)) {
            baker(*province, true, quiet);
        }
    }
}

} // namespace

struct Provinces::Slot {
    ProvinceId id;
    std::uint64_t last_use = 0;
    Mutex mutex;
    std::shared_ptr<const Province> province;
    /// Until this is set, `province` belongs to whoever holds the mutex.
    std::atomic<bool> is_surveyed = false;
};

struct Provinces::Store {
    Source source;
    Baker baker = [](const Province& province, bool /*must*/, const Job& job) {
        run_all(province.bakes, job);
    };
    Mutex mutex;
    std::map<ProvinceId, std::shared_ptr<Slot>> slots;
    std::uint64_t uses = 0;
    int room = 0;
};

Provinces Provinces::Source::bake(const Job& job) const {
    Provinces provinces;
    provinces.store_ = std::make_shared<Store>();
    provinces.store_->source = *this;
    provinces.store_->room = provinces.usual_room();
    measure_frost(provinces.store_->source, job);
    return provinces;
}

const Provinces::Source& Provinces::source() const {
    return store_->source;
}

bool Provinces::replace_the_height() const {
    return source().recipe.erosion.strength > 0 && source().recipe.erosion.detail > 0;
}

double Provinces::count_near(const Region& region) const {
    const auto [across, down] = provinces_under(region, source().lattice);
    return (across[1] - across[0] + 1) * (down[1] - down[0] + 1);
}

int Provinces::usual_room() const {
    return provinces_with(1 << 23, source().recipe);
}

int Provinces::kept() const {
    const std::lock_guard lock(store_->mutex);
    return static_cast<int>(store_->slots.size());
}

void Provinces::make_room_for(const Region& region) const {
    const double farthest =
        std::max({-region.map_x(0), -region.map_y(0), region.map_x(region.width - 1),
                  region.map_y(region.height - 1)});
    if (farthest > farthest_pixel) {
        refuse("the region reaches {:.0f} pixels from the home map, but an endless world is made "
               "up to {:.0f}",
               farthest, farthest_pixel);
    }
    const double count = count_near(region);
    if (const int most = provinces_with(1 << 26, source().recipe); count > most) {
        refuse("the region needs {:.0f} provinces of the endless world at once, but the limit is "
               "{}; make it in parts, or lower erosion.resolution",
               count, most);
    }
    // The next stripe of a picture may need another row of them.
    const std::lock_guard lock(store_->mutex);
    store_->room = std::max(store_->room, static_cast<int>(count * 1.5));
}

auto Provinces::slots_near(const Region& region) const -> std::vector<std::shared_ptr<Slot>> {
    make_room_for(region);
    const auto [across, down] = provinces_under(region, source().lattice);
    std::vector<std::shared_ptr<Slot>> found;
    // Their memory is freed after the lock.
    std::vector<std::shared_ptr<Slot>> dropped;
    const std::lock_guard lock(store_->mutex);
    auto& slots = store_->slots;
    for (auto y = static_cast<int>(down[0]); y <= down[1]; ++y) {
        for (auto x = static_cast<int>(across[0]); x <= across[1]; ++x) {
            std::shared_ptr<Slot>& slot = slots[{x, y}];
            if (!slot) {
                slot = std::make_shared<Slot>();
                slot->id = {x, y};
            }
            slot->last_use = ++store_->uses;
            found.push_back(slot);
        }
    }
    while (std::ssize(slots) > store_->room) {
        const auto oldest = std::ranges::min_element(
            slots, {}, [](const auto& entry) { return entry.second->last_use; });
        dropped.push_back(oldest->second);
        slots.erase(oldest);
    }
    return found;
}

ProvinceList Provinces::surveyed(const Region& region, const Job& job) const {
    const std::vector<std::shared_ptr<Slot>> slots = slots_near(region);
    if (!std::ranges::all_of(slots, [](const auto& slot) { return slot->is_surveyed.load(); })) {
        parallel_for(static_cast<int>(slots.size()), job, [&](int index) {
            Slot& slot = *slots[index];
            const std::lock_guard lock(slot.mutex);
            if (!slot.is_surveyed) {
                slot.province = survey_province(source(), slot.id, {job.threads, job.cancel});
                slot.is_surveyed = true;
            }
        });
    }
    ProvinceList provinces;
    for (const auto& slot : slots) {
        if (has_part_in(*slot->province, region)) {
            provinces.push_back(slot->province);
        }
    }
    return provinces;
}

ProvinceList Provinces::over(const Region& region, const Job& job) const {
    ProvinceList provinces = (drafting_ ? *source().draft : *this).surveyed(region, job);
    if (drafting_) {
        const std::lock_guard lock(store_->mutex);
        for (std::shared_ptr<const Province>& province : provinces) {
            const auto slot = store_->slots.find(province->id);
            if (slot != store_->slots.end() && slot->second->is_surveyed &&
                all_done(slot->second->province->bakes)) {
                province = slot->second->province;
            }
        }
    }
    bake_provinces(provinces, store_->baker, job);
    return provinces;
}

bool Provinces::is_ready(const Region& region) const {
    return std::ranges::all_of(slots_near(region), [&](const auto& slot) {
        return slot->is_surveyed &&
               (!has_part_in(*slot->province, region) || all_done(slot->province->all_bakes()));
    });
}

void Provinces::bake_by(Baker baker) const {
    store_->baker = std::move(baker);
}

Provinces Provinces::so_far() const {
    Provinces provinces = *this;
    provinces.drafting_ = source().draft != nullptr;
    return provinces;
}

Region corners_round(MapPoint first, MapPoint last) {
    const auto whole = [](double place) {
        return static_cast<int>(std::floor(std::clamp(place, -2.1e9, 2.1e9)));
    };
    return {.width = 2,
            .height = 2,
            .scale = 1 / (last.x - first.x + 2),
            .shift_x = whole(first.x),
            .shift_y = whole(first.y),
            .scale_y = 1 / (last.y - first.y + 2)};
}

void add_provinces(Model& model, const Recipe& recipe, float sea_level, Bakery& bakery) {
    const ProvinceLattice lattice(recipe.world.size);
    const auto order = [&](const Recipe& world, const Baked<Provinces>& draft) {
        return bakery.order(Provinces::Source{model.chains, model.conditions,
                                              recipe_of_a_province(world, lattice), lattice,
                                              sea_level, draft});
    };
    const Recipe coarse = draft_of(recipe);
    model.provinces = order(coarse, nullptr);
    if (coarse.erosion != recipe.erosion) {
        model.provinces = order(recipe, model.provinces);
    }
    if (needs_terrain(recipe)) {
        model.chains.height.emplace_back(InProvinces{model.provinces, Field::height});
        model.chains.moisture.emplace_back(InProvinces{model.provinces, Field::moisture});
    } else if (recipe.shape.terraces > 0) {
        model.chains.height.emplace_back(Terraces{recipe.shape.terraces});
    }
}

} // namespace strata
