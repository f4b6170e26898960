#pragma once

#include <string>
#include <vector>

#include "export/export_order.hpp"
#include "state/document/settings.hpp"
#include "state/export/level_choices.hpp"
#include "state/export/projection_choices.hpp"
#include "state/export/sheet_choices.hpp"
#include "state/view/camera.hpp"

namespace strata {

/// What is picked in the export dialog. A choice that the target or format has no use for is kept,
/// and left out of the options.
struct ExportChoices {
    /// A target's name or a format's extension.
    std::string kind = ".png";
    std::vector<std::string> maps = {"biome"};
    int bits = 16;
    /// 0 follows the map's size.
    int resolution = 0;
    Size tiles{1, 1};
    double soft_borders = 0;
    /// Samples per map pixel, while there is no resolution. A target has no use for these two.
    int scale = 1;
    /// In map pixels. The default is the whole map.
    std::optional<Region> area{};
    LevelChoices level{};
    SheetChoices sheet{};
    ProjectionChoices planet{};

    /// One of these two is null.
    [[nodiscard]] const Target* target() const;
    [[nodiscard]] const Format* format() const;

    /// The target's maps, or the chosen ones that the format takes, or else the first it takes.
    [[nodiscard]] std::vector<Map> contents() const;
    /// Whether this format, as a sheet or not, can hold that map of the recipe.
    [[nodiscard]] bool offers(const Product& product, const Recipe& recipe) const;
    /// Adds that map, or takes it away unless it is the last. A sheet shows one, so there it
    /// replaces.
    void pick(const Product& product);
    [[nodiscard]] bool uses_bits() const;
    [[nodiscard]] bool uses_soft_borders() const;
    [[nodiscard]] bool is_mesh() const;
    [[nodiscard]] bool is_tile_map() const;
    [[nodiscard]] bool offers_sheet() const { return kind == ".png" || kind == ".svg"; }
    [[nodiscard]] bool is_sheet() const { return sheet.wanted && offers_sheet(); }
    [[nodiscard]] bool offers_projection(const Recipe& recipe) const;
    /// A sheet always has one.
    [[nodiscard]] bool uses_graticule() const;
    /// Whether the picture is another than the map as it is.
    [[nodiscard]] bool is_projected(const Recipe& recipe) const;
    /// A target gets the nearest resolution that it takes.
    [[nodiscard]] ExportOptions options(const Recipe& recipe) const;
    /// "world-unity", "world-height.png", or "world.png" for several maps.
    [[nodiscard]] std::string offered_name(const std::string& stem) const;

    bool operator==(const ExportChoices&) const = default;
};

/// What is missing or damaged under `name` takes its default.
ExportChoices recall_export(const Settings& settings, const std::string& name);
void remember_export(Settings& settings, const std::string& name, const ExportChoices& choices);

struct ExportSummary {
    /// "1024 × 768 px", or "257 × 257 samples a tile".
    std::string size;
    /// "6 files, about 4.9 MB"
    std::string amount;
    std::vector<std::string> files;
};

/// Under the name that `stem` is offered. Throws where the export would refuse.
ExportSummary summarise_export(const Recipe& recipe, const ExportChoices& choices,
                               const std::string& stem);

/// The part of the map that a pane shows, unless that is all of it.
std::optional<Region> area_in_sight(const Viewport& viewport, Size map);

} // namespace strata
