#include "outputs/print/sheet/lettering.hpp"

#include "base/parallel.hpp"
#include "products/lettering/positions.hpp"
#include "products/shapes/borders.hpp"
#include "products/styles/atlas_scales.hpp"

namespace strata::printing {
namespace {

/// One height or depth, all over the map.
struct Isoline {
    const CellValues& values;
    double level;
    /// To the next line.
    double interval;
    bool is_heavy;
    std::string text;
    Type type;
    double width;
};

struct FigureSite {
    const Isoline* line;
    Arc arc;
    double cost;
};

/// The coarse map's cells on the paper.
struct CellSpace {
    Point corner;
    double cell;
    /// 1 under water.
    Grid<std::uint8_t> wet;

    [[nodiscard]] std::pair<int, int> at(Point point) const {
        const Point place = (point - corner) * (1 / cell);
        return {std::clamp(static_cast<int>(std::lround(place.x)), 1, wet.width() - 2),
                std::clamp(static_cast<int>(std::lround(place.y)), 1, wet.height() - 2)};
    }
};

std::vector<Line> lines_of(const Isoline& line, const CellSpace& space) {
    const CellValues& values = line.values;
    Grid<Zone> above(values.width(), values.height());
    std::ranges::transform(
        values.samples(), above.samples().begin(),
        [level = line.level](float value) { return static_cast<Zone>(value >= level); });
    const auto crossing = [&](int x, int y, bool down) {
        const double there = down ? values(x, y + 1) : values(x + 1, y);
        return std::optional((line.level - values(x, y)) / (there - values(x, y)));
    };
    std::vector<Line> lines;
    for (ZoneBorder& border : trace_borders(above, {crossing})) {
        // A small ring would vanish under its figure.
        if (border.right != beyond_the_edge &&
            static_cast<double>(border.line.size()) * space.cell > 5 * line.width) {
            for (Point& point : border.line) {
                point = space.corner + point * space.cell;
            }
            lines.push_back(std::move(border.line));
        }
    }
    return lines;
}

void add_sites(const Isoline& line, bool at_sea, const CellSpace& space,
               std::vector<FigureSite>& sites) {
    const double size = line.type.size;
    for (const Line& points : lines_of(line, space)) {
        for (int i = 4; i + 4 < std::ssize(points); i += 4) {
            const std::optional<Fit> fit = fit_arc(points, i, line.width + size, false);
            if (!fit || fit->above + fit->below > 0.55 * size) {
                continue;
            }
            const auto [x, y] = space.at(fit->arc.middle);
            const double rise = length_of({line.values(x + 1, y) - line.values(x - 1, y),
                                           line.values(x, y + 1) - line.values(x, y - 1)}) /
                                (2 * space.cell);
            // It must be plain which line a figure belongs to.
            bool is_clear = line.interval > rise * size * (line.is_heavy ? 0.25 : 0.8);
            for (int step = 0; step < 27; ++step) {
                const int across = step / 3 - 4;
                const auto [column, row] = space.at(
                    fit->arc.raised(0.45 * size * (step % 3 - 1)).at(line.width * across / 7));
                is_clear = is_clear && (space.wet(column, row) != 0) == at_sea;
            }
            if (is_clear) {
                sites.push_back({&line, fit->arc,
                                 (fit->above + fit->below) / size + std::abs(fit->arc.angle) / 250 +
                                     (line.is_heavy ? 0 : 0.3)});
            }
        }
    }
}

} // namespace

std::vector<Words> contour_figures(const Composition& sheet, const Extract& extract,
                                   const Plan& plan, double name_size, const Room& names,
                                   const Typesetter& typesetter, const Job& job) {
    constexpr double least_size_mm = 1.7;
    constexpr int most_lesser_contours = 30;
    MapPatch patch;
    const StyleSampling sampling({patch, plan, {}, job}, &extract);
    const CoarseMap& coarse = coarse_map_of(sampling);
    const double range = plan.recipe.world.height_range_metres;
    const double interval = contour_metres(coarse, plan.recipe) / range;
    if (interval == 0) {
        return {};
    }

    std::vector<Isoline> lines;
    const auto add = [&](const CellValues& values, double level, double heights, double step,
                         bool is_heavy) {
        Type type = sheet.look.name_type(std::max(0.48 * name_size, least_size_mm));
        type.italic = &values != &coarse.surface;
        type.color = (type.italic ? atlas_blue * 0.9F : contour_brown * 0.8F).color();
        const std::string text = sheet.page.units.height().number(heights * range);
        lines.push_back({values, level, step, is_heavy, text, type, typesetter.width(text, type)});
    };
    const auto number_of = [&](float height) {
        return static_cast<int>((height - plan.sea_level) / interval);
    };
    const int first = std::max(number_of(coarse.base), 0) + 1;
    for (int n = first, last = number_of(coarse.highest); n <= last; ++n) {
        if (n % index_contour == 0 || last - first < most_lesser_contours) {
            add(coarse.surface, plan.sea_level + n * interval, n * interval, interval,
                n % index_contour == 0);
        }
    }
    const DepthBands bands(coarse, plan);
    for (int band = 1; coarse.has_sea && band < depth_bands; ++band) {
        add(smooth_depths_of(sampling), bands.start_of(band), bands.start_of(band), bands.step,
            false);
    }

    CellSpace space{sheet.canvas_corner(extract), 2 * extract.unit / sheet.page.dots_per_mm(),
                    coarse.wet};
    for (const Reach& reach : coarse.rivers) {
        const auto [x, y] =
            space.at(space.corner + Point{reach.from.x, reach.from.y} * (space.cell / 2));
        space.wet(x, y) = 1;
    }
    std::vector<FigureSite> sites;
    for (const Isoline& line : lines) {
        check_cancel(job);
        add_sites(line, line.type.italic, space, sites);
    }
    std::ranges::stable_sort(sites, {}, &FigureSite::cost);

    std::vector<FigureSite> chosen;
    std::vector<Words> figures;
    for (const FigureSite& site : sites) {
        const Isoline& line = *site.line;
        const auto crowds = [&](const FigureSite& other) {
            const double apart = other.line == &line ? (line.type.italic ? 24 : 13) : 5;
            return length_of(other.arc.middle - site.arc.middle) < apart * name_size;
        };
        const auto is_beside_map = [&](Point corner) {
            return !sheet.frame.on_map(corner, plan.frame.size);
        };
        const Point middle = site.arc.middle;
        if (std::ranges::none_of(chosen, crowds) &&
            names.is_free(footprint_of(site.arc, line.width + name_size, 2 * name_size)) &&
            std::ranges::none_of(Box{middle.x, middle.y}.grown(line.width).outline(),
                                 is_beside_map)) {
            chosen.push_back(site);
            figures.push_back(set_along(site.arc, line.text, line.type, typesetter.measure()));
        }
    }
    return figures;
}

} // namespace strata::printing
