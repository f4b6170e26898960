#include "products/sampler.hpp"

#include "base/fail.hpp"
#include "base/parallel.hpp"
#include "products/level/materials.hpp"
#include "products/styles/at_home.hpp"
#include "recipe/validate.hpp"
#include "world/endless/scout.hpp"
#include "world/planner.hpp"

namespace strata {
namespace {

std::size_t number_of_this_thread() {
    static std::atomic<std::size_t> threads = 0;
    thread_local const std::size_t number = threads++;
    return number;
}

} // namespace

Sampler::Sampler(const Recipe& recipe, Bakery known, const Job& job)
    : slots_(2 * thread_count({})) {
    Planner planner(std::move(known));
    plan_ = planner.plan(recipe, job);
    bakery_ = planner.bakery();
    if (plan_->provinces) {
        scout_ = std::make_shared<Scout>(plan_->provinces);
    }
}

bool Sampler::prepare(const Region& region) const {
    validate(region);
    return !scout_ || scout_->prepare(region);
}

std::vector<Map> Sampler::maps() const {
    std::vector<Map> all;
    for (const Product& row : products()) {
        if (const Map map(row.name); row.is_in(plan_->recipe) && !map.has_objects()) {
            std::ranges::copy(map.each(plan_->recipe), std::back_inserter(all));
        }
    }
    return all;
}

Map Sampler::map_named(std::string_view name) const {
    Map map(name);
    if (const std::vector<Map> all = map.each(plan_->recipe); all != std::vector{map}) {
        refuse("{0} stands for {1} maps; name one, such as {0}.1", map.name(), all.size());
    }
    if (map.has_objects()) {
        refuse("the map {} has no samples; ask the world for its objects", map.name());
    }
    return map;
}

int Sampler::margin_of(const Map& map, const Region& region) const {
    validate(region);
    require_style_at_home(plan_->recipe, map, region);
    const double scale = plan_->frame.fineness(region);
    if (const auto* weights = map.as<Product::Weights>()) {
        return weights->reach(map.soft_borders, scale);
    }
    if (map.has_values() || map.is_biome()) {
        return 0;
    }
    return map.has_indices() ? material_reach(0, scale) : 1;
}

bool Sampler::is_chunk(const Region& region, int margin) {
    constexpr std::int64_t most_samples = 600 * 600;
    return std::int64_t{region.width + 2 * margin} * (region.height + 2 * margin) <= most_samples;
}

// A game asks for the same maps of every chunk. So a chunk starts with the margin that the one
// before it came to need, and heights alone pay for none.
MapPatch& Sampler::Slot::patch_for(const Region& region, int least_margin) {
    if (region != chunk) {
        const bool alike = region.width == chunk.width && region.height == chunk.height;
        margin = alike ? needed : 0;
        needed = 0;
        chunk = region;
    }
    needed = std::max(needed, least_margin);
    margin = std::max(margin, least_margin);
    if (!patch) {
        patch = std::make_unique<MapPatch>();
    }
    patch->cover(grown(region, margin));
    return *patch;
}

void Sampler::sample(const Region& region, int margin, const Job& job,
                     const std::function<void(const Sampling&)>& use) const {
    validate(region);
    check_cancel(job);
    Slot& slot = slots_[number_of_this_thread() % slots_.size()];
    if (!is_chunk(region, margin) || slot.busy.test_and_set()) {
        MapPatch patch;
        use({patch, *plan_, region, job});
        return;
    }
    const auto release = [](Slot* held) { held->busy.clear(); };
    const std::unique_ptr<Slot, decltype(release)> held(&slot, release);
    use({slot.patch_for(region, margin), *plan_, region, job});
}

} // namespace strata
