#pragma once

// A sheet's legend.

#include "outputs/print/sheet/typesetter.hpp"
#include "outputs/print/sheet/units.hpp"
#include "products/lettering/look.hpp"

namespace strata::printing {

struct KeyEntry {
    /// A step of a ramp touches its neighbours, and a swatch does not.
    enum class Sign {
        swatch,
        stipple,
        step,
        river,
        contour,
        line,
        border,
        mountain,
        hill,
        dune,
        tree,
        marker
    };

    std::string name;
    Color color{};
    Sign sign = Sign::swatch;
    Label::Kind marker = Label::Kind::town;
};

/// What this map shows in the extract. With `contours`, vector contours lie over it.
std::vector<KeyEntry> key_entries(const Plan& plan, const Map& map, const Extract& extract,
                                  Units units, bool contours, const Job& job);

/// Entries in columns.
class Key {
public:
    Key(std::vector<KeyEntry> entries, const Look& look, const Typesetter& typesetter);

    [[nodiscard]] double column_width() const { return column_width_; }
    /// With its heading.
    [[nodiscard]] double height(int columns) const;
    [[nodiscard]] SheetLayer draw(Point corner, int columns) const;

private:
    [[nodiscard]] int rows(int columns) const;

    std::vector<KeyEntry> entries_;
    const Look& look_;
    const Typesetter& typesetter_;
    double column_width_ = 0;
};

} // namespace strata::printing
