#pragma once

#include "outputs/print/sheet/page.hpp"
#include "outputs/print/sheet/typesetter.hpp"
#include "products/lettering/look.hpp"

namespace strata::printing {

/// A sheet, laid out. The map's picture lies on the paper, and the layers over that.
struct Composition {
    PrintedPage page;
    Look look;
    /// Its corners lie on whole dots.
    MapFrame frame{};
    /// The picture has a sample for each dot.
    Map map{};
    Region picture{};
    /// For a planet; in the picture's samples.
    std::optional<Projector> projector{};
    std::vector<SheetLayer> layers{};
    /// Of the labels in sight: those that are printed, and those that found no room.
    std::vector<Label> shown{};
    std::vector<Label> left_out{};

    /// Where the canvas of its extract begins on the paper.
    [[nodiscard]] Point canvas_corner(const Extract& extract) const;
    /// A piece of the picture.
    void paint(const Sampling& piece, Picture& out) const;
};

/// A printout without a page gives the bare map with its labels, a dot to a sample. With
/// `contours`, the legend explains vector contours.
Composition compose(const Printout& printout, const Plan& plan, bool contours,
                    const Typesetter& typesetter, const Job& job);

} // namespace strata::printing
