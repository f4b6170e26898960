#pragma once

// The pictures that show how a field's layers add up. All are whole and at one scale.

#include "ui/scene/scene.hpp"

namespace strata::ui {

struct LayerWords {
    /// "256 px"
    std::string cell;
    /// "0.48" or "1/4"
    std::string weight;
};

LayerWords layer_words(const Recipe& recipe, Field field, int m);

/// What the loupe over layer M says and shows.
Loupe layer_loupe(const Recipe& recipe, Field field, int m);

/// Layer M of the chosen field, above or beside the sum of the layers from the coarsest down to it.
/// The last sum is the finished field. Each picture has `size`; they take no clicks and no room.
void layer_and_sum(Scene& scene, int m, ImVec2 corner, ImVec2 size, bool beside = false);
/// Between the two pictures.
float layer_gap();

} // namespace strata::ui
