#pragma once

#include <functional>
#include <string>

#include <benchmark/benchmark.h>

#include "strata/recipe.hpp"

namespace strata::bench {

/// Registers a benchmark that is timed by the wall clock, in milliseconds.
inline auto* add(const std::string& name, const std::function<void(benchmark::State&)>& body) {
    return benchmark::RegisterBenchmark(name.c_str(), body)
        ->UseRealTime()
        ->Unit(benchmark::kMillisecond);
}

/// The work that all noise is timed on: 2048², 8 layers with cells from 2 to 256, into one buffer.
constexpr int side = 2048;
constexpr int octaves = 8;
constexpr float coarsest_cell = 256;
constexpr float warp_pixels = 50;
/// Noise on a sphere has the same layers, on a whole map of this size.
constexpr Size sphere_size{side, side / 2};

} // namespace strata::bench
