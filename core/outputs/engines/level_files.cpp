#include "outputs/engines/level_files.hpp"

#include <charconv>

#include "base/json.hpp"
#include "base/parallel.hpp"
#include "outputs/raster/csv.hpp"
#include "products/level/normals.hpp"

namespace strata {
namespace {

void append_fixed(std::string& text, double number, int decimals) {
    std::array<char, 64> digits{};
    const auto end = std::to_chars(digits.data(), digits.data() + digits.size(), number,
                                   std::chars_format::fixed, decimals);
    text.append(digits.data(), end.ptr);
}

/// Enough to tell a thousandth of `length`, and no fewer than `least`.
int decimals_for(double length, int least) {
    int decimals = 0;
    for (; length < 1000 && decimals < 12; ++decimals) {
        length *= 10;
    }
    return std::max(decimals, least);
}

} // namespace

MapArea area_of_tile(const Layout& layout, int column, int row) {
    return {layout.whole.map_x(layout.left_of(column)), layout.whole.map_y(layout.top_of(row)),
            layout.whole.map_x(layout.left_of(column + 1)),
            layout.whole.map_y(layout.top_of(row + 1))};
}

MapArea within(MapArea area, Size map) {
    area.left = std::clamp<double>(area.left, 0, map.width);
    area.top = std::clamp<double>(area.top, 0, map.height);
    area.right = std::clamp<double>(area.right, area.left, map.width);
    area.bottom = std::clamp<double>(area.bottom, area.top, map.height);
    return area;
}

void write_objects_csv(const Plan& plan, const MapArea& area, const ExportedGround& ground,
                       const Axes& axes, Sink& file, const Job& job) {
    std::vector<std::string> names;
    int decimals = 0;
    for (const ScatterRule& rule : plan.recipe.scatter) {
        names.push_back(csv_text_cell(rule.name));
        decimals =
            decimals_for(rule.spacing * axes.unit, std::max(decimals, axes.unit > 1 ? 1 : 3));
    }
    const auto spell = [&](const PlacedObject& object, std::string& text) {
        text += names[object.rule];
        for (const double part : axes.place(object.x, object.y, object.z)) {
            append_fixed(text += ',', part, decimals);
        }
        append_fixed(text += ',', axes.turn(object.rotation), 1);
        append_fixed(text += ',', object.scale, 3);
        text += '\n';
    };

    file.write("name,x,y,z,rotation,scale\n");
    const ObjectBlocks blocks(plan, area);
    const int batch = 8 * thread_count(job);
    for (int first = 0; first < blocks.count(); first += batch) {
        std::vector<std::string> texts(std::min(batch, blocks.count() - first));
        parallel_for(static_cast<int>(texts.size()), job, [&](int index) {
            std::vector<PlacedObject> objects = blocks.make(first + index, job);
            ground.stand(objects, job);
            for (const PlacedObject& object : objects) {
                spell(object, texts[index]);
            }
        });
        for (const std::string& text : texts) {
            file.write(text);
        }
        report_progress(job, std::min(1.0 * (first + batch) / blocks.count(), 1.0));
    }
}

std::string water_json(const Plan& plan, const MapShapes& water, const Axes& axes) {
    const double pixel = metres_per_sample(plan.recipe.world, 1);
    const double range = plan.recipe.world.height_range_metres;
    const int decimals = decimals_for(std::min(pixel * 10, range / 100) * axes.unit, 1);
    const auto number = [=](double value) { return json::fixed(value, decimals); };
    const auto height = [&](float value) { return number(value * range * axes.unit); };
    const auto point = [&](double x, double y, float level) {
        const std::array place = axes.place(x * pixel, level * range, y * pixel);
        return json::list(number(place[0]), number(place[1]), number(place[2]));
    };
    const auto standing = [&](const MapShape& body) {
        const auto ring = [&](const Polyline& line) {
            return json::array(std::span(line).first(line.size() - 1),
                               [&](MapPoint at) { return point(at.x, at.y, body.level); });
        };
        return json::on_a_new_line(
            json::object("level", height(body.level), "outline", ring(body.lines[0]), "islands",
                         json::array(std::span(body.lines).subspan(1), ring)));
    };
    const auto running = [&](const MapShape& river) {
        const auto place = [&](const RiverPoint& at) {
            const MapPoint on_map = river.lines[0][&at - river.course.data()];
            return point(on_map.x, on_map.y, at.level);
        };
        const auto width = [&](const RiverPoint& at) {
            return number(2 * at.radius * pixel * axes.unit);
        };
        const auto depth = [&](const RiverPoint& at) {
            return height(std::min(at.depth, at.level));
        };
        return json::on_a_new_line(json::object("points", json::array(river.course, place),
                                                "widths", json::array(river.course, width),
                                                "depths", json::array(river.course, depth)));
    };
    using enum MapShape::Kind;
    const bool has_sea = !of_kind(water, sea).empty();
    return json::text(json::object("axes", axes.words(), "units_per_metre", axes.unit, "sea_level",
                                   json::only_if(has_sea, height(plan.sea_level)),
                                   json::only_if(!has_sea, nullptr), "seas",
                                   json::array(of_kind(water, sea), standing), "lakes",
                                   json::array(of_kind(water, lake), standing), "rivers",
                                   json::array(of_kind(water, river), running))) +
           "\n";
}

} // namespace strata
