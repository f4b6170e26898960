#pragma once

#include <atomic>
#include <functional>
#include <optional>

#include "state/generator/roaming.hpp"
#include "state/tasks/background.hpp"
#include "world/draft.hpp"

namespace strata {

/// Gives a plan for a recipe at once. While that is a draft, the bakes run on another thread.
class LivePlanner {
public:
    /// Both functions are called from the other thread; `on_refined` says that `plan` has something
    /// better.
    LivePlanner(double pause_seconds, std::function<void(double)> on_progress,
                std::function<void()> on_refined)
        : pause_seconds_(pause_seconds), on_progress_(std::move(on_progress)),
          on_refined_(std::move(on_refined)) {}
    LivePlanner(const LivePlanner&) = delete;
    LivePlanner& operator=(const LivePlanner&) = delete;
    ~LivePlanner() { stop(); }

    /// The bakes stop unless `refine`. Of an endless world, only what is in `sight` is baked.
    std::shared_ptr<const Plan> plan(const Recipe& recipe, Gesture gesture, bool refine,
                                     const Job& job, const std::vector<Region>& sight = {});

    [[nodiscard]] bool refining() const { return refinement_.has_value(); }

private:
    void start();
    void stop();

    double pause_seconds_;
    std::function<void(double)> on_progress_;
    std::function<void()> on_refined_;
    Drafter drafter_;
    /// An edit that leaves them equal lets them go on.
    Bakes bakes_;
    Roaming roaming_;
    std::atomic<bool> cancel_ = false;
    std::optional<Background<void>> refinement_;
};

} // namespace strata
