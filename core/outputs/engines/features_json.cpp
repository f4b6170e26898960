#include "outputs/engines/level_files.hpp"

#include "base/json.hpp"
#include "products/level/normals.hpp"
#include "products/shapes/feature_shapes.hpp"

namespace strata {

std::string features_json(const EngineLevel& level) {
    const Plan& plan = level.plan;
    const Axes& axes = level.axes;
    const Size map = plan.frame.size;
    const double pixel = metres_per_sample(plan.recipe.world, 1);
    const double range = plan.recipe.world.height_range_metres;
    const auto number = [&](double value) { return json::fixed(value, axes.unit < 1 ? 5 : 3); };
    const auto entry = [&](const FeatureShape& one) {
        const MapShape& shape = one.shape;
        const bool is_area = shape.form() == MapShape::Form::area;
        const Polyline& line = shape.lines[0];
        const auto point = [&](const MapPoint& at) {
            const float height = shape.heights[&at - line.data()];
            const std::array place = axes.place(at.x * pixel, height * range, at.y * pixel);
            return json::list(number(place[0]), number(place[1]), number(place[2]));
        };
        return json::on_a_new_line(json::object(
            "kind", shape.kind_name(), "name", shape.name, "feature", one.feature,
            json::only_if(shape.width > 0, "width", number(shape.width * axes.unit)),
            json::only_if(is_area, "level", number(shape.level * range * axes.unit)), "points",
            json::array(std::span(line).first(line.size() - (is_area ? 1 : 0)), point)));
    };
    const Box area = area_of(level.region.value_or(Region{0, 0, map.width, map.height}));
    return json::text(json::object("axes", axes.words(), "units_per_metre", axes.unit, "features",
                                   json::array(features_within(plan, area), entry))) +
           "\n";
}

} // namespace strata
