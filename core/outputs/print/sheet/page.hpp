#pragma once

#include "export/request.hpp"
#include "outputs/print/sheet/units.hpp"

namespace strata {

struct PrintedPage {
    /// In millimetres.
    double width = 0;
    double height = 0;
    double dpi = 300;
    std::string title{};
    CellShape grid = CellShape::none;
    /// Between the middles of neighbouring cells, in metres; 0 picks a round number.
    double grid_step = 0;
    printing::Units units{};

    [[nodiscard]] double dots_per_mm() const { return dpi / 25.4; }
    [[nodiscard]] Size pixels() const;
};

/// The page for a map of this region, if the request is for a sheet. Refuses one that is wrong.
std::optional<PrintedPage> page_of(const ExportRequest& request, const Region& region);

/// What one of print's files shows.
struct Printout {
    Map map;
    Region region;
    /// Without one, a vector file holds the bare map.
    std::optional<PrintedPage> page{};
    /// With one, the region counts samples of its picture.
    std::optional<PlanetView> projection{};
    Carry carry = Carry::none;
};

} // namespace strata
