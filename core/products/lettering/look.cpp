#include "products/lettering/look.hpp"

namespace strata::printing {
namespace {

Look colors_and_type(const Map& map) {
    const std::string serif = "EB Garamond 12,EB Garamond,Garamond,Georgia,serif";
    const std::string sans = "Inter,Helvetica,Arial,sans-serif";
    // clang-format off
    if (map.name() == "satellite") {
        return {.paper = {13, 19, 28}, .ink = {232, 236, 240}, .faint = {140, 154, 170},
                .lettering = {255, 255, 255}, .water = {196, 228, 250}, .halo = {10, 18, 28},
                .water_halo = {10, 18, 28}, .family = sans, .letter_size = 0.8, .ornate = false};
    }
    if (map.name() == "ink") {
        return {.paper = {243, 232, 205}, .ink = {54, 39, 26}, .faint = {112, 90, 66},
                .lettering = {44, 28, 18}, .water = {40, 62, 80}, .halo = {243, 232, 205},
                .water_halo = {212, 216, 194}, .family = serif};
    }
    const bool pale_sea = map.name() == "atlas";
    return {.paper = {251, 249, 243}, .ink = {38, 42, 48}, .faint = {104, 108, 114},
            .lettering = {34, 30, 28}, .water = pale_sea ? Color{22, 78, 128} : Color{232, 244, 252},
            .halo = {253, 252, 247}, .water_halo = pale_sea ? Color{206, 228, 243} : Color{24, 66, 112},
            .family = serif};
    // clang-format on
}

} // namespace

Look look_of(const Map& map, double width, double height) {
    Look look = colors_and_type(map);
    // A small sheet is read from closer by, but not in proportion.
    const double size = std::min(std::sqrt(width * height) / 500, std::min(width, height) / 250);
    look.unit = size < 1 ? std::sqrt(size * std::sqrt(size)) : size;
    return look;
}

} // namespace strata::printing
