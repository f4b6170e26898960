#pragma once

// Edits of bands and biomes that keep the two consistent with each other.

#include "recipe/biome_table.hpp"

namespace strata {

/// In a `BandChoice` for `assign_biome`: all bands of that field at once.
constexpr int any_band = -1;

/// Halves a band; every biome that accepted it accepts both halves, so the map stays as it is.
void split_band(Recipe& recipe, Field field, int band);

/// The band below, or above for the first, takes over its range. A biome that accepted only this
/// band is removed with it. Refuses to remove a field's last band.
void remove_band(Recipe& recipe, Field field, int band);

/// Refuses a name that is empty or taken.
void rename_band(Recipe& recipe, Field field, int band, std::string_view name);

/// Moves a band's start, and pushes along any that are in its way.
void move_threshold(Banding& banding, int band, double start);

/// Accepts the band if the biome did not, and the other way round. Refuses to leave it none.
void toggle_band(Recipe& recipe, int biome, Field field, int band);

/// Gives one combination of bands to a biome, and leaves every other as it is. If the biome's own
/// lists cannot say that, a rule with the same name and colour is put first. Returns the index of
/// the rule that now matches. Where rules share the combination by slope, it takes only the share
/// of the one that holds `degrees`, so that cliffs stay cliffs.
int assign_biome(Recipe& recipe, const BandChoice& bands, int biome, double degrees = 0);

/// Renames and recolours a biome, in every rule that shares its name and colour.
void restyle_biome(Recipe& recipe, int biome, std::string_view name, Color color);

/// Puts a new biome last, where it takes nothing from the others, and returns its index.
int add_biome(Recipe& recipe);

/// Recolours the biomes so that people with any common colour blindness can tell them apart.
/// Returns whether it had a colour for each.
bool use_colour_blind_palette(Recipe& recipe);

} // namespace strata
