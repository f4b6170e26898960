#include "ui/lessons/graph.hpp"

#include "state/lessons/working.hpp"

namespace strata::lessons {

Graph::Graph(const Painter& painter, ImRect box, glm::dvec2 low, glm::dvec2 high)
    : painter_(painter), box_(box), low_(low), high_(high) {
    painter.fill(box, colors().panel, 0.3F);
}

ImVec2 Graph::at(double x, double y) const {
    return within(box_, (x - low_.x) / (high_.x - low_.x), (high_.y - y) / (high_.y - low_.y));
}

glm::dvec2 Graph::under(ImVec2 screen) const {
    const ImVec2 share = (screen - box_.Min) / box_.GetSize();
    return low_ + (high_ - low_) * glm::dvec2(share.x, 1 - share.y);
}

void Graph::x_mark(double x, std::string_view label) const {
    painter_.line(at(x, low_.y), at(x, high_.y), colors().line, 0.25F);
    painter_.write(at(x, low_.y) + painter_.u(0, 0.15F), label,
                   {.color = colors().faint, .anchor = {0.5F, 0}, .size = 0.9F});
}

void Graph::x_marks(std::initializer_list<double> places) const {
    for (const double x : places) {
        x_mark(x, brief(x));
    }
}

void Graph::y_marks(std::initializer_list<double> places) const {
    for (const double y : places) {
        painter_.line(at(low_.x, y), at(high_.x, y), colors().line, 0.25F);
        painter_.write(at(low_.x, y) - painter_.u(0.3F, 0), brief(y),
                       {.color = colors().faint, .anchor = {1, 0.5F}, .size = 0.9F});
    }
}

int Graph::pieces(double from, double to) const {
    return std::max(static_cast<int>((at(to, 0).x - at(from, 0).x) / painter_.u(0.1F)), 1);
}

void Graph::curve(const Function& f, double from, double to, ImU32 color, float weight) const {
    const int count = pieces(from, to);
    std::vector<ImVec2> points;
    for (int i = 0; i <= count; ++i) {
        const double x = std::lerp(from, to, static_cast<double>(i) / count);
        points.push_back(at(x, std::clamp(f(x), low_.y, high_.y)));
    }
    painter_.stroke(points, color, weight);
}

void Graph::shade(const Function& f, const Function& g, double from, double to, ImU32 color) const {
    // Whole columns of pixels, which leave no seams in a colour that shines through.
    for (auto column = static_cast<int>(at(from, 0).x); column < at(to, 0).x; ++column) {
        const double x = std::clamp(under({column + 0.5F, 0}).x, from, to);
        const float one = at(x, f(x)).y;
        const float other = at(x, g(x)).y;
        painter_.fill(ImRect(column, std::min(one, other), column + 1, std::max(one, other)),
                      color);
    }
}

void Graph::cursor(double x) const {
    painter_.dashes(at(x, low_.y), at(x, high_.y), colors().faint, 0.4F);
}

ImRect inside_axes(const Painter& painter, ImRect area) {
    return {area.Min + painter.u(1.9F, 0.1F), area.Max - painter.u(0.3F, 1.2F)};
}

} // namespace strata::lessons
