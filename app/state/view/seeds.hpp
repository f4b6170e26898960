#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace strata {

/// A pronounceable seed, such as "tavoren", for each number.
std::string seed_word(std::uint64_t number);

/// Another one at every call.
std::string random_seed();

/// The seed with the number at its end changed by one: "Strata", "Strata 2", "Strata 3"; "9", "10".
/// The first of such a series has none before it, and stays.
std::string stepped_seed(const std::string& seed, bool forwards);

/// The seeds that were looked at, as a browser keeps its pages. Past either end it counts on.
class SeedTrail {
public:
    void visit(const std::string& seed);
    [[nodiscard]] std::string step(const std::string& from, bool forwards);

private:
    std::vector<std::string> seeds_;
    std::size_t place_ = 0;
};

/// Adds the seed to the favourites or takes it out. Refuses more than their menu has room for.
void toggle_favourite(std::vector<std::string>& favourites, const std::string& seed);

} // namespace strata
