#include "state/view/seeds.hpp"

#include <random>

#include "base/fail.hpp"
#include "noise/seed.hpp"
#include "recipe/limits.hpp"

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

std::string stepped_seed(const std::string& seed, bool forwards) {
    constexpr std::size_t most_digits = 18;
    const std::size_t digits =
        std::min(seed.size() - (seed.find_last_not_of("0123456789") + 1), most_digits);
    const std::string stem = seed.substr(0, seed.size() - digits);
    std::string next = forwards ? seed + " 2" : seed;
    if (digits > 0) {
        const std::int64_t number = std::stoll(seed.substr(stem.size())) + (forwards ? 1 : -1);
        const std::size_t width = seed[stem.size()] == '0' ? digits : 1;
        next = number < 0 ? seed
               : number == 1 && !forwards && stem.ends_with(' ')
                   ? stem.substr(0, stem.size() - 1)
                   : fmt::format("{}{:0{}}", stem, number, width);
    }
    return next.size() <= limits::seed_bytes ? next : seed;
}

void SeedTrail::visit(const std::string& seed) {
    if (seeds_.empty()) {
        seeds_ = {seed};
    } else if (seeds_[place_] != seed) {
        seeds_.resize(++place_);
        seeds_.push_back(seed);
    }
}

std::string SeedTrail::step(const std::string& from, bool forwards) {
    visit(from);
    if (forwards ? place_ + 1 < seeds_.size() : place_ > 0) {
        return seeds_[forwards ? ++place_ : --place_];
    }
    std::string next = stepped_seed(from, forwards);
    if (forwards) {
        visit(next);
    } else if (next != from) {
        seeds_.insert(seeds_.begin(), next);
    }
    return next;
}

void toggle_favourite(std::vector<std::string>& favourites, const std::string& seed) {
    constexpr std::size_t most_favourites = 24;
    constexpr std::size_t longest_favourite = 64;
    if (std::erase(favourites, seed) > 0) {
        return;
    }
    if (favourites.size() >= most_favourites || seed.size() > longest_favourite) {
        refuse("there is room for {} favourite seeds, each of up to {} bytes", most_favourites,
               longest_favourite);
    }
    favourites.push_back(seed);
}

} // namespace strata
