#include "ui/kit/control.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "base/text.hpp"
#include "state/readings/typed_text.hpp"
#include "state/view/seeds.hpp"
#include "ui/kit/basics.hpp"
#include "ui/kit/text_field.hpp"

namespace strata::ui {
namespace {

float gap() {
    return em(0.3F);
}

double on_scale(const Parameter& row, double number) {
    return row.logarithmic ? std::log(number) : number;
}

/// A dragged value is rounded to what a person would have typed.
double number_at(const Parameter& row, float share) {
    const double place =
        std::lerp(on_scale(row, row.slider.least), on_scale(row, row.slider.most), share);
    const double number = row.logarithmic ? std::exp(place) : place;
    if (row.type != Parameter::Type::real) {
        return std::round(number);
    }
    const double span = row.logarithmic ? number : row.slider.most - row.slider.least;
    const double per_unit = std::pow(10, 2 - std::floor(std::log10(span) + 0.2));
    return std::clamp(std::round(number * per_unit) / per_unit + 0.0, row.legal.least,
                      row.legal.most);
}

void seed_input(std::string& seed, float width) {
    ImGui::SetNextItemWidth(width - ImGui::GetFrameHeight() - gap());
    text_field("##seed", seed, ImGuiInputTextFlags_AutoSelectAll);
    ImGui::SameLine(0, gap());
    if (icon_button("dice", Icon::dice, "")) {
        seed = random_seed();
    }
}

void choice_input(const Parameter& row, std::string& chosen, float width) {
    if (begin_list("##choice", chosen, width)) {
        for (const std::string& choice : row.choices) {
            if (ImGui::Selectable(choice.c_str(), choice == chosen)) {
                chosen = choice;
            }
        }
        ImGui::EndCombo();
    }
}

void typed_input(const Parameter& row, Value& value, const std::string& shown, float width,
                 Notices& notices) {
    if (const std::optional<std::string> typed = entry("##typed", shown, width)) {
        notices.attempt([&] {
            value = row.read_typed(
                row.type == Parameter::Type::size ? *typed : plain_number(*typed, row.unit));
        });
    }
}

std::string with_unit(const Parameter& row, double number) {
    const bool attached = row.unit.empty() || row.unit == "°" || row.unit == "×";
    return fmt::format("{:.7g}{}{}", number, attached ? "" : " ", row.unit);
}

void number_input(const Parameter& row, Value& value, float width, Notices& notices) {
    const double least = on_scale(row, row.slider.least);
    const double span = on_scale(row, row.slider.most) - least;
    const bool counted = row.type == Parameter::Type::integer && !row.logarithmic && span < 50;
    auto share = static_cast<float>((on_scale(row, std::get<double>(value)) - least) / span);
    const float longest = std::ceil(text_size(with_unit(row, row.slider.most)).x) +
                          2 * ImGui::GetStyle().FramePadding.x;
    const float field = std::min(std::max(number_width(), longest), width / 2);
    if (slider_track("slider", share, width - field - gap(),
                     counted ? static_cast<float>(1 / span) : 0.02F)) {
        value = number_at(row, share);
    }
    ImGui::SameLine(0, gap());
    typed_input(row, value, with_unit(row, std::get<double>(value)), field, notices);
}

void size_input(Parameter row, Size& size, float width, Notices& notices) {
    row.type = Parameter::Type::integer;
    const auto side = [&](const char* label, int& pixels, float field) {
        row.label = label;
        Value value = static_cast<double>(pixels);
        ImGui::PushID(label);
        typed_input(row, value, with_unit(row, pixels), field, notices);
        ImGui::PopID();
        pixels = static_cast<int>(std::get<double>(value));
    };
    const float between = em(1.1F);
    const float field = std::floor((width - between) / 2);
    side("The width", size.width, field);
    draw_text(ImGui::GetItemRectMax() + ImVec2(between, -ImGui::GetFrameHeight()) / 2, "×",
              colors().faint, {0.5F, 0.5F});
    ImGui::SameLine(0, width - 2 * field);
    side("The height", size.height, field);
}

} // namespace

float number_width() {
    return ImGui::CalcTextSize("top 00.0%").x + 2 * ImGui::GetStyle().FramePadding.x;
}

float begin_row(std::string_view label, std::string_view help) {
    const float start = ImGui::GetCursorPosX();
    ImGui::AlignTextToFramePadding();
    text(fitted(label, em(5.3F)), colors().faint);
    tooltip(help);
    ImGui::SameLine();
    ImGui::SetCursorPosX(start + em(5.4F));
    ImGui::BeginGroup();
    return room().x - em(1.1F) - em(0.15F);
}

bool end_row(std::string_view help, std::string_view reset) {
    ImGui::EndGroup();
    tooltip(help);
    if (reset.empty()) {
        return false;
    }
    ImGui::SameLine(0, em(0.15F));
    return icon_button("reset", Icon::reset, reset);
}

void value_input(const Parameter& row, Value& value, float width, Notices& notices) {
    if (std::holds_alternative<double>(value)) {
        number_input(row, value, width, notices);
    } else if (auto* flag = std::get_if<bool>(&value)) {
        ImGui::Checkbox("##flag", flag);
    } else if (row.type == Parameter::Type::choice) {
        choice_input(row, std::get<std::string>(value), width);
    } else if (auto* size = std::get_if<Size>(&value)) {
        size_input(row, *size, width, notices);
    } else {
        seed_input(std::get<std::string>(value), width);
    }
}

void control(const Parameter& row, Document& document, Notices& notices) {
    const std::string idle = row.idle_because(document.recipe());
    std::string help = row.help + "\n\nKey: " + row.key;
    help += idle.empty() ? "" : "\n\nNo effect now. " + idle;
    const Value before = row.get(document.recipe());
    const Value baseline = row.get(document.baseline());
    Value value = before;

    ImGui::PushID(row.key.c_str());
    ImGui::BeginDisabled(!idle.empty());
    value_input(row, value, begin_row(row.label, help), notices);
    if (end_row(help, value != baseline ? "Reset to " + to_text(baseline) : "")) {
        value = baseline;
    }
    ImGui::EndDisabled();
    ImGui::PopID();
    if (value != before) {
        notices.attempt([&] { row.set(document.recipe(), value); });
        // Any size covers a sphere, but only this one shows its equator unstretched.
        if (WorldSettings& world = document.recipe().world;
            row.key == "world.wrap" && world.wrap == Wrap::sphere) {
            world.size.height = std::max(world.size.width / 2, 1);
        }
    }
}

void controls(std::string_view group, Document& document, Notices& notices,
              std::string_view leading) {
    for (const bool first : {true, false}) {
        for (const Parameter& row : parameters()) {
            if (row.group == group && row.key.starts_with(leading) == first) {
                control(row, document, notices);
            }
        }
    }
}

} // namespace strata::ui
