#include <fmt/format.h>

#include "state/lessons/examples.hpp"
#include "state/lessons/pictures.hpp"
#include "ui/lessons/graph.hpp"
#include "ui/lessons/slide.hpp"

namespace strata::lessons {
namespace {

constexpr double cells_in_sight = 3;

/// A picture that a drag changes needs no more samples than this.
int samples_for(ImRect box) {
    return std::clamp(static_cast<int>(box.GetWidth()), 16, 640);
}

void draw_noise(Slide& slide, ImRect box, const std::string& name, double key,
                const Octaves& octaves, const Fbm& fbm, double cells = cells_in_sight) {
    slide.picture(box, name, key, [&] {
        return tinted(octaves.picture(fbm, cells, samples_for(box)), Tint::noise);
    });
}

void draw_land(Slide& slide, ImRect box, const std::string& name, double key,
               const Octaves& octaves, int layers) {
    slide.picture(box, name, key, [&] {
        return as_land(octaves.picture(octaves.sum(layers), cells_in_sight, samples_for(box)),
                       cells_in_sight);
    });
}

void two_layers(Slide& slide, ImRect area) {
    const Octaves octaves{.seed = slide.seed(), .persistence = slide.slider()};
    const std::vector<ImRect> boxes = slide.squares(area, 3);
    draw_noise(slide, boxes[0], "first", 0, octaves, octaves.layer(0));
    draw_noise(slide, boxes[1], "second", 0, octaves, octaves.layer(1));
    draw_noise(slide, boxes[2], "both", slide.slider(), octaves, octaves.sum(2));
    slide.caption(boxes[0], "Lesson 2's noise, weight 1");
    slide.caption(boxes[1], "Half the size, weight " + decimals(slide.slider(), 2));
    slide.caption(boxes[2], "Their weighted mean", colors().accent);
}

void adding_layers(Slide& slide, ImRect area) {
    const Octaves octaves{slide.seed()};
    const float side = std::min(area.GetHeight() - slide.u(1.3F), 0.34F * area.GetWidth());
    const ImRect large = slide.squares(cut_right(area, side), 1).front();
    cut_right(area, slide.u(0.8F));
    const float pitch =
        std::min(area.GetWidth() / Octaves::count, area.GetHeight() / 2 - slide.u(2));
    const ImVec2 size(std::floor(0.93F * pitch), std::floor(0.93F * pitch));
    const ImVec2 first(area.GetCenter().x - pitch * Octaves::count / 2, large.GetCenter().y);
    slide.drag(area, [&](ImVec2 pointer) { return (pointer.x - first.x) / pitch + 0.5; });
    for (int k = 0; k < Octaves::count; ++k) {
        const ImVec2 foot = ImFloor(first + ImVec2(k * pitch, -slide.u(0.5F)));
        const ImRect layer(foot - ImVec2(0, size.y), foot + ImVec2(size.x, 0));
        const ImRect sum(foot + slide.u(0, 1.5F), foot + slide.u(0, 1.5F) + size);
        draw_noise(slide, layer, fmt::format("layer {}", k), 0, octaves, octaves.layer(k));
        draw_land(slide, sum, fmt::format("sum {}", k), 0, octaves, k + 1);
        const bool added = k < slide.count();
        const ImU32 ink = added ? colors().text : colors().faint;
        slide.caption(layer, k == 0 ? "× 1" : fmt::format("× 1/{}", 1 << k), ink);
        slide.caption(sum, k == 0 ? "1 alone" : fmt::format("1 to {}", k + 1), ink);
        for (const ImRect box : {layer, sum}) {
            slide.fill(box, with_alpha(colors().backdrop, added ? 0 : 0.7F));
        }
        if (k + 1 == slide.count()) {
            slide.outline(sum, amber, 0.8F);
        }
    }
    draw_land(slide, large, "land", slide.slider(), octaves, slide.count());
    slide.caption(large, fmt::format("{} of 6 layers, sea below 0.5", slide.count()),
                  colors().accent);
}

template <double Octaves::*setting>
Octaves with_slider(const Slide& slide) {
    Octaves octaves{slide.seed()};
    octaves.*setting = slide.slider();
    return octaves;
}

template <double Octaves::*setting>
void cut_land(Slide& slide, ImRect area) {
    const ImRect box = slide.squares(area, 1).front();
    draw_land(slide, box, "land", slide.slider(), with_slider<setting>(slide), Octaves::count);
    slide.dashes(within(box, 0, 0.5), within(box, 1, 0.5), amber, 0.6F);
    slide.caption(box, "Six layers, and a line to cut along");
}

/// Each layer along the line, at its true weight, and their sum on the same scale.
template <double Octaves::*setting>
void cross_sections(Slide& slide, ImRect area) {
    const Octaves octaves = with_slider<setting>(slide);
    const Fbm whole = octaves.sum();
    const glm::dvec2 start =
        octaves.origin() + glm::dvec2(0, cells_in_sight / 2 * Octaves::coarsest_cell);
    const double length = cells_in_sight * Octaves::coarsest_cell;
    const ImRect titles = cut_top(area, slide.u(1.3F));
    const float row = area.GetHeight() / 8;
    const auto label = [&](ImRect& from, std::string_view words, ImU32 color) {
        slide.write(cut_left(from, slide.u(3.2F)).GetCenter(), words,
                    {.color = color, .anchor = {0.5F, 0.5F}, .bold = true});
    };
    const auto section = [&](ImRect box, const Graph::Function& rise, ImU32 color) {
        const double reach = 0.11 * box.GetHeight() / row;
        const Graph graph(slide, {box.Min, box.Max - slide.u(0, 0.15F)}, {0, -reach},
                          {length, reach});
        graph.shade(
            rise, [](double) { return 0; }, 0, length, with_alpha(color, 0.25F));
        return graph;
    };
    constexpr bool weights = setting == &Octaves::persistence;
    ImRect head = titles;
    label(head, "cell", weights ? colors().faint : colors().accent);
    label(head, "weight", weights ? colors().accent : colors().faint);
    std::vector<std::function<void()>> lines;
    for (int k = 0; k <= Octaves::count; ++k) {
        const bool total = k == Octaves::count;
        ImRect box = cut_top(area, total ? 2 * row : row);
        label(box, total ? "" : decimals(std::pow(octaves.lacunarity, -k), 3),
              weights ? colors().faint : colors().text);
        label(box, total ? "mean" : decimals(std::pow(octaves.persistence, k), 3),
              weights || total ? colors().text : colors().faint);
        cut_left(box, slide.u(0.3F));
        const Graph::Function rise = [&, k, total](double x) {
            return total
                       ? fbm_at(whole, start.x + x, start.y) - 0.5
                       : layer_at(whole.blend.layers[Octaves::count - 1 - k], start.x + x, start.y);
        };
        const ImU32 color = colors().series[total ? 1 : 0];
        lines.emplace_back(
            [=, graph = section(box, rise, color)] { graph.curve(rise, 0, length, color, 0.55F); });
    }
    // A tall curve may reach into its neighbours' plates, so it goes on top of them all.
    for (const auto& line : lines) {
        line();
    }
}

const ClassicExample& classic_example(Slide& slide) {
    return slide.kept("classic", 0, [&] { return ClassicExample(slide.seed()); });
}

void classic_layers(Slide& slide, ImRect area) {
    const ClassicExample& example = classic_example(slide);
    const std::vector<ImRect> boxes = slide.squares(area, 4);
    for (const ImRect box : boxes) {
        slide.drag(box, [&](ImVec2 pointer) {
            const ImVec2 pixel = (pointer - box.Min) / box.GetSize() * ClassicExample::side;
            return SliderValue(pixel.x - 0.5, pixel.y - 0.5);
        });
    }
    const glm::dvec2 share = (slide.point() + 0.5) / double{ClassicExample::side};
    for (int k = 0; k < 4; ++k) {
        const std::string name = k < 3 ? fmt::format("layer {}", 3 - k) : "height";
        slide.picture(boxes[k], name, 0,
                      [&] { return tinted(k < 3 ? example.layers[k] : example.sum, Tint::grey); });
        slide.caption(boxes[k], name, k < 3 ? colors().text : colors().accent);
        slide.dot(within(boxes[k], share.x, share.y), amber, 0.25F, dark_ink);
    }
}

void classic_sums(Slide& slide, ImRect area) {
    std::vector<float> values;
    for (const Grid<float>& layer : classic_example(slide).layers) {
        values.push_back(layer(slide.count(), static_cast<int>(std::lround(slide.point().y))));
    }
    area = slide.lines(area, 5);
    slide.heading(area, "Value × weight, where layer 1 is the finest");
    for (const Sum& sum : classic_working(values)) {
        slide.sum(area, sum, sum.name == "height" ? colors().accent : colors().text, 3.9F);
    }
}

} // namespace

// clang-format off
Lesson layers_lesson() {
    return {"lesson-fbm", lattice_lesson().seed, {
        {"Add a smaller copy",
         "One layer has hills of one size. Make a second with cells half as wide, and mix it in.",
         "What if both weigh the same?",
         "The small hills break up the large ones. With less weight they only add detail.",
         {"Weight", 0, 1, 0.01, 0.5, 1}, {"fbm"}, two_layers},
        {"And another, and another",
         "Each layer, or octave, has half the size and half the weight of the last. Their mean is called fBm.",
         "Do the later layers move the continents?",
         "Hardly. All of them together weigh less than the first, so they mostly fray its coast.",
         {"Layers", 1, 6, 1, 2, 6}, {"fbm"}, adding_layers},
        {"Persistence: how rough",
         "Each layer's weight is that of the last, times the persistence.",
         "What is left of the continents at 0.9?",
         "Scraps. The finer layers together now far outweigh the first.",
         {"Persistence", 0.1, 0.9, 0.01, 0.5, 0.9}, {"fbm"},
         cut_land<&Octaves::persistence>, cross_sections<&Octaves::persistence>},
        {"Lacunarity: how much finer",
         "Each layer's cells are those of the last, divided by the lacunarity.",
         "There are still six layers at 1.3. Why is the land so smooth?",
         "They are all of much the same size. None is small enough to make detail.",
         {"Lacunarity", 1.2, 3, 0.01, 2, 1.3}, {"fbm"},
         cut_land<&Octaves::lacunarity>, cross_sections<&Octaves::lacunarity>},
        {"Any noise can be layered",
         "The classic preset needs no arrows: each layer is a black-and-white image, enlarged smoothly.",
         "A pixel's layers hold 0.7, 1 and 0, and weigh 0.5, 0.25 and 0.125. How high is it?",
         "0.35 + 0.25 + 0 = 0.6. The pixel in the middle is such a one.",
         {"Pixel", 0, ClassicExample::side - 1, 1, {14, 46}, {ClassicExample::middle, ClassicExample::middle}, "", true},
         {"classic"}, classic_layers, classic_sums},
    }};
}
// clang-format on

} // namespace strata::lessons
