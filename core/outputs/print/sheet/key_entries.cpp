#include <algorithm>
#include <array>
#include <cctype>
#include <functional>

#include <fmt/format.h>

#include "outputs/print/sheet/feature_layers.hpp"
#include "outputs/print/sheet/key.hpp"
#include "outputs/print/sheet/units.hpp"
#include "products/pictures/ramp.hpp"
#include "products/projection/projected.hpp"
#include "products/shapes/zones.hpp"
#include "products/styles/atlas_scales.hpp"
#include "products/styles/styles.hpp"
#include "products/styles/symbols.hpp"
#include "recipe/lists/labels.hpp"

namespace strata::printing {
namespace {

using Sign = KeyEntry::Sign;
using Entries = std::vector<KeyEntry>;

constexpr std::size_t most_swatches = 36;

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
Entries swatches(Map map, const StyleSampling& sampling) {
    const Extract& extract = *sampling.extract;
    const Sampling at{sampling.patch, sampling.plan, extract.picture, sampling.job};
    const Map numbered = map.has_indices() ? map : Map();
    const auto& indices = *numbered.as<Product::Indices>();
    const std::vector<LegendEntry> legend = indices.legend(at.plan);
    Picture picture;
    std::vector<std::uint8_t> found(static_cast<std::size_t>(at.region.width) * at.region.height);
    if (map.is_style()) {
        map.extract = {std::shared_ptr<void>(), &extract};
    }
    if (extract.projector && !map.extract) {
        picture = paint_projected(map, *extract.projector, at, true).picture;
    } else {
        paint(map, at, picture);
    }
    if (extract.projector) {
        projected_bytes(numbered, *extract.projector, at, found.data());
    } else {
        std::ranges::copy(indices.make(at)->samples(), found.begin());
    }
    std::vector<Tally> tallies(legend.size());
    for (std::size_t i = 0; i < found.size(); ++i) {
        if (found[i] < tallies.size()) {
            tallies[found[i]].add(picture.samples()[i].color);
        }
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
                               map.is_style() && !river && Nature(legend[i].color).snow < 0.5F
                                   ? tallies[i].mean()
                                   : legend[i].color,
                               river ? Sign::river : Sign::swatch});
        }
    }
    return entries;
}

Entries ramp_steps(const Map& map, const Plan& plan, LengthUnit height) {
    const bool is_height = map.product->shown.key == Product::Key::heights;
    const double digit =
        height.metres *
        std::pow(10.0,
                 std::floor(std::log10(plan.recipe.world.height_range_metres / height.metres)) - 2);
    Entries entries;
    for (int step = 10; step >= 0; --step) {
        const double value = step / 10.0;
        const double metres = (value - plan.sea_level) * plan.recipe.world.height_range_metres;
        entries.push_back({is_height               ? height.text(std::round(metres / digit) * digit)
                           : map.name() == "slope" ? readable(value * 90) + "°"
                                                   : readable(value),
                           ramp_color(map.as<Product::Values>()->ramp, static_cast<float>(value)),
                           Sign::step});
    }
    return entries;
}

KeyEntry contour_entry(double metres, LengthUnit height) {
    return {"Contours, every " + height.text(metres), contour_brown.color(), Sign::contour};
}

/// Whether some cells within the picture have much of it; with `on_land`, dry ones.
bool shows(const StyleSampling& sampling, const CellValues& share, bool on_land) {
    const CoarseMap& coarse = coarse_map_of(sampling);
    const int rim = Extract::margin / 4;
    int count = 0;
    for (int y = rim; y < share.height() - rim - 2; ++y) {
        for (int x = rim; x < share.width() - rim - 2; ++x) {
            count += share(x, y) > 0.6F && !(on_land && coarse.wet(2 * x, 2 * y) != 0) ? 1 : 0;
        }
    }
    return count > 0;
}

Entries atlas_entries(const StyleSampling& sampling, LengthUnit height) {
    const AtlasKey key = atlas_key(sampling.plan, sampling.job, sampling.extract);
    Entries entries;
    for (const AtlasKey::Tint& tint : key.tints) {
        entries.push_back({height.text(tint.metres), tint.color, Sign::step});
    }
    std::ranges::reverse(entries);
    for (std::size_t band = 0; band < key.depths.size(); ++band) {
        const double from = key.depths[band].metres;
        entries.push_back({band + 1 < key.depths.size()
                               ? fmt::format("{}–{} deep", height.number(from),
                                             height.text(key.depths[band + 1].metres))
                               : fmt::format("Over {} deep", height.text(from)),
                           key.depths[band].color, Sign::step});
    }
    if (shows(sampling, cover_of(sampling).snow, false)) {
        entries.push_back({"Ice and snow", ice_tint.color()});
    }
    if (shows(sampling, cover_of(sampling).desert, true)) {
        entries.push_back({"Desert", desert_tint.color(), Sign::stipple});
    }
    if (key.contour_metres > 0) {
        entries.push_back(contour_entry(key.contour_metres, height));
    }
    if (!coarse_map_of(sampling).rivers.empty()) {
        entries.push_back({"River", {58, 132, 190}, Sign::river});
    }
    return entries;
}

Entries ink_entries(const StyleSampling& sampling) {
    const CoarseMap& coarse = coarse_map_of(sampling);
    Entries entries;
    if (coarse.altitude(coarse.highest) > lowest_foothills) {
        entries.push_back({"Mountains", {168, 142, 106}, Sign::mountain});
    }
    entries.push_back({"Hills", {}, Sign::hill});
    if (shows(sampling, cover_of(sampling).woods, true)) {
        entries.push_back({"Woods", {176, 182, 128}, Sign::tree});
    }
    if (shows(sampling, cover_of(sampling).desert, true)) {
        entries.push_back({"Desert", {}, Sign::dune});
    }
    if (shows(sampling, cover_of(sampling).snow, false)) {
        entries.push_back({"Ice and snow", {246, 243, 230}});
    }
    if (!coarse.rivers.empty()) {
        entries.push_back({"River", {58, 76, 96}, Sign::river});
    }
    return entries;
}

} // namespace

std::vector<KeyEntry> key_entries(const Plan& plan, const Map& map, const Extract& extract,
                                  Units units, bool contours, const Job& job) {
    MapPatch patch;
    const StyleSampling sampling({patch, plan, {}, job}, &extract);
    const LengthUnit height = units.height();
    Entries entries = map.has_values()        ? ramp_steps(map, plan, height)
                      : map.name() == "atlas" ? atlas_entries(sampling, height)
                      : map.name() == "ink"   ? ink_entries(sampling)
                                              : swatches(map, sampling);
    if (contours) {
        entries.push_back(contour_entry(contour_interval(plan, height.metres), height));
    }
    const Region& picture = extract.picture;
    const MapFrame frame{area_of({picture.x, picture.y, picture.width, picture.height}),
                         area_of(picture), extract.projector};
    const Size size = plan.frame.size;
    const Box area = area_of(extract.projector ? Region{0, 0, size.width, size.height} : picture);
    std::ranges::copy(built_key_entries(plan, map, area), std::back_inserter(entries));
    for (const Label::Kind kind : {Label::Kind::city, Label::Kind::town, Label::Kind::peak}) {
        if (std::ranges::any_of(plan.recipe.labels, [&](const Label& label) {
                return label.kind == kind && frame.place(place_of(label, size), size);
            })) {
            std::string name = label_kind_names[static_cast<int>(kind)];
            name[0] = static_cast<char>(std::toupper(name[0]));
            entries.push_back({name, {}, Sign::marker, kind});
        }
    }
    return entries;
}

} // namespace strata::printing
