#include "outputs/print/vector/geojson.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "export/json.hpp"
#include "outputs/print/vector/features.hpp"
#include "recipe/biome_table.hpp"
#include "recipe/lists/labels.hpp"
#include "recipe/parameters/parameter.hpp"

namespace strata::printing {
namespace {

/// Along the equator of WGS 84.
constexpr double metres_per_degree = 111'319.49;

class FeatureWriter {
public:
    FeatureWriter(Sink& file, const WorldSettings& world, const Box& area, double step)
        : file_(file), middle_{world.size.width / 2.0, world.size.height / 2.0} {
        world.wrap == Wrap::sphere ? cover_the_globe(area) : lie_on_the_equator(world, area);
        // Rounding must be too fine to make neighbouring lines touch.
        decimals_ = std::max(
            static_cast<int>(std::ceil(4 - std::log10(step * std::min(degrees_.x, degrees_.y)))),
            0);
    }

    void polygon(const std::string& properties, const Polygon& shape) {
        std::string rings;
        for (const Line& ring : shape.rings) {
            // An outline runs anticlockwise here.
            rings += rings.empty() ? '[' : ',';
            rings += positions({ring.rbegin(), ring.rend()});
        }
        feature(properties, "Polygon", rings + "]");
    }
    void line(const std::string& properties, const Line& points) {
        feature(properties, "LineString", positions(points));
    }
    void point(const std::string& properties, Point place) {
        feature(properties, "Point", position(place));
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
        degrees_.x = degrees_.y =
            std::min({metres_per_pixel(world) / metres_per_degree, 180 / across, 90 / down});
    }

    [[nodiscard]] std::string position(Point place) const {
        return fmt::format("[{:.{}f},{:.{}f}]", (place.x - middle_.x) * degrees_.x, decimals_,
                           (middle_.y - place.y) * degrees_.y, decimals_);
    }

    [[nodiscard]] std::string positions(const Line& points) const {
        std::string text;
        for (const Point& place : points) {
            text += text.empty() ? '[' : ',';
            text += position(place);
        }
        return text + "]";
    }

    void feature(const std::string& properties, const char* type, const std::string& coordinates) {
        file_.write(fmt::format(
            R"({}{{"type":"Feature","properties":{{{}}},"geometry":{{"type":"{}","coordinates":{}}}}})",
            std::exchange(separator_, ",\n"), properties, type, coordinates));
    }

    Sink& file_;
    Point middle_;
    /// In a map pixel.
    Point degrees_;
    int decimals_ = 0;
    const char* separator_ = "\n";
};

} // namespace

void write_geojson(const Plan& plan, const Region& region, Sink& file, const Job& job) {
    const Features features = trace_features(plan, region, job);
    const WorldSettings& world = plan.recipe.world;
    file.write(R"({"type":"FeatureCollection","features":[)");
    FeatureWriter writer(file, world, area_of(region), features.step);
    for (const Polygon& land : features.land) {
        writer.polygon(R"("kind":"land")", land);
    }
    for (const Polygon& biome : features.biomes) {
        const LegendEntry& entry = plan.legend[biome.zone];
        writer.polygon(fmt::format(R"("kind":"biome","name":{},"color":"{}")",
                                   json_string(entry.name), to_text(entry.color)),
                       biome);
    }
    for (const Polygon& lake : features.lakes) {
        writer.polygon(R"("kind":"lake")", lake);
    }
    for (const Contour& contour : features.contours) {
        for (const Line& line : contour.lines) {
            writer.line(fmt::format(R"("kind":"contour","elevation":{:.9g})", contour.metres),
                        line);
        }
    }
    for (const RiverLine& river : features.rivers) {
        writer.line(fmt::format(R"("kind":"river","width":{:.4g})",
                                river.widths.back() * metres_per_pixel(world)),
                    river.line);
    }
    for (const Label& label : plan.recipe.labels) {
        if (const Point place = place_of(label, world.size); area_of(region).holds(place)) {
            writer.point(fmt::format(R"("kind":"label","name":{},"symbol":"{}")",
                                     json_string(label.name),
                                     label_kind_names[static_cast<int>(label.kind)]),
                         place);
        }
    }
    file.write("\n]}\n");
}

} // namespace strata::printing
