#include "recipe/parameters/land_rows.hpp"

#include "recipe/fields.hpp"

namespace strata::rows {
namespace {

// clang-format off
void add_coast(Table& table) {
    const auto shape = &Recipe::shape;
    const auto without_sea = when([](const Recipe& r) { return r.sea_bands == 0; }, "Sea bands is 0.");
    add(table, in(shape, &Shape::sea_margin), {
        .key = "height.sea_margin", .group = "Coast", .label = "Sea margin",
        .help = "Sinks this share of the map along each edge, so that no land touches it.",
        .legal = {0, 0.5}, .idle_because = [=](const Recipe& r) -> std::string {
            return r.world.wrap == Wrap::sphere ? "A sphere has no edges." : without_sea(r);
        }});
    add(table, in(shape, &Shape::least_island), {
        .key = "height.least_island", .group = "Coast", .label = "Least island",
        .help = "Islands with a smaller area sink into the sea.",
        .legal = {0, 1e9}, .slider = {0, 1000}, .unit = "px²"});
    add(table, in(shape, &Shape::least_sea), {
        .key = "height.least_sea", .group = "Coast", .label = "Least sea",
        .help = "Seas with a smaller area become land.",
        .legal = {0, 1e9}, .slider = {0, 4000}, .unit = "px²"});
    add(table, in(shape, &Shape::sea_metres), {
        .key = "height.sea_metres", .group = "Coast", .label = "Pin sea at",
        .help = "Stretches the heights so that the sea lies this high, whatever else changes; 0 is off.",
        .legal = {0, 1e6}, .slider = {0, 500}, .unit = "m", .idle_because = without_sea});
}

void add_rock(Table& table) {
    const auto erosion = &Recipe::erosion;
    const std::string group = "Erosion and rivers";
    const auto without_erosion = when([](const Recipe& r) { return r.erosion.strength == 0; },
                                      "Erosion is 0.");
    add(table, in(erosion, &Erosion::detail), {
        .key = "erosion.detail", .group = group, .label = "Fine gullies",
        .help = "How deep the gullies are that take the place of noise finer than a cell; 0 keeps that noise.",
        .legal = {0, 1}, .idle_because = without_erosion});
    add(table, in(erosion, &Erosion::margin), {
        .key = "erosion.margin", .group = group, .label = "Past the edge",
        .help = "How far past the edges the land erodes too, as a share of the map, which leaves no rim.",
        .legal = {0, 0.25}, .idle_because = [=](const Recipe& r) -> std::string {
            const bool endless = r.world.wrap == Wrap::both || r.world.wrap == Wrap::sphere;
            return endless ? "The map has no edges." : without_erosion(r);
        }});
    add(table, in(erosion, &Erosion::layers), {
        .key = "erosion.layers", .group = group, .label = "Rock layers",
        .help = "How many level layers of hard rock stand out of the soft as cliffs and benches.",
        .legal = {0, 32}, .slider = {0, 12}, .idle_because = without_erosion});
    add(table, in(erosion, &Erosion::hardness), {
        .key = "erosion.hardness", .group = group, .label = "Hardness",
        .help = "How much better the hard layers resist erosion than the soft ones.",
        .legal = {0, 1}, .idle_because = [=](const Recipe& r) -> std::string {
            return r.erosion.layers == 0 ? "Rock layers is 0." : without_erosion(r);
        }});
}

void add_beds(Table& table) {
    const auto rivers = &Recipe::rivers;
    const std::string group = "Erosion and rivers";
    const auto without_rivers = when([](const Recipe& r) { return r.rivers.density == 0; },
                                     "Rivers is 0.");
    add(table, in(rivers, &Rivers::depth), {
        .key = "rivers.depth", .group = group, .label = "River depth",
        .help = "The depth of a river that drains a hundredth of the map; 0 keeps the bed at the water's level.",
        .legal = {0, 10'000}, .slider = {0, 10}, .unit = "m", .idle_because = without_rivers});
    add(table, in(rivers, &Rivers::taper), {
        .key = "rivers.taper", .group = group, .label = "River taper",
        .help = "How far rivers narrow towards their springs and open towards their mouths.",
        .legal = {0, 1}, .idle_because = without_rivers});
    add(table, in(rivers, &Rivers::ice_bands), {
        .key = "rivers.ice_bands", .group = group, .label = "Ice bands",
        .help = "How many of the coldest temperature bands have no open rivers or lakes.",
        .legal = {0, 16}, .slider = {0, 3}, .idle_because = without_rivers});
}

} // namespace

void add_land(Table& table) {
    for (const Field field : all_fields) {
        add(table, in(field, &NoiseSettings::soft_limits), {
            .key = std::string(field_names[field]) + ".soft_limits",
            .group = std::string(field_titles[field]) + " noise", .label = "Soft limits",
            .help = "How far from 0 and 1 the values begin to ease off; 0 cuts them flat there.",
            .legal = {0, 0.5}});
    }
    add_coast(table);
    add_rock(table);
    add_beds(table);
    add(table, in(&Recipe::shape, &Shape::relief_by), {
        .key = "height.relief_by", .group = "Map", .label = "Relief by",
        .help = "Whether the shading is scaled by the settings of the noise, or by the finished land.",
        .choices = {"noise", "land"}});
}
// clang-format on

} // namespace strata::rows
