#include "state/view/dice.hpp"

#include <random>

#include "noise/seed.hpp"

namespace strata {

std::string seed_word(std::uint64_t number) {
    constexpr std::string_view consonants = "bdfghklmnprstvz";
    constexpr std::string_view vowels = "aeiou";
    std::string word;
    for (int place = 0; place < 7; ++place) {
        const std::string_view letters = place % 2 == 0 ? consonants : vowels;
        word += letters[draw(number, place) % letters.size()];
    }
    return word;
}

std::string random_seed() {
    return seed_word(std::random_device()());
}

} // namespace strata
