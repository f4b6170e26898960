#pragma once

// Plans for the screen, which leave something out. No export knows of them.

#include "world/planner.hpp"

namespace strata {

/// What the hand is in the middle of, so that another recipe is about to follow.
enum class Gesture { none, drag, stroke };

struct LayerFilter {
    Field field = Field::height;
    /// Bit M − 1 leaves out layer M.
    std::uint32_t muted = 0;

    static constexpr std::uint32_t bit(int m) { return std::uint32_t{1} << (m - 1); }
    [[nodiscard]] bool mutes(int m) const { return (muted & bit(m)) != 0; }
    /// Also without the layers that are finer than M.
    [[nodiscard]] LayerFilter down_to(int m) const { return {field, muted | (bit(m) - 1)}; }

    bool operator==(const LayerFilter&) const = default;
};

/// Makes every `Draft`. No call takes both a plan and a recipe, so the two cannot disagree.
class Drafter {
public:
    /// The best plan that needs no slow bake: the same pointer for as long as there is no better.
    std::shared_ptr<const Plan> plan(const Recipe& recipe, Gesture gesture, const Job& job = {});
    /// Once these have run, on any thread, `plan` gives no draft. Many edits leave them equal.
    const Bakes& bakes_of(const Recipe& recipe, const Job& job = {});

    /// The plan with the filter's layers flat at their means, and its thresholds where they were.
    static std::shared_ptr<const Plan> filtered(const std::shared_ptr<const Plan>& whole,
                                                LayerFilter filter);
    /// The plan with no erosion and no rivers, and its thresholds where they were.
    static std::shared_ptr<Plan> bare(const Plan& whole);
    /// An endless plan that never waits for a slow bake: a province is coarse until it is baked.
    static std::shared_ptr<Plan> so_far(const Plan& whole);

private:
    std::shared_ptr<Plan> rough(const Recipe& recipe, const Job& job);
    std::shared_ptr<Plan> redrawn(const Shared<Strokes>& strokes, const Job& job);

    Planner planner_;
    Stage<Recipe, Bakes> bakes_;
    /// The last call's, and its answer.
    Recipe recipe_;
    Gesture gesture_ = Gesture::none;
    std::shared_ptr<const Plan> shown_;
};

} // namespace strata
