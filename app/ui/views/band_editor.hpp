#pragma once

#include "recipe/edits/biome_edits.hpp"
#include "ui/scene/scene.hpp"

namespace strata::ui {

/// Every field's bands, to rename, split and remove.
void band_editor(Scene& scene);

/// The combinations of bands as a table of biomes. Two fields are its axes, and one band of the
/// third is shown at a time.
class BandChart {
public:
    /// A click gives a cell to the biome `chosen`, which follows it if the list changes.
    void draw(Scene& scene, int& chosen);

private:
    void choose_slice(const Recipe& recipe);

    Field columns_ = Field::temperature;
    Field rows_ = Field::height;
    Field slice_field_ = Field::moisture;
    int slice_ = any_band;
    double degrees_ = 0;
};

} // namespace strata::ui
