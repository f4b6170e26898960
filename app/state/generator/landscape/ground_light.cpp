#include "state/generator/landscape/ground_samples.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "base/curves.hpp"
#include "base/parallel.hpp"
#include "noise/seed.hpp"

namespace strata {
namespace {

glm::dvec2 place_of_sample(const GroundSamples& ground, int x, int y) {
    return glm::dvec2(ground.region.x + x, ground.region.y + y) * ground.spacing;
}

/// One sweep away from the sun: each sample hands on its shadow, or its own height if that is more.
/// A ray passes between two samples, which softens a long shadow as the sun's disc does.
Grid<float> cast_shadows(const GroundSamples& ground, const Lighting& lighting,
                         const GroundWindow* coarser) {
    const int width = ground.region.width;
    const int height = ground.region.height;
    const glm::vec2 along = glm::max(glm::abs(glm::vec2(lighting.sun.x, lighting.sun.z)), 1e-4F);
    const glm::ivec2 corner(lighting.sun.x > 0 ? 1 : -1, lighting.sun.z > 0 ? 1 : -1);
    const glm::ivec2 side = corner * (along.x > along.y ? glm::ivec2(1, 0) : glm::ivec2(0, 1));
    const float longer = std::max(along.x, along.y);
    const float slant = std::min(along.x, along.y) / longer;
    const float drop = lighting.sun.y * static_cast<float>(ground.spacing) / longer;

    Grid<float> shadow(width, height);
    const auto top = [&](int x, int y) {
        return std::max(shadow(x, y), ground.heights(x, y) * lighting.stretch);
    };
    for (int row = 0; row < height; ++row) {
        const int y = corner.y > 0 ? height - 1 - row : row;
        for (int column = 0; column < width; ++column) {
            const int x = corner.x > 0 ? width - 1 - column : column;
            if (row > 0 && column > 0) {
                shadow(x, y) =
                    glm::mix(top(x + side.x, y + side.y), top(x + corner.x, y + corner.y), slant) -
                    drop;
            } else if (coarser != nullptr) {
                shadow(x, y) =
                    coarser->samples->read(coarser->light->shadow, place_of_sample(ground, x, y));
            } else {
                shadow(x, y) = ground.heights(x, y) * lighting.stretch - drop;
            }
        }
    }
    return shadow;
}

/// The slope up to the samples on either side, so that an even hillside counts for nothing.
float hollowness(const GroundSamples& ground, int x, int y, int reach) {
    const Grid<float>& heights = ground.heights;
    const int across = std::min({reach, x, heights.width() - 1 - x});
    const int down = std::min({reach, y, heights.height() - 1 - y});
    const float around = heights(x - across, y) + heights(x + across, y) + heights(x, y - down) +
                         heights(x, y + down);
    return (around / 4 - heights(x, y)) / static_cast<float>(reach * ground.spacing);
}

/// A figure casts the shadow of a few balls, whose middles and radii are shares of its height.
std::span<const glm::vec2> balls_of(ObjectFigure figure) {
    static const std::array<std::vector<glm::vec2>, 4> balls = {
        {{{0.62F, 0.38F}},
         {{0.28F, 0.19F}, {0.52F, 0.135F}, {0.74F, 0.075F}},
         {{0.4F, 0.6F}},
         {{0.25F, 0.6F}}}};
    return balls.at(static_cast<std::size_t>(figure));
}

class ObjectShadows {
public:
    ObjectShadows(const GroundSamples& ground, GroundLight& light)
        : ground_(ground), light_(light), spacing_(static_cast<float>(ground.spacing)) {}

    void cast(const StandingObject& object) {
        const glm::vec2 foot(ground_.to_samples(object.place));
        const float height = object.height / spacing_;
        const glm::vec2 size(ground_.region.width, ground_.region.height);
        if (height < 0.8F || glm::clamp(foot, glm::vec2(0), size - 1.0F) != foot) {
            return;
        }
        const bool is_leafy = object.figure != ObjectFigure::rock;
        const std::span<const glm::vec2> balls = balls_of(object.figure);
        for (const glm::vec2 ball : balls) {
            shade({foot.x, ground_at(foot) + ball.x * height, foot.y}, ball.y * height, is_leafy);
        }
        const float radius = 1.5F * balls[0].y * height + 0.5F;
        each_near(foot, radius, [&](int x, int y) {
            const float near = smoothstep(1 - glm::distance(glm::vec2(x, y), foot) / radius);
            dim(light_.texels(x, y).a, 0.4F * near);
        });
    }

private:
    // All lengths here are in samples.
    [[nodiscard]] float ground_at(glm::vec2 at) const {
        const glm::ivec2 last(ground_.region.width - 1, ground_.region.height - 1);
        const glm::ivec2 sample = glm::clamp(at + 0.5F, glm::vec2(0), glm::vec2(last));
        return ground_.heights(sample.x, sample.y) * light_.made_for.stretch / spacing_;
    }

    void each_near(glm::vec2 middle, float radius, auto visit) const {
        const glm::vec2 size(ground_.region.width, ground_.region.height);
        const glm::ivec2 first = glm::clamp(middle - radius + 1.0F, glm::vec2(0), size);
        const glm::ivec2 end = glm::clamp(middle + radius + 1.0F, glm::vec2(0), size);
        for (int y = first.y; y < end.y; ++y) {
            for (int x = first.x; x < end.x; ++x) {
                visit(x, y);
            }
        }
    }

    static void dim(std::uint8_t& share, float by) {
        share = static_cast<std::uint8_t>(static_cast<float>(share) * (1 - by));
    }

    void shade(glm::vec3 middle, float radius, bool is_leafy) {
        const glm::vec3 sun = light_.made_for.sun;
        glm::vec3 landing = middle;
        for (int step = 0; step < 40 && landing.y > ground_at({landing.x, landing.z}); ++step) {
            landing -= sun * radius * 0.4F;
        }
        const float strength = std::min(radius * radius * 2, 0.92F);
        each_near(
            {landing.x, landing.z}, 1.3F * radius / std::max(sun.y, 0.3F) + 1, [&](int x, int y) {
                const glm::vec3 way = glm::vec3(x, ground_at({x, y}), y) - middle;
                const float inside = radius - glm::length(glm::cross(way, sun));
                if (inside < -1) {
                    return;
                }
                // Flecks of sun come through the leaves.
                const float fleck =
                    is_leafy && radius > 2
                        ? draw_fraction(draw(1, ground_.region.x + x), ground_.region.y + y)
                        : 0;
                dim(light_.texels(x, y).b,
                    strength * smoothstep(inside + 0.7F - 0.9F * radius * fleck * fleck * fleck));
            });
    }

    const GroundSamples& ground_;
    GroundLight& light_;
    float spacing_;
};

} // namespace

GroundLight light_ground(const GroundSamples& ground, const Lighting& lighting,
                         const GroundWindow* coarser, const Job& job) {
    const int width = ground.region.width;
    const int height = ground.region.height;
    GroundLight light{
        lighting, {width, height}, cast_shadows(ground, lighting, coarser), {width, height}};
    const auto spacing = static_cast<float>(ground.spacing);
    const Grid<float>& heights = ground.heights;
    for_each_row(width, height, job, [&](int y) {
        const int up = std::max(y - 1, 0);
        const int down = std::min(y + 1, height - 1);
        for (int x = 0; x < width; ++x) {
            const int left = std::max(x - 1, 0);
            const int right = std::min(x + 1, width - 1);
            const glm::vec2 fall =
                glm::vec2(heights(left, y) - heights(right, y), heights(x, up) - heights(x, down)) /
                glm::vec2(right - left, down - up) * (lighting.stretch / spacing);
            const glm::vec2 normal = fall / std::sqrt(1 + glm::dot(fall, fall));

            const float wide =
                coarser != nullptr
                    ? coarser->samples->read(coarser->light->openness,
                                             place_of_sample(ground, x, y))
                    : 0.85F - 0.4F * lighting.stretch *
                                  (hollowness(ground, x, y, 10) + hollowness(ground, x, y, 28));
            const float open = std::clamp(
                wide - 0.4F * lighting.stretch * hollowness(ground, x, y, 3), 0.3F, 1.0F);
            light.openness(x, y) = open;

            const float clear = heights(x, y) * lighting.stretch - light.shadow(x, y);
            light.texels(x, y) =
                glm::vec4(normal * 0.5F + 0.5F, smoothstep(1 + clear / spacing), open) * 255.0F +
                0.5F;
        }
    });
    if (lighting.objects) {
        ObjectShadows shadows(ground, light);
        for (const StandingObject& object : lighting.objects->all) {
            shadows.cast(object);
        }
    }
    return light;
}

} // namespace strata
