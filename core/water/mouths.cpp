#include <optional>

#include "base/curves.hpp"
#include "water/courses.hpp"

namespace strata {
namespace {

float stride_of(const RiverPoint& point, const Valleys& valleys) {
    return std::max(0.7F * point.radius, 0.5F * valleys.cell());
}

/// The last point that lies at least so far above the end, or the first.
std::size_t above_the_end(const std::vector<float>& along, float distance) {
    const auto after = std::ranges::upper_bound(along, along.back() - distance);
    return static_cast<std::size_t>(std::max<std::ptrdiff_t>(after - along.begin() - 1, 0));
}

/// Cuts the last stretch down, so that the river meets still water level, and not over a step.
void drown(std::vector<RiverPoint>& points, const Valleys& valleys) {
    const std::vector<float> along = valleys.distances(points);
    const RiverPoint mouth = points.back();
    const float length = std::min(22 * mouth.radius, along.back());
    for (std::size_t i = above_the_end(along, length) + 1; i < points.size(); ++i) {
        const float kept = smoothstep((along.back() - along[i]) / length);
        float& level = points[i].level;
        level =
            std::min(std::max(mouth.level + kept * (level - mouth.level), level - 3 * mouth.depth),
                     points[i - 1].level);
    }
}

/// Widens the last stretch by up to `gain` times its radius, where its banks are low.
void flare(std::vector<RiverPoint>& points, const Valleys& valleys, float gain) {
    const std::vector<float> along = valleys.distances(points);
    const RiverPoint mouth = points.back();
    const float length = 18 * mouth.radius;
    const std::size_t first = above_the_end(along, length);
    std::vector<float> more(points.size());
    for (std::size_t i = first + 1; i < points.size(); ++i) {
        const float near = 1 - (along.back() - along[i]) / length;
        const Way heading = valleys.way(points[i - 1], points[i]).unit();
        const auto is_low = [&](float aside) {
            const RiverPoint bank = valleys.moved(points[i], heading.mixed(0, aside));
            const float height = std::max(valleys.ground(bank), mouth.level);
            return valleys.floods(mouth, height, 2 * std::abs(aside));
        };
        more[i] = gain * mouth.radius * near * near;
        for (int tries = 0; tries < 6 && !(is_low(points[i].radius + more[i]) ||
                                           is_low(-points[i].radius - more[i]));
             ++tries) {
            more[i] *= 0.75F;
        }
        more[i] = std::min(more[i], more[i - 1] + 0.25F * (along[i] - along[i - 1]));
    }
    for (std::size_t i = points.size() - 1; i > first; --i) {
        points[i].radius += more[i];
        more[i - 1] = std::min(more[i - 1], more[i]);
    }
}

/// The channel goes on under the sea and fades out, so that it ends in no pit.
void run_out_to_sea(std::vector<RiverPoint>& points, const Valleys& valleys) {
    const RiverPoint mouth = points.back();
    const Way heading =
        valleys.way(points[above_the_end(valleys.distances(points), mouth.radius)], mouth).unit();
    const std::size_t first = points.size();
    for (int step = 0; step < 8; ++step) {
        const RiverPoint next =
            valleys.moved(points.back(), heading.mixed(stride_of(mouth, valleys), 0));
        const auto clear = [&](float ahead, float aside) {
            return valleys.is_sea(valleys.moved(next, heading.mixed(ahead, aside)));
        };
        if (!clear(0, 0) || !clear(mouth.radius, 0)) {
            break;
        }
        points.push_back(next);
    }
    for (std::size_t i = first; i < points.size(); ++i) {
        points[i].depth *=
            static_cast<float>(points.size() - i) / static_cast<float>(points.size() - first + 1);
    }
}

/// An arm that turns off to one side at `fork`, if it finds the sea over flat ground.
std::optional<std::vector<RiverPoint>> delta_arm(const RiverPoint& fork, Way to_mouth, float side,
                                                 const Valleys& valleys, Stream stream) {
    std::vector<RiverPoint> arm = {fork};
    arm.back().radius = std::max(0.6F * fork.radius, std::min(least_radius, fork.radius));
    const float stride = stride_of(arm.back(), valleys);
    const float turn = side * (0.5F + 0.5F * draw_fraction(stream, 0));
    const double wave = 360 * stride / (26 * arm.back().radius);
    const double phase = 360 * draw_fraction(stream, 1);
    for (int step = 1; !valleys.is_sea(arm.back()); ++step) {
        const float gone = stride * static_cast<float>(step);
        const auto sway = static_cast<float>(0.45 * sin_degrees(phase + wave * step));
        const Way heading = to_mouth.mixed(1, turn).mixed(1, sway).unit();
        const RiverPoint next = valleys.moved(arm.back(), heading.mixed(stride, 0));
        const float height = std::max(valleys.ground(next), fork.level);
        if (gone > 1.5F * to_mouth.length() || !valleys.is_on_map(next) ||
            !valleys.floods(fork, height - fork.depth, gone / 2) || valleys.is_by_lake(next)) {
            return std::nullopt;
        }
        arm.push_back(next);
    }
    if (stride * static_cast<float>(arm.size()) < 0.5F * to_mouth.length()) {
        return std::nullopt;
    }
    for (std::size_t i = 1; i < arm.size(); ++i) {
        const float left = 1 - static_cast<float>(i) / static_cast<float>(arm.size() - 1);
        arm[i].level =
            std::min(valleys.terrain.sea_level + left * (fork.level - valleys.terrain.sea_level),
                     arm[i - 1].level);
    }
    return arm;
}

/// A large river forks where it has built flat land of its own load.
void fork_over_delta(Course& course, const Valleys& valleys) {
    const RiverPoint mouth = course.points.back();
    if (mouth.radius < 1.6F * least_radius) {
        return;
    }
    const std::vector<float> along = valleys.distances(course.points);
    float side = draw_fraction(course.stream, -2) < 0.5F ? 1 : -1;
    for (const float radii : {34.0F, 26.0F, 19.0F, 13.0F, 9.0F}) {
        const std::size_t index = above_the_end(along, radii * mouth.radius);
        const RiverPoint& fork = course.points[index];
        const Way to_mouth = valleys.way(fork, mouth);
        if (index == 0 || course.arms.size() == 3 || valleys.is_sea(fork) ||
            valleys.sediment(fork) < fork.depth / 2 ||
            valleys.slope(fork.level - mouth.level, to_mouth.length()) > 0.7F) {
            continue;
        }
        for (int tries = 0; tries < 2; ++tries) {
            side = -side;
            if (auto arm = delta_arm(fork, to_mouth, side, valleys, draw(course.stream, index))) {
                course.arms.push_back(std::move(*arm));
                break;
            }
        }
    }
}

void seep_away(std::vector<RiverPoint>& points, const Valleys& valleys, float amount) {
    const std::vector<float> along = valleys.distances(points);
    const float length = 16 * points.back().radius;
    for (std::size_t i = above_the_end(along, length); i < points.size(); ++i) {
        const float near = std::max(1 - (along.back() - along[i]) / length, 0.0F);
        const float narrowest = std::min(points.front().radius, points[i].radius);
        points[i].radius += amount * near * (narrowest - points[i].radius);
    }
}

} // namespace

void shape_mouth(Course& course, const Valleys& valleys, float amount) {
    if (course.end == Course::End::flat) {
        seep_away(course.points, valleys, amount);
    } else if (course.end == Course::End::lake) {
        drown(course.points, valleys);
        flare(course.points, valleys, 0.6F * amount);
    } else if (course.end == Course::End::sea) {
        drown(course.points, valleys);
        fork_over_delta(course, valleys);
        flare(course.points, valleys, amount * (course.arms.empty() ? 1.8F : 0.5F));
        run_out_to_sea(course.points, valleys);
        for (std::vector<RiverPoint>& arm : course.arms) {
            flare(arm, valleys, 0.5F * amount);
            run_out_to_sea(arm, valleys);
        }
    }
}

} // namespace strata
