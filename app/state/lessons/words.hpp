#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace strata::lessons {

/// The signs that figures and working use beside ASCII, whatever the language.
constexpr std::string_view maths_signs = "°·×−√απ⌊⌋²³⁴⁵ᵢ₊₀₁₂₃₄₅₆½¼";

/// What the lessons say: assets/lessons/en.toml, or a translation of it.
class Words {
public:
    /// By keys such as "lesson-1d.lerp.title".
    using Table = std::map<std::string, std::string, std::less<>>;

    static const Table& english();

    Words() = default;
    /// What the file leaves out stays English. Refuses a key or a placeholder that English lacks.
    explicit Words(const std::filesystem::path& translation);

    /// With `values` in place of {0}, {1} and so on. Fails if the key or a value is missing.
    [[nodiscard]] std::string say(std::string_view key,
                                  const std::vector<std::string>& values = {}) const;

    /// A text that holds every letter which a slide may show.
    [[nodiscard]] std::string letters() const;

private:
    Table translated_;
};

} // namespace strata::lessons
