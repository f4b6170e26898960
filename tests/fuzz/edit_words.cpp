#include <array>
#include <cctype>

#include <fmt/format.h>

#include "base/text.hpp"
#include "target.hpp"

namespace strata::fuzz {
namespace {

/// Strata's limits and those of the types of number, and what lies just beside them.
constexpr std::string_view odd_numbers =
    "0 -0.0 1 -1 2 3 7 16 0.5 0.1 0.001 0.999999999 1.000000001 1e-7 1e-30 5e-324 100 255 256 4097 "
    "65536 1e6 -1e6 1048576 0.00000095367431640625 1e9 2147483647 -2147483648 4294967295 "
    "1000000000000 -1000000000000 9223372036854775807 1e38 1e308 -1e308 inf -inf nan";

bool is_in_word(unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '.' || letter == '-' || letter == '_';
}

bool is_in_line(unsigned char letter) {
    return letter != '\n';
}

/// A run of such letters, at random. It is empty if the text has none.
std::string_view some_run(std::string_view text, bool (*belongs)(unsigned char),
                          std::minstd_rand& random) {
    std::vector<std::string_view> runs;
    for (std::size_t from = 0, to = 0; from < text.size(); from = ++to) {
        for (; to < text.size() && belongs(text[to]); ++to) {
        }
        if (to > from) {
            runs.push_back(text.substr(from, to - from));
        }
    }
    return runs.empty() ? text.substr(0, 0) : runs[random() % runs.size()];
}

} // namespace

void edit_words(std::string& text, const std::vector<std::string>& seeds,
                std::minstd_rand& random) {
    const std::string& seed = seeds[random() % seeds.size()];
    const auto replace = [&](std::string_view old, std::string_view fresh) {
        text = fmt::format("{}{}{}", text.substr(0, old.data() - text.data()), fresh,
                           text.substr(old.data() - text.data() + old.size()));
    };
    if (const auto kind = random() % 8; kind < 3) {
        const std::string_view line = some_run(text, is_in_line, random);
        replace(line,
                kind == 0 ? "" : fmt::format("{}\n{}", line, some_run(seed, is_in_line, random)));
        return;
    }
    // Numbers are the likelier to leave the text sound, so it tries twice for one.
    std::string_view word = some_run(text, is_in_word, random);
    for (int tries = 0; tries < 2 && !parse_number(word); ++tries) {
        word = some_run(text, is_in_word, random);
    }
    if (const std::optional<double> number = parse_number(word); !number) {
        replace(word, some_run(seed, is_in_word, random));
    } else if (random() % 2 == 0) {
        replace(word, some_run(odd_numbers, is_in_word, random));
    } else {
        constexpr std::array factors = {0.001, 0.5, 0.9, 1.0000001, 1.1, 2.0, 1000.0, -1.0};
        replace(word, fmt::format("{:.9g}", *number * factors[random() % factors.size()]));
    }
}

} // namespace strata::fuzz
