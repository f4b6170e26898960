#include "outputs/mesh/exported_ground.hpp"

#include <cmath>
#include <map>

#include "outputs/mesh/glb.hpp"
#include "space/plane.hpp"
#include "world/patch.hpp"

namespace strata {
namespace {

constexpr int samples_a_bin = 8;
/// Objects within a square of this many samples share one sampling.
constexpr int samples_a_batch = 128;

int whole_steps(double place, int step = 1) {
    return static_cast<int>(std::floor(place / step));
}

} // namespace

ExportedGround::ExportedGround(const Raster& raster, Cells cells, const Job& job)
    : plan_(raster.plan), region_(raster.region), cells_(cells) {
    if (!raster.options.max_error) {
        return;
    }
    std::optional<MeshWater> water;
    ground_.emplace(raster, job);
    if (raster.options.water) {
        water.emplace(raster, *ground_, job);
    }
    mesh_ = simplified_ground(raster, *ground_, water, job);
    bins_.resize(region_.width / samples_a_bin + 1, region_.height / samples_a_bin + 1);
    for (int triangle = 0; triangle < std::ssize(mesh_.triangles); ++triangle) {
        const auto [a, b, c] = mesh_.triangles[triangle];
        const auto [left, right] = std::minmax({corner(a)[0], corner(b)[0], corner(c)[0]});
        const auto [top, bottom] = std::minmax({corner(a)[2], corner(b)[2], corner(c)[2]});
        for (int y = whole_steps(top, samples_a_bin); y <= whole_steps(bottom, samples_a_bin);
             ++y) {
            for (int x = whole_steps(left, samples_a_bin); x <= whole_steps(right, samples_a_bin);
                 ++x) {
                bins_(x, y).push_back(triangle);
            }
        }
    }
}

MapPoint ExportedGround::place_of(const PlacedObject& object) const {
    const double pixel = metres_per_sample(plan_.recipe.world, 1);
    return {(object.x / pixel - region_.map_x(0)) * region_.scale,
            (object.z / pixel - region_.map_y(0)) * region_.rows_a_pixel()};
}

Float3 ExportedGround::corner(std::uint32_t vertex) const {
    const int x = static_cast<int>(mesh_.samples[vertex]) % region_.width;
    const int y = static_cast<int>(mesh_.samples[vertex]) / region_.width;
    return {static_cast<float>(x), ground_ ? ground_->height(x, y) : 0, static_cast<float>(y)};
}

std::optional<double> ExportedGround::on_mesh(MapPoint place) const {
    const int column = whole_steps(place.x, samples_a_bin);
    const int row = whole_steps(place.y, samples_a_bin);
    if (std::min(column, row) < 0 || column >= bins_.width() || row >= bins_.height()) {
        return std::nullopt;
    }
    for (const int triangle : bins_(column, row)) {
        const auto at = [&](int i) { return corner(mesh_.triangles[triangle][i % 3]); };
        std::array<double, 3> weights{};
        for (int i = 0; i < 3; ++i) {
            const Float3 from = at(i + 1);
            const Float3 to = at(i + 2);
            weights[i] =
                (to[2] - from[2]) * (place.x - from[0]) - (to[0] - from[0]) * (place.y - from[2]);
        }
        if (std::ranges::min(weights) > -1e-9) {
            return (weights[0] * at(0)[1] + weights[1] * at(1)[1] + weights[2] * at(2)[1]) /
                   (weights[0] + weights[1] + weights[2]);
        }
    }
    return std::nullopt;
}

void ExportedGround::stand_on_samples(std::span<PlacedObject* const> objects,
                                      const Job& job) const {
    Extremes places;
    for (const PlacedObject* object : objects) {
        places.add(place_of(*object));
    }
    const auto [least, most] = places;
    const int left = whole_steps(least.x);
    const int top = whole_steps(least.y);
    const Region piece =
        piece_of(region_, left, top, whole_steps(most.x) - left + 2, whole_steps(most.y) - top + 2);
    Patch patch;
    const Grid<float>& heights = *patch.channel(plan_, Channel::height, piece, job);
    for (PlacedObject* object : objects) {
        const MapPoint place = place_of(*object);
        const double east = place.x - std::floor(place.x);
        const double south = place.y - std::floor(place.y);
        const auto at = [&](int x, int y) -> double {
            return heights(whole_steps(place.x) - left + x, whole_steps(place.y) - top + y);
        };
        // A mesh's diagonal runs from the north-east to the south-west.
        const double twisted =
            cells_ == Cells::bilinear ? east * south : std::max(east + south - 1, 0.0);
        const double height = at(0, 0) + east * (at(1, 0) - at(0, 0)) +
                              south * (at(0, 1) - at(0, 0)) +
                              twisted * (at(0, 0) + at(1, 1) - at(1, 0) - at(0, 1));
        object->y = height * plan_.recipe.world.height_range_metres;
    }
}

void ExportedGround::stand(std::span<PlacedObject> objects, const Job& job) const {
    std::map<std::array<int, 2>, std::vector<PlacedObject*>> batches;
    for (PlacedObject& object : objects) {
        const MapPoint place = place_of(object);
        if (const std::optional<double> height = on_mesh(place)) {
            object.y = *height;
        } else {
            batches[{whole_steps(place.x, samples_a_batch), whole_steps(place.y, samples_a_batch)}]
                .push_back(&object);
        }
    }
    for (const auto& [square, batch] : batches) {
        stand_on_samples(batch, job);
    }
}

} // namespace strata
