#pragma once

#include <semaphore>
#include <string_view>

#include <benchmark/benchmark.h>

#include "state/generator/generator.hpp"

namespace strata::bench {

/// The window's own generator, with one shaded picture of 1024² that shows a square map.
class Studio {
public:
    Studio(std::string_view from, int map_side)
        : request{preset(from), {{"pane", Map("shaded"), {0, 0, 1024, 1024, 1024.0 / map_side}}}} {
        request.recipe.world.size = {map_side, map_side};
    }

    /// Until the last picture shows the request, if only as a draft. Its recipe must be a new one.
    void paint() {
        const auto before = generator_.snapshot();
        generator_.submit(request);
        const auto plan_of = [&](const Snapshot& snapshot) {
            const auto last = snapshot.images.find(request.specs.back().pane);
            return last == snapshot.images.end() ? nullptr : last->second->plan;
        };
        while (plan_of(*generator_.snapshot()) == plan_of(*before)) {
            woken_.acquire();
        }
    }

    /// Until the legend, the histograms and any bake have followed. They give way to a drag.
    void finish() {
        while (!generator_.done()) {
            woken_.acquire();
        }
    }

    void time_painting(benchmark::State& state) {
        paint();
        state.PauseTiming();
        finish();
        state.ResumeTiming();
    }

    Request request;

private:
    std::counting_semaphore<> woken_{0};
    Generator generator_{[this] { woken_.release(); }};
};

} // namespace strata::bench
