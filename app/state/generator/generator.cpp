#include "state/generator/generator.hpp"

#include "recipe/parameters/parameter.hpp"
#include "recipe/validate.hpp"
#include "strata/error.hpp"

namespace strata {
namespace {

/// A request that takes longer shows what it has so far, and gives way to a newer one.
constexpr double patience_seconds = 0.08;
constexpr double rough_patience_seconds = 0.015;
/// In a drag, the legend and the histograms follow this often.
constexpr double survey_seconds = 0.2;

std::vector<ProfilePoint> sample_profile(const Plan& plan, const Segment& line) {
    constexpr int points = 320;
    std::vector<ProfilePoint> profile;
    Patch patch;
    for (int i = 0; i < points; ++i) {
        const glm::dvec2 place = line.from + (line.to - line.from) * (i / (points - 1.0));
        const Region pixel{std::llround(std::floor(place.x)), std::llround(std::floor(place.y))};
        profile.push_back({(*patch.field(plan, Field::height, pixel, {}))(0, 0),
                           (*patch.biomes(plan, pixel, {}))(0, 0)});
    }
    return profile;
}

/// Objects come after the ground, and a globe's cube map shows only when it turns.
bool can_wait(const ImageSpec& spec) {
    return spec.map.has_objects() ||
           (spec.projector && spec.projector->projection.kind == Projection::Kind::cube);
}

/// A rough draft has no rivers, which would leave their own map blank.
Gesture gesture_to_plan_for(const Request& request) {
    const bool shows_rivers = std::ranges::any_of(
        request.specs, [](const ImageSpec& spec) { return spec.map.product->is_only_rivers; });
    return request.gesture == Gesture::drag && shows_rivers ? Gesture::none : request.gesture;
}

std::vector<Region> sight_of(const Request& request) {
    std::vector<Region> sight;
    for (const ImageSpec& spec : request.specs) {
        if (!spec.variant && std::ranges::count(sight, spec.region) == 0) {
            sight.push_back(spec.region);
        }
    }
    return sight;
}

std::string fault_in(const Recipe& recipe) {
    try {
        validate(recipe);
        return {};
    } catch (const Error& error) {
        return error.what();
    }
}

/// `base`, with the settings in which `variant` differs from `original`.
Recipe varied_alike(Recipe base, const Recipe& original, const Recipe& variant) {
    for (const Parameter& row : parameters()) {
        if (const Value value = row.get(variant); value != row.get(original)) {
            row.set(base, value);
        }
    }
    return base;
}

} // namespace

Generator::Generator(std::function<void()> wake, double pause_seconds)
    : wake_(std::move(wake)), pause_seconds_(pause_seconds), thread_([this] { work(); }) {}

Generator::~Generator() {
    {
        const std::lock_guard lock(mutex_);
        pending_ = closing_ = true;
    }
    changed_.notify_one();
    thread_.join();
}

void Generator::submit(Request request) {
    const std::lock_guard lock(mutex_);
    if (request_ != request) {
        request_ = std::move(request);
        pending_ = true;
        changed_.notify_one();
    }
}

std::shared_ptr<const Snapshot> Generator::snapshot() const {
    const std::lock_guard lock(mutex_);
    return published_;
}

bool Generator::done() const {
    const std::lock_guard lock(mutex_);
    return done_ && !pending_;
}

bool Generator::refining() const {
    return main_->refining() || std::ranges::any_of(panes_, [](const auto& entry) {
               return entry.second.planner && entry.second.planner->refining();
           });
}

std::unique_ptr<LivePlanner> Generator::make_planner() {
    const auto on_progress = [this](double share) {
        if (std::abs(share - progress_) > 0.04) {
            progress_ = share;
            wake_();
        }
    };
    return std::make_unique<LivePlanner>(pause_seconds_, on_progress, [this] {
        const std::lock_guard lock(mutex_);
        pending_ = true;
        changed_.notify_one();
    });
}

void Generator::work() {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [&] { return pending_ || closing_; });
        if (closing_) {
            return;
        }
        const Request request = *request_;
        pending_ = done_ = false;
        lock.unlock();
        try {
            fulfil(usable(request));
        } catch (const std::exception& error) {
            next_.error = error.what();
            publish();
        }
        lock.lock();
        done_ = !refining();
        wake_();
    }
}

Request Generator::usable(Request request) {
    next_.error = request.recipe == last_good_ ? "" : fault_in(request.recipe);
    if (next_.error.empty()) {
        last_good_ = request.recipe;
    } else if (last_good_) {
        for (ImageSpec& spec : request.specs) {
            if (spec.variant && !fault_in(*spec.variant).empty()) {
                spec.variant = varied_alike(*last_good_, request.recipe, *spec.variant);
            }
        }
        request.recipe = *last_good_;
    }
    return request;
}

void Generator::fulfil(const Request& request) {
    const Stopwatch watch;
    forget_other_panes(request);
    next_.plan = main_->plan(request.recipe, gesture_to_plan_for(request), request.may_refine(),
                             job_, sight_of(request));
    next_.draft = next_.plan->draft != Draft::none;

    const double patience =
        next_.plan->draft == Draft::rough ? rough_patience_seconds : patience_seconds;
    Stopwatch since_publishing;
    for (const ImageSpec& spec : request.specs) {
        // A gallery of other worlds takes a while, and the histograms must not be blank till then.
        if (spec.variant && spec.thumbnail && !next_.survey) {
            survey();
        }
        if (can_wait(spec)) {
            publish();
            fill_in_a_pause(spec, request);
        } else if (fill(spec, request, job_)) {
            next_.seconds = spec.variant && spec.thumbnail ? next_.seconds : watch.seconds();
            if (since_publishing.seconds() > patience) {
                publish();
                if (pending_) {
                    return;
                }
                since_publishing = {};
            }
        }
    }
    next_.profile.clear();
    if (request.profile) {
        next_.profile = *profile_.update({next_.plan, *request.profile}, [&](auto& points) {
            points = sample_profile(*next_.plan, *request.profile);
        });
    }
    publish();

    // A survey takes longer than a move of the pen, and would hold up the next.
    const bool drawing = request.gesture == Gesture::stroke && next_.survey;
    if (surveyed_ != next_.plan && !drawing &&
        (!pending_ || since_survey_.seconds() > survey_seconds)) {
        survey();
    }
}

void Generator::survey() {
    next_.survey = surveyor_.survey(*next_.plan, job_);
    surveyed_ = next_.plan;
    since_survey_ = {};
    publish();
}

std::shared_ptr<const Plan> Generator::plan_for(const ImageSpec& spec, const Request& request) {
    if (!spec.variant) {
        return next_.plan;
    }
    if (spec.thumbnail) {
        const auto old = next_.images.find(spec.pane);
        const bool same = old != next_.images.end() && old->second->spec.variant == spec.variant;
        return same ? old->second->unfiltered
                    : thumbnails_.plan(*spec.variant, Gesture::none, job_);
    }
    std::unique_ptr<LivePlanner>& planner = panes_[spec.pane].planner;
    if (!planner) {
        planner = make_planner();
    }
    return planner->plan(*spec.variant, Gesture::none, request.may_refine(), job_, {spec.region});
}

bool Generator::fill(const ImageSpec& spec, const Request& request, const Job& job) {
    const std::shared_ptr<const Plan> plan = plan_for(spec, request);
    const auto old = next_.images.find(spec.pane);
    const PaneImage* shown = old != next_.images.end() ? old->second.get() : nullptr;
    PanePainter& painter = panes_[spec.pane].painter;
    const ImageSpec made = request.gesture == Gesture::none ? spec : painter.hurried(spec, *plan);
    if (shown != nullptr && shown->unfiltered == plan &&
        (shown->spec == spec || shown->spec == made)) {
        return false;
    }
    next_.images[spec.pane] = painter.make(made, plan, shown, job);
    return true;
}

void Generator::fill_in_a_pause(const ImageSpec& spec, const Request& request) {
    try {
        if (!pending_) {
            fill(spec, request, {.cancel = &pending_});
        }
    } catch (const Error& error) {
        if (error.kind() != Error::Kind::cancelled) {
            throw;
        }
    }
}

void Generator::forget_other_panes(const Request& request) {
    const auto unwanted = [&](const auto& entry) {
        return std::ranges::count(request.specs, entry.first, &ImageSpec::pane) == 0;
    };
    std::erase_if(panes_, unwanted);
    // Thumbnails of other worlds are small, and slow to make again.
    std::erase_if(next_.images, [&](const auto& entry) {
        const ImageSpec& spec = entry.second->spec;
        return unwanted(entry) && !(spec.thumbnail && spec.variant);
    });
}

void Generator::publish() {
    auto snapshot = std::make_shared<const Snapshot>(next_);
    {
        const std::lock_guard lock(mutex_);
        published_ = std::move(snapshot);
    }
    wake_();
}

} // namespace strata
