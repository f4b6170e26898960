#include "state/lessons/worlds.hpp"
#include "ui/lessons/graph.hpp"
#include "ui/lessons/slide.hpp"

namespace strata::lessons {
namespace {

/// What a step applies, for x from 0 to 1.
struct StepCurve {
    std::string caption;
    Graph::Function now;
    /// With the step's amount at 0, where that is worth seeing.
    Graph::Function without{};
    double low = 0;
    double high = 1;
};

double unchanged(double x) {
    return x;
}

/// None for a step that only applies thresholds.
std::optional<StepCurve> curve_of(const Slide& slide, IslandStep step, const Recipe& recipe) {
    const auto amount = static_cast<float>(slide.slider());
    const auto sea = static_cast<float>(recipe.shape.lowland);
    switch (step) {
    case IslandStep::warp: {
        const Fbm warped = make_fbm(recipe.world, recipe.noise.height, "height");
        const double side = recipe.world.size.width;
        const auto push = [=, drift = Fbm{warped.drift_x}](double x) {
            return warped.pixels_moved(fbm_at(drift, x * side, side / 2));
        };
        return StepCurve{slide.label("warp_curve"), push, zero, -150, 150};
    }
    case IslandStep::island:
        return StepCurve{slide.label("island_curve"),
                         [=](double x) {
                             return textbook::island(0.5F, {2 * x - 1, 0}, amount);
                         },
                         [](double) { return 0.5; }};
    case IslandStep::ridges:
        return StepCurve{slide.label("fold_curve"),
                         [](double x) { return textbook::fold(static_cast<float>(x)); }, unchanged};
    case IslandStep::plains:
        return StepCurve{
            slide.label("plains_curve"),
            [=](double x) { return textbook::plains(static_cast<float>(x), sea, amount); },
            unchanged};
    case IslandStep::erosion:
        return StepCurve{slide.label("erosion_curve"),
                         [=](double x) { return amount * std::sqrt(x); }};
    default: return std::nullopt;
    }
}

Graph captioned_graph(const Slide& slide, ImRect area, std::string_view caption, double low,
                      double high) {
    const double margin = 0.04 * (high - low);
    Graph graph(slide, {area.Min + slide.u(2.2F, 1.3F), area.Max - slide.u(0, 0.3F)},
                {0, low - margin}, {1, high + margin});
    graph.y_marks({low, (low + high) / 2, high});
    slide.caption(graph.box(), caption);
    return graph;
}

void draw_step_curve(const Slide& slide, ImRect area, const StepCurve& curve) {
    cut_bottom(area, slide.u(0.9F));
    const Graph graph = captioned_graph(slide, area, curve.caption, curve.low, curve.high);
    graph.x_marks({0, 0.5, 1});
    if (curve.without) {
        graph.curve(curve.without, 0, 1, colors().faint, 0.35F);
    }
    graph.curve(curve.now, 0, 1, colors().series[1], 0.9F);
}

/// Of a grid with a margin of one sample, along its middle row.
Graph::Function middle_row(const Grid<float>& heights) {
    return [&heights](double x) {
        return heights(1 + static_cast<int>(x * (heights.width() - 3)), heights.height() / 2);
    };
}

/// The land cut through, with its biomes as a skin, and the line of what it was before.
void draw_section(const Slide& slide, ImRect area, const PaneImage* before, const PaneImage* after,
                  int thresholds) {
    const Graph graph = captioned_graph(slide, area, slide.label("section"), 0.1, 0.9);
    if (after == nullptr) {
        return;
    }
    const Graph::Function ground = middle_row(after->heights);
    const std::vector<Band>& bands = after->plan->recipe.banding.height.bands;
    const Picture& picture = after->picture;
    const ImRect box = graph.box();
    const auto level = [&](double height) {
        return std::clamp(graph.at(0, height).y, box.Min.y, box.Max.y);
    };
    for (auto column = static_cast<int>(box.Min.x); column < box.Max.x; ++column) {
        const double x = std::clamp(graph.under({column + 0.5F, 0}).x, 0.0, 1.0);
        const int biome =
            picture(static_cast<int>(x * (picture.width() - 1)), picture.height() / 2).biome;
        const bool wet = ground(x) < bands[1].start;
        const float top = level(wet ? bands[1].start : ground(x));
        const float rock = wet ? level(ground(x)) : top + slide.u(0.55F);
        slide.fill(ImRect(column, top, column + 1, rock), packed(after->plan->legend[biome].color));
        slide.fill(ImRect(column, rock, column + 1, box.Max.y), colors().line);
    }
    for (int i = 1; i <= thresholds && i < std::ssize(bands); ++i) {
        slide.dashes(graph.at(0, bands[i].start), graph.at(1, bands[i].start), colors().series[1],
                     0.4F);
    }
    if (before != nullptr && thresholds == 0) {
        graph.curve(middle_row(before->heights), 0, 1, colors().faint, 0.3F);
    }
    graph.curve(ground, 0, 1, colors().text, 0.3F);
}

template <IslandStep step>
void before_and_after(Slide& slide, ImRect area) {
    constexpr bool first = step == IslandStep::sea;
    constexpr auto earlier = static_cast<IslandStep>(first ? 0 : static_cast<int>(step) - 1);
    const bool roomy = area.GetWidth() > slide.u(40);
    ImRect graphs = cut_left(area, (roomy ? 0.29F : 0.44F) * area.GetWidth());
    cut_left(area, slide.u(0.8F));
    const std::vector<ImRect> boxes = slide.squares(area, roomy ? 2 : 1);
    graphs.Min.y = boxes[0].Min.y - slide.u(1.3F);
    graphs.Max.y = boxes.back().Max.y + slide.u(0.3F);

    // The one that follows the drag is asked for first.
    const Recipe recipe = landscape(slide.seed(), step, slide.slider());
    const PaneImage* after = slide.map(boxes.back(), "after", recipe, "shaded", true);
    const PaneImage* before = nullptr;
    slide.caption(boxes.back(), slide.label("after"), colors().accent);
    slide.cutting_line(boxes.back());
    if (roomy) {
        before =
            slide.map(boxes[0], "before", landscape(slide.seed(), earlier, usual_amount(earlier)),
                      first ? "height" : "shaded", true);
        slide.caption(boxes[0], slide.label(first ? "plain_fbm" : "before"));
    }
    if (const std::optional<StepCurve> curve = curve_of(slide, step, recipe)) {
        draw_step_curve(slide, cut_top(graphs, 0.53F * graphs.GetHeight()), *curve);
    }
    draw_section(slide, graphs, before, after, first ? 1 : step == IslandStep::biomes ? 5 : 0);
}

} // namespace

std::vector<Figure> landscape_figures() {
    using enum IslandStep;
    return {{"sea", before_and_after<sea>},       {"warp", before_and_after<warp>},
            {"island", before_and_after<island>}, {"ridges", before_and_after<ridges>},
            {"plains", before_and_after<plains>}, {"erosion", before_and_after<erosion>},
            {"rivers", before_and_after<rivers>}, {"biomes", before_and_after<biomes>}};
}

} // namespace strata::lessons
