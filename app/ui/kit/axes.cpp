#include "ui/kit/axes.hpp"

#include <cmath>

#include "ui/kit/basics.hpp"

namespace strata::ui {
namespace {

/// Round numbers in the range, at most `most` of them.
std::vector<double> ticks(Range range, float most) {
    const double least_step = (range.most - range.least) / std::max(most, 1.0F);
    if (!(least_step > 0)) {
        return {};
    }
    const double decade = std::pow(10, std::floor(std::log10(least_step)));
    const double share = least_step / decade;
    const double step = decade * (share <= 1 ? 1 : share <= 2 ? 2 : share <= 5 ? 5 : 10);
    std::vector<double> values;
    for (auto i = std::llround(std::ceil(range.least / step)); i * step <= range.most + step * 1e-6;
         ++i) {
        values.push_back(i * step);
    }
    return values;
}

} // namespace

Axes::Axes(const char* id, ImVec2 size, Range x, Range y, std::string_view x_title, ImVec2 extra)
    : x_(x), y_(y) {
    ImGui::InvisibleButton(id, ImMax(size, {em(6), em(4)}));
    area_ = {ImGui::GetItemRectMin() + ImVec2(em(2.2F), em(0.5F) + extra.y),
             ImGui::GetItemRectMax() -
                 ImVec2(em(0.8F) + extra.x, em(x_title.empty() ? 1.3F : 2.3F))};
    draw_axes(x_title);
}

ImVec2 Axes::to_screen(double x, double y) const {
    return {area_.Min.x +
                area_.GetWidth() * static_cast<float>((x - x_.least) / (x_.most - x_.least)),
            area_.Max.y -
                area_.GetHeight() * static_cast<float>((y - y_.least) / (y_.most - y_.least))};
}

void Axes::curve(std::span<const float> values, ImU32 color) const {
    std::vector<ImVec2> points;
    for (const float value : values) {
        const double share =
            static_cast<double>(points.size()) / static_cast<double>(values.size() - 1);
        points.push_back(to_screen(std::lerp(x_.least, x_.most, share), value));
    }
    ImGui::GetWindowDrawList()->AddPolyline(points.data(), static_cast<int>(points.size()), color,
                                            0, theme().em * 0.11F);
}

void Axes::draw_axes(std::string_view x_title) const {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(area_.Min, area_.Max, colors().panel);
    ImGui::PushFont(theme().small);
    for (const double x : ticks(x_, area_.GetWidth() / em(3.5F))) {
        const ImVec2 foot = ImFloor(to_screen(x, y_.least));
        list.AddLine(foot, {foot.x, area_.Min.y}, colors().control);
        draw_text(foot + ImVec2(0, em(0.25F)), short_number(x), colors().faint, {0.5F, 0});
    }
    for (const double y : ticks(y_, area_.GetHeight() / em(2))) {
        const ImVec2 foot = ImFloor(to_screen(x_.least, y));
        list.AddLine(foot, {area_.Max.x, foot.y}, colors().control);
        draw_text(foot - ImVec2(em(0.35F), 0), short_number(y), colors().faint, {1, 0.5F});
    }
    draw_text({area_.GetCenter().x, area_.Max.y + em(1.25F)}, x_title, colors().faint, {0.5F, 0});
    ImGui::PopFont();
    list.AddRect(area_.Min, area_.Max + ImVec2(1, 1), colors().line);
}

} // namespace strata::ui
