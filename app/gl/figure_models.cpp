#include "gl/figure_models.hpp"

#include <glm/geometric.hpp>

#include "noise/seed.hpp"
#include "state/generator/landscape/figures.hpp"

namespace strata::gl {
namespace {

constexpr float full_turn = 6.2831853F;
/// Things that are this far apart round a stem never line up.
constexpr float golden_angle = 2.3999632F;
constexpr glm::vec3 upwards(0, 1, 0);

/// The quarters of the texture that shaders/foliage.frag draws.
enum class Cut { leaves, needles, blades, rough };

/// `within` runs from 0 to 1 both ways.
glm::vec2 texel_of(Cut cut, glm::vec2 within) {
    const glm::vec2 quarter(static_cast<int>(cut) & 1, static_cast<int>(cut) >> 1);
    const float margin = cut == Cut::rough ? 0.2F : 0.01F;
    return (quarter + glm::mix(glm::vec2(margin), glm::vec2(1 - margin), within)) / 2.0F;
}

glm::vec3 outwards(float angle) {
    return {std::cos(angle), 0, std::sin(angle)};
}

/// Spread evenly over a ball, from its top down.
glm::vec3 on_ball(int index, int count) {
    const float up = 1 - (2 * static_cast<float>(index) + 1) / static_cast<float>(count);
    return outwards(golden_angle * static_cast<float>(index)) * std::sqrt(1 - up * up) +
           upwards * up;
}

class Modeller {
public:
    std::vector<ModelVertex> vertices;

    void tree(int coarseness) {
        constexpr glm::vec3 middle(0, 0.62F, 0);
        if (coarseness == 2) {
            card(middle, upwards * 0.7F, 0.55F, 0.92F);
            return;
        }
        constexpr glm::vec3 fork(0.01F, 0.3F, 0);
        const int boughs = coarseness == 0 ? 13 : 9;
        for (int i = 0; i < boughs; ++i) {
            const glm::vec3 out = on_ball(i, boughs + 1) * (0.8F + 0.35F * chance());
            const glm::vec3 end = middle + out * glm::vec3(0.27F, 0.25F, 0.27F);
            if (coarseness == 0) {
                clump(end, out, 0.1F, 8, 0.105F);
                tube(fork, end, {0.016F, 0.004F}, 4, true);
            } else {
                card(end, out, 0.25F, 0.88F + 0.14F * out.y);
            }
        }
        card(middle, upwards * 0.3F, 0.3F, 0.55F);
        tube(-0.1F * upwards, fork + 0.03F * upwards, {0.038F, 0.021F}, coarseness == 0 ? 8 : 3,
             true);
    }

    void conifer(int coarseness) {
        if (coarseness == 2) {
            tube(0.06F * upwards, upwards, {0.24F, 0}, 4, false, {0.6F, 0.95F});
            return;
        }
        const int count = coarseness == 0 ? 110 : 26;
        for (int i = 0; i < count; ++i) {
            const float down =
                std::pow((static_cast<float>(i) + 0.5F) / static_cast<float>(count), 0.7F);
            spray(1 - 0.74F * down, outwards(golden_angle * static_cast<float>(i)),
                  (0.03F + 0.21F * down) * (0.85F + 0.3F * chance()),
                  coarseness == 0 ? 0.42F : 0.8F);
        }
        tube(0.22F * upwards, 1.02F * upwards, {coarseness == 0 ? 0.05F : 0.11F, 0}, 4, false,
             {0.35F, 0.8F});
        tube(-0.1F * upwards, 0.3F * upwards, {0.02F, 0.012F}, coarseness == 0 ? 6 : 3, true);
    }

    void bush(int coarseness) {
        constexpr std::array counts = {26, 5, 1};
        constexpr std::array sizes = {0.32F, 0.55F, 0.8F};
        clump(0.35F * upwards, 0.4F * upwards, coarseness < 2 ? 0.48F : 0, counts.at(coarseness),
              sizes.at(coarseness));
    }

    /// A ball, with slices cut off.
    void rock(int coarseness) {
        constexpr int cuts = 14;
        const int rings = 8 >> coarseness;
        const int sides = rings * 3 / 2 + 1;
        const auto corner = [&](int ring, int side) {
            const float down =
                0.42F * full_turn * static_cast<float>(ring) / static_cast<float>(rings);
            glm::vec3 at =
                outwards(full_turn * static_cast<float>(side % sides) / static_cast<float>(sides)) *
                    std::sin(down) +
                upwards * std::cos(down);
            for (int cut = 0; cut < cuts; ++cut) {
                const glm::vec3 way = on_ball(cut, cuts);
                at -=
                    way * std::max(glm::dot(at, way) - 0.62F - 0.3F * draw_fraction(3, cut), 0.0F);
            }
            return at * glm::vec3(0.95F, 0.8F, 0.72F) + 0.2F * upwards;
        };
        const auto facet = [&](const std::array<glm::vec3, 3>& points) {
            const glm::vec3 normal = glm::normalize(
                glm::cross(points[1] - points[0], points[2] - points[0]) + 1e-9F * upwards);
            for (const glm::vec3 at : points) {
                const glm::vec2 within =
                    glm::vec2(at.x + 0.5F * at.z, at.y + 0.6F * at.z) * 0.4F + 0.45F;
                vertices.push_back({{at, std::min(0.7F + 0.6F * at.y, 0.95F)},
                                    {normal, 0},
                                    {0, 0, texel_of(Cut::rough, within)}});
            }
        };
        for (int ring = 0; ring < rings; ++ring) {
            for (int side = 0; side < sides; ++side) {
                facet({corner(ring, side), corner(ring + 1, side + 1), corner(ring + 1, side)});
                facet({corner(ring, side), corner(ring, side + 1), corner(ring + 1, side + 1)});
            }
        }
    }

    void tuft() {
        quad([](glm::vec2 at) {
            return ModelVertex{{0, at.y - 0.05F, 0, 1},
                               {upwards, 0},
                               {1.7F * (at.x - 0.5F), 0, texel_of(Cut::blades, at)}};
        });
    }

    /// It is 1 wide, with its top at 0, a post and a rail at each side, and a beam under each.
    void plank() {
        constexpr auto half = static_cast<float>(Plank::length) / 2;
        for (const float along : {-0.75F, -0.25F, 0.25F, 0.75F}) {
            box({0, -0.015F, along * half}, {0.54F, 0.015F, 0.24F * half},
                0.88F + 0.12F * chance());
        }
        for (const float side : {-0.51F, 0.51F}) {
            box({side, 0.07F, 0}, {0.011F, 0.11F, 0.011F}, 0.75F);
            box({side, 0.16F, 0}, {0.008F, 0.008F, half}, 0.85F);
            box({side, 0.08F, 0}, {0.005F, 0.006F, half}, 0.8F);
            box({side * 0.5F, -0.07F, 0}, {0.25F, 0.04F, half}, 0.5F);
        }
    }

private:
    float chance() { return draw_fraction(11, ++draws_); }

    void quad(auto vertex_at) {
        for (const int corner : {0, 1, 2, 2, 1, 3}) {
            vertices.push_back(vertex_at(glm::vec2(corner & 1, corner >> 1)));
        }
    }

    void box(glm::vec3 middle, glm::vec3 half, float shade) {
        for (int face = 0; face < 6; ++face) {
            glm::vec3 normal(0);
            normal[face / 2] = face % 2 == 0 ? 1 : -1;
            quad([&](glm::vec2 at) {
                glm::vec3 corner = normal;
                corner[(face / 2 + 1) % 3] = 2 * at.x - 1;
                corner[(face / 2 + 2) % 3] = 2 * at.y - 1;
                return ModelVertex{
                    {middle + corner * half, shade}, {normal, 0}, {0, 0, texel_of(Cut::rough, at)}};
            });
        }
    }

    /// Leaves that face the eye from every side.
    void card(glm::vec3 middle, glm::vec3 normal, float radius, float shade) {
        const glm::vec3 across = outwards(full_turn * chance()) * radius;
        quad([&](glm::vec2 at) {
            const glm::vec2 corner =
                (2.0F * at - 1.0F) * glm::mat2(across.x, across.z, -across.z, across.x);
            return ModelVertex{{middle, shade}, {normal, 0}, {corner, texel_of(Cut::leaves, at)}};
        });
    }

    /// Cards round a point, which lies `out` from the middle of its crown.
    void clump(glm::vec3 middle, glm::vec3 out, float radius, int count, float card_radius) {
        for (int i = 0; i < count; ++i) {
            const glm::vec3 way = on_ball(i, count) * (0.7F + 0.5F * chance());
            card(middle + way * radius * glm::vec3(1.1F, 0.8F, 1.1F), 0.8F * out + 0.6F * way,
                 card_radius,
                 std::min(0.82F + 0.1F * out.y + 0.14F * way.y + 0.14F * glm::dot(way, out), 1.0F));
        }
    }

    /// A drooping branch, folded along its middle so that it shows from the side.
    void spray(float height, glm::vec3 out, float length, float width) {
        const glm::vec3 along = (out - (0.45F + 0.25F * chance()) * upwards) * length;
        for (const float side : {-1.0F, 1.0F}) {
            const glm::vec3 across =
                (side * glm::cross(upwards, out) - 0.55F * upwards) * width * length;
            quad([&](glm::vec2 at) {
                return ModelVertex{
                    {height * upwards + along * at.y + across * at.x,
                     0.55F + 0.55F * at.y - 0.08F * at.x},
                    {out + 0.8F * upwards, 0},
                    {0, 0, texel_of(Cut::needles, {0.5F + 0.5F * side * at.x, at.y})}};
            });
        }
    }

    void tube(glm::vec3 from, glm::vec3 to, glm::vec2 radii, int sides, bool is_bark,
              glm::vec2 shades = {0.8F, 0.55F}) {
        for (int side = 0; side < sides; ++side) {
            quad([&](glm::vec2 at) {
                const float round = (static_cast<float>(side) + at.x) / static_cast<float>(sides);
                const glm::vec3 out = outwards(full_turn * round);
                return ModelVertex{{glm::mix(from + out * radii.x, to + out * radii.y, at.y),
                                    glm::mix(shades.x, shades.y, at.y)},
                                   {out + (is_bark ? 0 : 0.7F) * upwards, is_bark},
                                   {0, 0, texel_of(Cut::rough, {round, 0.5F * at.y})}};
            });
            // A cone's second triangle is empty.
            vertices.resize(vertices.size() - (radii.y == 0 ? 3 : 0));
        }
    }

    int draws_ = 0;
};

} // namespace

std::vector<ModelVertex> figure_model(int model) {
    constexpr std::array makers = {&Modeller::tree, &Modeller::conifer, &Modeller::bush,
                                   &Modeller::rock};
    Modeller modeller;
    model == plank_model  ? modeller.plank()
    : model == tuft_model ? modeller.tuft()
                          : (modeller.*makers.at(model / models_a_figure))(model % models_a_figure);
    return std::move(modeller.vertices);
}

} // namespace strata::gl
