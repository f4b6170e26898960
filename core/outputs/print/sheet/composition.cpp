#include "outputs/print/sheet/composition.hpp"

#include <algorithm>

#include "outputs/print/sheet/feature_layers.hpp"
#include "outputs/print/sheet/furniture.hpp"
#include "outputs/print/sheet/key.hpp"
#include "outputs/print/sheet/lettering.hpp"
#include "outputs/print/sheet/planet_furniture.hpp"
#include "products/level/normals.hpp"
#include "products/projection/projected.hpp"
#include "products/styles/coarse_map.hpp"
#include "recipe/close_up.hpp"

namespace strata::printing {
namespace {

constexpr double page_margin = 19;
constexpr double block_gap = 10;
constexpr double scale_width = 56;
// On A2.
constexpr double map_line_mm = 0.25;
constexpr double style_unit_mm = 0.34;

/// Where everything goes.
struct Arrangement {
    Box map{};
    Box title{};
    Point key{};
    int columns = 1;
    Point compass{};
    Box scale{};
    /// Below 1 if it looks lopsided.
    double balance = 1;

    [[nodiscard]] double worth() const { return map.width * balance; }
};

/// The largest map that leaves `beside` and `below` free around its border, with the whole group in
/// the middle of the page.
Arrangement with_room(const PrintedPage& page, double aspect, double beside, double below,
                      double unit) {
    const double above = page.title.empty() ? 0 : title_room * unit;
    const double edge = border_room * unit;
    const Box room = Box{0, 0, page.width, page.height}.grown(-page_margin * unit - edge);
    const double width =
        std::max(std::min(room.width - beside, (room.height - above - below) * aspect), 0.0);
    const double height = width / aspect;
    const Box map{room.middle().x - (width + beside) / 2,
                  room.middle().y - (height + below - above) / 2, width, height};
    const double centre = map.middle().x;
    const double reach = std::min(centre - room.left, room.right() - centre) + edge;
    return {map, {centre - reach, map.top - edge - above, 2 * reach, above}};
}

/// The north arrow, the legend and the scale in a column at the map's right.
Arrangement key_beside(const PrintedPage& page, double aspect, const Key& key, int columns,
                       double unit) {
    const double key_width = columns * key.column_width() - 5 * unit;
    const double width = std::max(key_width, scale_width * unit);
    Arrangement at = with_room(page, aspect, width + block_gap * unit, 0, unit);
    const Box framed = at.map.grown(border_room * unit);
    const double centre = framed.right() + block_gap * unit + width / 2;
    const double spare =
        framed.height - key.height(columns) - (compass_room + scale_room + 12) * unit;
    at.columns = columns;
    at.compass = {centre, framed.top + compass_room / 2 * unit};
    at.scale = {centre - width / 2, framed.bottom() - (scale_room - 4) * unit, width,
                scale_room * unit};
    at.key = {centre - key_width / 2, at.scale.top - 10 * unit - key.height(columns)};
    return spare >= 0 ? at : Arrangement{};
}

/// The legend, the scale and the north arrow in a row under the map.
Arrangement key_below(const PrintedPage& page, double aspect, const Key& key, int columns,
                      double unit) {
    const double height = std::max(key.height(columns), compass_room * unit);
    Arrangement at = with_room(page, aspect, 0, height + block_gap * unit, unit);
    const double width =
        std::max(at.map.width + 2 * border_room * unit,
                 columns * key.column_width() + (scale_width + compass_room + block_gap) * unit);
    const Box row{(page.width - width) / 2, at.map.bottom() + (border_room + block_gap) * unit,
                  width};
    at.columns = columns;
    at.key = {row.left, row.top};
    at.balance = std::clamp(1.12 - 0.0028 * height / unit, 0.5, 1.02);
    at.compass = {row.right() - (compass_room / 2 - 3) * unit, row.top + compass_room / 2 * unit};
    at.scale = {row.right() - (compass_room + scale_width + 3) * unit, row.top + 9 * unit,
                scale_width * unit, scale_room * unit};
    return width <= page.width - 2 * page_margin * unit + 1e-6 ? at : Arrangement{};
}

/// Whichever gives the largest map. More columns must earn their place.
Arrangement arrange(const PrintedPage& page, double aspect, const Key& key, double unit) {
    Arrangement best;
    for (int columns = 1; columns <= 12; ++columns) {
        for (const auto place : {key_beside, key_below}) {
            const Arrangement at = place(page, aspect, key, columns, unit);
            best = at.worth() > 1.01 * best.worth() ? at : best;
        }
    }
    return best;
}

void place_picture(Composition& sheet, const Printout& printout, const Box& room) {
    const double dots = sheet.page.dots_per_mm();
    const double factor = room.width * dots / printout.region.width;
    sheet.picture = resampled(printout.region, factor);
    sheet.frame = {{std::round(room.left * dots) / dots, std::round(room.top * dots) / dots,
                    sheet.picture.width / dots, sheet.picture.height / dots},
                   area_of(sheet.picture)};
    if (printout.projection) {
        sheet.projector = printout.projection->projector.scaled(factor);
        Projector planet = printout.projection->projector.scaled(factor / dots);
        planet.middle.x += sheet.frame.box.left - static_cast<double>(sheet.picture.x) / dots;
        planet.middle.y += sheet.frame.box.top - static_cast<double>(sheet.picture.y) / dots;
        sheet.frame.planet = planet;
    }
}

/// Where a point of the paper lies, if the map is a close-up of a planet.
std::optional<LonLat> close_up_place(const MapFrame& frame, Point point, const Recipe& recipe) {
    const Size map = recipe.world.size;
    const std::optional<MapPoint> place = frame.on_map(point, map);
    return place && is_close_up(recipe)
               ? place_on_planet(recipe, place->x / map.width, place->y / map.height)
               : std::nullopt;
}

/// Where meridians bend or fan out from a pole, north lies no one way.
bool has_one_north(const MapFrame& frame, const Recipe& recipe) {
    if (frame.planet) {
        return !frame.planet->projection.is_rounded();
    }
    const Point aside{0.49 * frame.box.width, 0};
    const auto west = close_up_place(frame, frame.box.middle() - aside, recipe);
    const auto east = close_up_place(frame, frame.box.middle() + aside, recipe);
    return !west || !east ||
           std::abs(std::remainder(east->longitude - west->longitude, 360.0) *
                    sin_degrees(east->latitude)) < 45;
}

/// Adds any grid that the page wants.
TrueScale measure_flat_map(Composition& sheet, const Recipe& recipe, const Look& on_map) {
    const PrintedPage& page = sheet.page;
    const double metres = metres_per_sample(recipe.world, 1) / sheet.frame.mm_per_pixel();
    if (page.grid == CellShape::none) {
        const auto middle = close_up_place(sheet.frame, sheet.frame.box.middle(), recipe);
        return {metres, middle ? "Centred on " + place_text(*middle) : ""};
    }
    const double most = 32 * on_map.unit * metres;
    const double step =
        page.grid_step > 0 ? page.grid_step : page.units.suiting(most).round_below(most);
    sheet.layers.push_back(grid_layer(page.grid, sheet.frame.box, step / metres, on_map));
    return {metres,
            fmt::format("One {} is {} across", page.grid == CellShape::hex ? "hex" : "square",
                        page.units.suiting(step).text(step))};
}

Composition bare_map(const Printout& printout, const Plan& plan, const Typesetter& typesetter,
                     const Job& job) {
    // SVG counts 96 pixels to an inch.
    PrintedPage page{.dpi = 96};
    page.width = printout.region.width / page.dots_per_mm();
    page.height = printout.region.height / page.dots_per_mm();
    Composition sheet{page, look_of(printout.map, page.width, page.height), {}, printout.map};
    place_picture(sheet, printout, {0, 0, page.width, page.height});
    if (needs_built_layers(sheet.map)) {
        sheet.layers = built_layers(printout, plan, sheet);
    }
    if (sheet.frame.planet && printout.projection && printout.projection->graticule) {
        sheet.layers.push_back(
            graticule_layer(sheet.frame.box, *sheet.frame.planet, sheet.map, sheet.look));
    }
    letter_map(sheet, nullptr, plan, typesetter, job);
    return sheet;
}

/// A small picture of what the sheet will show. It tells the legend, which decides the map's size.
Extract glimpse_of(const Printout& printout, Units units) {
    const double factor = 512.0 / std::max(printout.region.width, printout.region.height);
    return {.picture = resampled(printout.region, factor),
            .projector = printout.projection
                             ? std::optional(printout.projection->projector.scaled(factor))
                             : std::nullopt,
            .height_unit = units.height().metres};
}

/// Paper over the corners that a rounded planet leaves.
SheetLayer surround_layer(const Box& map, const Projector& planet, Color paper) {
    SheetLayer layer{"Surround"};
    layer.figures.push_back({{map.grown(0.5).outline(), rim_of(map, planet)}, true, paper});
    return layer;
}

} // namespace

Point Composition::canvas_corner(const Extract& extract) const {
    const Point first{static_cast<double>(picture.x) - 0.5, static_cast<double>(picture.y) - 0.5};
    return Point{frame.box.left, frame.box.top} +
           (extract.corner() - first) * (1 / page.dots_per_mm());
}

void Composition::paint(const Sampling& piece, Picture& out) const {
    if (projector && !map.extract) {
        out = paint_projected(map, *projector, piece).over(look.paper);
    } else {
        strata::paint(map, piece, out);
    }
}

Composition compose(const Printout& printout, const Plan& plan, bool contours,
                    const Typesetter& typesetter, const Job& job) {
    if (!printout.page) {
        return bare_map(printout, plan, typesetter, job);
    }
    const PrintedPage& page = *printout.page;
    Composition sheet{page, look_of(printout.map, page.width, page.height), {}, printout.map};
    const Look& look = sheet.look;
    const Job quiet{job.threads, job.cancel};
    const Extract glimpse = glimpse_of(printout, page.units);
    const std::vector<KeyEntry> entries =
        key_entries(plan, printout.map, glimpse, page.units, contours, quiet);
    const double aspect = 1.0 * printout.region.width / printout.region.height;
    const auto arranged = [&] {
        return arrange(page, aspect, Key(entries, look, typesetter), look.unit);
    };
    // A long legend on a small page gives way to the map.
    Arrangement at = arranged();
    while (at.map.width < 0.55 * std::min(page.width, page.height * aspect)) {
        sheet.look.unit *= 0.9;
        at = arranged();
    }
    // Where paper is left over, all that stands around the map grows into it.
    const Look on_map = look;
    const double least_width = 0.96 * at.map.width;
    while (at.map.width >= least_width && look.unit < 1.6 * on_map.unit) {
        sheet.look.unit *= 1.05;
        at = arranged();
    }
    sheet.look.unit /= 1.05;
    at = arranged();
    place_picture(sheet, printout, at.map);
    std::shared_ptr<Extract> extract;
    if (sheet.map.is_style()) {
        MapPatch patch;
        extract = std::make_shared<Extract>(Extract{
            sheet.picture, sheet.projector, style_unit_mm * on_map.unit * page.dots_per_mm(),
            glimpse.height_unit, coarse_map_of({{patch, plan, {}, quiet}, &glimpse})});
        sheet.map.extract = extract;
        sheet.map.line_weight = map_line_mm * std::sqrt(on_map.unit) * page.dots_per_mm();
    }
    if (needs_built_layers(sheet.map)) {
        sheet.layers = built_layers(printout, plan, sheet);
    }

    const Box& map = sheet.frame.box;
    const std::optional<Projector>& planet = sheet.frame.planet;
    const auto [metres, remark] = planet ? scale_in_the_middle(map, *planet, plan.recipe.world)
                                         : measure_flat_map(sheet, plan.recipe, on_map);
    if (planet) {
        sheet.layers.push_back(surround_layer(map, *planet, look.paper));
        sheet.layers.push_back(graticule_layer(map, *planet, sheet.map, on_map));
    }
    const Room taken = letter_map(sheet, extract.get(), plan, typesetter, quiet);
    sheet.layers.push_back(planet ? degrees_layer(map, *planet, look)
                                  : border_layer(map, metres, page.units, look));
    // A globe's degrees stand on the map, and give way to its names.
    std::erase_if(sheet.layers.back().words, [&](const Words& words) {
        return !taken.is_free(footprint_of(words, typesetter.width(words.text, words.type)));
    });
    if (!page.title.empty()) {
        sheet.layers.push_back(title_layer(page.title, at.title, look, typesetter));
    }
    sheet.layers.push_back(Key(entries, look, typesetter).draw(at.key, at.columns));
    const bool has_north = has_one_north(sheet.frame, plan.recipe);
    if (!has_north) {
        at.scale.left = std::max(at.scale.left, map.right() - at.scale.width);
    }
    sheet.layers.push_back(scale_layer(at.scale, metres, page.units, remark, look));
    if (has_north) {
        sheet.layers.push_back(compass_layer(at.compass, look));
    }
    return sheet;
}

} // namespace strata::printing
