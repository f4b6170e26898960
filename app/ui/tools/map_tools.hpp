#pragma once

// What the map views share.

#include "ui/scene/scene.hpp"

namespace strata::ui {

/// A row with a menu of the maps that can lie on the land. With a name for `none`, it offers that
/// too.
void choose_cover(const Recipe& recipe, std::optional<Map>& cover, const char* none = "");

/// The field whose layers are shown. What was muted belongs to the field before.
void choose_field(ViewState& view, Field field);

/// The room that the height profile takes under the maps; 0 while it is off.
float profile_height(const ViewState& view);
void draw_profile(const Scene& scene);

struct PictureGrid {
    int columns;
    ImVec2 size;
};

/// The grid that fills `space` with `count` pictures nearest to `aspect`, each with `extra_height`.
PictureGrid filling_grid(int count, ImVec2 space, float aspect, float extra_height = 0);

/// The largest picture with the map's proportions that fits.
ImVec2 whole_map_in(ImVec2 space, Size map);

/// Width over height, within what a layout can follow.
float aspect_of(Size map);

} // namespace strata::ui
