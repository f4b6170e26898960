#pragma once

#include <string>
#include <vector>

#include "export/request.hpp"
#include "state/document/settings.hpp"
#include "state/view/camera.hpp"

namespace strata {

/// What is filled in in the export dialog. An option that the output has no use for is kept, and
/// left out of the export.
struct ExportForm {
    /// The name of a row of `program_outputs`.
    std::string kind = ".png";
    /// Its region is in map pixels, at any scale.
    ExportOptions filled{};
    /// If given, the region is in the pixels of that projection at scale 1.
    std::optional<std::string> region_projection{};

    [[nodiscard]] const Output& output() const;
    /// The chosen maps that the output holds, or else one that it does. A sheet shows only one.
    [[nodiscard]] std::vector<Map> maps() const;
    /// Adds that map, or takes it away unless it is the last. On a sheet it replaces the others.
    void pick(const Map& map);
    void choose(const std::vector<Map>& maps);

    /// Whether the option is of use to this output, with these maps of this recipe.
    [[nodiscard]] bool uses(const ExportOption& option, const Recipe& recipe) const;
    /// Whether the picture is another than the map as it is.
    [[nodiscard]] bool is_projected(const Recipe& recipe) const;
    /// Those in use. A target gets the nearest resolution that it takes.
    [[nodiscard]] ExportOptions options(const Recipe& recipe) const;
    /// "world-unity", "world-height.png", or "world.png" for several maps.
    [[nodiscard]] std::string offered_name(const std::string& stem) const;
    /// Throws where the export would refuse.
    [[nodiscard]] ExportRequest request(const Recipe& recipe, const std::string& stem) const;

    bool operator==(const ExportForm&) const = default;
};

/// What is missing or damaged under `name` takes its default.
ExportForm recall_export(const Settings& settings, const std::string& name);
void remember_export(Settings& settings, const std::string& name, const ExportForm& form);

struct ExportSummary {
    /// "1024 × 768 px", or "257 × 257 samples a tile".
    std::string size{};
    /// "6 files, about 4.9 MB"
    std::string amount{};
    std::vector<std::string> files{};
    Carry carry = Carry::none;
};

ExportSummary summarise_export(const ExportRequest& request);

/// How a world is made: the height's layers, the fields that decide its biomes, and the biomes.
std::vector<Map> maps_of_the_method(const Recipe& recipe);

/// What a globe's pane shows of its projection's picture at scale 1, and that picture's size.
std::pair<Viewport, Size> projected_sight(const Projector& seen, glm::dvec2 pane,
                                          const WorldSettings& world);

/// The part of the map that a pane shows, unless that is all of it.
std::optional<Region> area_in_sight(const Viewport& viewport, Size map);

} // namespace strata
