#include "recipe/parameters/style_rows.hpp"

#include "recipe/parameters/rows.hpp"

namespace strata {

// clang-format off
void add_style_rows(std::vector<Parameter>& table) {
    const auto add = [&](auto member, Parameter row) {
        row.group = "Styles";
        rows::add(table, rows::in(&Recipe::style, member), std::move(row));
    };
    add(&Style::sun, {
        .key = "style.sun", .label = "Sun from",
        .help = "The compass bearing of the light in the satellite and atlas maps; 0 is north.",
        .legal = {0, 360}, .slider = {0, 359}, .unit = "°"});
    add(&Style::shadows, {
        .key = "style.shadows", .label = "Shadows",
        .help = "How long the shadows are that mountains cast in the satellite map.",
        .legal = {0, 1}});
    add(&Style::woods, {
        .key = "style.woods", .label = "Woods",
        .help = "How much of the green land has trees in the satellite and ink maps.",
        .legal = {0, 1}});
    add(&Style::lines, {
        .key = "style.lines", .label = "Line weight",
        .help = "How heavy the lines of the atlas and ink maps are.",
        .legal = {0.25, 3}, .slider = {0.5, 2}, .unit = "×"});
    add(&Style::contours, {
        .key = "style.contours", .label = "Contours",
        .help = "About how many contours the atlas has up to the peaks, a round number of metres "
                "apart; 0 is none.",
        .legal = {0, 200}, .slider = {0, 60}});
    add(&Style::tints, {
        .key = "style.tints", .label = "Height tints",
        .help = "How strongly the atlas colours the land by its height; 0 leaves the bare relief.",
        .legal = {0, 1}});
    add(&Style::symbols, {
        .key = "style.symbols", .label = "Symbol size",
        .help = "How large the ink map's mountains, hills and trees are.",
        .legal = {0.5, 3}, .unit = "×"});
    add(&Style::hatching, {
        .key = "style.hatching", .label = "Hatching",
        .help = "How gentle a slope the ink map still hatches; 0 is none.",
        .legal = {0, 1}});
    add(&Style::ripples, {
        .key = "style.ripples", .label = "Ripples",
        .help = "How many lines follow the coast in the ink map.",
        .legal = {0, 8}});
    add(&Style::wash, {
        .key = "style.wash", .label = "Colour",
        .help = "How much colour the ink map's paper and washes have; 0 is black ink on white.",
        .legal = {0, 1}});
}
// clang-format on

} // namespace strata
