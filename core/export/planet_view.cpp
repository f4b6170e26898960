#include "export/planet_view.hpp"

#include "base/fail.hpp"
#include "products/shapes/shapes.hpp"
#include "recipe/limits.hpp"

namespace strata {
namespace {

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
    const Color background = map.product->globe.space;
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
    const Layout layout{whole, tile_grid(options)};
    layout.check();
    return layout;
}

Picture PlanetView::preview(const Map& map, const Plan& plan, const Region& part, int width,
                            Color background, const Job& job) const {
    const double factor = 1.0 * width / part.width;
    const PlanetView small{projector.scaled(factor), graticule};
    MapPatch patch;
    return small.painted(map, {patch, plan, resampled(part, factor), job}, false).over(background);
}

ProjectedPicture PlanetView::painted(const Map& map, const Sampling& sampling, bool exact) const {
    ProjectedPicture shown = paint_projected(map, projector, sampling, exact);
    if (graticule) {
        draw_graticule(projector, sampling.region, map.product->globe.graticule, shown.picture);
    }
    return shown;
}

Raster PlanetView::projected(Raster raster, bool has_alpha) const {
    const Map map = raster.map;
    if (raster.encoding == Encoding::rgb8) {
        const bool with_alpha = has_alpha && projector.projection.is_rounded();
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

Projector whole_picture(const Projection& projection, const ExportOptions& options, Size map) {
    return Projector::filling(projection, picture_width(projection, options, map));
}

std::optional<PlanetView> planet_view(const ExportOptions& options, const WorldSettings& world,
                                      bool on_sheet) {
    const Projection projection{options.projection.empty() ? Projection::Kind::equirectangular
                                                           : Projection::named(options.projection),
                                {options.centre_longitude, options.centre_latitude}};
    if (options.centre_latitude != 0 && !projection.is_globe()) {
        refuse("the centre's latitude is {}, but only orthographic can tilt; {} takes a longitude "
               "alone",
               options.centre_latitude, projection.name());
    }
    if (world.wrap != Wrap::sphere ||
        (projection == Projection{} && !options.graticule && !on_sheet)) {
        return std::nullopt;
    }
    return PlanetView{whole_picture(projection, options, world.size), options.graticule};
}

} // namespace strata
