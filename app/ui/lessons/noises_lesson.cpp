#include <numbers>

#include <fmt/format.h>

#include "drawing/planes.hpp"
#include "state/lessons/examples.hpp"
#include "state/lessons/pictures.hpp"
#include "state/lessons/spectrum.hpp"
#include "ui/lessons/graph.hpp"
#include "ui/lessons/slide.hpp"

namespace strata::lessons {
namespace {

struct NamedNoise {
    const char* name;
    std::optional<Noise> kind;
};

constexpr std::array<NamedNoise, 4> named_noises = {{{"white", std::nullopt},
                                                     {"value", Noise::value},
                                                     {"Perlin", Noise::perlin},
                                                     {"simplex", Noise::simplex}}};

/// The pixels across one picture of noise.
constexpr int pixels_in_sight = 96;

void draw_grey_noise(Slide& slide, ImRect box, const NamedNoise& noise) {
    const Octaves octaves{slide.seed(), noise.kind.value_or(Noise::value)};
    const auto paint = [&] {
        return tinted(noise.kind
                          ? octaves.picture(octaves.layer(), pixels_in_sight / slide.slider(), 384)
                          : white_noise(slide.seed(), pixels_in_sight),
                      Tint::grey);
    };
    slide.picture(box, noise.name, noise.kind ? slide.slider() : 0, paint,
                  noise.kind ? Slide::Look::smooth : Slide::Look::blocky);
    slide.caption(box, slide.name(noise.name));
}

/// Brightness is the waves' height, with `full` as the power that is brightest.
Picture glowing(Grid<float> power, float full) {
    for (float& own : power.samples()) {
        own = std::sqrt(own / full);
    }
    return tinted(power, Tint::glow);
}

const Grid<float>& kept_spectrum(Slide& slide, const NamedNoise& noise) {
    const double cell = noise.kind ? slide.slider() : 0;
    return slide.kept(fmt::format("{} {}", noise.name, cell), 0, [&] {
        return spectrum_of(noise_for_spectrum(slide.seed(), noise.kind, cell));
    });
}

void four_noises(Slide& slide, ImRect area) {
    const std::vector<ImRect> boxes = slide.portraits(area, 4);
    for (int i = 0; i < 4; ++i) {
        draw_grey_noise(slide, boxes[i], named_noises[i]);
    }
}

void three_coasts(Slide& slide, ImRect area) {
    constexpr int cells = 5;
    const std::vector<ImRect> boxes = slide.squares(area, 3);
    for (int i = 0; i < 3; ++i) {
        const NamedNoise& noise = named_noises[i + 1];
        const Octaves octaves{slide.seed(), noise.kind.value_or(Noise::value)};
        slide.picture(boxes[i], noise.name, slide.slider(), [&] {
            // One layer alone spans far more than a sum does, and would be all snow.
            Grid<float> heights = octaves.picture(octaves.layer(), cells, 384);
            for (float& height : heights.samples()) {
                height *= 0.3F;
            }
            return as_land(heights, cells, static_cast<float>(0.3 * slide.slider()));
        });
        slide.caption(boxes[i], slide.name(noise.name));
        const bool triangles = noise.kind == Noise::simplex;
        for (int row = 1; row * (triangles ? triangle_height : 1) < cells - 0.1; ++row) {
            const double lean = triangles ? 0.5 * (row % 2) : 0;
            for (int column = lean > 0 ? 0 : 1; column < cells; ++column) {
                slide.dot(within(boxes[i], (column + lean) / cells,
                                 row * (triangles ? triangle_height : 1) / cells),
                          amber, 0.2F, dark_ink);
            }
        }
    }
}

void one_wave(Slide& slide, ImRect area) {
    const std::vector<ImRect> boxes = slide.squares(area, 2);
    slide.drag(boxes[1], [&](ImVec2 pointer) {
        const ImVec2 waves =
            (pointer - boxes[1].Min) / boxes[1].GetSize() * 33 - ImVec2(16.5F, 16.5F);
        return SliderValue(waves.x, waves.y);
    });
    const glm::dvec2 waves = slide.point();
    const auto stripes = [&](int side) {
        Grid<float> values(side, side);
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                const double turns = (waves.x * x + waves.y * y) / side;
                values(x, y) =
                    static_cast<float>(0.5 + 0.5 * std::cos(2 * std::numbers::pi * turns));
            }
        }
        return values;
    };
    const double key = 100 * waves.x + waves.y;
    slide.picture(boxes[0], "wave", key, [&] { return tinted(stripes(256), Tint::grey); });
    const auto paint = [&] {
        Grid<float> wave = stripes(spectrum_side);
        for (float& value : wave.samples()) {
            value -= 0.5F;
        }
        const Grid<float> power = fourier_power(wave);
        const Grid<float> middle =
            cut_out(power, spectrum_side / 2 - 16, spectrum_side / 2 - 16, 33, 33);
        return glowing(middle, std::ranges::max(power.samples()));
    };
    slide.picture(boxes[1], "spectrum", key, paint, Slide::Look::blocky);
    slide.line(within(boxes[1], 0, 0.5), within(boxes[1], 1, 0.5), with_alpha(light_ink, 0.3F),
               0.2F);
    slide.line(within(boxes[1], 0.5, 0), within(boxes[1], 0.5, 1), with_alpha(light_ink, 0.3F),
               0.2F);
    slide.caption(boxes[0], slide.label("wave", {brief(waves.x), brief(waves.y)}));
    slide.caption(boxes[1], slide.label("spectrum"));
}

void four_spectra(Slide& slide, ImRect area) {
    cut_top(area, slide.u(1.3F));
    const float gap = slide.u(0.6F);
    const float side =
        std::floor(std::min((area.GetWidth() - 3 * gap) / 4, 0.7F * area.GetHeight()));
    const float strip = std::floor(std::min(area.GetHeight() - side - gap / 2, side));
    ImVec2 corner =
        ImFloor(area.GetCenter() - ImVec2(4 * side + 3 * gap, strip + side + gap / 2) / 2);
    for (const NamedNoise& noise : named_noises) {
        draw_grey_noise(slide, {corner, corner + ImVec2(side, strip)}, noise);
        const ImVec2 below = corner + ImVec2(0, strip + gap / 2);
        slide.picture({below, below + ImVec2(side, side)}, fmt::format("{} spectrum", noise.name),
                      slide.slider(), [&] {
                          const Grid<float>& power = kept_spectrum(slide, noise);
                          return glowing(power, std::ranges::max(power.samples()) *
                                                    (noise.kind ? 1.0F : 1.6F));
                      });
        corner.x += side + gap;
    }
}

void power_by_size(Slide& slide, ImRect area) {
    constexpr double rings = spectrum_side / 2.0;
    ImRect key = cut_top(area, slide.u(1.4F));
    const Graph graph(slide, inside_axes(slide, area), {0, -0.03}, {rings, 1.06});
    graph.y_marks({0, 0.5, 1});
    for (const int pixels : {32, 16, 8, 4, 3}) {
        graph.x_mark(static_cast<double>(spectrum_side) / pixels,
                     pixels == 4 ? slide.label("wavelength", {brief(pixels)}) : brief(pixels));
    }
    cut_left(key, slide.u(1.9F));
    for (int i = 0; i < 4; ++i) {
        const ImU32 color = i == 0 ? colors().faint : colors().series[i - 1];
        const std::vector<float> means = ring_means(kept_spectrum(slide, named_noises[i]));
        const auto power = [&](double ring) {
            const int below = std::min(static_cast<int>(ring), static_cast<int>(rings) - 1);
            return std::lerp(double{means[below]}, double{means[below + 1]}, ring - below);
        };
        if (i > 0) {
            graph.shade(power, zero, 0, rings, with_alpha(color, 0.14F));
        }
        graph.curve(power, 0, rings, color, i == 0 ? 0.6F : 1.1F);
        cut_left(key, slide.write(key.Min, slide.name(named_noises[i].name),
                                  {.color = color, .size = 1.15F, .bold = true})
                              .x +
                          slide.u(1.5F));
    }
}

} // namespace

std::vector<Figure> noises_figures() {
    return {{"kinds", four_noises},
            {"corners", three_coasts},
            {"waves", one_wave},
            {"spectra", four_spectra},
            {"power", power_by_size}};
}

} // namespace strata::lessons
