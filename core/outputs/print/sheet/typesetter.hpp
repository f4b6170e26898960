#pragma once

#include <memory>

#include "outputs/print/sheet/marks.hpp"

// As <cairo.h> has it, which the program and the tests need not see.
using cairo_t = struct _cairo;

namespace strata::printing {

/// Words as pixels, for a screen.
struct Impression {
    /// Red, green, blue and opacity.
    Grid<std::array<std::uint8_t, 4>> pixels;
    /// Where its top left corner lies.
    Point corner;
};

/// Sets text with Pango, in any script that the system has a font for. One thread uses it.
class Typesetter {
public:
    Typesetter();
    Typesetter(const Typesetter&) = delete;
    Typesetter& operator=(const Typesetter&) = delete;
    ~Typesetter();

    [[nodiscard]] double width(const std::string& text, const Type& type) const;
    /// It lasts as long as the typesetter.
    [[nodiscard]] Measure measure() const { return std::bind_front(&Typesetter::width, this); }
    /// False if some letter is in no font, and would be a box.
    [[nodiscard]] bool has_letters_of(const std::string& text) const;
    /// The type, made smaller if the text would be wider than `room`.
    [[nodiscard]] Type fitted(const std::string& text, Type type, double room) const;
    /// The letters' outlines on the paper, to be filled by the non-zero rule.
    [[nodiscard]] std::vector<Line> outlines(const Words& words) const;
    /// With its halo, at a pixel for each unit of length.
    [[nodiscard]] Impression impression(const Words& words) const;
    /// As text, which a PDF keeps for searching and copying.
    void show(const Words& words, cairo_t* cairo) const;

private:
    struct Tools;
    std::unique_ptr<Tools> tools_;
};

} // namespace strata::printing
