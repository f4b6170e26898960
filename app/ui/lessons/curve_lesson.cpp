#include "state/lessons/examples.hpp"
#include "ui/lessons/graph.hpp"
#include "ui/lessons/slide.hpp"

namespace strata::lessons {
namespace {

using textbook::Knots;

struct NamedFade {
    std::string_view name;
    std::string_view formula;
    Interpolation kind;
    textbook::Fade function;

    [[nodiscard]] ImU32 color() const {
        return colors().series[std::array{1, 0, 2, 3}[static_cast<int>(kind)]];
    }
    [[nodiscard]] Graph::Function through(const Knots& knots) const {
        return [&knots, this](double x) {
            return textbook::curve(knots, static_cast<float>(x), function);
        };
    }
};

constexpr std::array<NamedFade, 4> named_fades = {{
    {"lerp", "t = α", Interpolation::linear, textbook::linear},
    {"cosine", "t = (1 − cos απ) / 2", Interpolation::cosine, textbook::cosine},
    {"cubic", "t = 3α² − 2α³", Interpolation::cubic, textbook::cubic},
    {"quintic", "t = 6α⁵ − 15α⁴ + 10α³", Interpolation::quintic, textbook::quintic},
}};
constexpr const NamedFade& straight = named_fades[0];
constexpr const NamedFade& eased = named_fades[1];

void follow_x(Slide& slide, const Graph& graph) {
    slide.drag(graph.box(), [&](ImVec2 pointer) { return graph.under(pointer).x; });
}

void draw_knots(const Slide& slide, const Graph& graph, const Knots& knots, int from, int to) {
    for (int i = from; i <= to; ++i) {
        slide.dot(graph.at(i, textbook::knot(knots, i)), colors().text);
    }
}

void jumping_numbers(Slide& slide, ImRect area) {
    const Knots knots = random_knots(slide.seed(), slide.count());
    const int count = slide.count();
    const Graph graph(slide, inside_axes(slide, area), {-0.5, -0.05}, {count - 0.25, 1.05});
    graph.y_marks({0, 0.5, 1});
    for (int i = 0; i < count; ++i) {
        if (count <= 16 || i % 5 == 0) {
            graph.x_mark(i, std::to_string(i));
        }
        slide.line(graph.at(i, 0), graph.at(i, knots[i]), eased.color());
    }
    draw_knots(slide, graph, knots, 0, count - 1);
    for (int i = 0; graph.box().GetWidth() > slide.u(3.2F) * count && i < count; ++i) {
        slide.write(graph.at(i, knots[i]) + slide.u(0.6F, 0), decimals(knots[i], 2),
                    {.anchor = {0, 0.5F}, .bold = true});
    }
}

/// Rounded, so that the figure has the very numbers of the working.
Knots shown_knots(const Slide& slide) {
    Knots knots = random_knots(slide.seed(), 4);
    for (float& knot : knots) {
        knot = std::round(knot * 100) / 100;
    }
    return knots;
}

template <int fade_count>
void between_knots(Slide& slide, ImRect area) {
    const Knots knots = shown_knots(slide);
    const auto fades = std::span(named_fades).first(fade_count);
    ImRect key = cut_top(area, slide.u(1.4F));
    const Graph graph(slide, inside_axes(slide, area), {-0.4, -0.27}, {3.4, 1.14});
    follow_x(slide, graph);
    const double x = slide.slider();
    const int i = static_cast<int>(x);
    slide.fill({graph.at(i, 1.14), graph.at(i + 1, -0.27)}, colors().control);
    graph.x_marks({0, 1, 2, 3});
    graph.y_marks({0, 0.5, 1});
    graph.cursor(x);
    slide.line(graph.at(i, -0.22), graph.at(x, -0.22), colors().accent, 1.3F);
    slide.write(graph.at((i + x) / 2, -0.22) - slide.u(0, 0.2F), "α",
                {.color = colors().accent, .anchor = {0.5F, 1}, .size = 1.15F, .bold = true});
    graph.shade(straight.through(knots), fades.back().through(knots), 0, 3,
                with_alpha(eased.color(), 0.25F));
    cut_left(key, slide.u(1.9F));
    for (const NamedFade& own : fades) {
        graph.curve(own.through(knots), 0, 3, own.color(), 0.9F);
        const TextStyle style{.color = own.color(), .size = 1.15F, .bold = true};
        cut_left(key, slide.write(key.Min, slide.name(own.name), style).x + slide.u(1.2F));
    }
    draw_knots(slide, graph, knots, 0, 3);
    for (const int k : {i, i + 1}) {
        // Above the higher of the two, and below the lower.
        const bool above = k == i ? knots[i] > knots[i + 1] : knots[i] <= knots[i + 1];
        slide.tag(graph.at(k, knots[k]) + slide.u(0, above ? -1.05F : 1.05F),
                  indexed("y", k) + " = " + decimals(knots[k], 2));
    }
    for (const NamedFade& own : fades) {
        slide.dot(graph.at(x, own.through(knots)(x)), own.color(), 0.4F);
    }
}

template <int fade_count>
Working curve_working(Slide& slide) {
    const CurveWorking sums(shown_knots(slide), slide.slider());
    Working working;
    working.heading(slide.label("which_cell"));
    working.sum(sums.i);
    working.sum(sums.alpha);
    working.heading(slide.name(straight.name) + ":  f(x) = (1 − α)·yᵢ + α·yᵢ₊₁", straight.color());
    working.sum(sums.straight, straight.color());
    if (fade_count > 1) {
        working.heading(slide.name(eased.name) + ":  f(x) = (1 − t)·yᵢ + t·yᵢ₊₁", eased.color());
        working.sum(sums.t, eased.color());
        working.sum(sums.eased, eased.color());
    }
    return working;
}

/// The slope of each cell, and dashes where it jumps from one to the next.
void draw_slopes(const Slide& slide, const Graph& graph, const Knots& knots, const NamedFade& own) {
    const auto slope = [&](double x) {
        return curve_slope(knots, static_cast<float>(x), own.kind);
    };
    constexpr double inside = 1e-4;
    for (int i = 0; i < std::ssize(knots); ++i) {
        graph.shade(slope, zero, i, i + 1 - inside, with_alpha(own.color(), 0.2F));
        graph.curve(slope, i, i + 1 - inside, own.color());
        if (own.kind == Interpolation::linear && i > 0) {
            slide.dashes(graph.at(i, slope(i - inside)), graph.at(i, slope(i)), own.color(), 0.6F);
        }
    }
    graph.cursor(slide.slider());
    slide.dot(graph.at(slide.slider(), slope(slide.slider())), own.color(), 0.4F);
}

void curves_over_slopes(Slide& slide, ImRect area) {
    const Knots knots = shown_knots(slide);
    const double steepest = 1.75 * (std::ranges::max(knots) - std::ranges::min(knots));
    const float width = area.GetWidth() / 2;
    for (const NamedFade& own : {straight, eased}) {
        ImRect column = cut_left(area, width);
        column.Expand(slide.u(-0.4F, 0));
        cut_top(column, slide.u(1.3F));
        const Graph upper(slide, cut_top(column, 0.46F * column.GetHeight()), {-0.12, -0.08},
                          {4.12, 1.08});
        cut_top(column, slide.u(1.5F));
        cut_bottom(column, slide.u(1.1F));
        const Graph lower(slide, column, {-0.12, -steepest}, {4.12, steepest});
        follow_x(slide, upper);
        follow_x(slide, lower);
        lower.x_marks({0, 1, 2, 3, 4});
        slide.line(lower.at(0, 0), lower.at(4, 0), colors().faint, 0.3F);
        upper.cursor(slide.slider());
        upper.curve(own.through(knots), 0, 4, own.color(), 1.2F);
        draw_knots(slide, upper, knots, 0, 4);
        slide.dot(upper.at(slide.slider(), own.through(knots)(slide.slider())), own.color(), 0.4F);
        draw_slopes(slide, lower, knots, own);
        slide.caption(upper.box(), slide.name(own.name), own.color());
        const float slope = curve_slope(knots, static_cast<float>(slide.slider()), own.kind);
        slide.caption(lower.box(), slide.label("its_slope", {decimals(slope, 2)}), own.color());
    }
}

void four_fades(Slide& slide, ImRect area) {
    const float width = area.GetWidth() / 4;
    for (const NamedFade& own : named_fades) {
        ImRect column = cut_left(area, width);
        column.Expand(slide.u(-0.35F, 0));
        slide.write(within(cut_top(column, slide.u(1.3F)), 0.5, 0), slide.name(own.name),
                    {.color = own.color(), .anchor = {0.5F, 0}, .size = 1.15F, .bold = true});
        slide.write(within(cut_top(column, slide.u(1.3F)), 0.5, 0), own.formula,
                    {.anchor = {0.5F, 0}, .size = 1.08F, .fit = column.GetWidth()});
        const Graph upper(slide, cut_top(column, 0.5F * column.GetHeight()), {-0.3, -0.1},
                          {1.3, 1.1});
        cut_top(column, slide.u(1.5F));
        cut_bottom(column, slide.u(1.1F));
        const Graph lower(slide, column, {-0.3, -0.2}, {1.3, 2.1});
        const auto t = [&](double alpha) { return own.function(static_cast<float>(alpha)); };
        const auto slope = [&](double alpha) {
            return fade_slope(own.kind, static_cast<float>(alpha));
        };
        follow_x(slide, upper);
        follow_x(slide, lower);
        lower.x_marks({0, 1});
        // Level ground on both sides shows how each fade leaves a knot.
        for (const auto& [graph, right] : {std::pair{&upper, 1.0}, {&lower, 0.0}}) {
            slide.line(graph->at(-0.25, 0), graph->at(0, 0), colors().faint);
            slide.line(graph->at(1, right), graph->at(1.25, right), colors().faint);
        }
        for (const double end : {0.0, 1.0}) {
            slide.dashes(lower.at(end, 0), lower.at(end, slope(end)), own.color(), 0.6F);
        }
        lower.shade(slope, zero, 0, 1, with_alpha(own.color(), 0.2F));
        upper.curve(t, 0, 1, own.color(), 1.1F);
        lower.curve(slope, 0, 1, own.color(), 1.1F);
        slide.dot(upper.at(slide.slider(), t(slide.slider())), own.color(), 0.38F);
        slide.dot(lower.at(slide.slider(), slope(slide.slider())), own.color(), 0.38F);
        slide.write(upper.box().Min + slide.u(0.4F, 0.3F), "t = " + decimals(t(slide.slider())),
                    {.color = own.color(), .bold = true});
        slide.caption(lower.box(), slide.label("slope", {decimals(slope(slide.slider()))}),
                      own.color());
    }
}

void moved_knot(Slide& slide, ImRect area) {
    const Knots before = random_knots(slide.seed(), 8);
    const Graph graph(slide, inside_axes(slide, area), {-0.15, -0.06}, {8.15, 1.06});
    slide.drag(graph.box(), [&](ImVec2 pointer) { return graph.under(pointer).y; });
    Knots knots = before;
    knots[4] = static_cast<float>(slide.slider());
    graph.x_marks({0, 1, 2, 3, 4, 5, 6, 7, 8});
    graph.y_marks({0, 0.5, 1});
    graph.shade(eased.through(before), eased.through(knots), 0, 8,
                with_alpha(eased.color(), 0.22F));
    graph.curve(eased.through(before), 0, 8, colors().faint, 0.4F);
    graph.curve(eased.through(knots), 0, 8, eased.color(), 1.3F);
    draw_knots(slide, graph, knots, 0, 8);
    slide.handle(graph.at(4, knots[4]));
}

void repeating_curve(Slide& slide, ImRect area) {
    const Knots knots = random_knots(slide.seed(), 5);
    const ImRect title = cut_top(area, slide.u(1.5F));
    const Graph graph(slide, inside_axes(slide, area), {-5.2, -0.06}, {10.2, 1.06});
    follow_x(slide, graph);
    slide.fill({graph.at(0, 1.06), graph.at(5, -0.06)}, colors().control);
    graph.x_marks({-5, 0, 1, 2, 3, 4, 5, 10});
    graph.y_marks({0, 0.5, 1});
    graph.curve(eased.through(knots), -5, 10, eased.color(), 1.2F);
    draw_knots(slide, graph, knots, -5, 10);
    const double x = slide.slider();
    const double home = x - 5 * std::floor(x / 5);
    const double y = eased.through(knots)(x);
    graph.cursor(x);
    slide.dashes(graph.at(x, y), graph.at(home, y), straight.color(), 0.7F);
    slide.dot(graph.at(home, y), straight.color(), 0.4F);
    slide.handle(graph.at(x, y));
    slide.write(within(title, 0.5, 0),
                slide.label("repeats", {decimals(x, 2), decimals(home, 2), decimals(y)}),
                {.color = straight.color(), .anchor = {0.5F, 0}, .size = 1.2F, .bold = true});
}

} // namespace

std::vector<Figure> curve_figures() {
    return {{"numbers", jumping_numbers},
            {"lerp", between_knots<1>, curve_working<1>},
            {"cosine", between_knots<2>, curve_working<2>},
            {"slopes", curves_over_slopes},
            {"fades", four_fades},
            {"reach", moved_knot},
            {"repeat", repeating_curve}};
}

} // namespace strata::lessons
