#pragma once

#include "products/lettering/words.hpp"
#include "products/map.hpp"

namespace strata::printing {

/// The paper, ink and type that suit a map.
struct Look {
    Color paper;
    Color ink;
    /// For notes and hairlines.
    Color faint;
    /// What stands on the map itself: names, those of waters, and their halos.
    Color lettering;
    Color water;
    Color halo;
    Color water_halo;
    std::string family;
    /// Evens out the families, whose letters fill their size differently.
    double letter_size = 1;
    /// The map shows through a halo.
    double halo_opacity = 0.55;
    /// A chequered border and a full compass rose, in place of a plain line and an arrow.
    bool ornate = true;
    /// Sizes are given for A2 and multiplied by this.
    double unit = 1;

    [[nodiscard]] Type type(double size) const { return {family, size * letter_size * unit, ink}; }
    [[nodiscard]] Type note(double size) const {
        return {family, size * letter_size * unit, faint, ornate};
    }
    /// For what stands on the map; `size` is not in units. Garamond's cut for small sizes is
    /// sturdier.
    [[nodiscard]] Type name_type(double size) const {
        return {(ornate ? "EB Garamond 08," : "") + family, size * letter_size, lettering, false,
                ornate ? 400 : 500};
    }
    [[nodiscard]] LineStyle line(double width) const { return {ink, width * unit}; }
};

/// For paper of this size in millimetres.
Look look_of(const Map& map, double width, double height);

} // namespace strata::printing
