#include "state/generator/generator.hpp"

#include "strata/error.hpp"

namespace strata {
namespace {

/// A request that takes longer shows what it has so far, and gives way to a newer one.
constexpr double patience_seconds = 0.08;
constexpr double sketch_patience_seconds = 0.015;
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

/// A sketch has no rivers, which would leave their own map blank.
bool may_sketch(const Request& request) {
    return request.gesture == Gesture::drag &&
           std::ranges::none_of(request.specs,
                                [](const ImageSpec& spec) { return spec.map.name() == "river"; });
}

} // namespace

Generator::Generator(std::function<void()> wake)
    : wake_(std::move(wake)), thread_([this] { work(); }) {}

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

bool Generator::superseded() const {
    return pending_;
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
    return std::make_unique<LivePlanner>(on_progress, [this] {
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
            fulfil(last_good_.usable(request));
        } catch (const std::exception& error) {
            next_.error = error.what();
            publish();
        }
        lock.lock();
        done_ = !refining();
        wake_();
    }
}

void Generator::fulfil(const Request& request) {
    const Stopwatch watch;
    forget_other_panes(request);
    next_.plan = main_->plan(request.recipe, request.may_refine(), job_, may_sketch(request));
    next_.draft = main_->is_draft();
    next_.error = last_good_.fault();

    const double patience = main_->is_sketch() ? sketch_patience_seconds : patience_seconds;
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
                if (superseded()) {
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
        (!superseded() || since_survey_.seconds() > survey_seconds)) {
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
        return same ? old->second->plan : thumbnails_->plan(*spec.variant, false, job_);
    }
    std::unique_ptr<LivePlanner>& planner = panes_[spec.pane].planner;
    if (!planner) {
        planner = make_planner();
    }
    return planner->plan(*spec.variant, request.may_refine(), job_);
}

bool Generator::fill(const ImageSpec& spec, const Request& request, const Job& job) {
    const std::shared_ptr<const Plan> plan = plan_for(spec, request);
    const auto old = next_.images.find(spec.pane);
    PaneWork& pane = panes_[spec.pane];
    const PaneImage* shown = old != next_.images.end() ? old->second.get() : nullptr;
    const bool rough = !spec.variant && main_->is_sketch();
    const ImageSpec made =
        request.gesture == Gesture::none ? spec : pane.painter.drafted(spec, rough);
    if (shown != nullptr && (shown->plan == plan || pane.whole == plan) &&
        (shown->spec == spec || shown->spec == made)) {
        return false;
    }
    next_.images[spec.pane] =
        pane.painter.make(made, filtered_.of(plan, spec.filter, job_), shown, job);
    pane.whole = plan;
    return true;
}

void Generator::fill_in_a_pause(const ImageSpec& spec, const Request& request) {
    try {
        if (!superseded()) {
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
