#include "export/planet_view.hpp"

#include "base/fail.hpp"
#include "export/page.hpp"

namespace strata {
namespace {

Projection checked_projection(const ExportOptions& options) {
    const Projection projection{options.projection.empty() ? Projection::Kind::equirectangular
                                                           : Projection::named(options.projection),
                                {options.centre_longitude, options.centre_latitude}};
    const auto [longitude, latitude] = projection.centre;
    if (!(std::abs(longitude) <= 180 && std::abs(latitude) <= 90)) {
        refuse("the centre is {},{}, but must be a longitude from -180 to 180 and a latitude from "
               "-90 to 90",
               longitude, latitude);
    }
    if (latitude != 0 && !projection.is_globe()) {
        refuse("the centre's latitude is {}, but only orthographic can tilt; {} takes a longitude "
               "alone",
               latitude, projection.name());
    }
    return projection;
}

/// At scale 1, about as many samples lie along the equator as on the map.
int picture_width(const Projection& projection, const ExportOptions& options, Size map) {
    const bool is_cube = projection.kind == Projection::Kind::cube;
    const double scale = export_scale(map, options);
    const double share = is_cube ? 0.25 : projection.is_globe() ? 0.5 : 1;
    const double side = options.resolution
                            ? *options.resolution
                            : std::max(std::ceil(map.width * scale * share - 1e-6), 1.0);
    const double width = is_cube ? 6 * side : side;
    if (width > limits::side) {
        refuse("the {} picture would be {} samples across, but the limit is {}", projection.name(),
               width, limits::side);
    }
    return static_cast<int>(width);
}

void draw_colors(const Map& map, const PlanetView& view, bool with_alpha, const Sampling& stripe,
                 std::uint8_t* out) {
    const ProjectedPicture shown = view.painted(map, stripe, map.has_indices());
    const Color background = map.name() == "satellite" ? Color{0, 0, 0} : Color{255, 255, 255};
    for (int y = 0; y < stripe.region.height; ++y) {
        for (int x = 0; x < stripe.region.width; ++x) {
            const std::uint8_t cover = shown.cover(x, y);
            const Color color = cover == 255 || (with_alpha && cover > 0)
                                    ? shown.picture(x, y).color
                                    : shown.over(background, x, y);
            const std::array parts = {color.red, color.green, color.blue, cover};
            out = std::copy_n(parts.begin(), with_alpha ? 4 : 3, out);
        }
    }
}

} // namespace

Layout PlanetView::lay_out(const ExportOptions& options) const {
    Region whole{0, 0, static_cast<int>(2 * projector.middle.x),
                 static_cast<int>(2 * projector.middle.y)};
    if (const auto& region = options.region) {
        whole = {region->x, region->y, region->width, region->height};
    }
    const Layout layout{whole, tiles_of(options)};
    layout.check();
    return layout;
}

void PlanetView::check(const Map& map, const Format& format) const {
    const std::string& extension = format.extensions[0];
    if (!can_project(format)) {
        refuse("a {} file holds the map as it is, so it takes no projection, centre or graticule",
               extension);
    }
    if (map.has_objects()) {
        refuse(
            "objects are a list, not a picture, so they take no projection, centre or graticule");
    }
    if (projector.projection.kind == Projection::Kind::cube && format.is_vector) {
        refuse("a cube map is a texture for an engine, and makes no {} file", extension);
    }
    if (graticule && !takes_graticule(map, format)) {
        refuse("a graticule would spoil the numbers of {} in a {} file; it goes on a picture in "
               "colour, or on a page",
               map.name(), extension);
    }
}

Picture PlanetView::preview(const Map& map, const Plan& plan, int width, Color background,
                            const Job& job) const {
    const PlanetView small{Projector::filling(projector.projection, width), graticule};
    MapPatch patch;
    return small.painted(map, {patch, plan, small.lay_out({}).whole, job}, false).over(background);
}

ProjectedPicture PlanetView::painted(const Map& map, const Sampling& sampling, bool exact) const {
    ProjectedPicture shown = paint_projected(map, projector, sampling, exact);
    if (graticule) {
        draw_graticule(projector, sampling.region, GraticuleInk::on(map), shown.picture);
    }
    return shown;
}

Raster PlanetView::projected(Raster raster, const Format& format) const {
    const Map map = raster.map;
    if (raster.encoding == Encoding::rgb8) {
        const bool with_alpha = format.extensions[0] == ".png" && projector.projection.is_rounded();
        raster.encoding = with_alpha ? Encoding::rgba8 : Encoding::rgb8;
        raster.draw = [=, view = *this](const Sampling& stripe, std::uint8_t* out) {
            draw_colors(map, view, with_alpha, stripe, out);
        };
    } else if (map.has_values()) {
        raster.draw = [plain = raster, lens = projector](const Sampling& stripe,
                                                         std::uint8_t* out) {
            encode_values(plain, projected_values(plain.map, lens, stripe).samples(), out);
        };
    } else {
        raster.draw = [=, lens = projector](const Sampling& stripe, std::uint8_t* out) {
            projected_bytes(map, lens, stripe, out);
        };
    }
    return raster;
}

bool can_project(const Format& format) {
    return !format.is_mesh && !format.is_tile_map && format.extensions[0] != ".geojson";
}

bool takes_graticule(const Map& map, const Format& format) {
    return format.encoding(map, 8) == Encoding::rgb8 && !map.product->for_engines;
}

void check_geojson_region(const Region& region, Size map) {
    if (region.x < 0 || region.y < 0 || region.map_x(region.width - 1) >= map.width ||
        region.map_y(region.height - 1) >= map.height) {
        refuse("the region passes the date line or a pole, where a planet's GeoJSON must end");
    }
}

std::optional<PlanetView> projection_of(const ExportOptions& options, const WorldSettings& world) {
    const Projection projection = checked_projection(options);
    const bool changes_the_map = projection != Projection{} || options.graticule;
    if (world.wrap != Wrap::sphere) {
        if (changes_the_map) {
            refuse("a projection, centre or graticule needs a planet, but this map is flat; set "
                   "world.wrap to sphere, or take the preset planet");
        }
        return std::nullopt;
    }
    if (!changes_the_map && !wants_sheet(options)) {
        return std::nullopt;
    }
    if (!options.target.empty()) {
        refuse("the target {} takes the map as it is, with no projection, centre or graticule",
               options.target);
    }
    if (wants_sheet(options) && projection.kind == Projection::Kind::cube) {
        refuse("a cube map is a texture for an engine, and makes no sheet");
    }
    if (wants_sheet(options) && !options.grid.empty()) {
        refuse(
            "a grid's cells would differ in size on a planet; its sheet has a graticule instead");
    }
    return PlanetView{
        Projector::filling(projection, picture_width(projection, options, world.size)),
        options.graticule && !wants_sheet(options)};
}

} // namespace strata
