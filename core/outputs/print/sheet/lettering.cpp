#include "outputs/print/sheet/lettering.hpp"

#include "products/lettering/names.hpp"
#include "products/styles/extract.hpp"

namespace strata::printing {
namespace {

/// Of its parts within the box, since a planet's lines go on far beside the page.
void add_pieces(const Line& line, const Box& box, double radius, std::vector<Capsule>& pieces) {
    const auto is_in = [&](Point point) { return box.holds(point); };
    auto first = std::ranges::find_if(line, is_in);
    while (first != line.end()) {
        const auto last = std::find_if_not(first, line.end(), is_in);
        const Line part = simplified(Line(first, last), radius / 2);
        for (std::size_t i = 1; i < part.size(); ++i) {
            pieces.push_back({part[i - 1], part[i], radius});
        }
        first = std::find_if(last, line.end(), is_in);
    }
}

std::vector<Capsule> roads_and_borders(const Composition& sheet, double radius) {
    std::vector<Capsule> pieces;
    for (const SheetLayer& layer : sheet.layers) {
        if (layer.name != "Roads" && layer.name != "Borders") {
            continue;
        }
        for (const Figure& figure : layer.figures) {
            for (const Line& line : figure.lines) {
                add_pieces(line, sheet.frame.box.grown(radius), radius, pieces);
            }
        }
    }
    return pieces;
}

} // namespace

Room letter_map(Composition& sheet, Extract* extract, const Plan& plan,
                const Typesetter& typesetter, const Job& job) {
    constexpr double least_name_mm = 2.4;
    const double size = name_size(sheet.frame.box, least_name_mm);
    Room room(4 * size);
    const auto clear = [&](const std::vector<Capsule>& footprint) {
        for (const Capsule& capsule : extract != nullptr ? footprint : std::vector<Capsule>()) {
            const double unit = extract->unit / sheet.page.dots_per_mm();
            const Point corner = sheet.canvas_corner(*extract);
            extract->clearings.push_back({(capsule.from - corner) * (1 / unit),
                                          (capsule.to - corner) * (1 / unit),
                                          0.9 * capsule.radius / unit});
        }
    };
    const std::vector<Capsule> ways = roads_and_borders(sheet, 0.15 * size);
    if (sheet.map.name() == "ink") {
        clear(ways); // They would be lost among its trees.
    }

    LandForNames land(plan);
    SheetLayer labels{"Labels"};
    for (PlacedName& name : place_names(plan.recipe.labels, land, sheet.frame, sheet.look, size,
                                        typesetter.measure())) {
        const Label& label = plan.recipe.labels[name.index];
        (name.words ? sheet.shown : sheet.left_out).push_back(label);
        if (!name.words) {
            continue;
        }
        room.take(name.footprint);
        clear(name.footprint);
        // Where the ground is cleared, only white letters need a halo.
        if (extract != nullptr && sheet.look.ornate) {
            name.words->halo.reset();
        }
        labels.words.push_back(*name.words);
        if (!name.marker.empty()) {
            if (name.words->halo) {
                labels.outline(name.marker, *name.words->halo);
            }
            labels.fill(name.marker, name.marker_color);
        }
    }
    if (extract != nullptr && sheet.map.name() == "atlas") {
        Room busy = room;
        busy.take(ways);
        SheetLayer figures{"Contour figures"};
        figures.words = contour_figures(sheet, *extract, plan, size, busy, typesetter, job);
        for (const Words& words : figures.words) {
            const std::vector<Capsule> footprint =
                footprint_of(words, typesetter.width(words.text, words.type));
            room.take(footprint);
            clear(footprint);
        }
        sheet.layers.push_back(std::move(figures));
    }
    sheet.layers.push_back(std::move(labels));
    return room;
}

} // namespace strata::printing
