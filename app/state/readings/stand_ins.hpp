#pragma once

#include <string>
#include <string_view>

namespace strata {

/// Dear ImGui's text fields keep 16 bits of a letter, and turn any other, such as an emoji, into
/// U+FFFD. So inside a field, a rare letter that the font lacks stands in for each of those.
class StandIns {
public:
    char32_t into_field(char32_t letter);
    std::string into_field(std::string_view text);
    [[nodiscard]] std::string out_of_field(std::string_view text) const;

private:
    /// What each stand-in stands for.
    std::u32string letters_;
};

} // namespace strata
