#include "state/generator/landscape/landscape.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "space/frame.hpp"
#include "world/plan.hpp"

namespace strata {

double GroundBox::inset(glm::dvec2 place) const {
    const glm::dvec2 room = glm::min(place - least, most - place);
    return std::min(room.x, room.y);
}

Measures::Measures(const WorldSettings& world) : pixel(metres_per_sample(world)) {
    map.most = glm::dvec2(world.size.width, world.size.height) * pixel;
    longer_side = std::max(map.most.x, map.most.y);
    metre = std::min(longer_side / 2048, 1.0);
    while (halvings < 5 && spacing() / (1 << halvings) > 0.7 * metre) {
        ++halvings;
    }
    const bool goes_south = world.wrap == Wrap::both || world.wrap == Wrap::endless;
    const glm::dvec2 beyond = glm::dvec2(world.wrap != Wrap::none, goes_south) * 1e4 * longer_side;
    open = {-beyond, map.most + beyond};
}

glm::ivec2 GroundSamples::nearest(glm::dvec2 place) const {
    return glm::clamp(to_samples(place) + 0.5, glm::dvec2(0),
                      glm::dvec2(region.width - 1, region.height - 1));
}

float GroundSamples::read(const Grid<float>& grid, glm::dvec2 place) const {
    const glm::dvec2 at = glm::clamp(to_samples(place), glm::dvec2(0),
                                     glm::dvec2(region.width, region.height) - 1.001);
    const glm::ivec2 first(at);
    const glm::vec2 past(at - glm::dvec2(first));
    const auto along = [&](int y) {
        return glm::mix(grid(first.x, y), grid(first.x + 1, y), past.x);
    };
    return glm::mix(along(first.y), along(first.y + 1), past.y);
}

const WorldSettings& Landscape::world() const {
    return plan->recipe.world;
}

double Landscape::detail_at(glm::dvec2 place) const {
    double detail = 0;
    double within = 1;
    for (std::size_t i = 1; i < windows.size() && within > 0; ++i) {
        const GroundSamples& samples = *windows[i].samples;
        within *=
            std::clamp(samples.reach.inset(place) / (samples.spacing * window_fade), 0.0, 1.0);
        detail += within;
    }
    return detail;
}

const GroundWindow& Landscape::window_at(glm::dvec2 place) const {
    return windows[std::lround(detail_at(place))];
}

double Landscape::height_at(glm::dvec2 place) const {
    const auto in_window = [&](double index) -> double {
        const GroundSamples& samples = *windows[static_cast<std::size_t>(index)].samples;
        return samples.read(samples.heights, place);
    };
    const double detail = detail_at(place);
    return lighting.stretch * glm::mix(in_window(std::floor(detail)), in_window(std::ceil(detail)),
                                       glm::fract(detail));
}

double Landscape::footing_at(glm::dvec2 place) const {
    const Plank* nearest = nullptr;
    double least = 0.55;
    for (const Plank& plank : planks) {
        if (const double off = glm::distance(plank.place, place) / plank.width; off < least) {
            least = off;
            nearest = &plank;
        }
    }
    return nearest != nullptr ? std::max(height_at(place), nearest->level * lighting.stretch)
                              : height_at(place);
}

double Landscape::highest_around(glm::dvec2 place, double radius) const {
    // Ground that is bilinear between samples is highest on their lines, or on the square's sides.
    constexpr double most_lines_a_radius = 12;
    const double spacing = window_at(place).samples->spacing;
    const double step = spacing * std::ceil(radius / spacing / most_lines_a_radius);
    const glm::dvec2 first = glm::floor((place - radius) / step);
    const glm::ivec2 last = glm::ceil((place + radius) / step) - first;
    double most = height_at(place);
    for (int j = 0; j <= last.y; ++j) {
        for (int i = 0; i <= last.x; ++i) {
            const glm::dvec2 crossing = (first + glm::dvec2(i, j)) * step;
            most = std::max(most, height_at(glm::clamp(crossing, place - radius, place + radius)));
        }
    }
    return most;
}

bool Landscape::is_wet(glm::dvec2 place) const {
    const GroundSamples& samples = *window_at(place).samples;
    const glm::ivec2 at = samples.nearest(place);
    return samples.paint(at.x, at.y).a > 127;
}

double Landscape::lowest() const {
    return -std::min(plan->sea_level, 1.0F) * world().height_range_metres * lighting.stretch;
}

double Landscape::highest() const {
    return lowest() + world().height_range_metres * lighting.stretch;
}

std::optional<glm::dvec2> Landscape::hit(glm::dvec3 from, glm::dvec3 ray) const {
    for (double way = measures.metre; way < 8 * measures.longer_side; way *= 1.002) {
        const glm::dvec3 at = from + ray * way;
        const glm::dvec2 place(at.x, at.z);
        if (measures.map.inset(place) >= 0 && at.y <= height_at(place)) {
            return place;
        }
    }
    return std::nullopt;
}

} // namespace strata
