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

/// The options' export, of this recipe to this place.
void export_world(const Recipe& recipe, const Options& options, const std::filesystem::path& out,
                  const Job& job, std::vector<std::string>& warnings);

/// The export once for each of the options' seeds, as OUT_SEED.ext or in a folder OUT_SEED.
void export_each_seed(const Options& options, const Job& job, std::vector<std::string>& warnings);

} // namespace strata
