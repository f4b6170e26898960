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
    slide.caption(boxes[0], slide.label("frequency_amplitude", {"1", "1"}));
    slide.caption(boxes[1], slide.label("frequency_amplitude", {"2", decimals(slide.slider(), 2)}));
    slide.caption(boxes[2], slide.label("weighted_mean"), colors().accent);
}

/// What is not added yet is dimmed.
void caption_octave(const Slide& slide, ImRect box, int k, std::string_view words) {
    const bool added = k < slide.count();
    slide.caption(box, words, added ? colors().text : colors().faint);
    slide.fill(box, with_alpha(colors().backdrop, added ? 0 : 0.7F));
}

void adding_layers(Slide& slide, ImRect area) {
    const Octaves octaves{slide.seed()};
    const bool roomy = area.GetWidth() > slide.u(40);
    const float side =
        std::min(area.GetHeight() - slide.u(1.3F), (roomy ? 0.34F : 0.6F) * area.GetWidth());
    const ImRect large = slide.squares(cut_right(area, side), 1).front();
    cut_right(area, slide.u(0.8F));
    std::vector<ImRect> boxes = slide.squares(area, Octaves::count);
    if (roomy) {
        // One row of octaves, above one of their sums.
        const float height = area.GetWidth() / Octaves::count + slide.u(1.4F);
        const float middle = area.GetCenter().y;
        boxes = slide.squares({area.Min.x, middle - height, area.Max.x, middle}, Octaves::count);
        for (int k = 0; k < Octaves::count; ++k) {
            ImRect sum = boxes[k];
            sum.TranslateY(std::floor(height));
            slide.drag(sum, [=](ImVec2) { return k + 1; });
            draw_land(slide, sum, fmt::format("sum {}", k), 0, octaves, k + 1);
            caption_octave(slide, sum, k,
                           k == 0 ? slide.label("octave_alone")
                                  : slide.label("octaves_up_to", {std::to_string(k + 1)}));
            slide.outline(sum, with_alpha(amber, k + 1 == slide.count() ? 1 : 0), 0.8F);
        }
    }
    for (int k = 0; k < Octaves::count; ++k) {
        slide.drag(boxes[k], [=](ImVec2) { return k + 1; });
        draw_noise(slide, boxes[k], fmt::format("layer {}", k), 0, octaves, octaves.layer(k));
        caption_octave(slide, boxes[k], k,
                       indexed("n", k + 1) + (k == 0 ? " × 1" : fmt::format(" × 1/{}", 1 << k)));
    }
    draw_land(slide, large, "land", slide.slider(), octaves, slide.count());
    slide.caption(large, slide.label("octaves_added", {std::to_string(slide.count())}),
                  colors().accent);
}

/// An octave, or the sum of them all, along the line through the middle of the picture.
struct Trace {
    std::vector<float> rises;
    float reach = 0;
};

std::vector<Trace> traces_of(const Octaves& octaves) {
    constexpr int samples = 600;
    const Fbm whole = octaves.sum();
    const double length = cells_in_sight * Octaves::coarsest_cell;
    std::vector<Trace> traces(Octaves::count + 1);
    for (int k = 0; k <= Octaves::count; ++k) {
        for (int i = 0; i <= samples; ++i) {
            const glm::dvec2 p = octaves.origin() + length * glm::dvec2(1.0 * i / samples, 0.5);
            const float rise = k == Octaves::count
                                   ? fbm_at(whole, p.x, p.y) - 0.5F
                                   : layer_at(whole.blend.layers[Octaves::count - 1 - k], p.x, p.y);
            traces[k].rises.push_back(rise);
            traces[k].reach = std::max(traces[k].reach, std::abs(rise));
        }
    }
    return traces;
}

/// All on one scale, so each row is as tall as its trace needs.
void draw_traces(Slide& slide, ImRect area, const Octaves& octaves, bool by_amplitude) {
    const auto& traces = slide.kept("traces", slide.slider(), [&] { return traces_of(octaves); });
    const auto cell = [&](ImRect& row, std::string_view words, bool stressed) {
        const ImRect box = cut_left(row, slide.u(4.5F));
        slide.write(box.GetCenter(), words,
                    {.color = stressed ? colors().accent : colors().faint,
                     .anchor = {0.5F, 0.5F},
                     .size = 0.95F,
                     .bold = true,
                     .fit = box.GetWidth()});
    };
    ImRect titles = cut_top(area, slide.u(1.3F));
    cell(titles, slide.label("frequency"), !by_amplitude);
    cell(titles, slide.label("amplitude"), by_amplitude);
    float reaches = 0;
    for (const Trace& trace : traces) {
        reaches += trace.reach;
    }
    const float least = slide.u(1);
    const float scale = (area.GetHeight() - least * static_cast<float>(traces.size())) / reaches;
    for (int k = 0; k <= Octaves::count; ++k) {
        const bool total = k == Octaves::count;
        ImRect row = cut_top(area, least + scale * traces[k].reach);
        cell(row, total ? "" : decimals(std::pow(octaves.lacunarity, k), 1), !by_amplitude);
        cell(row, total ? "fBm" : decimals(std::pow(octaves.persistence, k)),
             by_amplitude || total);
        row.Expand({0, -slide.u(0.08F)});
        const double reach = row.GetHeight() / scale;
        const Graph graph(slide, row, {0, -reach}, {1, reach});
        const auto rise = [&rises = traces[k].rises](double x) {
            return rises[std::lround(x * static_cast<double>(rises.size() - 1))];
        };
        const ImU32 color = colors().series[total ? 1 : 0];
        graph.shade(rise, zero, 0, 1, with_alpha(color, 0.25F));
        graph.curve(rise, 0, 1, color, 0.5F);
    }
}

template <double Octaves::*setting>
void land_and_traces(Slide& slide, ImRect area) {
    Octaves octaves{slide.seed()};
    octaves.*setting = slide.slider();
    const ImRect box = slide.squares(cut_left(area, 0.38F * area.GetWidth()), 1).front();
    draw_land(slide, box, "land", slide.slider(), octaves, Octaves::count);
    slide.cutting_line(box);
    slide.caption(box, slide.label("line_to_cut"));
    cut_left(area, slide.u(0.4F));
    draw_traces(slide, area, octaves, setting == &Octaves::persistence);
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
        const std::string name =
            k < 3 ? slide.label("octave", {std::to_string(k + 1)}) : slide.label("height");
        slide.picture(boxes[k], std::to_string(k), 0,
                      [&] { return tinted(k < 3 ? example.layers[k] : example.sum, Tint::grey); });
        slide.caption(boxes[k], name, k < 3 ? colors().text : colors().accent);
        slide.dot(within(boxes[k], share.x, share.y), amber, 0.25F, dark_ink);
    }
}

Working classic_sums(Slide& slide) {
    std::vector<float> values;
    for (const Grid<float>& layer : classic_example(slide).layers) {
        values.push_back(layer(slide.count(), static_cast<int>(std::lround(slide.point().y))));
    }
    const std::vector<Sum> sums = classic_working(values);
    Working working;
    working.heading(slide.label("value_times_weight"));
    for (const Sum& sum : std::span(sums).first(values.size())) {
        working.sum(sum);
    }
    working.heading(slide.label("no_dividing"));
    working.sum(sums.back(), colors().accent);
    return working;
}

void two_sets_of_weights(Slide& slide, ImRect area) {
    const std::vector<ImRect> boxes = slide.squares(area, 3);
    slide.fill(boxes[0], colors().panel, 0.3F);
    slide.caption(boxes[0], slide.label("weights"));
    ImRect bars = boxes[0];
    bars.Expand(-slide.u(0.3F));
    const float pitch = bars.GetHeight() / Octaves::count;
    for (const bool harmonic : {false, true}) {
        const ImU32 color = colors().series[harmonic ? 1 : 0];
        double total = 0;
        for (int k = 1; k <= Octaves::count; ++k) {
            const float weight = harmonic ? textbook::harmonic(k) : textbook::geometric(k);
            const bool added = k <= slide.count();
            total += added ? weight : 0;
            const ImVec2 corner = bars.Min + ImVec2(0, pitch * (k - (harmonic ? 0.5F : 0.94F)));
            const ImRect bar(corner,
                             corner + ImVec2(1.6F * weight * bars.GetWidth(), 0.42F * pitch));
            const ImU32 ink = with_alpha(color, added ? 1 : 0.3F);
            slide.fill(bar, ink, 0.1F);
            slide.write(within(bar, 1, 0.5) + slide.u(0.3F, 0), "1/" + brief(1 / weight),
                        {.color = ink,
                         .anchor = {0, 0.5F},
                         .size = std::min(0.5F * pitch / slide.u(1), 1.0F),
                         .bold = true});
        }
        const ImRect box = boxes[harmonic ? 2 : 1];
        draw_land(
            slide, box, harmonic ? "harmonic" : "geometric", slide.slider(),
            {.seed = slide.seed(), .weights = harmonic ? Weights::harmonic : Weights::geometric},
            slide.count());
        slide.caption(box, slide.label(harmonic ? "harmonic" : "geometric", {decimals(total)}),
                      color);
    }
}

} // namespace

std::vector<Figure> layers_figures() {
    return {{"two", two_layers},
            {"octaves", adding_layers},
            {"persistence", land_and_traces<&Octaves::persistence>},
            {"lacunarity", land_and_traces<&Octaves::lacunarity>},
            {"classic", classic_layers, classic_sums},
            {"weights", two_sets_of_weights}};
}

} // namespace strata::lessons
