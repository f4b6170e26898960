#include "outputs/engines/level_files.hpp"

#include <charconv>

#include <fmt/ranges.h>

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

class WaterWriter {
public:
    WaterWriter(const WorldSettings& world, const Axes& axes)
        : axes_(axes), pixel_(metres_per_sample(world, 1)), range_(world.height_range_metres),
          decimals_(decimals_for(std::min(pixel_ * 10, range_ / 100) * axes.unit, 1)) {}

    [[nodiscard]] std::string height(float value) const {
        return number(value * range_ * axes_.unit);
    }

    [[nodiscard]] std::string bodies(const std::vector<WaterBody>& all) const {
        return lines(all, [&](const WaterBody& body) {
            const auto ring = [&](const Ring& points) {
                return list(points, [&](OutlinePoint at) { return point(at.x, at.y, body.level); });
            };
            return fmt::format(R"({{"level": {}, "outline": {}, "islands": {}}})",
                               height(body.level), ring(body.outline), list(body.islands, ring));
        });
    }

    [[nodiscard]] std::string rivers(const std::vector<RiverPath>& all) const {
        const auto place = [&](const RiverPoint& at) { return point(at.x, at.y, at.level); };
        const auto width = [&](const RiverPoint& at) {
            return number(2 * at.radius * pixel_ * axes_.unit);
        };
        const auto depth = [&](const RiverPoint& at) {
            return height(std::min(at.depth, at.level));
        };
        return lines(all, [&](const RiverPath& line) {
            return fmt::format(R"({{"points": {}, "widths": {}, "depths": {}}})", list(line, place),
                               list(line, width), list(line, depth));
        });
    }

private:
    [[nodiscard]] std::string number(double value) const {
        std::string text;
        append_fixed(text, value, decimals_);
        return text;
    }

    [[nodiscard]] std::string point(double x, double y, float level) const {
        return list(axes_.place(x * pixel_, level * range_, y * pixel_),
                    [&](double part) { return number(part); });
    }

    static std::string list(const auto& items, const auto& spell, std::string_view lead = "") {
        std::string text = "[";
        for (const auto& item : items) {
            text.append(text.size() > 1 ? "," : "").append(lead).append(spell(item));
        }
        return text + "]";
    }
    static std::string lines(const auto& items, const auto& spell) {
        return list(items, spell, "\n    ");
    }

    Axes axes_;
    double pixel_;
    double range_;
    int decimals_;
};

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

void write_objects_csv(const Plan& plan, const MapArea& area, const Axes& axes, Sink& file,
                       const Job& job) {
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
            for (const PlacedObject& object : blocks.make(first + index, job)) {
                spell(object, texts[index]);
            }
        });
        for (const std::string& text : texts) {
            file.write(text);
        }
        report_progress(job, std::min(1.0 * (first + batch) / blocks.count(), 1.0));
    }
}

std::string water_json(const Plan& plan, const WaterBodies& water, const Axes& axes) {
    const WaterWriter writer(plan.recipe.world, axes);
    return fmt::format(
        "{{\n  \"axes\": \"{}\",\n  \"units_per_metre\": {},\n  \"sea_level\": {},\n"
        "  \"seas\": {},\n  \"lakes\": {},\n  \"rivers\": {}\n}}\n",
        axes.words(), axes.unit, water.seas.empty() ? "null" : writer.height(plan.sea_level),
        writer.bodies(water.seas), writer.bodies(water.lakes), writer.rivers(water.rivers));
}

} // namespace strata
