#pragma once

#include <atomic>
#include <functional>
#include <optional>

#include "state/tasks/background.hpp"
#include "world/planner.hpp"

namespace strata {

/// Gives a plan for a recipe at once. If the recipe needs a slow bake, that is first a coarse
/// draft, while the real one is made on another thread.
class LivePlanner {
public:
    /// Both are called from the other thread; `on_refined` says that `plan` has something better.
    LivePlanner(std::function<void(double)> on_progress, std::function<void()> on_refined)
        : on_progress_(std::move(on_progress)), on_refined_(std::move(on_refined)) {}
    LivePlanner(const LivePlanner&) = delete;
    LivePlanner& operator=(const LivePlanner&) = delete;
    ~LivePlanner() { stop(); }

    /// The same pointer for as long as nothing changes. Unless `refine`, a change of the strokes
    /// alone shows over the erosion and rivers of the last plan. While `dragging`, a
    /// planet's draft is rougher still.
    std::shared_ptr<const Plan> plan(const Recipe& recipe, bool refine, const Job& job,
                                     bool dragging = false);

    [[nodiscard]] bool is_draft() const { return is_draft_; }
    /// A draft that only a drag may show.
    [[nodiscard]] bool is_sketch() const { return is_sketch_; }
    [[nodiscard]] bool refining() const { return refinement_.has_value(); }

private:
    std::shared_ptr<const Plan> sketch(const Recipe& recipe, const Recipe& before, const Job& job);
    void start();
    void stop();

    std::function<void(double)> on_progress_;
    std::function<void()> on_refined_;
    Planner planner_;
    /// Of the recipe itself, not of its draft. An edit that leaves them equal lets them go on.
    Bakes bakes_;
    std::optional<Recipe> recipe_;
    std::shared_ptr<const Plan> plan_;
    bool is_draft_ = false;
    bool is_sketch_ = false;
    bool held_ = false;
    std::atomic<bool> cancel_ = false;
    std::optional<Background<void>> refinement_;
};

} // namespace strata
