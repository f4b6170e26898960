#include "state/readings/typed_text.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace strata {

std::string plain_number(std::string_view typed, std::string_view unit) {
    std::string number = canonical(typed);
    if (unit == "m" && lowercase(number).ends_with("km")) {
        return plain_number(number, "km") + "e3";
    }
    if (lowercase(number).ends_with(lowercase(unit))) {
        number = canonical(number.substr(0, number.size() - unit.size()));
    }
    if (const std::size_t comma = number.find(','); comma != std::string::npos) {
        const bool may_group_thousands =
            number.size() - comma == 4 && number.find_first_of("123456789") < comma;
        number[comma] = may_group_thousands ? ',' : '.';
    }
    return number;
}

std::string capitalised(std::string words) {
    if (!words.empty() && words[0] >= 'a' && words[0] <= 'z') {
        words[0] = static_cast<char>(words[0] - 'a' + 'A');
    }
    return words;
}

bool mentions(std::string_view text, std::string_view wanted) {
    const std::string lower = lowercase(text);
    return std::ranges::all_of(split(lowercase(wanted), " "), [&](const std::string& word) {
        return lower.find(word) != std::string::npos;
    });
}

} // namespace strata
