#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "world/plan.hpp"

namespace strata {

/// Plans with the costly bakes from `file`. If it lacks any, this waits for a process that is
/// making them, or else makes them and replaces the file. Refuses a file that is not a bake. For an
/// endless world it is a folder of such files.
std::shared_ptr<const Plan> plan_with_bake(const Recipe& recipe, const std::filesystem::path& file,
                                           const Job& job, std::vector<std::string>& warnings);

/// The file whose `FileLock` a process holds while it bakes.
std::filesystem::path lock_of_bake(const std::filesystem::path& file);

} // namespace strata
