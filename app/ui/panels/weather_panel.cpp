#include <cmath>

#include <fmt/format.h>

#include "ui/kit/basics.hpp"
#include "ui/panels/panels.hpp"
#include "world/local_weather.hpp"

namespace strata::ui {
namespace {

constexpr ImU32 heat_color = IM_COL32(230, 96, 64, 255);
constexpr ImU32 rain_color = IM_COL32(72, 144, 220, 255);

/// Bars of rain and a line of temperature, each with its own scale.
void year_chart(const Year& year) {
    const float coldest = std::min(std::floor(year.temperature.least() / 10) * 10, 0.0F);
    const float hottest = std::max(std::ceil(year.temperature.most() / 10) * 10, 30.0F);
    const float wettest = std::max(std::ceil(year.rain.most() / 100), 1.0F) * 100;
    draw_text(ImGui::GetCursorScreenPos(), "°C", heat_color);
    text_right("mm", rain_color);
    ImGui::Dummy({room().x, em(6)});
    const ImRect area(ImGui::GetItemRectMin() + ImVec2(em(1.5F), em(0.35F)),
                      ImGui::GetItemRectMax() - ImVec2(em(1.7F), em(1)));
    const auto at = [&](float month, float share) {
        return ImVec2(area.Min.x + area.GetWidth() * month / 12,
                      area.Max.y - area.GetHeight() * share);
    };
    const auto heat_share = [=](float celsius) {
        return (celsius - coldest) / (hottest - coldest);
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(area.Min, area.Max, colors().control);
    std::array<ImVec2, 12> line;
    for (int month = 0; month < 12; ++month) {
        const auto start = static_cast<float>(month);
        list.AddRectFilled(ImFloor(at(start, year.rain.month(month) / wettest)) + ImVec2(1, 0),
                           ImFloor(at(start + 1, 0)), rain_color);
        line[month] = at(start + 0.5F, heat_share(year.temperature.month(month)));
    }
    if (coldest < 0) {
        list.AddLine(at(0, heat_share(0)), at(12, heat_share(0)), colors().faint);
    }
    list.AddPolyline(line.data(), line.size(), heat_color, 0, theme().em * 0.14F);
    const ImVec2 gap(em(0.2F), 0);
    for (const float celsius : {coldest, hottest}) {
        draw_text(at(0, heat_share(celsius)) - gap, short_number(celsius), heat_color, {1, 0.5F});
    }
    for (const float rain : {0.0F, wettest}) {
        draw_text(at(12, rain / wettest) + gap, short_number(rain), rain_color, {0, 0.5F});
    }
    for (const auto& [month, name] : {std::pair{1.0F, "Jan"}, {6.5F, "Jul"}, {11.0F, "Dec"}}) {
        draw_text(at(month, 0) + ImVec2(0, em(0.1F)), name, colors().faint, {0.5F, 0});
    }
}

} // namespace

void weather_panel(const Plan& plan, MapPixel pixel) {
    const std::optional<WeatherExplanation> weather = explain_weather(plan, pixel.x, pixel.y);
    if (!weather || !fold("Climate", true)) {
        return;
    }
    if (weather->zone > 0) {
        const KoppenZone& zone = koppen_zones()[weather->zone];
        color_square(zone.color);
        ImGui::SameLine();
        paragraph(fmt::format("{} {}", zone.code, zone.name), colors().text, theme().bold);
    }
    ImGui::PushFont(theme().small);
    year_chart(weather->year);
    paragraph(fmt::format("{:.1f} °C, {:.0f} mm a year", weather->year.temperature.mean(),
                          weather->year.total_rain()));
    if (!weather->rule.empty()) {
        paragraph(weather->rule);
    }
    for (const std::string& cause : weather->causes) {
        paragraph(cause, colors().faint);
    }
    ImGui::PopFont();
    ImGui::Spacing();
}

} // namespace strata::ui
