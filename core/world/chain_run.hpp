#pragma once

#include <deque>
#include <functional>
#include <tuple>

#include "base/stage.hpp"
#include "steps/step.hpp"

namespace strata {

/// Runs one field's chain. It keeps a grid after each costly step and after the last, and makes
/// again only what follows the first change.
class ChainRun {
public:
    using Observer = std::function<void(std::string_view step, const Grid<float>&)>;
    /// Called only if a step reads the height.
    using HeightSource = std::function<Made<Grid<float>>()>;

    Made<Grid<float>> run(const Chain& chain, const Region& region, const Job& job,
                          const HeightSource& height = {}, const Observer& observer = {});

private:
    struct Kept {
        /// Of the steps since the grid kept before, and of the revisions of all that they read.
        Stage<std::tuple<Chain, Region, std::vector<std::uint64_t>>, Grid<float>> grid;
        Stage<std::pair<Fbm, Region>, Grid<float>> noise;
    };

    /// One for each step, so that a chain and its own beginning do not evict each other.
    std::deque<Kept> kept_;
};

/// Keeps nothing, and so needs the least memory. `height` is for the steps that read it.
Grid<float> run_once(const Chain& chain, const Region& region, const Job& job,
                     const Grid<float>* height = nullptr);

/// The same, but an empty chain gives an empty grid.
inline Grid<float> run_if_any(const Chain& chain, const Region& region, const Job& job,
                              const Grid<float>* height) {
    return chain.empty() ? Grid<float>() : run_once(chain, region, job, height);
}

/// The same for steps that change what is there.
void run_over(std::span<const Step> steps, Grid<float>& values, const Region& region,
              const Job& job, const Grid<float>* height = nullptr);

} // namespace strata
