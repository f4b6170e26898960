#pragma once

// Sheets and vector files. The library checks their options; core/print, which only the program
// links, writes them.

#include <optional>

#include "export/export_order.hpp"

namespace strata {

struct Printout {
    Map map;
    Region region;
    /// Without one, a vector file holds the bare map.
    std::optional<PrintedPage> page{};
    /// With one, the region counts samples of its picture.
    std::optional<PlanetView> projection{};
};

/// Writes a file of this format: PNG, SVG or GeoJSON.
using Press = void (*)(const Printout&, const Format&, const Plan&, Sink&, const Job&);

/// Until this is called, sheets and vector files are refused. Call it before any export starts.
void install_press(Press press);

/// Refuses a map that is only for engines, and any file if there is no press.
ExportFile printed_file(std::filesystem::path path, const Printout& order);

} // namespace strata
