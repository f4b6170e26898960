#include <algorithm>
#include <array>
#include <cctype>
#include <functional>

#include <fmt/format.h>

#include "outputs/print/sheet/key.hpp"
#include "outputs/print/sheet/units.hpp"
#include "products/pictures/ramp.hpp"
#include "products/shapes/zones.hpp"
#include "products/styles/styles.hpp"
#include "recipe/lists/labels.hpp"

namespace strata::printing {
namespace {

using Sign = KeyEntry::Sign;
using Entries = std::vector<KeyEntry>;

constexpr std::size_t most_swatches = 36;
constexpr Color contour_brown{150, 104, 62};

/// The samples of one entry of a legend.
struct Tally {
    double count = 0;
    std::array<double, 3> sum{};

    void add(Color color) {
        ++count;
        sum = {sum[0] + color.red, sum[1] + color.green, sum[2] + color.blue};
    }
    [[nodiscard]] Color mean() const {
        const auto part = [&](int i) {
            return static_cast<std::uint8_t>(std::lround(sum[i] / count));
        };
        return {part(0), part(1), part(2)};
    }
};

/// The commonest of those that occur, in the legend's order. A style has colours of its own, so
/// those are measured.
Entries swatches(const Map& map, const Sampling& at) {
    const auto& indices = *(map.has_indices() ? map : Map()).as<Product::Indices>();
    const std::vector<LegendEntry> legend = indices.legend(at.plan);
    Picture picture;
    paint(map, at, picture);
    const auto found = indices.make(at);
    std::vector<Tally> tallies(legend.size());
    for (std::size_t i = 0; i < picture.samples().size(); ++i) {
        tallies[found->samples()[i]].add(picture.samples()[i].color);
    }
    std::vector<Tally> ranked = tallies;
    std::ranges::sort(ranked, std::greater(), &Tally::count);
    const double too_few = ranked.size() > most_swatches ? ranked[most_swatches].count : 0;
    Entries entries;
    for (std::size_t i = 0; i < legend.size(); ++i) {
        const bool river = at.plan.has_rivers() && legend == at.plan.legend &&
                           static_cast<int>(i) == at.plan.river_index();
        if (tallies[i].count > too_few) {
            entries.push_back({legend[i].name,
                               map.is_style() && !river ? tallies[i].mean() : legend[i].color,
                               river ? Sign::river : Sign::swatch});
        }
    }
    return entries;
}

Entries ramp_steps(const Map& map, const Plan& plan) {
    const bool is_height = map.product->shown.key == Product::Key::heights;
    const double digit =
        std::pow(10.0, std::floor(std::log10(plan.recipe.world.height_range_metres)) - 2);
    Entries entries;
    for (int step = 10; step >= 0; --step) {
        const double value = step / 10.0;
        const double metres = (value - plan.sea_level) * plan.recipe.world.height_range_metres;
        entries.push_back({is_height ? readable(std::round(metres / digit) * digit) + " m"
                           : map.name() == "slope" ? readable(value * 90) + "°"
                                                   : readable(value),
                           ramp_color(map.as<Product::Values>()->ramp, static_cast<float>(value)),
                           Sign::step});
    }
    return entries;
}

KeyEntry contour_entry(double metres) {
    return {"Contours, every " + readable(metres) + " m", contour_brown, Sign::contour};
}

Entries atlas_entries(const Plan& plan, const Job& job) {
    const AtlasKey key = atlas_key(plan, job);
    Entries entries;
    for (const AtlasKey::Tint& tint : key.tints) {
        entries.push_back({readable(tint.metres) + " m", tint.color, Sign::step});
    }
    std::ranges::reverse(entries);
    for (std::size_t band = 0; band < key.depths.size(); ++band) {
        const std::string from = readable(key.depths[band].metres);
        entries.push_back(
            {band + 1 < key.depths.size()
                 ? fmt::format("{}–{} m deep", from, readable(key.depths[band + 1].metres))
                 : fmt::format("Over {} m deep", from),
             key.depths[band].color, Sign::step});
    }
    if (key.contour_metres > 0) {
        entries.push_back(contour_entry(key.contour_metres));
    }
    if (plan.has_rivers()) {
        entries.push_back({"River", {58, 132, 190}, Sign::river});
    }
    return entries;
}

Entries ink_entries(const Plan& plan) {
    Entries entries = {{"Mountains", {168, 142, 106}, Sign::mountain},
                       {"Hills", {}, Sign::hill},
                       {"Woods", {176, 182, 128}, Sign::tree}};
    if (plan.has_rivers()) {
        entries.push_back({"River", {58, 76, 96}, Sign::river});
    }
    return entries;
}

} // namespace

std::vector<KeyEntry> key_entries(const Plan& plan, const Map& map, const Region& region,
                                  bool contours, const Job& job) {
    MapPatch patch;
    const Region survey = resampled(region, 512.0 / std::max(region.width, region.height));
    Entries entries = map.has_values()        ? ramp_steps(map, plan)
                      : map.name() == "atlas" ? atlas_entries(plan, job)
                      : map.name() == "ink"   ? ink_entries(plan)
                                              : swatches(map, {patch, plan, survey, job});
    if (contours) {
        entries.push_back(contour_entry(contour_interval(plan)));
    }
    const MapShapes labels = label_shapes(plan.recipe, area_of(region));
    for (const Label::Kind kind : {Label::Kind::city, Label::Kind::town, Label::Kind::peak}) {
        if (std::ranges::any_of(labels,
                                [&](const MapShape& one) { return one.label->kind == kind; })) {
            std::string name = label_kind_names[static_cast<int>(kind)];
            name[0] = static_cast<char>(std::toupper(name[0]));
            entries.push_back({name, {}, Sign::marker, kind});
        }
    }
    return entries;
}

} // namespace strata::printing
