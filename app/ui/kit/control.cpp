#include "ui/kit/control.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "base/text.hpp"
#include "recipe/validate.hpp"
#include "state/readings/readings.hpp"
#include "state/readings/typed_text.hpp"
#include "state/view/seeds.hpp"
#include "ui/kit/basics.hpp"
#include "ui/kit/rows.hpp"
#include "ui/kit/text_field.hpp"

namespace strata::ui {
namespace {

double on_scale(const Parameter& row, double number) {
    return row.logarithmic ? std::log(number) : number;
}

/// A dragged value is rounded to what a person would have typed.
double number_at(const Parameter& row, double share) {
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

std::string with_unit(const Parameter& row, double number) {
    if (row.unit == "m" && number >= 100'000) {
        return fmt::format("{:.7g} km", number / 1000);
    }
    const bool attached = row.unit.empty() || row.unit == "°" || row.unit == "×" || row.unit == "%";
    return fmt::format("{:.7g}{}{}", number, attached ? "" : " ", row.unit);
}

void take_typed(const Parameter& row, Value& value, const std::optional<std::string>& typed,
                Notices& notices) {
    if (typed) {
        notices.attempt([&] { value = row.read_typed(plain_number(*typed, row.unit)); });
    }
}

void seed_input(const Parameter& row, std::string& seed, float width) {
    const SliderEdit edit = slider("##seed", {.label = row.label,
                                              .shown = seed,
                                              .place = seed_place(seed) / double{last_seed_place},
                                              .key_step = 1.0 / last_seed_place,
                                              .width = width});
    if (edit.place) {
        seed = seed_at(seed, static_cast<int>(std::lround(*edit.place * last_seed_place)));
    }
    seed = edit.typed.value_or(seed);
}

void choice_input(const Parameter& row, std::string& chosen, float width) {
    if (begin_menu_below("choices",
                         menu_row("choice", row.label, shown_value(row, chosen), width))) {
        for (const std::string& choice : row.choices) {
            if (ImGui::MenuItem(shown_value(row, choice).c_str(), nullptr, choice == chosen)) {
                chosen = choice;
            }
        }
        ImGui::EndPopup();
    }
}

void number_input(const Parameter& row, Value& value, float width, Notices& notices) {
    const double least = on_scale(row, row.slider.least);
    const double span = on_scale(row, row.slider.most) - least;
    const bool counted = row.type == Parameter::Type::integer && !row.logarithmic && span < 50;
    const double number = std::get<double>(value);
    const SliderEdit edit = slider("##number", {.label = row.label,
                                                .shown = with_unit(row, number),
                                                .place = (on_scale(row, number) - least) / span,
                                                .key_step = counted ? 1 / span : 0.02,
                                                .width = width});
    if (edit.place) {
        value = number_at(row, *edit.place);
    }
    take_typed(row, value, edit.typed, notices);
}

void size_input(Parameter row, Size& size, float width, Notices& notices) {
    row.type = Parameter::Type::integer;
    const auto side = [&](const char* label, int& pixels, float field) {
        row.label = label;
        Value value = static_cast<double>(pixels);
        ImGui::PushID(label);
        take_typed(row, value, entry("##side", with_unit(row, pixels), field), notices);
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

/// With the row's label in it.
void labelled_input(const Parameter& row, Value& value, float width, Notices& notices) {
    if (std::holds_alternative<double>(value)) {
        number_input(row, value, width, notices);
    } else if (auto* flag = std::get_if<bool>(&value)) {
        *flag = *flag != switch_row("flag", row.label, *flag, width);
    } else if (row.type == Parameter::Type::choice) {
        choice_input(row, std::get<std::string>(value), width);
    } else if (auto* size = std::get_if<Size>(&value)) {
        size_input(row, *size, width, notices);
    } else {
        seed_input(row, std::get<std::string>(value), width);
    }
}

} // namespace

void value_input(const Parameter& row, Value& value, float width, Notices& notices) {
    Parameter bare = row;
    bare.key = row.label.empty() ? row.key : std::exchange(bare.label, "");
    labelled_input(bare, value, width, notices);
}

void number_row(Parameter row, double& number, Notices& notices) {
    row.slider = row.slider.most > row.slider.least ? row.slider : row.legal;
    Value value = number;
    ImGui::PushID(row.label.c_str());
    number_input(row, value, row_width(), notices);
    tooltip(row.help);
    ImGui::PopID();
    number = std::get<double>(value);
}

std::string help_of(const Parameter& row) {
    return row.help + "\n\nKey: " + row.key;
}

void control(const Parameter& row, Document& document, Notices& notices) {
    Recipe& recipe = document.recipe();
    const Value before = row.get(recipe);
    const Value baseline = row.get(document.baseline());
    Value value = before;

    ImGui::PushID(row.key.c_str());
    labelled_input(row, value, row_width(), notices);
    tooltip(help_of(row));
    if (row.type == Parameter::Type::text) {
        value = row_icon("dice", Icon::dice, "A random seed (R)") ? random_seed() : value;
    } else if (value != baseline &&
               row_icon("reset", Icon::reset, "Reset to " + shown_value(row, baseline))) {
        value = baseline;
    }
    ImGui::PopID();
    if (value != before) {
        notices.attempt([&] { set_in_window(row, recipe, value); });
    }
}

void share_row(const char* label, const char* help, double& share, Notices& notices) {
    double number = std::round(share * 100);
    number_row({.label = label,
                .help = help,
                .legal = {0, 100},
                .unit = "%",
                .type = Parameter::Type::integer},
               number, notices);
    share = number != std::round(share * 100) ? number / 100 : share;
}

void name_row(std::string& name, bool may_be_empty, Notices& notices) {
    std::string typed = name;
    ImGui::SetNextItemWidth(row_width());
    if (text_field("##name", typed, ImGuiInputTextFlags_AutoSelectAll, "A name")) {
        notices.attempt([&] {
            if (const std::string tidy = canonical(typed); !tidy.empty()) {
                validate_name("label or feature", tidy);
                name = tidy;
            } else if (may_be_empty) {
                name.clear();
            }
        });
    }
}

} // namespace strata::ui
