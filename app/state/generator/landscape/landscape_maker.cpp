#include "state/generator/landscape/landscape_maker.hpp"

#include <glm/common.hpp>

#include "products/level/objects.hpp"
#include "state/generator/landscape/figures.hpp"
#include "state/generator/landscape/ground_samples.hpp"
#include "state/generator/roaming.hpp"

namespace strata {
namespace {

/// In samples. A window stays until the focus is this far from its middle.
constexpr double window_slack = 72;
/// It begins to take over this far within its edge, which a coarse triangle may reach past.
constexpr double window_rim = 16;
constexpr int usual_window = 769;
constexpr double most_object_places = 6e5;

/// An endless world gets a new plan with each province that is baked, and that is no new world.
bool is_same_world(const LandscapeOrder& a, const LandscapeOrder& b) {
    const bool is_endless = a.plan && b.plan && a.plan->provinces && b.plan->provinces;
    return (a.plan == b.plan || (is_endless && a.plan->recipe == b.plan->recipe)) &&
           a.filter == b.filter && a.cover == b.cover;
}

/// A square about the focus, moved and cut to lie within the bounds.
GroundBox square_within(glm::dvec2 focus, double side, const GroundBox& bounds) {
    const glm::dvec2 half = glm::min(glm::dvec2(side), bounds.most - bounds.least) / 2.0;
    const glm::dvec2 middle = glm::clamp(focus, bounds.least + half, bounds.most - half);
    return {middle - half, middle + half};
}

bool is_near_enough(const GroundBox& old, const GroundBox& wanted, double slack) {
    const glm::dvec2 off =
        glm::max(glm::abs(old.least - wanted.least), glm::abs(old.most - wanted.most));
    return std::max(off.x, off.y) <= slack;
}

struct WindowPlan {
    Region region;
    GroundBox reach;
};

/// Each halving doubles the scale of the window that holds the whole map.
WindowPlan plan_window(const Measures& measures, const Interest& interest, int halvings, int side) {
    const double spacing = std::ldexp(measures.spacing(), -halvings);
    const glm::dvec2 map = glm::ceil(measures.map.most / spacing - 1e-6);
    const GroundBox bounds = interest.bounded ? GroundBox{{0, 0}, glm::max(map, 1.0)}
                                              : GroundBox{{-1e15, -1e15}, {1e15, 1e15}};
    const GroundBox box = square_within(glm::round(interest.focus / spacing), side - 1, bounds);
    const glm::ivec2 size(box.most - box.least + 1.0);
    // It need not fade at the edge of the map.
    const auto rim = [](glm::dvec2 edge, glm::dvec2 bound) {
        return glm::mix(glm::dvec2(window_rim), glm::dvec2(-window_fade), glm::equal(edge, bound));
    };
    return {{std::llround(box.least.x), std::llround(box.least.y), size.x, size.y,
             measures.pixel / spacing},
            {(box.least + rim(box.least, bounds.least)) * spacing,
             (box.most - rim(box.most, bounds.most)) * spacing}};
}

std::vector<WindowPlan> plan_windows(const Measures& measures, const Interest& interest) {
    std::vector<WindowPlan> plans;
    if (!interest.bounded) {
        plans = {plan_window(measures, interest, -4, 641),
                 plan_window(measures, interest, -1, usual_window)};
    }
    plans.push_back(plan_window(measures, interest, 0, widest_window));
    for (int halvings = 1; halvings <= measures.halvings &&
                           std::ldexp(measures.spacing(), -halvings) > 0.55 * interest.pixel;
         ++halvings) {
        plans.push_back(plan_window(measures, interest, halvings, usual_window));
    }
    return plans;
}

std::shared_ptr<const GroundSamples> sample_window(const WindowPlan& window, const Landscape& land,
                                                   const std::optional<Map>& cover, MapPatch& patch,
                                                   const Job& job,
                                                   const GroundSamples* old = nullptr) {
    const auto plan =
        is_seen_from_afar(*land.plan, window.region) ? Drafter::bare(*land.plan) : land.plan;
    const bool can_reuse = old != nullptr && old->region.scale == window.region.scale &&
                           old->edition == land.edition && plan == land.plan;
    GroundSamples samples =
        sample_ground({patch, *plan, window.region, job}, cover, can_reuse ? old : nullptr);
    samples.reach = window.reach;
    samples.edition = land.edition;
    return std::make_shared<const GroundSamples>(std::move(samples));
}

bool serves(const GroundSamples& old, const WindowPlan& plan) {
    const Region& region = plan.region;
    return old.region.scale == region.scale && old.region.width == region.width &&
           old.region.height == region.height &&
           is_near_enough(old.reach, plan.reach, window_slack * old.spacing);
}

} // namespace

LandscapeMaker::LandscapeMaker(std::function<void()> wake)
    : wake_(std::move(wake)), thread_([this] { work(); }) {}

LandscapeMaker::~LandscapeMaker() {
    {
        const std::lock_guard lock(mutex_);
        outdated_ = closing_ = true;
    }
    changed_.notify_one();
    thread_.join();
}

void LandscapeMaker::submit(const LandscapeOrder& order) {
    const std::lock_guard lock(mutex_);
    if (order != order_) {
        outdated_ = outdated_ || !is_same_world(order, order_);
        order_ = order;
        result_.done = false;
        changed_.notify_one();
    }
}

LandscapeMaker::Result LandscapeMaker::result() const {
    const std::lock_guard lock(mutex_);
    return result_;
}

void LandscapeMaker::work() {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [&] { return !result_.done || closing_; });
        if (closing_) {
            return;
        }
        const LandscapeOrder order = order_;
        outdated_ = false;
        lock.unlock();
        bool worked = false;
        std::string error;
        try {
            worked = step(order);
        } catch (const std::exception& fault) {
            error = fault.what();
        }
        lock.lock();
        if (worked) {
            result_.landscape = std::make_shared<const Landscape>(*next_);
        } else if (order == order_ && !outdated_) {
            result_.done = true;
            result_.error = error;
        }
        wake_();
    }
}

bool LandscapeMaker::step(const LandscapeOrder& order) {
    if (start_over(order)) {
        return true;
    }
    if (std::exchange(started_.plan, order.plan) != order.plan) {
        next_->plan = Drafter::filtered(order.plan, order.filter);
        ++next_->edition;
    }
    next_->lighting.sun = order.sun;
    next_->lighting.stretch = order.stretch;
    // The first objects come early, so that few windows need their shadows cast twice.
    return renew_light() || renew_windows(order.interest, 1) ||
           (!next_->lighting.objects && renew_objects(order)) ||
           renew_windows(order.interest, most_windows) || renew_objects(order);
}

/// With a coarse window, which is never cancelled, since that would starve a drag.
bool LandscapeMaker::start_over(const LandscapeOrder& order) {
    if (next_ && is_same_world(order, started_)) {
        return false;
    }
    const Recipe& recipe = order.plan->recipe;
    Landscape first{Drafter::filtered(order.plan, order.filter),
                    Measures(recipe.world),
                    !order.cover,
                    grain_colors_of(recipe),
                    {order.sun, order.stretch}};
    const WindowPlan plan = plan_window(first.measures, order.interest, -2, 321);
    const auto samples = sample_window(plan, first, order.cover, first_patch_, {});
    first.windows = {{samples, std::make_shared<const GroundLight>(
                                   light_ground(*samples, first.lighting, nullptr, {}))}};
    first.planks = planks_of(*first.plan);
    next_ = std::move(first);
    started_ = order;
    return true;
}

bool LandscapeMaker::renew_windows(const Interest& interest, std::size_t count) {
    const std::vector<WindowPlan> plans = plan_windows(next_->measures, interest);
    std::vector<GroundWindow>& windows = next_->windows;
    for (std::size_t index = 0; index < std::min(count, plans.size()); ++index) {
        const WindowPlan& plan = plans[index];
        if (index < windows.size() && serves(*windows[index].samples, plan) &&
            windows[index].samples->edition == next_->edition) {
            continue;
        }
        // Those in between were a first look, or are for a camera that sees past the map.
        const auto begin = windows.begin() + static_cast<std::ptrdiff_t>(index);
        const auto finer = std::find_if(begin, windows.end(), [&](const GroundWindow& window) {
            return window.samples->region.scale > plan.region.scale;
        });
        const GroundSamples* old = finer != begin ? (finer - 1)->samples.get() : nullptr;
        GroundWindow made =
            lit(sample_window(plan, *next_, started_.cover, patch_, job_, old), index);
        windows.insert(windows.erase(begin, finer), std::move(made));
        windows.resize(std::min<std::size_t>(windows.size(), most_windows));
        return true;
    }
    if (count < plans.size() || windows.size() == plans.size()) {
        return false;
    }
    windows.resize(plans.size());
    return true;
}

bool LandscapeMaker::renew_objects(const LandscapeOrder& order) {
    const Measures& measures = next_->measures;
    std::shared_ptr<const StandingObjects>& objects = next_->lighting.objects;
    const Recipe& recipe = next_->plan->recipe;
    // From farther away, a tree is less than a pixel.
    if (!order.with_objects || recipe.scatter.empty() || order.interest.pixel > 16) {
        return std::exchange(objects, nullptr) != nullptr;
    }
    const double kilometre = 1000 / measures.pixel;
    const double side =
        1000 * std::sqrt(most_object_places / places_to_try(recipe, {0, 0, kilometre, kilometre}));
    const GroundBox area = square_within(order.interest.focus, std::min(side, 8000.0),
                                         order.interest.bounded ? measures.map : measures.open);
    if (objects && objects_edition_ == next_->edition &&
        is_near_enough(objects->area, area, std::min(side, 8000.0) / 8)) {
        return false;
    }
    objects =
        std::make_shared<const StandingObjects>(objects_standing_in(*next_->plan, area, job_));
    objects_edition_ = next_->edition;
    return true;
}

/// All at once, since a finer window would hide the new light on a coarser one.
bool LandscapeMaker::renew_light() {
    bool any = false;
    for (std::size_t index = 0; GroundWindow & window : next_->windows) {
        if (window.light->made_for != next_->lighting) {
            window = lit(window.samples, index);
            any = true;
        }
        ++index;
    }
    return any;
}

GroundWindow LandscapeMaker::lit(std::shared_ptr<const GroundSamples> samples,
                                 std::size_t index) const {
    const GroundWindow* coarser = index > 0 ? &next_->windows[index - 1] : nullptr;
    auto light =
        std::make_shared<const GroundLight>(light_ground(*samples, next_->lighting, coarser, job_));
    return {std::move(samples), std::move(light)};
}

} // namespace strata
