#pragma once

#include <memory>

#include "outputs/print/sheet/marks.hpp"

namespace strata::printing {

/// Sets text with Pango, in any script that the system has a font for. One thread uses it.
class Typesetter {
public:
    Typesetter();
    Typesetter(const Typesetter&) = delete;
    Typesetter& operator=(const Typesetter&) = delete;
    ~Typesetter();

    [[nodiscard]] double width(const std::string& text, const Type& type) const;
    /// False if some letter is in no font, and would be a box.
    [[nodiscard]] bool has_letters_of(const std::string& text) const;
    /// The type, made smaller if the text would be wider than `room`.
    [[nodiscard]] Type fitted(const std::string& text, Type type, double room) const;
    /// The letters' outlines on the paper, to be filled by the non-zero rule.
    [[nodiscard]] std::vector<Line> outlines(const Words& words) const;

private:
    struct Tools;
    std::unique_ptr<Tools> tools_;
};

} // namespace strata::printing
