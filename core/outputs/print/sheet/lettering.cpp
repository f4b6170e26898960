#include "outputs/print/sheet/lettering.hpp"

#include "outputs/print/sheet/contour_figures.hpp"
#include "products/lettering/names.hpp"
#include "products/styles/extract.hpp"

namespace strata::printing {

Room letter_map(Composition& sheet, Extract* extract, const Plan& plan,
                const Typesetter& typesetter, const Job& job) {
    constexpr double least_name_mm = 2.4;
    const double size = name_size(sheet.frame.box, least_name_mm);
    Room room(4 * size);
    const auto take = [&](const std::vector<Capsule>& footprint, double share) {
        room.take(footprint);
        for (const Capsule& capsule : extract != nullptr ? footprint : std::vector<Capsule>()) {
            const double unit = extract->unit / sheet.page.dots_per_mm();
            const Point corner = sheet.canvas_corner(*extract);
            extract->clearings.push_back({(capsule.from - corner) * (1 / unit),
                                          (capsule.to - corner) * (1 / unit),
                                          share * capsule.radius / unit});
        }
    };

    LieOfLand land(plan);
    SheetLayer labels{"Labels"};
    for (PlacedName& name : place_names(plan.recipe.labels, land, sheet.frame, sheet.look, size,
                                        typesetter.measure())) {
        const Label& label = plan.recipe.labels[name.index];
        (name.words ? sheet.shown : sheet.left_out).push_back(label);
        if (!name.words) {
            continue;
        }
        take(name.footprint, 0.9);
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
        SheetLayer figures{"Contour figures"};
        figures.words = contour_figures(sheet, *extract, plan, size, room, typesetter, job);
        for (const Words& words : figures.words) {
            take(footprint_of(words, typesetter.width(words.text, words.type)), 0.9);
        }
        sheet.layers.push_back(std::move(figures));
    }
    sheet.layers.push_back(std::move(labels));
    return room;
}

} // namespace strata::printing
