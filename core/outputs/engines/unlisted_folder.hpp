#pragma once

#include <filesystem>

namespace strata {

/// Strata 0.2 left no list in a target's folder. This knows its files by their names, their first
/// bytes, and their being no newer than its import.txt.
bool is_from_version_0_2(const std::filesystem::path& file);

} // namespace strata
