#pragma once

// What the page of the classic method shows.

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "state/document/document.hpp"

namespace strata {

constexpr std::array<int, 3> compared_depths = {4, 6, 8};

/// Whether it is the preset `classic`, but for its seed, size, depth and thresholds.
bool is_classic(const Recipe& recipe);

/// The world on the page. It is the user's own if that is classic, and otherwise a small classic
/// one that shares its seed and its depth, so that a look at the page costs no work.
class MethodWorld {
public:
    /// Each call passes on a seed or a depth that either side has changed.
    Document& document(Document& own);

private:
    std::optional<Document> stand_in_;
    std::pair<std::string, int> shared_;
};

/// "low, and mild or hot", or "anything else".
std::string rule_of(const Biome& biome);

/// "1/8" where that is exact, and otherwise "0.13".
std::string weight_words(double weight);

struct MethodPicture {
    Recipe recipe;
    std::string map;
    /// Its file's name, without the extension.
    std::string stem;
};

/// The height's layers, the two fields, and the biomes at each of the compared depths.
std::vector<MethodPicture> method_pictures(const Recipe& recipe);

} // namespace strata
