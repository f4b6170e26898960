#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/options.hpp"
#include "world/plan.hpp"

namespace strata {

/// Seeds with commas between them, where "1..24" stands for those whole numbers.
std::vector<std::string> parse_seeds(std::string_view list);

/// What is amiss in the plan's world, with its seed if there are many.
void add_warnings_of(const Plan& plan, const Options& options, std::vector<std::string>& warnings);

/// OUT_SEED.ext, or a folder OUT_SEED, for each of the options' seeds. Refuses two that are one.
std::vector<std::filesystem::path> places_for_seeds(const Options& options);

/// For `--side-by-side`: one PNG with a small map of each of the options' seeds, and the seed below
/// it.
void export_seed_grid(const Options& options, const Job& job, std::vector<std::string>& warnings);

} // namespace strata
