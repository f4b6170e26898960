#include <fmt/format.h>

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
    {"cubic", "t = α·α·(3 − 2α)", Interpolation::cubic, textbook::cubic},
    {"quintic", "t = α·α·α·(α·(6α − 15) + 10)", Interpolation::quintic, textbook::quintic},
}};
constexpr const NamedFade& straight = named_fades[0];
constexpr const NamedFade& eased = named_fades[1];

/// Far apart, so that the two ways between them are too.
constexpr std::array<float, 2> cell_ends = {0.1F, 0.9F};

void follow_x(Slide& slide, const Graph& graph) {
    slide.drag(graph.box(), [&](ImVec2 pointer) { return graph.under(pointer).x; });
}

void draw_knots(const Slide& slide, const Graph& graph, const Knots& knots, int from, int to) {
    for (int i = from; i <= to; ++i) {
        const float y = knots[textbook::wrap(i, static_cast<int>(knots.size()))];
        slide.dot(graph.at(i, y), colors().text);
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

template <int fade_count>
void one_cell(Slide& slide, ImRect area) {
    const Knots knots(cell_ends.begin(), cell_ends.end());
    const Graph graph(slide, inside_axes(slide, area), {-0.05, 0.04}, {1.05, 0.96});
    follow_x(slide, graph);
    graph.x_marks({0, 0.25, 0.5, 0.75, 1});
    graph.y_marks({0.1, 0.5, 0.9});
    if (fade_count > 1) {
        graph.shade(straight.through(knots), eased.through(knots), 0, 1,
                    with_alpha(eased.color(), 0.22F));
        slide.write(graph.at(0.66, 0.8), eased.name,
                    {.color = eased.color(), .anchor = {1, 0.5F}, .size = 1.4F, .bold = true});
    }
    slide.write(graph.at(0.76, 0.68), straight.name,
                {.color = straight.color(), .size = 1.4F, .bold = true});
    graph.cursor(slide.slider());
    for (const NamedFade& own : std::span(named_fades).first(fade_count)) {
        graph.curve(own.through(knots), 0, 1, own.color(), 1.3F);
    }
    draw_knots(slide, graph, knots, 0, 1);
    slide.write(graph.at(0, knots[0]) - slide.u(0, 0.6F), "a",
                {.anchor = {0.5F, 1}, .size = 1.2F, .bold = true});
    slide.write(graph.at(1, knots[1]) + slide.u(0, 0.5F), "b",
                {.anchor = {0.5F, 0}, .size = 1.2F, .bold = true});
    for (const NamedFade& own : std::span(named_fades).first(fade_count)) {
        slide.dot(graph.at(slide.slider(), own.through(knots)(slide.slider())), own.color(), 0.45F);
    }
}

template <int fade_count>
void cell_working(Slide& slide, ImRect area) {
    area = slide.lines(area, 2 + 3.6F * fade_count);
    slide.heading(area, fmt::format("a = 0.1     b = 0.9     α = {}", decimals(slide.slider(), 2)));
    slide.heading(area, "y = lerp(a, b, t) = (1 − t)·a + t·b", colors().text);
    for (const NamedFade& own : std::span(named_fades).first(fade_count)) {
        cut_top(area, slide.u(0.85F));
        slide.heading(area, fmt::format("{}:   {}", own.name, own.formula), own.color());
        for (const Sum& sum : fade_working(own.kind, cell_ends[0], cell_ends[1], slide.slider())) {
            slide.sum(area, sum, own.color());
        }
    }
}

/// The slope of each cell, and dashes where it jumps from one to the next.
void draw_slopes(const Slide& slide, const Graph& graph, const Knots& knots, const NamedFade& own) {
    const auto slope = [&](double x) {
        return curve_slope(knots, static_cast<float>(x), own.kind);
    };
    constexpr double inside = 1e-4;
    for (int i = 0; i < std::ssize(knots); ++i) {
        graph.shade(
            slope, [](double) { return 0; }, i, i + 1 - inside, with_alpha(own.color(), 0.2F));
        graph.curve(slope, i, i + 1 - inside, own.color());
        if (own.kind == Interpolation::linear && i > 0) {
            slide.dashes(graph.at(i, slope(i - inside)), graph.at(i, slope(i)), own.color(), 0.6F);
        }
    }
    graph.cursor(slide.slider());
    slide.dot(graph.at(slide.slider(), slope(slide.slider())), own.color(), 0.4F);
}

void curves_over_slopes(Slide& slide, ImRect area) {
    const Knots knots = random_knots(slide.seed(), 4);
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
        slide.caption(upper.box(), own.name, own.color());
        const float slope = curve_slope(knots, static_cast<float>(slide.slider()), own.kind);
        slide.caption(lower.box(), "its slope: " + decimals(slope, 2), own.color());
    }
}

void four_fades(Slide& slide, ImRect area) {
    const float width = area.GetWidth() / 4;
    for (const NamedFade& own : named_fades) {
        ImRect column = cut_left(area, width);
        column.Expand(slide.u(-0.35F, 0));
        cut_top(column, slide.u(1.3F));
        const Graph upper(slide, cut_top(column, 0.5F * column.GetHeight()), {-0.3, -0.1},
                          {1.3, 1.1});
        cut_top(column, slide.u(1.5F));
        cut_bottom(column, slide.u(1.1F));
        const Graph lower(slide, column, {-0.3, -0.2}, {1.3, 2.1});
        const auto t = [&](double a) { return own.function(static_cast<float>(a)); };
        const auto slope = [&](double a) { return fade_slope(own.kind, static_cast<float>(a)); };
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
        lower.shade(
            slope, [](double) { return 0; }, 0, 1, with_alpha(own.color(), 0.2F));
        upper.curve(t, 0, 1, own.color(), 1.1F);
        lower.curve(slope, 0, 1, own.color(), 1.1F);
        slide.dot(upper.at(slide.slider(), t(slide.slider())), own.color(), 0.38F);
        slide.dot(lower.at(slide.slider(), slope(slide.slider())), own.color(), 0.38F);
        slide.caption(upper.box(), fmt::format("{}: {}", own.name, decimals(t(slide.slider()), 2)),
                      own.color());
        slide.caption(lower.box(), "slope: " + decimals(slope(slide.slider()), 2), own.color());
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
    slide.write(
        within(title, 0.5, 0),
        fmt::format("{} mod 5 = {}, so y = {}", decimals(x, 2), decimals(home, 2), decimals(y)),
        {.color = straight.color(), .anchor = {0.5F, 0}, .size = 1.2F, .bold = true});
}

} // namespace

// clang-format off
Lesson curve_lesson() {
    return {"lesson-1d", "river", {
        {"Random numbers jump about",
         "A seed gives a list of random numbers from 0 to 1. The same seed always gives the same list.",
         "Why would these make a poor hillside?",
         "Neighbours have nothing in common. So keep only a few, the knots, and fill in the gaps.",
         {"Numbers", 4, 64, 1, 48, 6}, {"white"}, jumping_numbers},
        {"Lerp: the straight way",
         "Between two knots lies one cell. α says how far across it we are; lerp goes that far from a to b.",
         "What does lerp give halfway across?",
         "The average of the two knots: half of a and half of b.",
         {"α", 0, 1, 0.01, 0.25, 0.5}, {"lerp", "linear"}, one_cell<1>, cell_working<1>},
        {"Cosine: ease out, ease in",
         "A fade bends α before the lerp. The cosine fade starts slowly, hurries, and arrives slowly.",
         "Where do the two curves agree?",
         "At both knots, and halfway. Elsewhere the cosine stays closer to the nearer knot.",
         {"α", 0, 1, 0.01, 0.22, 0.5}, {"lerp", "cosine"}, one_cell<2>, cell_working<2>},
        {"A corner is a jump in the slope",
         "The same knots, joined both ways. Beneath each curve is its slope.",
         "What happens to each slope at a knot?",
         "Lerp's jumps, which we see as a corner. The cosine's is 0 on both sides, so it is smooth.",
         {"x", 0, 4, 0.01, 1.5, 2}, {"curve", "cosine"}, curves_over_slopes},
        {"Four fades",
         "Every fade runs from 0 to 1. They differ in how they leave level ground, as their slopes show.",
         "Cosine and cubic have no corners. Why have a quintic?",
         "Their slopes still have corners. The quintic's slope is smooth too, and light shows slopes.",
         {"α", 0, 1, 0.01, 0.3, 0.05}, {"cosine", "cubic", "quintic"}, four_fades},
        {"A knot has a short reach",
         "A point asks only the two knots around it, so any part of the curve can be made by itself.",
         "Move knot 4. How far does the change reach?",
         "One cell to each side. Beyond knots 3 and 5, nothing moves.",
         {"Knot 4", 0, 1, 0.01, 0.95, 0.05}, {"curve"}, moved_knot},
        {"Five knots, and no end",
         "Count the knots round and round, like the hours of a clock, and the curve goes on for ever.",
         "Where have we seen the height at x = 7.35 before?",
         "At 2.35, because 7.35 mod 5 = 2.35. The curve repeats with no seam.",
         {"x", -5, 10, 0.05, 3.5, 7.35}, {"wrap", "curve"}, repeating_curve},
    }};
}
// clang-format on

} // namespace strata::lessons
