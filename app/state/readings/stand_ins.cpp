#include "state/readings/stand_ins.hpp"

#include "base/text.hpp"

namespace strata {
namespace {

// CJK Extension A. ImGui would filter out the private use area.
constexpr char32_t first_stand_in = 0x3400;
constexpr char32_t stand_in_count = 0x19c0;

} // namespace

char32_t StandIns::into_field(char32_t letter) {
    // A true letter of that block needs a stand-in too.
    if (letter <= 0xffff && letter - first_stand_in >= stand_in_count) {
        return letter;
    }
    if (letters_.find(letter) == std::u32string::npos) {
        if (letters_.size() == stand_in_count) {
            return U'\uFFFD';
        }
        letters_ += letter;
    }
    return first_stand_in + static_cast<char32_t>(letters_.find(letter));
}

std::string StandIns::into_field(std::string_view text) {
    return with_letters(text, [this](char32_t letter) { return into_field(letter); });
}

std::string StandIns::out_of_field(std::string_view text) const {
    return with_letters(text, [this](char32_t letter) {
        const char32_t index = letter - first_stand_in;
        return index < letters_.size() ? letters_[index] : letter;
    });
}

} // namespace strata
