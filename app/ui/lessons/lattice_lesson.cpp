#include <numbers>

#include <glm/geometric.hpp>

#include "state/lessons/examples.hpp"
#include "state/lessons/pictures.hpp"
#include "ui/lessons/graph.hpp"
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
    const glm::dvec2 g(lattice.gradient(corner.x, corner.y));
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
        const vec2 g = lattice.gradient(corner.x, corner.y);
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
    lattice.gradients(1, 1) = {std::cos(angle), -std::sin(angle)};
    return lattice;
}

void turning_gradient(Slide& slide, ImRect area) {
    const LatticeView view{centred_square(cut_left(area, 0.44F * area.GetWidth())), -0.45, 2.45};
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
    draw_surface(slide, area, lattice, {{1, 1}});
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
    const glm::vec2 g = lattice.gradient(i % 2, i / 2);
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

Working dots_working(Slide& slide) {
    const PerlinWorking sums(plain_lattice(slide), slide.point());
    Working working;
    working.heading(slide.label("gradient_key"));
    working.heading(slide.label("offset_key"));
    working.heading("g·v = g.x × v.x + g.y × v.y", colors().text);
    for (int i = 0; i < 4; ++i) {
        working.sum(sums.dots[i], colors().series[i]);
    }
    return working;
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

Working lerps_working(Slide& slide) {
    const PerlinWorking sums(plain_lattice(slide), slide.point());
    Working working;
    working.heading(slide.label("fade_both"));
    for (const Sum& sum : sums.fades) {
        working.sum(sum);
    }
    working.heading(slide.label("three_lerps"));
    for (const Sum& sum : sums.lerps) {
        working.sum(sum);
    }
    working.heading(slide.label("fit_height"));
    working.sum(sums.value, colors().accent);
    return working;
}

Lattice inward_lattice(const Slide& slide) {
    Lattice lattice = plain_lattice(slide);
    for (int i = 0; i < 4; ++i) {
        const double angle = std::atan2(0.5 - (i >> 1), 0.5 - i % 2) + slide.slider() * one_degree;
        lattice.gradients(i % 2, i / 2) = {std::cos(angle), std::sin(angle)};
    }
    return lattice;
}

void inward_gradients(Slide& slide, ImRect area) {
    const Lattice lattice = inward_lattice(slide);
    const LatticeView view{centred_square(cut_left(area, 0.44F * area.GetWidth())), -0.5, 1.5};
    draw_ground(slide, view, lattice, slide.slider());
    draw_lattice_lines(slide, view);
    for (int i = 0; i < 4; ++i) {
        draw_corner(slide, view, lattice, {i % 2, i / 2}, amber, 1.3F);
    }
    slide.dashes(view.at({0, 0}), view.at({0.5, 0.5}), light_ink, 0.4F);
    slide.dot(view.at({0.5, 0.5}), light_ink, 0.25F, dark_ink);
    const double height = textbook::perlin(lattice, {0.5, 0.5}, textbook::quintic);
    slide.tag(view.at({0.5, 1.36}),
              slide.label("middle_height",
                          {decimals((height - 0.5) * std::numbers::sqrt2), decimals(height, 2)}));
    draw_surface(slide, area, lattice, {{0, 0}, {1, 0}, {0, 1}, {1, 1}});
}

constexpr std::array<const char*, 4> fade_names = {"lerp", "cosine", "cubic", "quintic"};

Grid<float> faded_heights(const Slide& slide, int fade, double cells) {
    const Octaves octaves{.seed = slide.seed(), .fade = static_cast<Interpolation>(fade)};
    return octaves.picture(octaves.layer(), cells, 320);
}

void fades_in_light(Slide& slide, ImRect area) {
    const std::vector<ImRect> boxes = slide.portraits(area, 4);
    const auto sun = static_cast<float>(slide.slider() * one_degree);
    for (int i = 0; i < 4; ++i) {
        slide.picture(boxes[i], fade_names[i], sun, [&] {
            return tinted(lighting(faded_heights(slide, i, 4), 4, sun), Tint::grey);
        });
        slide.caption(boxes[i], slide.name(fade_names[i]));
    }
}

/// How far down the first row of cells the cubic's curvature jumps the most.
double row_of_jumps(const Slide& slide) {
    constexpr int cells = 4;
    const Grid<float> bends =
        curvature(faded_heights(slide, static_cast<int>(Interpolation::cubic), cells), cells);
    const int cell = (bends.width() + 2) / cells;
    const auto jumps = [&](int y) {
        return std::abs(bends(cell + 2, y) - bends(cell - 4, y)) +
               std::abs(bends(2 * cell + 2, y) - bends(2 * cell - 4, y));
    };
    int best = cell / 5;
    for (int y = best; y < cell - cell / 5; ++y) {
        best = jumps(y) > jumps(best) ? y : best;
    }
    return static_cast<double>(best) / cell;
}

void fades_by_curvature(Slide& slide, ImRect area) {
    const double cells = slide.slider();
    const float strip = 0.27F * area.GetHeight();
    cut_bottom(area, strip);
    const float side = std::min(area.GetHeight(), area.GetWidth() / 4 + slide.u(0.7F));
    area.Expand({0, (side - area.GetHeight()) / 2});
    const std::vector<ImRect> boxes = slide.squares(area, 4);
    const double row = slide.kept("row", 0, [&] { return row_of_jumps(slide); }) / cells;
    for (int i = 0; i < 4; ++i) {
        const Grid<float>& bends = slide.kept(fade_names[i], cells, [&] {
            return curvature(faded_heights(slide, i, cells), static_cast<float>(cells));
        });
        slide.picture(boxes[i], fade_names[i], cells, [&] { return tinted(bends, Tint::signs); });
        slide.caption(boxes[i], slide.name(fade_names[i]));
        slide.cutting_line(boxes[i], row);
        const int last = bends.width() - 1;
        const Graph graph(slide,
                          {boxes[i].GetBL() + slide.u(0, 0.3F), boxes[i].Max + ImVec2(0, strip)},
                          {0, -0.1}, {cells, 1.1});
        for (int line = 1; line < cells; ++line) {
            graph.x_mark(line, "");
        }
        // Every sample, since a crease is only one wide.
        std::vector<ImVec2> points;
        for (int x = 0; x <= last; ++x) {
            const double bend = bends(x, static_cast<int>(row * last));
            points.push_back(graph.at(cells * x / last, std::clamp(bend, -0.1, 1.1)));
        }
        slide.stroke(points, colors().series[0], 0.55F);
    }
}

void repeating_lattice(Slide& slide, ImRect area) {
    const int n = slide.count();
    const Lattice lattice = Octaves{slide.seed()}.lattice(n);
    const std::vector<ImRect> boxes = slide.squares(area, 2);
    const LatticeView many{boxes[1], 0, 8};
    draw_ground(slide, many, lattice, n);
    slide.outline({many.at({0, 0}), many.at({n, n})}, amber, 0.6F);
    slide.caption(many.box, slide.label("many_cells"));
    const LatticeView one{boxes[0], -0.5, n + 0.5};
    slide.fill(one.box, packed(tint_color(Tint::noise, 0.2F)));
    draw_lattice_lines(slide, one);
    for (int j = 0; j <= n; ++j) {
        for (int i = 0; i <= n; ++i) {
            draw_corner(slide, one, lattice, {i, j}, i % n == 0 || j % n == 0 ? amber : light_ink,
                        0.65F);
        }
    }
    slide.caption(one.box, slide.label("repeats_after", {std::to_string(n)}));
}

} // namespace

std::vector<Figure> lattice_figures() {
    return {{"gradients", turning_gradient},
            {"dots", asking_corners, dots_working},
            {"lerps", blending_corners, lerps_working},
            {"hill", inward_gradients},
            {"light", fades_in_light},
            {"curvature", fades_by_curvature},
            {"tiling", repeating_lattice}};
}

} // namespace strata::lessons
