#include "outputs/print/vector/geojson.hpp"

#include <algorithm>

#include "base/json.hpp"
#include "outputs/print/vector/polygons.hpp"
#include "products/level/normals.hpp"
#include "recipe/biome_table.hpp"
#include "recipe/lists/labels.hpp"
#include "recipe/parameters/parameter.hpp"

namespace strata::printing {
namespace {

/// To the east and to the north, at the equator of WGS 84.
constexpr MapPoint metres_per_degree{111'319.49, 110'574.28};

/// From map pixels to longitudes and latitudes.
class Degrees {
public:
    Degrees(const WorldSettings& world, const Box& area, double step)
        : middle_{world.size.width / 2.0, world.size.height / 2.0} {
        world.wrap == Wrap::sphere ? cover_the_globe(area) : lie_on_the_equator(world, area);
        // Rounding must be too fine to make neighbouring lines touch.
        decimals_ = std::max(
            static_cast<int>(std::ceil(4 - std::log10(step * std::min(degrees_.x, degrees_.y)))),
            0);
    }

    auto operator()(MapPoint place) const {
        return json::list(json::fixed((place.x - middle_.x) * degrees_.x, decimals_),
                          json::fixed((middle_.y - place.y) * degrees_.y, decimals_));
    }

private:
    void cover_the_globe(const Box& area) {
        // At some scales the last sample lies a little past the edge.
        middle_ = {std::max(middle_.x, area.right() / 2), std::max(middle_.y, area.bottom() / 2)};
        degrees_ = {180 / middle_.x, 90 / middle_.y};
    }

    /// What would not fit on the Earth is shrunk until it does.
    void lie_on_the_equator(const WorldSettings& world, const Box& area) {
        const double across =
            std::max({middle_.x, middle_.x - area.left, area.right() - middle_.x});
        const double down = std::max({middle_.y, middle_.y - area.top, area.bottom() - middle_.y});
        const double metres =
            std::min({metres_per_sample(world, 1), 180 * metres_per_degree.x / across,
                      90 * metres_per_degree.y / down});
        degrees_ = {metres / metres_per_degree.x, metres / metres_per_degree.y};
    }

    MapPoint middle_;
    /// In a map pixel.
    MapPoint degrees_;
    int decimals_ = 0;
};

json::Part geometry_of(const MapShape& shape, const Degrees& degrees) {
    const auto geometry = [](const char* type, auto coordinates) {
        return json::object("type", type, "coordinates", coordinates);
    };
    if (shape.form() == MapShape::Form::area) {
        // An outline runs anticlockwise here.
        return geometry("Polygon", json::array(shape.lines, [&](const Polyline& ring) {
                            return json::array(Polyline(ring.rbegin(), ring.rend()), degrees);
                        }));
    }
    if (shape.form() == MapShape::Form::line) {
        return geometry("LineString", json::array(shape.lines[0], degrees));
    }
    return geometry("Point", degrees(shape.lines[0][0]));
}

auto properties_of(const MapShape& shape, const WorldSettings& world) {
    const double width = shape.width > 0 || shape.course.empty()
                             ? shape.width
                             : 2.0 * shape.course.back().radius * metres_per_sample(world, 1);
    const Label::Kind symbol = shape.label != nullptr ? shape.label->kind : Label::Kind{};
    return json::object(
        "kind", shape.kind_name(), json::only_if(!shape.name.empty(), "name", shape.name),
        json::only_if(shape.color.has_value(), "color", to_text(shape.color.value_or(Color{}))),
        json::only_if(shape.elevation.has_value(), "elevation",
                      json::raw(fmt::format("{:.9g}", shape.elevation.value_or(0)))),
        json::only_if(width > 0, "width", json::raw(fmt::format("{:.4g}", width))),
        json::only_if(shape.label != nullptr, "symbol",
                      label_kind_names[static_cast<int>(symbol)]));
}

} // namespace

void write_geojson(const Plan& plan, const Region& region, Sink& file, const Job& job) {
    TracedRegion traced = trace_region(plan, region, geos_areas, job);
    // They are the land's outlines over again.
    std::erase_if(traced.shapes,
                  [](const MapShape& shape) { return shape.kind == MapShape::Kind::coast; });
    const WorldSettings& world = plan.recipe.world;
    const Degrees degrees(world, area_of(region), traced.step);
    file.write(R"({"type":"FeatureCollection","features":[)");
    for (const MapShape& shape : traced.shapes) {
        file.write(&shape == traced.shapes.data() ? "\n" : ",\n");
        file.write(
            json::text(json::object("type", "Feature", "properties", properties_of(shape, world),
                                    "geometry", geometry_of(shape, degrees))));
    }
    file.write("]}\n");
}

} // namespace strata::printing
