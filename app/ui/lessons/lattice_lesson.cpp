#include <numbers>

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include "state/lessons/examples.hpp"
#include "state/lessons/pictures.hpp"
#include "ui/lessons/slide.hpp"

namespace strata::lessons {
namespace {

using textbook::Lattice;

constexpr double one_degree = std::numbers::pi / 180;

/// A square picture of the lattice from (`first`, `first`) to (`last`, `last`).
struct LatticeView {
    ImRect box;
    double first;
    double last;

    [[nodiscard]] ImVec2 at(glm::dvec2 p) const {
        return within(box, (p.x - first) / (last - first), (p.y - first) / (last - first));
    }
    [[nodiscard]] glm::dvec2 under(ImVec2 screen) const {
        const ImVec2 share = (screen - box.Min) / box.GetSize();
        return first + glm::dvec2(share.x, share.y) * (last - first);
    }
};

ImRect centred_square(ImRect area) {
    const float half = std::floor(std::min(area.GetWidth(), area.GetHeight()) / 2);
    return {ImFloor(area.GetCenter()) - ImVec2(half, half),
            ImFloor(area.GetCenter()) + ImVec2(half, half)};
}

void draw_ground(Slide& slide, const LatticeView& view, const Lattice& lattice, double key) {
    slide.picture(view.box, "ground", key, [&] {
        const int side = view.last - view.first > 4 ? 192 : 128;
        Grid<float> heights(side, side);
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                const glm::dvec2 p =
                    view.first + (glm::dvec2(x, y) + 0.5) * (view.last - view.first) / double(side);
                heights(x, y) = textbook::perlin(lattice, glm::vec2(p), textbook::quintic);
            }
        }
        return tinted(heights, Tint::noise);
    });
}

void draw_lattice_lines(const Slide& slide, const LatticeView& view) {
    for (int i = 0; i <= static_cast<int>(view.last); ++i) {
        slide.line(view.at({i, view.first}), view.at({i, view.last}), with_alpha(light_ink, 0.45F),
                   0.3F);
        slide.line(view.at({view.first, i}), view.at({view.last, i}), with_alpha(light_ink, 0.45F),
                   0.3F);
    }
}

void draw_corner(const Slide& slide, const LatticeView& view, const Lattice& lattice,
                 glm::ivec2 corner, ImU32 color, float weight = 1) {
    const glm::dvec2 place(corner);
    const glm::dvec2 g(lattice.arrow(corner.x, corner.y));
    const double length = std::min(0.42, -0.95 * view.first);
    slide.arrow(view.at(place), view.at(place + length * g), color, dark_ink, weight);
    slide.dot(view.at(place), color, 0.25F * weight, dark_ink);
}

/// Perlin noise on 2 × 2 cells around these corners, seen from the side, with their tangent planes.
void draw_surface(const Painter& painter, ImRect area, const Lattice& lattice,
                  const std::vector<glm::ivec2>& corners) {
    using glm::vec2;
    const vec2 centre = vec2(corners.front() + corners.back()) / 2.0F;
    const float scale = std::min(area.GetWidth() / 2.65F, area.GetHeight() / 1.9F);
    const auto project = [&](vec2 p, float height) {
        const ImVec2 ground = ImRotate({p.x - centre.x, p.y - centre.y}, 0.94F, 0.34F);
        return area.GetCenter() +
               ImVec2(ground.x, 0.56F * ground.y - 0.62F * (height - 0.5F)) * scale;
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    constexpr int tiles = 28;
    constexpr float tile = 2.0F / tiles;
    // Row by row is also from far to near.
    for (int j = 0; j < tiles; ++j) {
        for (int i = 0; i < tiles; ++i) {
            std::array<ImVec2, 4> quad;
            float mean = 0;
            for (int k = 0; k < 4; ++k) {
                const vec2 p = centre - 1.0F +
                               vec2(i + (k == 1 || k == 2 ? 1 : 0), j + (k < 2 ? 0 : 1)) * tile;
                const float height = textbook::perlin(lattice, p, textbook::quintic);
                quad[k] = project(p, height);
                mean += height / 4;
            }
            list.AddConvexPolyFilled(quad.data(), 4, packed(tint_color(Tint::noise, mean)));
            painter.stroke(std::array{quad[3], quad[0], quad[1]}, with_alpha(dark_ink, 0.3F), 0.1F);
        }
    }
    for (const glm::ivec2 corner : corners) {
        const vec2 g = lattice.arrow(corner.x, corner.y);
        const auto on_plane = [&](vec2 way) {
            return project(vec2(corner) + way,
                           0.5F + glm::dot(g, way) / std::numbers::sqrt2_v<float>);
        };
        std::array<ImVec2, 41> disc;
        for (int k = 0; k < std::ssize(disc); ++k) {
            const float angle = std::numbers::pi_v<float> * k / 20;
            disc[k] = on_plane(0.22F * vec2(std::cos(angle), std::sin(angle)));
        }
        list.AddConvexPolyFilled(disc.data(), 40, with_alpha(amber, 0.45F));
        painter.stroke(disc, amber, 0.5F);
        painter.arrow(on_plane({}), on_plane(0.36F * g), amber, dark_ink);
        painter.dot(on_plane({}), light_ink, 0.25F, dark_ink);
    }
}

Lattice plain_lattice(const Slide& slide) {
    return Octaves{slide.seed()}.lattice(8);
}

Lattice turned_lattice(const Slide& slide) {
    Lattice lattice = plain_lattice(slide);
    const double angle = slide.slider() * one_degree;
    lattice.arrows(1, 1) = {std::cos(angle), -std::sin(angle)};
    return lattice;
}

void turning_arrow(Slide& slide, ImRect area) {
    const LatticeView view{centred_square(area), -0.45, 2.45};
    slide.drag(view.box, [&](ImVec2 pointer) {
        const glm::dvec2 way = view.under(pointer) - 1.0;
        return std::fmod(std::atan2(-way.y, way.x) / one_degree + 360, 360);
    });
    const Lattice lattice = turned_lattice(slide);
    draw_ground(slide, view, lattice, slide.slider());
    draw_lattice_lines(slide, view);
    for (int i = 0; i < 9; ++i) {
        draw_corner(slide, view, lattice, {i % 3, i / 3}, i == 4 ? amber : light_ink,
                    i == 4 ? 1.4F : 0.8F);
    }
}

void turned_surface(Slide& slide, ImRect area) {
    draw_surface(slide, area, turned_lattice(slide), {{1, 1}});
}

/// Bright, since they lie on a darkened picture.
constexpr std::array<ImU32, 4> corner_inks = {
    IM_COL32(110, 196, 250, 255), IM_COL32(250, 176, 56, 255), IM_COL32(80, 222, 172, 255),
    IM_COL32(244, 156, 208, 255)};

/// The cell whose point can be dragged, with its four named corners.
LatticeView draw_cell(Slide& slide, ImRect area, const Lattice& lattice) {
    const LatticeView view{centred_square(area), -0.3, 1.3};
    slide.drag(view.box, [&](ImVec2 pointer) {
        const glm::dvec2 p = view.under(pointer);
        const glm::dvec2 corner(std::round(p.x), std::round(p.y));
        const bool snaps = std::hypot(p.x - corner.x, p.y - corner.y) < 0.07;
        return snaps ? SliderValue(corner.x, corner.y) : SliderValue(p.x, p.y);
    });
    draw_ground(slide, view, lattice, 0);
    slide.fill(view.box, IM_COL32(10, 26, 64, 170));
    slide.outline({view.at({0, 0}), view.at({1, 1})}, with_alpha(light_ink, 0.45F), 0.3F);
    return view;
}

void name_corner(const Slide& slide, const LatticeView& view, const Lattice& lattice, int i) {
    // Outside the cell, on the side that the arrow leaves most free.
    const glm::dvec2 place(i % 2, i / 2);
    const glm::dvec2 out = place * 2.0 - 1.0;
    const glm::vec2 g = lattice.arrow(i % 2, i / 2);
    const glm::dvec2 way = g.x * out.x < g.y * out.y ? glm::dvec2(out.x, -0.6 * out.y)
                                                     : glm::dvec2(-0.6 * out.x, out.y);
    slide.write(view.at(place + 0.13 * way), std::string(1, static_cast<char>('A' + i)),
                {.color = corner_inks[i], .anchor = {0.5F, 0.5F}, .size = 1.4F, .bold = true});
}

void asking_corners(Slide& slide, ImRect area) {
    const Lattice lattice = plain_lattice(slide);
    const LatticeView view = draw_cell(slide, area, lattice);
    for (int i = 0; i < 4; ++i) {
        slide.dashes(view.at({i % 2, i / 2}), view.at(slide.point()), corner_inks[i], 0.7F);
        draw_corner(slide, view, lattice, {i % 2, i / 2}, corner_inks[i], 1.1F);
        name_corner(slide, view, lattice, i);
    }
    slide.handle(view.at(slide.point()));
}

void dots_working(Slide& slide, ImRect area) {
    const PerlinWorking working(plain_lattice(slide), slide.point());
    area = slide.lines(area, 7.5F);
    slide.heading(area, "g: the corner's arrow, solid");
    slide.heading(area, "v: corner to point, dashed (y runs down)");
    cut_top(area, slide.u(0.7F));
    slide.heading(area, "g·v = g.x × v.x + g.y × v.y", colors().text);
    for (int i = 0; i < 4; ++i) {
        slide.sum(area, working.dots[i], colors().series[i]);
    }
}

void blending_corners(Slide& slide, ImRect area) {
    const Lattice lattice = plain_lattice(slide);
    const LatticeView view = draw_cell(slide, area, lattice);
    const glm::dvec2 p = slide.point();
    const PerlinWorking working(lattice, p);
    slide.line(view.at({p.x, 0}), view.at({p.x, 1}), light_ink, 0.8F);
    for (const int row : {0, 1}) {
        slide.line(view.at({0, row}), view.at({1, row}), light_ink, 0.8F);
        slide.dot(view.at({p.x, row}), light_ink, 0.3F, dark_ink);
        slide.tag(view.at({p.x, row}) + slide.u(0, row == 0 ? -1.85F : 1.85F),
                  working.lerps[row].name + " " + decimals(working.lerps[row].result));
    }
    for (int i = 0; i < 4; ++i) {
        const ImVec2 corner = view.at({i % 2, i / 2});
        slide.dot(corner, corner_inks[i], 0.35F, dark_ink);
        slide.write(corner + slide.u(0, i < 2 ? -0.85F : 0.85F),
                    working.dots[i].name + " " + decimals(working.dots[i].result),
                    {.color = corner_inks[i], .anchor = {0.5F, 0.5F}, .bold = true});
    }
    slide.handle(view.at(p));
}

void lerps_working(Slide& slide, ImRect area) {
    constexpr float indent = 3.9F;
    const PerlinWorking working(plain_lattice(slide), slide.point());
    area = slide.lines(area, 9.7F);
    slide.heading(area, "Fade both coordinates");
    for (const Sum& sum : working.fades) {
        slide.sum(area, sum, colors().text, indent);
    }
    cut_top(area, slide.u(0.5F));
    slide.heading(area, "Lerp A to B and C to D by s, then those by t");
    for (const Sum& sum : working.lerps) {
        slide.sum(area, sum, colors().text, indent);
    }
    cut_top(area, slide.u(0.5F));
    slide.heading(area, "Fit it between 0 and 1");
    slide.sum(area, working.value, colors().accent, indent);
}

Lattice inward_lattice(const Slide& slide) {
    Lattice lattice = plain_lattice(slide);
    for (int i = 0; i < 4; ++i) {
        const double angle = std::atan2(0.5 - (i >> 1), 0.5 - i % 2) + slide.slider() * one_degree;
        lattice.arrows(i % 2, i / 2) = {std::cos(angle), std::sin(angle)};
    }
    return lattice;
}

void inward_surface(Slide& slide, ImRect area) {
    draw_surface(slide, area, inward_lattice(slide), {{0, 0}, {1, 0}, {0, 1}, {1, 1}});
}

void inward_arrows(Slide& slide, ImRect area) {
    const Lattice lattice = inward_lattice(slide);
    const LatticeView view{centred_square(area), -0.5, 1.5};
    draw_ground(slide, view, lattice, slide.slider());
    draw_lattice_lines(slide, view);
    for (int i = 0; i < 4; ++i) {
        draw_corner(slide, view, lattice, {i % 2, i / 2}, amber, 1.3F);
    }
    slide.tag(view.at({0.5, 0.5}),
              "height " + decimals(textbook::perlin(lattice, {0.5, 0.5}, textbook::quintic), 2));
}

void each_fade(Slide& slide, ImRect area, double cells,
               const std::function<Picture(const Grid<float>&)>& paint) {
    const std::vector<ImRect> boxes = slide.portraits(area, 4);
    for (int i = 0; i < 4; ++i) {
        const char* name = std::array{"lerp", "cosine", "cubic", "quintic"}[i];
        slide.picture(boxes[i], name, slide.slider(), [&] {
            const Octaves octaves{.seed = slide.seed(), .fade = static_cast<Interpolation>(i)};
            return paint(octaves.picture(octaves.layer(), cells, 320));
        });
        slide.caption(boxes[i], name);
    }
}

void fades_in_light(Slide& slide, ImRect area) {
    each_fade(slide, area, 4, [&](const Grid<float>& heights) {
        return tinted(lighting(heights, 4, static_cast<float>(slide.slider() * one_degree)),
                      Tint::grey);
    });
}

void fades_by_curvature(Slide& slide, ImRect area) {
    each_fade(slide, area, slide.slider(), [&](const Grid<float>& heights) {
        return tinted(curvature(heights, static_cast<float>(slide.slider())), Tint::signs);
    });
}

void repeating_lattice(Slide& slide, ImRect area) {
    const int n = slide.count();
    const Lattice lattice = Octaves{slide.seed()}.lattice(n);
    const std::vector<ImRect> boxes = slide.squares(area, 2);
    const LatticeView many{boxes[1], 0, 8};
    draw_ground(slide, many, lattice, n);
    slide.outline({many.at({0, 0}), many.at({n, n})}, amber, 0.6F);
    slide.caption(many.box, "8 × 8 cells of its noise");
    const LatticeView one{boxes[0], -0.5, n + 0.5};
    slide.fill(one.box, packed(tint_color(Tint::noise, 0.2F)));
    draw_lattice_lines(slide, one);
    for (int j = 0; j <= n; ++j) {
        for (int i = 0; i <= n; ++i) {
            draw_corner(slide, one, lattice, {i, j}, i % n == 0 || j % n == 0 ? amber : light_ink,
                        0.65F);
        }
    }
    slide.caption(one.box, fmt::format("A lattice that repeats after {}", n));
}

} // namespace

// clang-format off
Lesson lattice_lesson() {
    return {"lesson-2d", "Strata", {
        {"Every corner holds an arrow",
         "In two dimensions the knots are the corners of a lattice. In Perlin noise each holds a random arrow.",
         "Turn the arrow. Does its corner go up or down?",
         "Neither: every corner stays at 0.5. The arrow only tilts the ground there, and points uphill.",
         {"Arrow", 0, 360, 1, 30, 210, "°"}, {"arrow"}, turning_arrow, turned_surface},
        {"A point asks its four corners",
         "Each corner says how high the point would be on its own slope. That is the dot product g·v.",
         "Put the point on corner A. What does A say?",
         "0, whichever way its arrow points, because v has no length there.",
         {"Point", 0, 1, 0.01, {0.35, 0.6}, {0, 0}, "", true}, {"ramp"}, asking_corners, dots_working},
        {"Three lerps blend the answers",
         "Lerp along the top edge, along the bottom edge, and then between those two.",
         "On the top edge, how much do C and D count?",
         "Nothing, since t = 0. The cell above uses the same A and B, so the two meet with no step.",
         {"Point", 0, 1, 0.01, {0.35, 0.6}, {0.35, 0}, "", true}, {"perlin"}, blending_corners, lerps_working},
        {"Hill or hollow?",
         "Turn all four arrows of a cell together. At 0° they point to its middle, and at 180° away from it.",
         "Which way must they point to raise the highest hill?",
         "Inwards. All four dot products are then as large as they can be, and the middle reaches 1.",
         {"Turn", 0, 180, 1, 90, 0, "°"}, {"ramp"}, inward_arrows, inward_surface},
        {"Light finds the creases",
         "The same arrows with each of the four fades, lit by a low sun. Brightness shows the slope.",
         "Which fade gives the lattice away?",
         "Lerp. Its slope jumps at every lattice line, as it did at every knot.",
         {"Sun", 0, 360, 1, 135, 315, "°"}, {"linear", "cosine", "cubic"}, fades_in_light},
        {"Curvature finds the rest",
         "Red ground bulges like a dome, and blue ground dips like a bowl.",
         "Which fade has no seams at all?",
         "The quintic. With cosine and cubic, the curvature still jumps at the lattice lines.",
         {"Cells", 1.5, 6, 0.1, 4, 2.5}, {"cubic", "quintic"}, fades_by_curvature},
        {"A lattice that tiles",
         "Count columns and rows mod n, and the last line of arrows is the first one again.",
         "Why is there no seam between the tiles?",
         "An edge depends only on the arrows along it, and both tiles have the same ones there.",
         {"n", 2, 6, 1, 4, 2}, {"wrap"}, repeating_lattice},
    }};
}
// clang-format on

} // namespace strata::lessons
